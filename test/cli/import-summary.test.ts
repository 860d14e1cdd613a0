import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { summary } from '../../src/cli/import-summary.js';
import { importUnit } from '../../src/sheets/import/import-unit.js';
import { loadSheet } from '../../src/sheets/index.js';

test("importing Kael prints what the manual's walk-through shows, a row for each facing", async () => {
  const sheet = await loadSheet('games/siege/assets/warrior.json', readFile);
  const lines = summary(importUnit(sheet, { id: 'kael', source: { sheet: 'warrior.json' } }));
  expect(readFileSync('docs/sheets.md', 'utf8')).toContain(`\n${lines.join('\n')}\nwrote `);
});
