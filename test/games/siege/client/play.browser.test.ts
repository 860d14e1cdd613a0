import type { WorldEvent } from 'hitframe';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import type {} from '../../../../games/siege/client/main.js';
import { middleOf } from '../../../../games/siege/rules/geometry.js';
import { createSiege, type SiegeMatch } from '../../../../games/siege/rules/index.js';
import { experienceToLevelUp } from '../../../../games/siege/rules/levels.js';
import { MAP } from '../../../../games/siege/rules/map.js';
import { countColors, useBrowser, type Tab, type TabOptions } from '../../../support/browser.js';
import { joinRoom } from '../../../support/clients.js';
import { startServer } from '../../../support/game-server.js';
import { Pacer } from '../../../support/pacer.js';

const MIDDLE = { x: MAP.bounds.width / 2, y: MAP.lane.y };
/** Headless WebGL is drawn in software, so few pixels make a quick test. */
const SMALL_WINDOW = { viewport: { width: 800, height: 450 }, deviceScaleFactor: 0.25 };
const PATIENTLY = { timeout: 60_000 };

const browser = useBrowser();
const pacer = new Pacer();
const tabs: Tab[] = [];
let server: Awaited<ReturnType<typeof startServer>>;
/** The newest match on the server. Its bots stand still, and it has no waves. */
let match: SiegeMatch;

beforeAll(async () => {
  const siege = createSiege({ teamSize: 2, bots: false, waves: false });
  server = await startServer(
    {
      name: 'siege',
      createMatch: (setup) =>
        (match = pacer.hold(siege.createMatch({ ...setup, seed: 1 }), ({ world }) => world.time)),
    },
    { pages: true },
  );
});

afterEach(async () => {
  const opened = tabs.splice(0);
  for (const { page } of opened) await page.close();
  expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
});

afterAll(() => server.close());

async function open(url: string, options: TabOptions = {}) {
  const tab = await browser.open(new URL(url, server.url).href, {
    ...SMALL_WINDOW,
    ...options,
  });
  tabs.push(tab);
  return tab.page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const heroId = async (page: Page) =>
  (await (await page.waitForFunction(() => window.siege?.moment?.hero?.id)).jsonValue())!;

async function pick(page: Page, champion: string, name = 'Tester') {
  await press(page, champion);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Fight');
  return heroId(page);
}

/** Starts a match, and stands the player in mid-lane with a sturdy enemy champion to their right. */
async function duel(champion: string, options?: TabOptions) {
  const page = await open('?private', options);
  const hero = await pick(page, champion);
  await pacer.follow(page, () => window.siege.moment!.view.time);
  const { world } = match;
  const enemy = match.seats[1].unitId;
  world.teleport(hero, MIDDLE);
  world.teleport(enemy, { x: MIDDLE.x + 120, y: MIDDLE.y });
  world.setLevel(enemy, 12);

  await press(page, 'Got it');
  await page.waitForFunction((x) => Math.abs(window.siege.scene.camera.position.x - x) < 1, MIDDLE.x);
  await page.waitForFunction((id) => window.siege.scene.renderer.drawn(id), enemy);
  await page.evaluate(() => {
    const shown: WorldEvent[] = ((window as any).shown = []);
    window.siege.observers.add(({ view }) => shown.push(...view.events));
  });
  return { page, world, hero, enemy };
}

function chestOf(page: Page, id: number) {
  return page.evaluate((unitId) => {
    const { renderer, camera } = window.siege.scene;
    const { x, y } = renderer.drawn(unitId)!.position;
    return camera.worldToScreen({ x, y: y - 28 });
  }, id);
}

/** Waits until the page has drawn a view that carried such an event. */
async function shows(page: Page, fields: Record<string, unknown>) {
  await page.waitForFunction(
    (wanted) =>
      (window as any).shown.some((event: any) => wanted.every(([key, value]) => event[key] === value)),
    Object.entries(fields),
  );
}

async function rightClick(page: Page, id: number) {
  const { x, y } = await chestOf(page, id);
  await page.mouse.click(x, y, { button: 'right' });
}

test("the target's health drops in the drawn frame in which Kael's sprite first shows frame 3", async () => {
  const { page, hero, enemy } = await duel('Kael');
  await page.evaluate(
    ([kael, target]) => {
      const frames: unknown[] = ((window as any).film = []);
      const { renderer } = window.siege.scene;
      window.siege.observers.add(() =>
        frames.push({ kael: renderer.drawn(kael), target: renderer.drawn(target) }),
      );
    },
    [hero, enemy],
  );
  await rightClick(page, enemy);
  await shows(page, { type: 'DAMAGE', sourceId: hero });

  const frames: any[] = await page.evaluate(() => (window as any).film);
  const struck = frames.findIndex(({ kael }) => kael.animationId === 'attack' && kael.frame === 3);
  const hurt = frames.findIndex(({ target }) => target.health < frames[0].target.health);
  expect(struck).toBeGreaterThan(0);
  expect(hurt).toBe(struck);
  expect(frames[struck].target.flashing).toBe(true);
  const strikeFrame = await page.evaluate(
    () => window.siege.art.sheet('warrior').data.clips.get('attack')!.frames[3],
  );
  expect(frames.findIndex(({ kael }) => kael.sheetFrame === strikeFrame)).toBe(struck);
});

test('a player who is sent into a rock is told that there is no way', async () => {
  const { page, world, hero } = await duel('Kael');
  const rock = { x: MIDDLE.x - 90, y: MIDDLE.y };
  world.addObstacle({ position: rock, collision: { type: 'circle', radius: 40 } });
  const { x, y } = await page.evaluate((point) => window.siege.scene.camera.worldToScreen(point), rock);
  await page.mouse.click(x, y, { button: 'right' });
  await shows(page, { type: 'ORDER_ENDED', entityId: hero, reason: 'unreachable' });
  expect(await page.locator('.refusal').textContent()).toBe('You cannot get there');
});

test('an enemy in the brush is not drawn until T plants a ward there', async () => {
  const { page, world, enemy } = await duel('Kael');
  const brush = middleOf(MAP.brush![0]);
  world.teleport(enemy, { x: brush.x + 60, y: brush.y });
  await shows(page, { type: 'UNIT_VANISHED', entityId: enemy });
  expect(await page.evaluate((id) => window.siege.scene.renderer.drawn(id), enemy)).toBeUndefined();
  const { x, y } = await page.evaluate((point) => window.siege.scene.camera.worldToScreen(point), brush);
  await page.mouse.move(x, y);
  await page.keyboard.press('t');
  await page.waitForFunction((id) => window.siege.scene.renderer.drawn(id), enemy);
  await page.locator('[data-slot=T] .cooling').waitFor();
});

test('with no WebGL, the fight is drawn on a plain canvas', async () => {
  const { page, hero, enemy } = await duel('Magnus', { gpu: false });
  await rightClick(page, enemy);
  await shows(page, { type: 'DAMAGE', sourceId: hero });
  expect(await countColors(page.locator('.battlefield'))).toBeGreaterThan(50);
});

test('each of the four abilities takes effect when its key is pressed, and can be ranked up', async () => {
  const { page, world, hero, enemy } = await duel('Kael');
  const cast = async (key: string, effect: Record<string, unknown>) => {
    const { x, y } = await chestOf(page, enemy);
    await page.mouse.move(x, y);
    await page.keyboard.press(key);
    await shows(page, effect);
    expect(world.unit(hero)!.abilities[key.toUpperCase()].readyAt).toBeGreaterThan(0);
  };
  await cast('q', { type: 'DAMAGE', targetId: enemy, abilityId: 'warrior_slash' });
  await cast('w', { type: 'EFFECT_APPLIED', entityId: hero, effectType: 'shield' });
  await cast('r', { type: 'DAMAGE', targetId: enemy, abilityId: 'warrior_bladestorm' });
  world.teleport(enemy, { x: MIDDLE.x + 380, y: MIDDLE.y });
  await page.waitForFunction(
    ([id, x]) => window.siege.scene.renderer.drawn(id)!.position.x > x,
    [enemy, MIDDLE.x + 370],
  );
  await cast('e', { type: 'DAMAGE', targetId: enemy, abilityId: 'warrior_charge' });
  expect(world.unit(hero)!.position.x).toBeGreaterThan(MIDDLE.x + 250);
  expect(world.unit(hero)!.position.x).toBeLessThan(world.unit(enemy)!.position.x);

  await page.locator('[data-slot=R] .cooling').waitFor();
  await page.keyboard.press('r');
  await expect
    .poll(() => page.locator('.refusal').textContent(), PATIENTLY)
    .toBe('That ability is not ready');

  await page.keyboard.press('Shift+T');
  await expect.poll(() => page.locator('.refusal').textContent(), PATIENTLY).toMatch(/top rank/);
  match.seats.find(({ unitId }) => unitId === hero)!.gainExperience(experienceToLevelUp(1));
  await page.keyboard.press('Shift+Q');
  await expect.poll(() => page.locator('[data-slot=Q] .earned').count(), PATIENTLY).toBe(2);
  await page.locator('[data-slot=Q] .slot').hover();
  expect(await page.getByRole('tooltip').textContent()).toContain('rank 2 of 4');
});

test('A attack-moves, S stops, D shows the overlay, M mutes, and the invitation lets a spectator watch', async () => {
  const { page, world, hero, enemy } = await duel('Kael');
  await page.mouse.move(700, 200);
  await page.keyboard.press('a');
  await shows(page, { type: 'BASIC_ATTACK', entityId: hero, targetId: enemy });
  expect(world.unit(hero)!.order?.type).toBe('attackMove');
  await page.keyboard.press('s');
  await expect.poll(() => world.unit(hero)!.order?.type, PATIENTLY).not.toBe('attackMove');

  await page.keyboard.press('d');
  await page.keyboard.press('m');
  expect(
    await page.evaluate(() => [window.siege.scene.renderer.debug, window.siege.scene.sound.muted]),
  ).toEqual([true, true]);

  await press(page, 'Invite');
  const spectator = await open(await page.getByLabel('Link to watch').inputValue());
  await spectator.getByText('Watching.').waitFor();
  await spectator.waitForFunction((id) => window.siege.scene.renderer.drawn(id), hero);
  expect(await spectator.locator('.picker, .champion-bar').filter({ visible: true }).count()).toBe(0);
});

test('the panel measures no gap under added latency, and a gap in the usual way', async () => {
  const { page, world, hero, enemy } = await duel('Kael');
  world.applyEffect(hero, 'modifier', {
    duration: Infinity,
    multiply: { attackSpeed: 2, attackDamage: 0.2 },
  });
  await rightClick(page, enemy);
  await press(page, 'Network');
  await page.getByLabel('Latency each way').fill('150');
  await page.getByLabel('Jitter').fill('100');
  await page.waitForFunction(() => window.siege.comparison.gaps.hitframe.length >= 3);
  await press(page, 'The usual way');
  await page.waitForFunction(() => window.siege.comparison.gaps.usual.some(({ frames }) => frames > 0));

  await expect.poll(() => page.locator('td.usual').last().textContent(), PATIENTLY).toMatch(/^[1-9]\d* fr/);
  expect(await page.locator('td.hitframe').last().textContent()).toBe('0 fr, 0 ms');
});

test('a second tab joins the same fight, and a reload returns to the same champion', async () => {
  const markup = '<img src=x onerror=a()>';
  const first = await open('');
  const kael = await pick(first, 'Kael', markup);
  const second = await open('');
  const elara = await pick(second, 'Elara');
  expect(second.url()).toBe(first.url());
  await first.waitForFunction((id) => window.siege.scene.renderer.drawn(id), elara);
  await second.waitForFunction((id) => window.siege.scene.renderer.drawn(id), kael);

  await second.reload();
  expect(await heroId(second)).toBe(elara);
  await second.mouse.click(700, 200, { button: 'right' });
  await expect.poll(() => match.world.unit(elara)!.position.x, PATIENTLY).toBeGreaterThan(400);

  await second.keyboard.down('Tab');
  await second.locator('.scores').getByText(markup).waitFor();
  expect(await second.locator('img').count()).toBe(0);
});

test('it plays by touch: attack button, held and dragged abilities, and stick', async () => {
  const { page, world, hero, enemy } = await duel('Magnus', { hasTouch: true, isMobile: true });
  const input = await page.context().newCDPSession(page);
  const drag = async (selector: string, by: { x: number; y: number }) => {
    const box = (await page.locator(selector).boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x: x + by.x, y: y + by.y }],
    });
  };
  const lift = () => input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  // The click that put the help away came from a mouse. A tap brings the touch controls back.
  const { x, y } = await chestOf(page, enemy);
  await page.touchscreen.tap(x, y);
  await shows(page, { type: 'DAMAGE', sourceId: hero, targetId: enemy, cause: 'attack' });

  await drag('[data-slot=R] .slot', { x: 2, y: 0 });
  await page.getByRole('tooltip').waitFor();
  await lift();
  await page.locator('[data-slot=Q] .slot').tap();
  await shows(page, { type: 'DAMAGE', targetId: enemy, abilityId: 'mage_fireball' });
  expect(world.unit(hero)!.abilities.R.readyAt).toBe(0);

  await drag('[data-slot=W] .slot', { x: -60, y: 0 });
  await lift();
  await shows(page, { type: 'ABILITY_CAST', slot: 'W' });
  const cast = await page.evaluate(() => (window as any).shown.find((event: any) => event.slot === 'W'));
  expect(cast.targetX).toBeLessThan(MIDDLE.x - 100);

  await drag('.stick', { x: 0, y: 40 });
  await expect.poll(() => world.unit(hero)!.position.y, PATIENTLY).toBeGreaterThan(MIDDLE.y + 40);
  await lift();
  await expect.poll(() => world.unit(hero)!.order?.type, PATIENTLY).not.toBe('move');

  world.teleport(hero, MIDDLE);
  await page.waitForFunction((lane) => Math.abs(window.siege.moment!.hero!.position.y - lane) < 1, MIDDLE.y);
  await page.getByRole('button', { name: 'Attack' }).tap();
  await expect.poll(() => world.unit(hero)!.order, PATIENTLY).toEqual({ type: 'attack', targetId: enemy });
});

test("death shows the killer and the wait, and the result outlasts another player's call for a rematch", async () => {
  const { page, world, hero, enemy } = await duel('Vex');
  const destroy = (id: number) => world.damage(id, { amount: 1e6, type: 'true' });
  // The longest wait, so that it outlasts a slow page.
  match.seats.find(({ unitId }) => unitId === hero)!.gainExperience(1e6);
  world.damage(hero, { amount: 1e6, type: 'true', sourceId: enemy });
  await page.getByText(/Back in \d/).waitFor();
  expect(await page.locator('.blow').textContent()).toContain(`by ${match.seats[1].name}`);
  await page.keyboard.press('q');
  await expect
    .poll(() => page.locator('.refusal').textContent(), PATIENTLY)
    .toBe('You cannot cast while dead');

  for (const type of ['tower_1', 'tower_2', 'tower_3', 'nexus']) {
    const { id } = world.units().find((unit) => unit.type === type && unit.team === 1)!;
    await expect
      .poll(() => world.unit(id)!.effects.map(({ name }) => name), PATIENTLY)
      .not.toContain('protected');
    destroy(id);
  }
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  const roomId = await page.evaluate(() => window.siege.connection.roomId);
  const friend = (await joinRoom(server.url, { game: 'siege', roomId })).connection;
  friend.command({ type: 'rematch' });
  await page.getByText('A rematch has been called.').waitFor();
  expect(await page.getByRole('heading', { name: 'Victory' }).isVisible()).toBe(true);
  expect(match.world).not.toBe(world);

  await press(page, 'Rematch');
  await press(page, 'Gorath');
  await press(page, 'Fight');
  await page.getByText('Waiting for 1 more.').waitFor();
  friend.command({ type: 'pick', champion: 'vex' });
  expect(match.world.unit(await heroId(page))!.type).toBe('gorath');
});

test('on an upright phone the picker is in reach and has the help, and a new tab returns to the champion', async () => {
  const page = await open('?private', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.locator('.picker').waitFor();
  const [title, menu, dossier, footer] = await Promise.all(
    ['.picker h1', '.menu > nav', '.dossier', '.picker footer'].map(
      async (selector) => (await page.locator(selector).boundingBox())!,
    ),
  );
  expect(title.x + title.width).toBeLessThan(menu.x);
  expect(dossier.y + dossier.height).toBeLessThan(footer.y);
  expect(footer.y + footer.height).toBeLessThan(640);

  for (const name of ['Menu', 'How to play (H)', 'Got it', 'Fight']) await press(page, name);
  const hero = await heroId(page);
  await page.getByText('March behind your minions').waitFor();

  // A new tab has all that a reload has but this.
  await page.evaluate(() => sessionStorage.clear());
  const invitation = page.url();
  await page.goto('about:blank');
  await expect.poll(() => match.seats.some(({ driver }) => driver === 'away'), PATIENTLY).toBe(true);
  await page.goto(invitation);
  expect(await heroId(page)).toBe(hero);
});

test('a link to a match that has gone says so, and offers a local match that can be slowed', async () => {
  const page = await open('?room=gone');
  await page.getByRole('heading', { name: 'Could not join the match' }).waitFor();
  // The browser logs the server's refusal.
  tabs[0].errors.length = 0;

  await page.getByRole('link', { name: 'Play in this page alone' }).click();
  await pick(page, 'Kael');
  await press(page, 'Network');
  await page.getByLabel('Speed').fill('10');
  // The page's clock is ours for the length of this call, and moves by a fiftieth of a second a frame.
  const played = await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => now;
    const play = (frames: number) => {
      for (let frame = 0; frame < frames; frame++) {
        now += 20;
        window.siege.drawFrame(0.02);
      }
      return window.siege.moment!.view.time;
    };
    const from = play(1);
    const to = play(25);
    Reflect.deleteProperty(performance, 'now');
    return to - from;
  });
  expect(played).toBeCloseTo(0.05, 2);
});
