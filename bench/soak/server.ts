// The process under test: Siege's server, which tells its parent how much memory it holds.
import { getHeapCodeStatistics, getHeapStatistics } from 'node:v8';
import { serve } from 'hitframe/server';
import { pino } from 'pino';
import { createSiege } from '../../games/siege/rules/index.js';
import { playTrial } from '../../games/siege/trials/trial.js';

export interface Reading {
  /** Bytes of heap and buffers still in use after a full collection, less compiled code, which grows as it gets hot. */
  live: number;
  resident: number;
}

// The map's preparation for each size of unit stays, for later matches. Some sizes come only late in a match.
for (const seed of [1, 2, 3]) playTrial(seed);

const server = await serve(createSiege(), {
  port: 0,
  record: process.argv[2],
  logger: pino({ level: 'error' }, process.stderr),
});
process.send!(server.url);
process.on('message', () => {
  // Buffers are freed in the background, and count as in use until the next collection.
  gc!();
  gc!();
  const { rss, arrayBuffers } = process.memoryUsage();
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  const live = getHeapStatistics().used_heap_size + arrayBuffers - code - bytecode;
  process.send!({ live, resident: rss } satisfies Reading);
});
process.on('disconnect', () => void server.close().then(() => process.exit()));
