import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { SiegeState } from '../../games/siege/rules/protocol.js';
import { startCli } from './cli.js';
import { joinRoom, until } from './clients.js';

/** An empty folder that lasts for the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hitframe-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `hitframe play` in a process of its own, which lasts for the test. */
export async function startPlay(flags: string[] = [], env?: Record<string, string>) {
  const play = startCli(['play', '--port', '0', '--no-open', ...flags], { env });
  onTestFinished(play.kill);
  return { ...play, url: await play.url() };
}

/** Joins Siege and picks Kael. */
export async function playSiege(url: string, roomId?: string) {
  const client = await joinRoom<SiegeState>(url, { game: 'siege', roomId });
  client.connection.command({ type: 'pick', champion: 'warrior' });
  await until(() => client.connection.replica.controls.length === 1);
  return client;
}
