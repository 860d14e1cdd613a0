import { describe, expect, test } from 'vitest';
import { openReel } from '../../src/sheets/image/open-image.js';
import { checkUnit, framePixels } from '../../src/sheets/index.js';
import { BODY, CELL, knight, load, paint } from './support/art.js';
import { animatedWebp, gifFile, jpegFile, type Part, webpFile } from './support/image-files.js';
import { pngFile } from './support/png-file.js';

const figure = paint(48, 32, [BODY]);
const dots = (...alphas: number[]) => ({
  width: alphas.length,
  height: 1,
  data: Uint8Array.from(alphas.flatMap((alpha) => (alpha ? [9, 9, 9, 255] : [0, 0, 0, 0]))),
});

async function play(bytes: Uint8Array) {
  const reel = await openReel('a', bytes);
  const shown = Array.from(reel.frames(), ({ data }) =>
    data
      .filter((_, at) => at % 4 === 3)
      .map(Math.sign)
      .join(''),
  );
  return { shown, durationsMs: reel.durationsMs };
}

describe('images that are not PNG', () => {
  test.each([
    ['GIF', gifFile([{ pixels: figure }]), 0],
    ['lossless WebP', webpFile(figure), 0],
    ['lossy WebP', webpFile(figure, false), 32],
    ['JPEG', jpegFile(figure), 6],
  ])('a %s is cut by a grid, and has the pixels that were saved', async (_, bytes, tolerance) => {
    const { data } = framePixels(await load({ a: bytes }, { grid: CELL }), 0);
    const errors = figure.data.map((value, at) => (figure.data[at | 3] ? Math.abs(value - data[at]) : 0));
    expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance);
  });

  test("a mask is checked against an atlas's WebP", async () => {
    const files = { 'knight.json': knight()['knight.json'], 'knight.png': webpFile(paint(384, 32, [BODY])) };
    const unit = {
      id: 'a',
      collision: { type: 'circle', radius: 2, offset: { x: 20, y: 0 } },
      baseStats: { health: 1 },
      sprite: { sheet: 'knight.json' },
      animations: { idle: { id: 'Idle', totalFrames: 2, baseFrameDuration: 0.1, loop: true, keyframes: [] } },
    };
    expect(checkUnit(unit, { sheet: await load(files) }).map(({ rule }) => rule)).toEqual(['mask']);
  });

  const parts: Part[] = [
    { pixels: dots(1, 0, 0, 0, 0, 0), ms: 50, after: 'stays' },
    { pixels: dots(1, 1), x: 2, ms: 0, after: 'cleared' },
    { pixels: dots(0, 1), x: 4, ms: 250 },
  ];

  test.each([gifFile, animatedWebp])('an animation plays as in a browser (%#)', async (encode) => {
    expect(await play(encode(parts))).toEqual({
      shown: ['100000', '101100', '100001'],
      durationsMs: [50, 100, 250],
    });
  });

  test("a GIF's frame can be undone", async () => {
    const { shown } = await play(gifFile(parts.with(1, { pixels: dots(1, 1), after: 'undone' })));
    expect(shown).toEqual(['100000', '110000', '100001']);
  });

  test.each([
    ['GIF', gifFile([{ pixels: figure }])],
    ['WebP', webpFile(figure)],
    ['JPEG', jpegFile(figure)],
  ])('a %s that is cut off is refused by name', async (format, bytes) => {
    for (const length of [14, 40, bytes.length - 20]) {
      await expect(load({ a: bytes.subarray(0, length) }, { grid: CELL })).rejects.toThrow(
        `a: the ${format} is cut off or corrupt`,
      );
    }
  });

  test('a size over the limit is refused from the header', async () => {
    const bytes = gifFile([{ pixels: figure }]).fill(255, 6, 10);
    await expect(load({ a: bytes }, { grid: CELL })).rejects.toThrow('65535x65535, over the limit');
  });
});

test.each([1, 5000])('a PNG with %i spare bytes in its data is read, as browsers read it', async (spare) => {
  const bytes = pngFile(1, 1, [0, 1, 2, 3, 255, ...new Uint8Array(spare)]);
  const sheet = await load({ a: bytes }, { grid: { width: 1, height: 1 } });
  expect([...framePixels(sheet, 0).data]).toEqual([1, 2, 3, 255]);
});
