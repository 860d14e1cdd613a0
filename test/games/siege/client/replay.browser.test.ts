import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type {} from '../../../../games/siege/client/replay/main.js';
import { createSiege } from '../../../../games/siege/rules/index.js';
import { useBrowser } from '../../../support/browser.js';
import { builtPages } from '../../../support/bundles.js';
import { startCli } from '../../../support/cli.js';
import { MOVED, movedMap } from '../levels.js';
import { raze, stage } from '../staging.js';

const browser = useBrowser();
let folder: string;
let recording: Buffer;
/** A melee blow in the recording. */
let blow: { time: number; sourceId: number; targetId: number; health: number };

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'hitframe-viewer-'));

  const match = createSiege({ teamSize: 1, bots: false, waves: false }).createMatch({
    seed: 1,
    options: undefined,
    rematch() {},
  });
  const chunks: Uint8Array[] = [];
  const recorder = match.host.record((bytes) => chunks.push(bytes));
  match.start();
  const kael = match.world.spawn('warrior', { team: 0, position: { x: 3000, y: 1000 } });
  const targetId = match.world.spawn('gromp', { team: 2, position: { x: 3100, y: 1000 } });
  match.world.order(kael, { type: 'attack', targetId });
  const events = Array.from({ length: 60 * 60 }, () => match.step()).flat();
  blow = events.filter((event) => event.type === 'DAMAGE')[2];
  recorder.close();
  recording = Buffer.concat(chunks);
});

afterAll(() => rm(folder, { recursive: true }));

async function view(bytes: Uint8Array) {
  const file = join(folder, 'match.replay');
  await writeFile(file, bytes);
  const cli = startCli(['replay', file, '--no-open'], { env: { HITFRAME_PAGES: await builtPages('siege') } });
  onTestFinished(async () => {
    await cli.stop();
  });
  const tab = await browser.open(await cli.url(), {
    viewport: { width: 800, height: 450 },
    deviceScaleFactor: 0.25,
  });
  onTestFinished(() => tab.page.close());
  await tab.page.waitForFunction(() => window.viewer?.moment);
  return tab;
}

async function drawn(page: Page) {
  await page.waitForFunction(() => window.viewer.moment!.view.time === window.viewer.playhead.time);
  return page.evaluate(({ sourceId, targetId }) => {
    const { renderer } = window.viewer.scene;
    return { frame: renderer.drawn(sourceId)!.frame, health: renderer.drawn(targetId)!.health };
  }, blow);
}

test('the viewer pauses, seeks, and steps frame by frame through a blow in both directions', async () => {
  const { page, errors } = await view(recording);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByLabel('Seek').fill(String(Math.floor(blow.time * 10) / 10 - 0.1).slice(0, 4));
  const before = await drawn(page);
  expect(before.frame).toBeLessThan(3);

  let now = before;
  for (let steps = 0; now.health >= before.health && steps < 30; steps++) {
    expect(now.frame).toBeLessThan(3);
    await page.keyboard.press('.');
    now = await drawn(page);
  }
  expect(now.frame).toBe(3);
  expect(now.health).toBeCloseTo(blow.health, 0);
  await page.keyboard.press(',');
  expect(await drawn(page)).toEqual({ frame: 2, health: before.health });

  await page.keyboard.press('d');
  expect(await page.evaluate(() => window.viewer.scene.renderer.debug)).toBe(true);

  const cameraX = () => page.evaluate(() => window.viewer.scene.camera.position.x);
  await page.locator('.roster.red .badge').click();
  await expect.poll(cameraX, { timeout: 60_000 }).toBeGreaterThan(5000);
  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(780, 200);
  await page.mouse.up();
  await page.getByRole('button', { name: 'Follow', pressed: false }).waitFor();
  expect(await cameraX()).toBeLessThan(5000);

  await page.getByLabel('Seek').fill('57');
  await page.getByRole('button', { name: '4x' }).click();
  await page.keyboard.press(' ');
  await page.waitForFunction(() => window.viewer.playhead.time === window.viewer.playhead.end);
  expect(await page.getByText('cut short').count()).toBe(0);
  expect(errors).toEqual([]);
});

/** Looks at mid-lane, and gives where blue's outer tower and each rock near there are drawn. */
async function landmarks(page: Page) {
  await page.getByRole('button', { name: /Pause|Play/ }).waitFor();
  return page.evaluate(() => {
    const { viewer } = window;
    const { camera, renderer } = viewer.scene;
    camera.moveTo({ x: 2800, y: 900 });
    viewer.scene.draw(viewer.moment!);
    const rocks = renderer.scenery.children.filter((child: any) => child.texture?.label?.startsWith('stone'));
    const tower = viewer.moment!.view.units.find(({ type, team }) => type === 'tower_1' && team === 0)!;
    return {
      rocks: rocks.map(({ x, y }) => ({ x, y })),
      tower: { x: tower.position.x, y: tower.position.y },
      ruin: viewer.moment!.map!.bases[0].towers[0].position,
    };
  });
}

const FIRST = { rock: { x: 2740, y: 805 }, tower: { x: 2300, y: 900 } };

test('a replay is drawn on the map that it was played on, and not on that of the level file', async () => {
  const siege = createSiege({ teamSize: 1, map: await movedMap() });
  const match = siege.createMatch({ seed: 1, options: undefined, rematch() {} });
  const chunks: Uint8Array[] = [];
  const recorder = match.host.record((bytes) => chunks.push(bytes));
  match.start();
  for (let tick = 0; tick < 60; tick++) match.step();
  recorder.close();

  const { page, errors } = await view(Buffer.concat(chunks));
  const { rocks, tower, ruin } = await landmarks(page);
  expect(rocks).toContainEqual(MOVED.rock);
  expect(rocks).not.toContainEqual(FIRST.rock);
  expect([tower, ruin]).toEqual([MOVED.tower, MOVED.tower]);
  expect(errors).toEqual([]);
});

test('a replay of release 0.1.0 is drawn on the map of that release, and the level file is not read', async () => {
  const { page, errors } = await view(await readFile('test/games/siege/fixtures/first-map.replay'));
  const { rocks, tower, ruin } = await landmarks(page);
  expect(rocks).toContainEqual(FIRST.rock);
  expect([tower, ruin]).toEqual([FIRST.tower, FIRST.tower]);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => /\.(bin|tmx)$/.test(url))).toEqual([expect.stringMatching(/replay\.bin$/)]);
  expect(errors).toEqual([]);
});

test("the bar keeps the match's time, however long the picking took, and marks its kills and towers", async () => {
  const game = stage({ teamSize: 1 });
  const chunks: Uint8Array[] = [];
  const recorder = game.match.host.record((bytes) => chunks.push(bytes));
  game.run(7);
  game.match.start();
  game.run(5);
  game.kill(game.match.seats[0].unitId);
  game.run(5.2);
  raze(game, 1);
  game.run(10);
  recorder.close();

  const { page, errors } = await view(Buffer.concat(chunks));
  await page.locator('.marks .tower.blue').nth(2).waitFor();
  expect(await page.locator('.marks .kill.red').count()).toBe(1);
  await page.evaluate(() => (window.viewer.playhead.playing = false));
  const clocks = () => page.locator('.clock').allTextContents();
  await page.getByLabel('Seek').fill('3.5');
  await expect
    .poll(clocks, { timeout: 60_000 })
    .toEqual(['0:03', expect.stringMatching(/^0:03.\d\d . 0:10$/)]);
  await page.getByLabel('Seek').fill('14');
  await expect.poll(clocks, { timeout: 60_000 }).toEqual(['0:10', expect.stringMatching(/^0:10/)]);
  expect(errors).toEqual([]);
});

test('the viewer shows everything, or what one team saw', async () => {
  const { page, errors } = await view(recording);
  await page.getByRole('button', { name: 'Pause' }).click();
  const isKaelDrawn = () => page.evaluate((id) => !!window.viewer.scene.renderer.drawn(id), blow.sourceId);
  for (const [name, isDrawn] of [
    ['Red', false],
    ['Blue', true],
    ['Red', false],
    ['All', true],
  ] as const) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect.poll(isKaelDrawn, { timeout: 60_000 }).toBe(isDrawn);
  }
  expect(errors).toEqual([]);
});

test('a file that is cut short says so, and plays as far as it goes', async () => {
  const { page, errors } = await view(recording.subarray(0, Math.floor(recording.length * 0.8)));
  await page.getByText(/This recording is cut short\. It plays as far as 0:\d\d/).waitFor();
  await page.waitForFunction(() => window.viewer.moment!.view.time > 0.2);
  expect(errors).toEqual([]);
});
