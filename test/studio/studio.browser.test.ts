import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bundlePages } from '../../scripts/bundle.js';
import { ANCHOR, atlas, colorAt, trimOf, type Files } from '../pixi/view/sheets.js';
import { useBrowser } from '../support/browser.js';
import { startCli } from '../support/cli.js';

const browser = useBrowser();
const PATIENCE = { timeout: 90_000 };
let pages: string;
beforeAll(async () => {
  pages = await mkdtemp(join(tmpdir(), 'hitframe-studio-'));
  await bundlePages('studio', join(pages, 'studio'));
});
afterAll(() => rm(pages, { recursive: true }));

const sheet = (attackFrames: number) =>
  atlas('hero', ['idle_0', ...Array.from({ length: attackFrames }, (_, at) => `attack_${at}`)]);

const source = ({ radius = 4, frame = 3, health = 100 } = {}) => `import { defineUnit } from 'hitframe';

const FPS = 10;

/** Our first knight. */
export const knight = defineUnit({
  id: 'knight',
  sprite: { sheet: 'hero.json', anchor: { x: ${ANCHOR.x}, y: ${ANCHOR.y} } },
  collision: { type: 'circle',   radius: ${radius}, offset: { x: 0, y: -5 } }, // Not the sword.
  baseStats: { health: ${health}, attackDamage: 2 * 5, attackRange: 12, attackSpeed: 1 },
  animations: {
    idle: { id: 'idle', totalFrames: 1, baseFrameDuration: 1, loop: true, keyframes: [] },
    attack: {
      id: 'attack', totalFrames: 6, baseFrameDuration: 1 / FPS, loop: false,
      keyframes: [
        { frame: 0, trigger: { type: 'sound', soundId: 'sword_swing' } },
        // The blow.
        { frame: ${frame}, trigger: { type: 'damage' } },
      ],
    },
  },
});
`;

/** Runs the real command on a scratch folder that holds `files`, and opens its page. */
async function openStudio(files: Files, args: string[]) {
  const folder = await mkdtemp(join(pages, 'units '));
  const write = async (contents: Files) => {
    for (const [name, content] of Object.entries(contents)) await writeFile(join(folder, name), content);
  };
  await write(files);
  const command = startCli(['studio', ...args], { cwd: folder, env: { HITFRAME_PAGES: pages } });
  onTestFinished(async () => expect((await command.stop()).status).toBe(0));
  const { page, errors } = await browser.open(await command.url());
  onTestFinished(() => page.close());
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  return { page, errors, write, button, read: (name: string) => readFile(join(folder, name), 'utf8') };
}

async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragBy(page: Page, from: Locator, across: number, down = 0) {
  const { x, y } = await centreOf(from);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 3 });
  await page.mouse.up();
}

async function enter(field: Locator, value: string) {
  await field.fill(value);
  await field.blur();
}

test('dragging a keyframe and a mask handle, and saving, changes only those literals of a TypeScript file', async () => {
  const { page, errors, button, read, write } = await openStudio({ 'knight.ts': source(), ...sheet(6) }, [
    'knight.ts',
  ]);
  await page.locator('.canvas .sprite').waitFor();
  await page.getByText('No faults found').waitFor();
  const zoom = parseInt(await page.getByTitle('Fit the clip').innerText()) / 100;

  await dragBy(page, page.getByLabel('Mask radius'), 2 * zoom);
  const [from, to] = await Promise.all(
    [3, 1].map((frame) => centreOf(page.getByLabel(`Frame ${frame}`, { exact: true }))),
  );
  await dragBy(page, button('damage on frame 3'), to.x - from.x);

  // Each drag is one step of undo.
  await page.keyboard.press('Control+z');
  await button('damage on frame 3').waitFor();
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.press('Control+s');
  await page.getByText('Saved 2 changes to knight.ts').waitFor();
  expect(await read('knight.ts')).toBe(source({ radius: 6, frame: 1 }));

  // A keyframe that is added and then removed leaves the file as it was.
  await page.keyboard.press('ArrowRight');
  await button('Add vfx keyframe').click();
  await button('Save').click();
  await page.getByText('Saved 1 change to knight.ts').waitFor();
  expect(await read('knight.ts')).toContain(
    "'damage' } },\n        { frame: 2, trigger: { type: 'vfx', vfxId: 'impact' } },\n",
  );
  await page.keyboard.press('Delete');
  await button('Save').click();
  await expect.poll(() => read('knight.ts'), PATIENCE).toBe(source({ radius: 6, frame: 1 }));
  expect(errors).toEqual([]);

  // A computed value is refused, and the edit stays in the page.
  await enter(page.getByLabel('All, ms'), '50');
  await button('Save').click();
  await page.getByRole('alert').getByText('comes from `1 / FPS` on line 14').waitFor();
  await button('Undo').click();

  // An edit made elsewhere meanwhile is not overwritten, and both can be kept.
  await button('Mask').click();
  await enter(page.getByLabel('radius', { exact: true }), '5');
  await write({ 'knight.ts': source({ radius: 6, frame: 1, health: 250 }) });
  await button('Keep my edits on top').waitFor();
  await button('Save').click();
  await page.getByRole('alert').getByText('changed on disk after your edits began').waitFor();
  await button('Keep my edits on top').click();
  await button('Save').click();
  await expect.poll(() => read('knight.ts'), PATIENCE).toBe(source({ radius: 5, frame: 1, health: 250 }));
});

test('the duel feels an edit and latency, and the page follows the sheet as the artist saves it', async () => {
  const { page, errors, button, write } = await openStudio({ 'knight.ts': source(), ...sheet(6) }, [
    'knight.ts',
  ]);
  const response = async (lane: string) =>
    parseInt(await page.getByLabel(`${lane} lane`).locator('span').innerText());

  // The attack's frame 2 is the sheet's frame 3, which lies rotated on its page.
  await page.getByLabel('Frame 2', { exact: true }).locator('image').click();
  const shown = await page.locator('.canvas .sprite').evaluate(async (image: SVGImageElement) => {
    const bitmap = await createImageBitmap(image);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
    context.drawImage(bitmap, 0, 0);
    return {
      topRight: [...context.getImageData(bitmap.width - 1, 0, 1, 1).data],
      place: image.getAttribute('transform'),
    };
  });
  const trim = trimOf(3);
  expect(shown).toEqual({
    topRight: [...colorAt(3, trim.x + trim.w - 1, trim.y)!, 255],
    place: `translate(${trim.x - ANCHOR.x} ${trim.y - ANCHOR.y})`,
  });

  // These are times in the bout, which no load on the machine can shorten.
  await button('damage on frame 3').click();
  await enter(page.getByLabel('Frame', { exact: true }), '0');
  await expect
    .poll(async () => (await response('Saved')) - (await response('Edited')), PATIENCE)
    .toBeGreaterThan(150);
  await enter(page.locator('.tp-lblv', { hasText: 'Latency' }).locator('input'), '600');
  await expect.poll(() => response('Edited'), PATIENCE).toBeGreaterThanOrEqual(600);

  await write(sheet(8));
  await page.getByLabel('Check').getByText('animations.attack.totalFrames').waitFor();
  await button('Take frames and timing from the sheet').click();
  await page.getByLabel('Frame 7', { exact: true }).locator('image').waitFor();
  await page.getByText('No faults found').waitFor();
  expect(errors).toEqual([]);
});

test('names are shown as text, and a malformed unit shows its faults and spoils nothing', async () => {
  const markup = '<img src=x onerror="alert(1)">';
  const keyframes = [
    { frame: 0, trigger: { type: 'sound', soundId: markup } },
    { frame: 9, trigger: { type: 'damage' } },
  ];
  const odd = {
    id: 'odd',
    name: markup,
    collision: { type: 'circle', radius: 9 },
    baseStats: { health: 1 },
    animations: {
      abilities: { [markup]: { id: markup, totalFrames: 2, baseFrameDuration: 0.1, loop: false, keyframes } },
    },
  };
  const broken = { id: 'broken', collision: 7, animations: { attack: { keyframes: null } } };
  const files = { 'odd.json': JSON.stringify(odd), 'broken.json': JSON.stringify(broken) };
  const known = JSON.stringify({ sounds: [markup] });
  const { page, errors, button } = await openStudio({ ...files, known }, [
    ...Object.keys(files),
    '--known',
    'known',
  ]);

  await button(`${markup} on frame 0`).waitFor();
  expect(await page.getByLabel('Units').innerText()).toContain(markup);
  expect(await page.getByLabel('Clips').innerText()).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  expect(await button('damage on frame 9').getAttribute('data-faulty')).toBe('true');
  expect(await button(`${markup} on frame 0`).getAttribute('data-faulty')).toBe('false');
  await page.getByLabel('Edited lane').getByText('It cannot fight').waitFor();

  await button(/^broken/).click();
  await page.getByText('This unit cannot be drawn').waitFor();
  await page.getByLabel('Check').getByText('baseStats', { exact: true }).click();
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('Units').getByRole('button').first().click();
  await page.getByLabel('Mask radius').waitFor();
  expect(errors).toEqual([]);
});
