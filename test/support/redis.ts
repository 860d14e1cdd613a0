import { onTestFinished } from 'vitest';
import { findOnPath } from '../../scripts/chromium.js';
import { startProgram } from './cli.js';
import { temporaryFolder } from './play.js';

export const redisServer = findOnPath('redis-server');
if (!redisServer && process.env.CI) throw new Error('CI must have redis-server on PATH');
if (!redisServer) process.stderr.write('Left out the tests of scale-out: redis-server is not on PATH.\n');

export async function startRedis(port: number) {
  const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const folder = temporaryFolder();
  const redis = startProgram(redisServer!, flags, { cwd: folder });
  onTestFinished(redis.kill);
  await redis.printed(/Ready to accept/);
  return { ...redis, folder };
}
