import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONTENTS } from '../../../games/cookbook/contents.js';
import { projectRoot } from '../../../scripts/bundle.js';
import { useBrowser } from '../../support/browser.js';

const browser = useBrowser();

test('on a phone, the page plays the recipe in its address again and again, and shows every source whole', async () => {
  const { page, errors } = await browser.openSource('games/cookbook', {
    path: '#chain-lightning',
    viewport: { width: 360, height: 640 },
  });
  const lastHit = page.getByText("1.138 DAMAGE 70 to unit 5, cause 'ability'");
  await lastHit.waitFor();
  await lastHit.waitFor({ state: 'detached' });
  await lastHit.waitFor();

  for (const { name, title } of CONTENTS) {
    await page.getByRole('link', { name: title, exact: true }).dispatchEvent('click');
    await page.getByRole('heading', { name: `${name}.ts` }).waitFor();
    const source = readFileSync(join(projectRoot, `games/cookbook/recipes/${name}.ts`), 'utf8');
    expect(await page.locator('#source').textContent()).toBe(source);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await page.getByText("0.700 ZONE_STRUCK 'frost'").waitFor();
  expect(errors).toEqual([]);
});
