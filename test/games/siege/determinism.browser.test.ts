import { expect, test } from 'vitest';
import { playTrial } from '../../../games/siege/trials/trial.js';
import { useBrowser } from '../../support/browser.js';

const browser = useBrowser();

test('a whole seeded match ends with the same hash in Node and in Chromium', async () => {
  const { page, errors } = await browser.openSource('games/siege/trials/trial.ts');
  const inChromium = await page.evaluate(() => {
    const { hash, seconds, winner } = (window as any).entry.playTrial(7);
    return { hash, seconds, winner };
  });
  const { hash, seconds, winner } = playTrial(7);
  expect(winner).toBeDefined();
  expect(inChromium).toEqual({ hash, seconds, winner });
  expect(errors).toEqual([]);
});
