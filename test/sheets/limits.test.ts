import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importUnit } from '../../src/sheets/import/import-unit.js';
import { checkUnit, framePixels, SheetError } from '../../src/sheets/index.js';
import { BODY, bytesOf, CELL, type Files, knight, load, sliceOf, strip, tag } from './support/art.js';
import {
  asepriteFile,
  cel,
  layer,
  linkedCel,
  oldPalette,
  palette,
  rawCel,
  slice,
  storedCel,
  tags,
  tilemapCel,
  tileset,
  userData,
} from './support/aseprite-file.js';
import { pngFile } from './support/png-file.js';

describe('limits', () => {
  const frame = '{"frame":{"x":0,"y":0,"w":1,"h":1}}';
  const many = <Item>(count: number, item: Item) => Array.from({ length: count }, () => item);
  const page = { size: { w: 16_384, h: 16_384 }, frames: [JSON.parse(frame)] };
  const groups = Array.from({ length: 66 }, (_, depth) => layer('g', { type: 1, depth }));

  test.each<[string, () => Files[string], string]>([
    ['a file over 256 MB', () => new Uint8Array(2 ** 28 + 1), '257 MB, over the limit of 256 MB'],
    ['a wide PNG', () => pngFile(16_385, 1, []), '16385x1, over the limit of 16,384 px'],
    ['a wide sprite', () => asepriteFile([[]], { width: 16_385 }), 'over the limit of 16,384 px'],
    ['a wide cel', () => asepriteFile([[layer('a'), cel(0, 60_000, 1, [])]]), 'over the limit of 16,384 px'],
    [
      'a wide frame',
      () => ({ frames: [{ frame: { x: 0, y: 0, w: 1e9, h: 1 } }] }),
      'over the limit of 16,384 px',
    ],
    [
      'too many frames in JSON',
      () => `{"frames":[${many(65_536, frame).join()}]}`,
      '65536 frames, over the limit',
    ],
    [
      'too many frames in XML',
      () => `<TextureAtlas>${'<SubTexture/>'.repeat(65_536)}</TextureAtlas>`,
      '65536 frames',
    ],
    ['too many cells', () => pngFile(4096, 4096, []), '16777216 frames, over the limit'],
    [
      'frames of over 1 GB',
      () => asepriteFile(many(17, []), { width: 4096, height: 4096 }),
      '1088 MB decoded',
    ],
    [
      'cels of over 1 GB',
      () => asepriteFile([[layer('a'), ...many(2, cel(0, 16_000, 16_000, []))]]),
      'limit of 1 GB',
    ],
    ['pages of over 1 GB', () => ({ textures: [page, page] }), '2048 MB decoded'],
    ['deep JSON', () => '['.repeat(100_000), 'nesting at line 1, column 65 is over the limit of 64'],
    ['deep XML', () => '<a b="/>">'.repeat(100_000), 'over the limit of 64 deep'],
    ['deep groups', () => asepriteFile([groups]), 'over the limit of 64 deep'],
    [
      'tags that overlap without end',
      () => asepriteFile([[tags(...many<[string, number, number]>(2000, ['a', 0, 999]))], ...many(999, [])]),
      'tags cover 2000000 frames',
    ],
    [
      'a cel that claims more than it can hold',
      () => asepriteFile([[layer('a'), cel(0, 9000, 9000, [0])]]),
      'cannot hold',
    ],
    [
      'a cel that inflates past its size',
      () => asepriteFile([[layer('a'), storedCel(0, 1, 1, deflateSync(new Uint8Array(2 ** 24)))]]),
      'more than the 4 bytes',
    ],
    [
      'a PNG that inflates past its size',
      () => pngFile(1, 1, new Uint8Array(2 ** 24)),
      'more than the 5 bytes',
    ],
  ])('%s is refused', async (_, make, message) => {
    await expect(load({ big: make() }, { grid: { width: 1, height: 1 } })).rejects.toThrow(message);
  });

  test('a repeat that would make a clip too long is refused', async () => {
    const sheet = await load(knight({ frameTags: [tag('attack', 2, 5, { repeat: '60000' })] }));
    expect(() => importUnit(sheet, { id: 'a', source: { sheet: '' } })).toThrow(
      '4 frames 60000 times, over the limit',
    );
  });
});

describe('damaged files', () => {
  const { 'knight.json': json, 'knight.png': png } = knight({
    slices: [sliceOf('hitbox', [4, BODY, { x: 1, y: 1 }])],
  });
  const aseprite = (depth: number) => {
    const bytes = (count: number) =>
      Array.from({ length: (count * depth) / 8 }, (_, at) => (at * 83 + 1) % 256);
    const layers = [
      layer('g', { type: 1 }),
      layer('body', { depth: 1, blend: 12 }),
      layer('map', { type: 2 }),
    ];
    const first = [
      palette([
        [1, 2, 3, 255],
        [4, 5, 6, 255],
      ]),
      oldPalette(4, [[1, 2, 3]]),
      tileset(2, 2, bytes(8)),
      ...layers,
      tags(['attack', 0, 2, 2, 2]),
      userData('sound:bite'),
    ];
    const cels = [
      rawCel(1, 3, 3, bytes(9)),
      userData('damage'),
      tilemapCel(2, 2, [1, 0]),
      slice('muzzle', 2, [0, 1, 1, 2, 2, 0, 0]),
    ];
    return asepriteFile([[...first, ...cels], [cel(1, 4, 4, bytes(16))], [linkedCel(1, 0)]], {
      width: 4,
      height: 4,
      depth,
      flags: 3,
    });
  };
  const subTexture = (name: string) =>
    `<SubTexture name="${name}" x="0" y="0" width="32" height="30" rotated="true" frameX="-2" frameY="0" frameWidth="40" frameHeight="40"/>`;

  const damage = fc.record({
    kind: fc.constantFrom('cut', 'flip', 'flip', 'flip', 'swap', 'swap'),
    a: fc.nat(),
    b: fc.nat(),
  });

  test.each<[string, Files[string]]>([
    ['Aseprite JSON', json],
    [
      'an atlas',
      {
        textures: [{ image: 'knight.png', frames: json.frames.slice(0, 3) }],
        animations: { attack: ['knight 1.aseprite'] },
      },
    ],
    [
      'Starling XML',
      `<?xml version="1.0"?><!-- a --><TextureAtlas imagePath="knight.png">${['idle', 'attack1', 'attack2'].map(subTexture).join('\n')}</TextureAtlas>`,
    ],
    ['an RGBA sprite', aseprite(32)],
    ['an indexed sprite', aseprite(8)],
    ['a PNG', strip([[BODY]])],
  ])('%s with cut, flipped or swapped bytes reads, or gives a clear error', async (_, content) => {
    const outcomes = { read: 0, refused: 0 };
    const attempt = async (bytes: Uint8Array) => {
      const sheet = await load({ damaged: bytes, 'knight.png': png }, { grid: CELL });
      // A flipped size may be lawful and merely slow.
      if (sheet.frames.some(({ width, height }) => width * height > 20_000)) return;
      sheet.frames.forEach((_, frame) => framePixels(sheet, frame));
      checkUnit(importUnit(sheet, { id: 'a', source: { sheet: '' } }).unit, { sheet });
      outcomes.read++;
    };
    await attempt(bytesOf(content));

    const property = fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (damages) => {
      let bytes = Uint8Array.from(bytesOf(content));
      for (const { kind, a, b } of damages) {
        const [here, there] = [a % bytes.length, b % bytes.length];
        if (kind === 'cut') bytes = bytes.subarray(0, here + 1);
        else if (kind === 'flip') bytes[here] ^= 1 << (b % 8);
        else [bytes[here], bytes[there]] = [bytes[there], bytes[here]];
      }
      await attempt(bytes).catch((error) => {
        if (!(error instanceof SheetError)) throw error;
        expect(error.message).toMatch(/^damaged: \S/);
        outcomes.refused++;
      });
    });
    await fc.assert(property, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 250), unbiased: true });
    expect(outcomes.refused).toBeGreaterThan(20);
  });
});
