import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { mischievousHashes } from './mischief.js';

const browser = useBrowser();
const SEEDS = [1, 2, 3, 4];

test('fights with rules have the same hashes in Node, in Chromium, and from a clone at every tick', async () => {
  const hashes = mischievousHashes(SEEDS);
  expect(new Set(hashes).size).toBe(SEEDS.length);
  expect(mischievousHashes(SEEDS, true)).toEqual(hashes);

  const { page, errors } = await browser.openSource('test/combat/mischief.ts');
  expect(await page.evaluate((seeds) => (window as any).entry.mischievousHashes(seeds), SEEDS)).toEqual(
    hashes,
  );
  expect(errors).toEqual([]);
});
