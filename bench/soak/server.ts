// The process under test: Siege's server, which tells its parent how much memory it holds.
import { getHeapStatistics } from 'node:v8';
import { serve } from 'hitframe/server';
import { pino } from 'pino';
import { createSiege } from '../../games/siege/rules/index.js';

export interface Reading {
  /** Bytes of heap and buffers still in use after a full collection. */
  live: number;
  resident: number;
}

const server = await serve(createSiege(), {
  port: 0,
  record: process.argv[2],
  logger: pino({ level: 'error' }, process.stderr),
});
process.send!(server.url);
process.on('message', () => {
  gc!();
  const { rss, arrayBuffers } = process.memoryUsage();
  process.send!({ live: getHeapStatistics().used_heap_size + arrayBuffers, resident: rss } satisfies Reading);
});
process.on('disconnect', () => void server.close().then(() => process.exit()));
