import { beforeAll, describe, expect, test } from 'vitest';
import { PROJECTILE_CATALOG } from 'hitframe';
import { CREATURES } from '../../../games/hex-battle/creatures.js';
import { centreOf, hexAt } from '../../../games/hex-battle/hex.js';
import { countColors, type Tab, useBrowser } from '../../support/browser.js';
import type * as Scene from './page.js';

declare const entry: typeof Scene;

const browser = useBrowser();

test('small, medium and large creatures use every projectile in the catalog', () => {
  expect(CREATURES.map(({ projectile }) => projectile).sort()).toEqual(
    Object.keys(PROJECTILE_CATALOG).sort(),
  );
  expect(new Set(CREATURES.map(({ size }) => size)).size).toBe(3);
});

describe('the rules', () => {
  let page: Tab['page'];
  beforeAll(async () => void ({ page } = await browser.openSource('test/games/hex-battle/page.ts')));

  test.each([
    ['at 10 fps', 10, -1],
    ['at 30 fps', 30, -1],
    ['at 60 fps', 60, -1],
    ['at 240 fps', 240, -1],
    ['across a hitch over the release', 60, 28],
    ['across a hitch in the flight', 60, 40],
    ['across a hitch over the landing', 60, 70],
  ])(
    'ten arrows leave on frame 8, fly at 320 px a second and land, with an impact and a number each, %s',
    async (_, ...clock) => {
      expect(await page.evaluate(([rate, hitch]) => entry.tenArrows(rate, hitch), clock)).toEqual({
        releases: Array(10).fill({ frame: 8, fromBow: 0 }),
        speeds: [320],
        impacts: 10,
        numbers: Array(10).fill('18'),
      });
    },
  );

  test('every round ends within a minute and can be won, and all but the first can be lost', async () => {
    const rounds = await page.evaluate(() => entry.playRounds(16));
    expect(rounds.filter(({ wins, longest }) => wins === 0 || longest > 60)).toEqual([]);
    expect(rounds.slice(1).filter(({ wins }) => wins === 16)).toEqual([]);
  });
});

describe('the page', () => {
  const viewport = { width: 900, height: 720 };

  test('a player places creatures, watches the fight through, and goes on to the next round', async () => {
    const { page, errors } = await browser.openSource('games/hex-battle', { viewport });
    const place = async (column: number, row: number) => {
      const { x, y } = centreOf(hexAt(column, row));
      const { width, height } = (await page.locator('#stage').boundingBox())!;
      await page.locator('#stage > canvas').click({ position: { x: width / 2 + x, y: height / 2 + y } });
    };
    await page.getByRole('button', { name: 'Drake' }).click();
    expect(await page.isDisabled('#start')).toBe(true);
    await place(3, 3);
    await place(2, 2);
    expect(await page.textContent('#hint')).toMatch(/Drake costs 5 gold/);
    await page.getByRole('button', { name: 'Pyromancer' }).click();
    await place(1, 3);
    expect(await page.textContent('#gold')).toBe('0 gold');

    // Pixels are drawn in software, so the fight is watched in a small window.
    await page.setViewportSize({ width: 320, height: 480 });
    await page.click('#start');
    await page.dblclick('#speed');
    await page.locator('#result').waitFor();
    expect(await page.textContent('#verdict')).toBe('Victory');
    await page.click('#next');
    expect([await page.inputValue('#round'), await page.textContent('#gold')]).toEqual([
      '2. The watch',
      '3 gold',
    ]);
    expect(errors).toEqual([]);
    await page.close();
  });

  test('with no WebGL, and zoomed out, the gallery is drawn on a plain canvas', async () => {
    const options = {
      path: '#gallery',
      viewport: { width: 1400, height: 1000 },
      deviceScaleFactor: 0.5,
      gpu: false,
    };
    const { page, errors } = await browser.openSource('games/hex-battle', options);
    await page.waitForFunction(() => /^[1-9]/.test(document.getElementById('flying')!.textContent));
    await expect
      .poll(() => countColors(page.locator('#stage > canvas')), { timeout: 60_000 })
      .toBeGreaterThan(50);
    expect(errors).toEqual([]);
    await page.close();
  });

  test('the gallery names every projectile, and its slider takes the count to 10,000', async () => {
    const { page, errors } = await browser.openSource('games/hex-battle', {
      path: '#gallery',
      viewport: { width: 320, height: 360 },
    });
    await page.locator('.cover').waitFor({ state: 'hidden' });
    expect(await page.locator('#labels b').allTextContents()).toEqual(Object.keys(PROJECTILE_CATALOG));
    await page.fill('#count', '10000');
    await page.waitForFunction(() => document.getElementById('flying')!.textContent === '10,000 in flight');
    expect(errors).toEqual([]);
    await page.close();
  });
});
