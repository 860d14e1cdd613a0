import { PROJECTILE_CATALOG } from 'hitframe';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type {} from '../../../games/hex-battle/main.js';
import { hexAt, standingPlace } from '../../../games/hex-battle/rules/hex.js';
import { countColors, useBrowser } from '../../support/browser.js';

/** A phone on its side. Pixels are drawn in software, so there are few. With reduced motion the camera never glides. */
const PHONE = {
  viewport: { width: 640, height: 360 },
  deviceScaleFactor: 0.25,
  reducedMotion: 'reduce',
} as const;

const browser = useBrowser();

const button = (page: Page, name: string) => page.getByRole('button', { name });

/** Where on the page a point is, `up` art pixels above a hex's standing place, once all so far has been drawn. */
async function above(page: Page, column: number, row: number, up: number) {
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const feet = standingPlace(hexAt(column, row));
  const { x, y } = await page.evaluate((point) => window.hexBattle.scene.camera.toPage(point), {
    ...feet,
    y: feet.y - up,
  });
  return [x, y] as const;
}

test('a player buys, drags by the head, moves by keys, wins, double-clicks on, and finds it all after a reload', async () => {
  const { page, errors } = await browser.openSource('games/hex-battle', PHONE);
  await page.getByRole('radio', { name: 'Drake' }).click();
  await page.mouse.click(...(await above(page, 1, 5, 0)));
  await page.mouse.move(...(await above(page, 1, 5, 60)));
  await page.mouse.down();
  await page.mouse.move(...(await above(page, 3, 3, 60)));
  await page.mouse.up();

  await page.getByRole('radio', { name: 'Pyromancer' }).click();
  for (const key of ['Tab', 'Enter', 'Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByText('0 gold', { exact: true }).first().waitFor();

  await button(page, 'Start').dblclick();
  await page.evaluate(() => window.hexBattle.game.update(30));
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(await page.getByRole('row').filter({ hasText: 'Fell' }).count()).toBe(6);
  await button(page, 'Next round').dblclick();
  await button(page, '2. The watch').waitFor();

  await page.reload();
  await button(page, '2. The watch').click();
  await button(page, '1. Goblin raid').getByLabel('3 of 3 stars').waitFor();
  const kept = await page.evaluate(() => {
    const { campaign, progress } = window.hexBattle.game;
    return [progress.saved.speed, ...campaign.army.map(({ hex }) => hex)];
  });
  expect(kept).toEqual([1, hexAt(3, 3), hexAt(1, 3)]);
  expect(errors).toEqual([]);
  await page.close();
});

test('a page whose script or image does not come says so plainly, and offers to try again', async () => {
  const { page } = await browser.openSource('games/hex-battle', { ...PHONE, path: 'licenses.txt' });
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(new URL('.', page.url()).href);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await page.unrouteAll();
  await page.route('**/lands-*.png', (route) => route.abort());
  await page.getByRole('link', { name: 'Try again' }).click();
  await button(page, 'Try again').waitFor();
  expect(await page.locator('.trouble p').textContent()).toBe(
    'A file did not arrive. Check your connection.',
  );
  const paths = await page
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(paths).toEqual(['../', '../barrow/', '../cookbook/', '../hex-battle/gallery.html']);
  await page.close();
});

test('with no WebGL, the gallery is drawn on a plain canvas, and answers at #gallery too', async () => {
  const { page, errors } = await browser.openSource('games/hex-battle', {
    ...PHONE,
    path: 'licenses.txt',
    gpu: false,
  });
  await page.goto(new URL('.#gallery', page.url()).href, { waitUntil: 'commit' });
  await page.getByText(/^[1-9]\d* in flight/).waitFor();
  expect(await countColors(page.locator('canvas'))).toBeGreaterThan(50);
  expect(errors).toEqual([]);
  await page.close();
});

test('the gallery names every projectile, and its slider takes the count to 10,000', async () => {
  const { page, errors } = await browser.openSource('games/hex-battle', { ...PHONE, path: 'gallery.html' });
  await page.getByRole('slider').fill('10000');
  expect(await page.locator('.lanes b').allTextContents()).toEqual(Object.keys(PROJECTILE_CATALOG));
  await page.getByText('10,000 in flight').waitFor();
  expect(errors).toEqual([]);
  await page.close();
});
