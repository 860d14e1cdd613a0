// `npm run dev -- [COMMAND] [FLAGS]`: the command line from source, with pages built just now. It leaves dist/ alone.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPages, type PageName } from './pages.js';

const PAGES_OF: Partial<Record<string, PageName[]>> = {
  play: ['siege', 'barrow', 'hex-battle', 'cookbook'],
  replay: ['siege'],
  studio: ['studio'],
};

if (process.argv[2]?.startsWith('-') ?? true) process.argv.splice(2, 0, 'play');

const pages = mkdtempSync(join(tmpdir(), 'hitframe-dev-'));
process.on('exit', () => rmSync(pages, { recursive: true, force: true }));
process.env.HITFRAME_PAGES = pages;
for (const name of PAGES_OF[process.argv[2]] ?? []) {
  // One broken page should not keep you from working on another.
  await buildPages(pages, [name]).catch((error: Error) =>
    console.error(`${name} is not built: ${error.message}`),
  );
}
await import('../src/cli/main.js');
