import type { Route } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ANCHOR, atlas, colorAt, trimOf } from '../pixi/view/sheets.js';
import { centreOf, dragBy, enter, PATIENCE, useStudio, zoomOf } from './open-studio.js';

const studio = useStudio();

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

test('dragging a keyframe and a mask handle, and saving, changes only those literals of a TypeScript file', async () => {
  const { page, button, read, write } = await studio.open({ 'knight.ts': source(), ...sheet(6) }, [
    'knight.ts',
  ]);
  await page.locator('.canvas .sprite').waitFor();
  await page.getByText('No faults found').waitFor();
  const zoom = await zoomOf(page);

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
  await page.getByText(/Saved 2 changes to .*knight\.ts/).waitFor();
  expect(await read('knight.ts')).toBe(source({ radius: 6, frame: 1 }));

  // A keyframe that is added and then removed leaves the file as it was.
  await page.keyboard.press('ArrowRight');
  await button('Add vfx keyframe').click();
  await button('Save').click();
  await page.getByText(/Saved 1 change to .*knight\.ts/).waitFor();
  expect(await read('knight.ts')).toContain(
    "'damage' } },\n        { frame: 2, trigger: { type: 'vfx', vfxId: 'impact' } },\n",
  );
  await page.keyboard.press('Delete');
  await button('Save').click();
  await expect.poll(() => read('knight.ts'), PATIENCE).toBe(source({ radius: 6, frame: 1 }));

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
  const { page, button, write } = await studio.run({ 'knight.ts': source(), ...sheet(6) }, ['knight.ts']);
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
  await page.getByRole('slider', { name: 'Latency' }).fill('600');
  // From then on a lane shows a figure of the new latency, or none.
  const figures = async () =>
    (await page.locator('.lane span').allInnerTexts()).map((text) => parseInt(text));
  const seen = await figures();
  await expect.poll(async () => seen.push(...(await figures())) && figures(), PATIENCE).toHaveLength(2);
  expect(Math.min(...seen, ...(await figures()))).toBeGreaterThanOrEqual(600);

  await write(sheet(8));
  await page.getByLabel('Check').getByText('animations.attack.totalFrames').waitFor();
  await button('Take frames and timing from the sheet').click();
  await page.getByLabel('Frame 7', { exact: true }).locator('image').waitFor();
  await page.getByText('No faults found').waitFor();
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
  const { page, button } = await studio.run({ ...files, known }, [...Object.keys(files), '--known', 'known']);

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
});

test('a zone and a signal are edited and saved, and the duel summons from an open file or with a stand-in', async () => {
  const hex = { id: 'attack', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [blow(2)] };
  const witch = (type: string) => ({
    id: 'witch',
    sprite: { sheet: 'hero.json', anchor: ANCHOR },
    collision: { type: 'circle', radius: 4 },
    baseStats: { health: 100 },
    abilities: {
      Q: {
        id: 'hex',
        targetType: 'point',
        range: 40,
        zone: { type: 'fire', area: { type: 'circle', radius: 12 }, duration: 3 },
        summon: { type, count: 2 },
      },
    },
    animations: { abilities: { hex } },
  });
  const imp = { ...fighter('imp', { radius: 3 }), sprite: { sheet: 'hero.json', anchor: ANCHOR } };
  const files = { 'witch.json': JSON.stringify(witch('imp')), 'imp.json': JSON.stringify(imp) };
  const { page, button, read, write, save } = await studio.run({ ...files, ...sheet(6) }, Object.keys(files));
  const response = page.getByLabel('Edited lane').getByText(/\d+ ms/);
  await page.getByLabel('Clips').getByRole('button', { name: 'hex' }).click();
  await response.waitFor();

  await button('Zone').click();
  await enter(page.getByLabel('radius', { exact: true }), '15');
  await button('Add signal keyframe').click();
  await enter(page.getByLabel('Signal', { exact: true }), 'curse');
  await save();
  const saved = JSON.parse(await read('witch.json'));
  expect(saved.abilities.Q.zone.area.radius).toBe(15);
  expect(saved.animations.abilities.hex.keyframes).toContainEqual({
    frame: 2,
    trigger: { type: 'signal', name: 'curse' },
  });

  await response.waitFor();
  await write({ 'witch.json': JSON.stringify(witch('wolf')) });
  await response.waitFor({ state: 'detached' });
  await response.waitFor();
});

const swing = { frame: 0, trigger: { type: 'sound', soundId: 'sword_swing' } };
const blow = (frame: number) => ({ frame, trigger: { type: 'damage' } });
const grunt = { frame: 1, trigger: { type: 'sound', soundId: 'grunt' } };

function fighter(id: string, { radius = 8, health = 100, keyframes = [swing, blow(3)] as object[] } = {}) {
  const clip = { totalFrames: 6, baseFrameDuration: 0.1, loop: false };
  return {
    id,
    collision: { type: 'circle', radius },
    hurtShape: { type: 'rectangle', width: 10, height: 10, offset: { x: 0, y: -30 } },
    baseStats: { health, attackDamage: 10, attackRange: 12, attackSpeed: 1 },
    animations: {
      attack: { id: 'attack', ...clip, keyframes },
      death: { id: 'death', ...clip, keyframes: [] },
    },
  };
}

const json = (...args: Parameters<typeof fighter>) => JSON.stringify(fighter(...args));

/** Opens a knight, and an archer in a file of her own. */
async function openPair() {
  const opened = await studio.open({
    'knight.json': json('knight'),
    'archer.json': json('archer', { radius: 5 }),
  });
  const stored = async (id = 'knight') => JSON.parse(await opened.read(`${id}.json`));
  const change = (changes: Parameters<typeof fighter>[1]) =>
    opened.write({ 'knight.json': json('knight', changes) });
  return { ...opened, stored, change };
}

test('one click makes a melee attack ranged, and it is tuned and saved into a TypeScript file', async () => {
  const { page, button, type, save, read } = await studio.open({ 'knight.ts': source(), ...sheet(6) }, [
    'knight.ts',
  ]);
  await button('ranged').click();
  await type('Speed', '650');
  await type('Range', '320');
  await page.getByText('No faults found').waitFor();
  await save();
  const saved = await read('knight.ts');
  expect(saved).toContain("// The blow.\n        { frame: 3, trigger: { type: 'projectile' } },");
  expect(saved).toContain("attackProjectile: { type: 'arrow', speed: 650, radius: 4 }");
  expect(saved).toContain('attackRange: 320');
});

test('Ctrl+Z undoes from every kind of control, and Space presses a button that has the focus', async () => {
  const { page, button, field, type } = await openPair();
  const controls = ['x', 'Playback speed', 'Attack speed', 'Latency, ms, exactly', 'Zoom in'];
  for (const name of controls) {
    await type('radius', '11');
    await field(name).press('Control+z');
    expect(await field('radius').inputValue(), name).toBe('8');
  }

  await button('Add vfx keyframe').press('Space');
  await button('impact on frame 3').waitFor();
  // A click leaves Space to the clip.
  await button('Add signal keyframe').click();
  await page.keyboard.press('Space');
  await button('Pause').waitFor();
});

test('Save is on screen in a narrow window and on a phone, however far the page is scrolled', async () => {
  const { page, button } = await openPair();
  const usual = page.viewportSize()!;
  onTestFinished(() => page.setViewportSize(usual));
  for (const width of [720, 360]) {
    await page.setViewportSize({ width, height: 640 });
    await page.getByRole('slider', { name: 'Slow motion' }).focus();
    const box = (await button('Save').boundingBox())!;
    expect(box.y).toBeGreaterThan(0);
    expect(box.x + box.width).toBeLessThan(width);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

describe('a value that is typed without Enter', () => {
  test('goes to what was selected, and the panels follow to a keyframe, a shape, a clip and a unit', async () => {
    const { page, button, field, unit, type, save, stored } = await openPair();
    await type('radius', '11');
    await button('damage on frame 3').click();
    await type('Active frames', '2');
    await button('sword_swing on frame 0').click();
    await page.getByRole('combobox', { name: 'Sound' }).fill('grunt');
    await page.locator('.shape.hurt').click();
    await type('width', '14');
    await page.getByLabel('Clips').getByText('death').click();
    expect(await field('radius').inputValue()).toBe('11');
    await type('All, ms', '250');
    await unit('archer').click();
    expect([await field('radius').inputValue(), await field('All, ms').inputValue()]).toEqual(['5', '100']);
    await type('radius', '6');
    await save();

    const keyframes = [
      { ...grunt, frame: 0 },
      { frame: 3, trigger: { type: 'damage', activeFrames: 2 } },
    ];
    const knight = fighter('knight', { radius: 11, keyframes });
    knight.hurtShape.width = 14;
    knight.animations.death.baseFrameDuration = 0.25;
    expect([await stored(), await stored('archer')]).toEqual([knight, fighter('archer', { radius: 6 })]);
  });

  test('goes to the frame that it was typed for, after a click on another and during play', async () => {
    const { page, button, field, type, save, stored } = await openPair();
    await field('Frame 2').click();
    await type('Frame 2, ms', '250');
    await field('Frame 0').click({ position: { x: 20, y: 10 } });
    expect(await field('Frame 0, ms').inputValue()).toBe('100');
    await save();
    expect((await stored()).animations.attack.frameDurations).toEqual([0.1, 0.1, 0.25, 0.1, 0.1, 0.1]);

    await button('Play').click();
    await page.getByLabel(/^Frame \d, ms$/).focus();
    await button('Play').waitFor();
  });

  test('is kept by a drag of its shape, and by the Save button', async () => {
    const { page, button, type, stored } = await openPair();
    await type('radius', '12');
    await dragBy(page, page.locator('.shape.mask'), -3 * (await zoomOf(page)));
    await type('y', '-2.5');
    await button('Save').click();
    await page.getByText('Saved 2 changes').waitFor();
    expect((await stored()).collision).toEqual({ type: 'circle', radius: 12, offset: { x: -3, y: -2.5 } });
  });

  test('can be corrected after a save, and is shown when it is undone from another clip', async () => {
    const { page, button, field, type, save } = await openPair();
    await button('damage on frame 3').click();
    await type('Active frames', '22');
    await save();
    await page.keyboard.press('Backspace');
    expect(await field('Active frames').inputValue()).toBe('2');
    await page.getByLabel('Clips').getByText('death').click();
    await page.keyboard.press('Control+z');
    await button('damage on frame 3').click();
    expect(await field('Active frames').inputValue()).toBe('22');
  });

  test('is one step of undo, leaves no trace of its first digits, and is put back if it is no value', async () => {
    const { page, button, field, type } = await openPair();
    await type('Frame 3, ms', '133');
    await type('Mean, ms', '211');
    await field('Frame 3').getByText('266 ms').waitFor();
    await page.keyboard.press('Control+z');
    expect(await field('Frame 3, ms').inputValue()).toBe('133');
    await page.keyboard.press('Control+z');

    await type('radius', '25');
    await page.keyboard.press('Escape');
    expect(await field('radius').inputValue()).toBe('8');
    await type('radius', '3e');
    expect(await field('radius').getAttribute('aria-invalid')).toBe('true');
    await field('radius').blur();
    expect(await field('radius').inputValue()).toBe('8');
    expect([await button('Save').isDisabled(), await button('Undo').isDisabled()]).toEqual([true, true]);
  });
});

describe('when the file changes on disk', () => {
  test('a moved keyframe and a sound that the file gained are both kept', async () => {
    const { page, button, save, stored, change } = await openPair();
    await button('damage on frame 3').click();
    await page.keyboard.press('Shift+ArrowRight');
    await change({ keyframes: [swing, grunt, blow(3)] });
    await button('Keep my edits on top').click();
    await save();
    expect((await stored()).animations.attack.keyframes).toEqual([swing, grunt, blow(4)]);

    // The selection is still the blow, though the sound has its index.
    await page.keyboard.press('Shift+ArrowRight');
    await save();
    expect((await stored()).animations.attack.keyframes).toEqual([swing, grunt, blow(5)]);
  });

  test('conflicts are shown first, even with a value still being typed, and each goes as chosen', async () => {
    const { page, button, type, save, stored, change } = await openPair();
    await button('damage on frame 3').click();
    await page.keyboard.press('Shift+ArrowRight');
    await button('Mask').click();
    await type('radius', '11');
    const theirs = { radius: 9, health: 250, keyframes: [swing, blow(2)] };
    await change(theirs);
    await page.getByLabel('Conflicts').waitFor();
    expect(await page.getByLabel('Conflicts').getByRole('listitem').allTextContents()).toEqual([
      'collision › radiusMine: 11On disk: 9',
      'animations › attack › keyframes › damage on frame 3 › frameMine: 4On disk: 2',
    ]);
    await page.keyboard.press('Control+s');
    await page.getByText('changed on disk after your edits began').waitFor();
    expect(await stored()).toEqual(fighter('knight', theirs));

    await page.getByLabel('On disk: 2').check();
    await button('Keep my edits on top').click();
    await save();
    expect(await stored()).toEqual(fighter('knight', { ...theirs, radius: 11 }));
  });

  test('a drag that began before does not take the change back', async () => {
    const { page, button, field, save, stored, change } = await openPair();
    const across = (await centreOf(field('Frame 5'))).x - (await centreOf(field('Frame 3'))).x;
    await dragBy(page, button('damage on frame 3'), across, async () => {
      await change({ keyframes: [swing, grunt, blow(3)] });
      await button('grunt on frame 1').waitFor();
    });
    await save();
    expect((await stored()).animations.attack.keyframes).toEqual([swing, grunt, blow(5)]);
  });

  test('edits follow their unit along an exported list, and wait while it is out of the file', async () => {
    const list = (...units: string[]) => `export const towers = [${units.join(', ')}];`;
    const { page, button, field, type, save, read, write } = await studio.open({
      'towers.js': list(json('low'), json('high')),
    });
    await type('radius', '11');
    await write({ 'towers.js': list(json('high')) });
    await page.getByText('no longer holds low').waitFor();
    await button('Save').click();
    await page.getByText('low was not saved').waitFor();
    await write({ 'towers.js': list(json('high'), json('low')) });
    await page.getByText('no longer holds low').waitFor({ state: 'detached' });
    expect(await field('radius').inputValue()).toBe('11');
    await save();
    expect(await read('towers.js')).toBe(list(json('high'), json('low', { radius: 11 })));
  });
});

test('edits belong to their file when the studio is started again with another, even its twin', async () => {
  const files = { 'knight.json': json('knight'), 'copy/knight.json': json('knight') };
  const { page, button, field, save, read, restartWith } = await studio.open(files, ['knight.json']);
  await enter(field('radius'), '11');
  await restartWith('copy/knight.json');
  await button('Save').click();
  await page.getByRole('status').getByText('Saving').waitFor({ state: 'detached' });
  expect([await read('knight.json'), await read('copy/knight.json')]).toEqual(Object.values(files));
  await page.getByText('which the studio no longer has open').waitFor();

  await restartWith('copy/knight.json', 'knight.json');
  await save();
  expect([await read('knight.json'), await read('copy/knight.json')]).toEqual([
    json('knight', { radius: 11 }),
    json('knight'),
  ]);
});

test('a save that is asked for during another is not dropped', async () => {
  const { page, type, stored } = await openPair();
  const held = new Promise<Route>((resolve) => void page.route('**/api/save', resolve, { times: 1 }));
  for (const radius of ['11', '12']) {
    await type('radius', radius);
    await page.keyboard.press('Control+s');
  }
  await (await held).continue();
  await page.getByRole('status').getByText('Saving').waitFor({ state: 'detached' });
  expect((await stored()).collision.radius).toBe(12);
});
