import { expect, test, vi } from 'vitest';
import { playTrial } from '../../../games/siege/trials/trial.js';

// Puts the manual's champion on the roster, just as its reader would.
vi.mock('../../../games/siege/units/roster.js', async (importOriginal) => {
  const { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } = await import('node:fs');
  const { tmpdir } = await import('node:os');
  const path = await import('node:path');
  const [, source] = /```typescript\r?\n(.*?)```/s.exec(readFileSync('docs/new-champion.md', 'utf8'))!;
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'hitframe-champion-')));
  try {
    writeFileSync(path.join(folder, 'rime.ts'), source);
    const { rime } = await import(path.join(folder, 'rime.ts'));
    return { ...(await importOriginal<object>()), rime };
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('bots play the champion from the manual, and land all four of her abilities', () => {
  const { landings } = playTrial(1, 300);
  expect([...landings.keys()]).toEqual(
    expect.arrayContaining(['rime_shard', 'rime_ward', 'rime_slide', 'rime_winter']),
  );
});
