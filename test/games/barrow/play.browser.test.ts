import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type {} from '../../../games/barrow/client/main.js';
import type { BarrowMatch } from '../../../games/barrow/rules/match.js';
import barrow from '../../../games/barrow/server/index.js';
import { useBrowser } from '../../support/browser.js';
import { startServer } from '../../support/game-server.js';

/** Headless WebGL is drawn in software, so few pixels make a quick test. */
const SMALL_WINDOW = { viewport: { width: 800, height: 400 }, deviceScaleFactor: 0.25 };
const PATIENTLY = { timeout: 60_000 };

const browser = useBrowser();
let server: Awaited<ReturnType<typeof startServer>>;
/** The newest match on the server. */
let match: BarrowMatch;

beforeAll(async () => {
  server = await startServer(
    { name: 'barrow', createMatch: (setup) => (match = barrow.createMatch(setup)) },
    { pages: true, page: 'barrow' },
  );
});
afterAll(() => server.close());

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const heroId = async (page: Page) =>
  (await (await page.waitForFunction(() => window.barrow?.moment?.hero?.id)).jsonValue())!;

test('by keyboard, online at 150 ms: a hero walks, strikes, raises an invited friend who closes the tab and returns, loses and begins again', async () => {
  const { page, errors } = await browser.open(server.url, SMALL_WINDOW);
  await page.getByLabel('Your name').pressSequentially('<b>wade');
  await page.keyboard.press('Enter');
  const hero = await heroId(page);
  await press(page, 'Network');
  await press(page, '150 ms');

  const { world } = match;
  const start = world.unit(hero)!.position;
  await page.keyboard.down('KeyA');
  await expect.poll(() => world.unit(hero)!.position.x, PATIENTLY).toBeLessThan(start.x - 30);
  await page.keyboard.up('KeyA');

  const brute = world.spawn('brute', {
    team: 1,
    position: { x: world.unit(hero)!.position.x + 40, y: start.y },
  });
  world.setCooldown(brute, 'strike', 999);
  await page.keyboard.down('KeyJ');
  await expect.poll(() => world.unit(brute)?.health ?? 0, PATIENTLY).toBeLessThanOrEqual(240 - 14 - 14 - 30);
  await page.keyboard.up('KeyJ');
  world.remove(brute);

  await press(page, 'Invite');
  const invitation = await page.getByLabel('Link to play').inputValue();
  const friend = await browser.open(invitation, SMALL_WINDOW);
  await press(friend.page, 'Join');
  const fallen = await heroId(friend.page);
  // A new tab has the browser's storage, and none of the closed tab's.
  await friend.page.evaluate(() => sessionStorage.clear());
  await friend.page.goto('about:blank');
  await page.getByText(': away').waitFor();
  await friend.page.goto(invitation);
  await press(friend.page, 'Join');
  expect(await heroId(friend.page)).toBe(fallen);
  await friend.page.getByText('<b>wade: 150').waitFor();
  world.teleport(fallen, world.unit(hero)!.position);
  world.damage(fallen, { amount: 999, type: 'true' });
  await page.getByText('A friend has fallen').waitFor();
  await page.keyboard.press('KeyE');
  await friend.page.getByText('You: 75').waitFor();

  world.removeEffect(fallen, 'invulnerable');
  for (const id of [hero, fallen]) world.damage(id, { amount: 999, type: 'true' });
  await page.locator('.result.armed').getByText('You fell').waitFor();
  await press(friend.page, 'Begin again');
  await page.keyboard.press('Enter');
  await page.getByText('You: 150').waitFor();
  expect([...errors, ...friend.errors]).toEqual([]);
  for (const each of [page, friend.page]) await each.close();
});

test('by touch, alone in the page: one thumb walks while the other shoots, and the panel changes the mode', async () => {
  const { page, errors } = await browser.open(`${server.url}?local`, {
    ...SMALL_WINDOW,
    hasTouch: true,
    isMobile: true,
  });
  await heroId(page);
  const screen = await page.context().newCDPSession(page);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { id: number; x: number; y: number }[]
  ) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const box = (await page.getByRole('button', { name: 'Bow' }).boundingBox())!;
  const [left, right] = [
    { id: 0, x: 160, y: 300 },
    { id: 1, x: box.x + 30, y: box.y + 30 },
  ];

  await touch('touchStart', { ...left, x: 100 });
  await touch('touchMove', left);
  await page.waitForFunction(() => window.barrow!.moment!.foes.length > 0);
  await touch('touchStart', left, right);
  await page.waitForFunction(() => window.barrow!.moment!.hero!.action?.charge);
  await touch('touchEnd');
  await page.waitForFunction(() =>
    window.barrow!.moment!.foes.some(({ health, stats }) => health < stats.health),
  );

  await page.getByRole('button', { name: 'Network' }).tap();
  await page.getByRole('button', { name: 'wind-up' }).tap();
  await page.getByText('Only your wind-up shows at once').waitFor();
  expect(errors).toEqual([]);
  await page.close();
});

test('by gamepad: Start begins and pauses, the left stick walks, and the right stick aims the sword', async () => {
  const { page, errors } = await browser.open(server.url, SMALL_WINDOW);
  const hold = (axes: number[], index = -1) =>
    page.evaluate((pad) => void (navigator.getGamepads = () => [pad as never]), {
      mapping: 'standard',
      axes,
      buttons: Array.from({ length: 16 }, (_, each) => ({ pressed: each === index })),
    });
  await page.getByRole('button', { name: 'Play alone' }).waitFor();
  await hold([0, 0, 0, 0], 9);
  await heroId(page);
  await hold([-1, 0, 0, 1], 2);
  await page.waitForFunction(() => {
    const { position, facing, action } = window.barrow!.moment!.hero!;
    return position.x < 200 && facing.y > 0.99 && action?.slot === 'sword';
  });
  await hold([0, 0, 0, 0], 9);
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  expect(await page.evaluate(() => Reflect.get(window.barrow!.connection, 'speed'))).toBe(0);
  expect(errors).toEqual([]);
  await page.close();
});

test('a run alone goes on from its room after a reload, and a double click is one action', async () => {
  const { page, errors } = await browser.open('about:blank', SMALL_WINDOW);
  await page.addInitScript(() => (localStorage['barrow.room'] ??= '2'));
  await page.goto(server.url);
  await page.getByRole('button', { name: /^Continue in/ }).click();
  await page.getByRole('button', { name: 'Sound', pressed: true }).dblclick();
  await page.reload();
  await page.getByRole('heading', { name: /^3\/5/ }).waitFor();
  await page.getByRole('button', { name: 'Sound', pressed: false }).waitFor();
  expect(errors).toEqual([]);
  await page.close();
});

test('a file that does not load, or a room that is gone, is told plainly, with a way on', async () => {
  const { page } = await browser.open('about:blank', SMALL_WINDOW);
  await page.route('**/crypt-*.png', (route) => route.fulfill({ status: 503 }));
  await page.goto(`${server.url}?room=gone`);
  await page.getByRole('heading', { name: 'Barrow could not load' }).waitFor();
  expect(await page.getByRole('alert').textContent()).toContain('A file did not arrive');
  await page.unrouteAll();
  await press(page, 'Try again');
  await press(page, 'Join');
  await press(page, 'New game');
  await page.getByRole('button', { name: 'Play alone' }).waitFor();
  await page.close();
});
