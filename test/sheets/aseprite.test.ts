import { expect, test } from 'vitest';
import { framePixels } from '../../src/sheets/index.js';
import { clipFrames, load } from './support/art.js';
import {
  asepriteFile,
  cel,
  chunk,
  FLIP,
  layer,
  linkedCel,
  oldPalette,
  palette,
  rawCel,
  slice,
  tags,
  tilemapCel,
  tileset,
  userData,
} from './support/aseprite-file.js';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];
const GROUP = 1;

const open = (...file: Parameters<typeof asepriteFile>) => load({ 'a.ase': asepriteFile(...file) });
const dot = (index: number, colour: number[], options = {}) => cel(index, 1, 1, colour, options);

async function pixels(...file: Parameters<typeof asepriteFile>) {
  const sheet = await open(...file);
  return sheet.frames.flatMap((_, frame) => [...framePixels(sheet, frame).data]);
}

test('raw, compressed and linked cels are drawn in place, and clipped to the canvas', async () => {
  const frames = [
    [layer('a'), rawCel(0, 2, 1, [...GREEN, ...RED], { x: -1 })],
    [cel(0, 2, 1, [...BLUE, ...RED], { x: 1 })],
    [linkedCel(0, 1, { x: 1 })],
  ];
  expect(await pixels(frames, { width: 2 })).toEqual([RED, CLEAR, CLEAR, BLUE, CLEAR, BLUE].flat());
});

test('hidden layers, layers in hidden groups and reference layers are left out', async () => {
  const layers = [
    layer('art'),
    layer('off', { flags: 0 }),
    layer('ref', { flags: 65 }),
    layer('g', { flags: 0, type: GROUP }),
    layer('in', { depth: 1 }),
  ];
  expect(await pixels([[...layers, dot(0, RED), dot(1, BLUE), dot(2, BLUE), dot(4, BLUE)]])).toEqual(RED);
});

test("a cel's opacity multiplies its layer's, which counts only if the header says so", async () => {
  const frames = [[layer('a', { opacity: 128 }), dot(0, RED, { opacity: 128 })]];
  expect(await pixels(frames)).toEqual([255, 0, 0, 64]);
  expect(await pixels(frames, { flags: 0 })).toEqual([255, 0, 0, 128]);
});

test('a group with its own opacity is flattened first, if the header says so', async () => {
  const frames = [
    [
      layer('g', { type: GROUP, opacity: 128 }),
      layer('a', { depth: 1 }),
      layer('b', { depth: 1 }),
      dot(1, RED),
      dot(2, BLUE),
    ],
  ];
  expect(await pixels(frames, { flags: 3 })).toEqual([0, 0, 255, 128]);
  expect(await pixels(frames, { flags: 1 })).toEqual(BLUE);
});

test("a cel's z-index moves it among the layers, and wins a tie", async () => {
  const frames = [
    [layer('a'), layer('b'), dot(0, RED, { z: 1 }), dot(1, BLUE)],
    [dot(0, RED), dot(1, BLUE, { z: -1 })],
    [dot(0, RED), dot(1, BLUE)],
  ];
  expect(await pixels(frames)).toEqual([RED, RED, BLUE].flat());
});

// Worked from the formulas of the W3C's compositing standard, for 200,100,50 under 60,180,120.
test.each([
  ['normal', 0, [60, 180, 120]],
  ['multiply', 1, [47, 71, 24]],
  ['screen', 2, [213, 209, 146]],
  ['overlay', 3, [171, 141, 47]],
  ['darken', 4, [60, 100, 50]],
  ['lighten', 5, [200, 180, 120]],
  ['colour dodge', 6, [255, 255, 94]],
  ['colour burn', 7, [21, 35, 0]],
  ['hard light', 8, [94, 164, 47]],
  ['soft light', 9, [177, 125, 48]],
  ['difference', 10, [140, 80, 70]],
  ['exclusion', 11, [166, 138, 122]],
  ['hue', 12, [27, 177, 102]],
  ['saturation', 13, [184, 104, 64]],
  ['colour', 14, [47, 167, 107]],
  ['luminosity', 15, [212, 112, 62]],
  ['addition', 16, [255, 255, 170]],
  ['subtract', 17, [140, 0, 0]],
  ['divide', 18, [255, 142, 106]],
])('%s blends as specified, and draws plainly over nothing', async (_, blend, mixed) => {
  const over = [60, 180, 120, 255];
  const frames = [
    [layer('a'), layer('b', { blend }), dot(0, [200, 100, 50, 255]), dot(1, over)],
    [dot(1, over)],
  ];
  expect(await pixels(frames)).toEqual([...mixed, 255, ...over]);
});

test('greyscale pixels have a value and an alpha', async () => {
  expect(await pixels([[layer('a'), dot(0, [70, 200])]], { depth: 16 })).toEqual([70, 70, 70, 200]);
});

test('the transparent index is clear, except on the background, and a palette may change between frames', async () => {
  const indexed = { depth: 8, width: 2, transparent: 1 };
  const frames = (flags: number) => [
    [palette([RED, GREEN]), layer('a', { flags }), cel(0, 2, 1, [0, 1])],
    [palette([BLUE]), linkedCel(0, 0)],
  ];
  expect(await pixels(frames(1), indexed)).toEqual([RED, CLEAR, BLUE, CLEAR].flat());
  expect(await pixels(frames(9), indexed)).toEqual([RED, GREEN, BLUE, GREEN].flat());
});

test('old palettes are read, in 8 bits and in 6, unless there is a new one', async () => {
  const draw = (...palettes: Uint8Array[]) =>
    pixels([[...palettes, layer('a'), dot(0, [0])]], { depth: 8, transparent: 9, oldHeaders: true });
  expect(await draw(oldPalette(4, [[63, 0, 0]]))).toEqual([63, 0, 0, 255]);
  expect(await draw(oldPalette(0x11, [[63, 0, 0]]))).toEqual(RED);
  expect(await draw(palette([BLUE]), oldPalette(4, [[63, 0, 0]]))).toEqual(BLUE);
});

test('tiles flip across, down and about the diagonal, and tile 0 is empty', async () => {
  const tiles = [1, 1 | FLIP.x, 1 | FLIP.y, 1 | FLIP.diagonal, 1 | FLIP.diagonal | FLIP.x, 0];
  const frames = [
    [
      tileset(
        2,
        2,
        [9, 9, 9, 9, 1, 2, 3, 4].flatMap((value) => [value, 255]),
      ),
      layer('map', { type: 2 }),
      tilemapCel(0, 1, tiles),
    ],
  ];
  const greys = (await pixels(frames, { depth: 16, width: 2, height: 12 })).filter((_, at) => at % 4 === 0);
  expect(greys.join('')).toBe(['1234', '2143', '3412', '1324', '3142', '0000'].join(''));
});

test('user data goes to the cel, the slice or each tag before it, and unknown chunks are skipped', async () => {
  const first = [
    layer('a'),
    userData('on the layer'),
    chunk(0x7777, [1, 2, 3]),
    tags(['idle', 0, 0], ['épée', 0, 1, 3, 2]),
    userData(),
    userData('sound:bite'),
    slice('body', 3, [0, -1, 2, 3, 4, 0, 0, 1, 1, 5, 6]),
    userData('solid'),
  ];
  const sheet = await open([first, [dot(0, RED), chunk(0x2006, new Uint8Array(36)), userData('damage')]], {
    durations: [0, 40],
  });
  expect(sheet.frames.map(({ texts }) => texts)).toEqual([[], ['damage']]);
  expect(sheet.clips.get('épée')).toMatchObject({
    frames: [1, 0],
    durationsMs: [40, 100],
    tag: { repeat: 2, text: 'sound:bite' },
  });
  expect(sheet.slices).toEqual([
    {
      name: 'body',
      text: 'solid',
      keys: [{ frame: 0, bounds: { x: -1, y: 2, width: 3, height: 4 }, pivot: { x: 4, y: 8 } }],
    },
  ]);
});

test('a hidden layer named for a shape gives its bounds on each frame', async () => {
  const sheet = await open(
    [[layer('Hit Box', { flags: 0 })], [cel(0, 3, 1, [CLEAR, RED, RED].flat(), { y: 2 })]],
    { width: 4, height: 4 },
  );
  expect(sheet.shapeLayers[0].keys.map(({ bounds }) => Object.values(bounds))).toEqual([
    [0, 0, 0, 0],
    [1, 2, 2, 1],
  ]);
});

test('a shape layer that was left visible is noted, unless it may be the body as drawn', async () => {
  const sheet = await open([[layer('Body'), layer('hurtbox'), layer('hitbox', { flags: 0 })]]);
  expect(sheet.notes).toEqual([expect.stringContaining('"hurtbox" is visible')]);
});

test('frames that do not fit one page go on to the next', async () => {
  const sheet = await open([[layer('a'), dot(0, RED)], [dot(0, BLUE)]], { width: 2100, height: 2100 });
  expect(clipFrames(sheet)).toEqual({ default: [0, 1] });
  expect(sheet.images).toHaveLength(2);
  expect([...framePixels(sheet, 1).data.subarray(0, 4)]).toEqual(BLUE);
});

test('a file that is cut off or corrupt is refused with the place', async () => {
  const file = asepriteFile([[layer('a')], [dot(0, RED)]]);
  await expect(load({ 'a.ase': file.subarray(0, -3) })).rejects.toThrow(
    `a.ase: cut off at byte ${file.length - 3}, in frame 1`,
  );
  file[file.length - 1] ^= 1;
  await expect(load({ 'a.ase': file })).rejects.toThrow(
    /a\.ase: corrupt at byte \d+, in chunk 0 of frame 1: .*checksum/,
  );
  await expect(open([[layer('a'), linkedCel(0, 0)]])).rejects.toThrow('linked to frame 0');
});
