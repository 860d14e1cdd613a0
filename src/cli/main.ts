#!/usr/bin/env node
import { run } from './run.js';

// A reader that has seen enough, as in `hitframe inspect hero.json | head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

await run(process.argv.slice(2));
