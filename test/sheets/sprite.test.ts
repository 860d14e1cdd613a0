import { expect, test } from 'vitest';
import type { SpriteDefinition } from '../../src/index.js';
import { clipFacings, frameAnchor, pickFacing } from '../../src/sheets/index.js';
import { knight, load, tag } from './support/art.js';

const sheet = await load(knight());

function drawn(sprite: Partial<SpriteDefinition>, x: number, y: number) {
  const { frames, mirrored } = pickFacing(clipFacings({ sheet: '', ...sprite }, sheet, 'Idle'), { x, y });
  return `${frames[0]}${mirrored ? ' mirrored' : ''}`;
}

test('art without facings is mirrored when the unit looks the other way', () => {
  expect([drawn({}, 1, 0), drawn({}, -0.1, 1), drawn({}, 0, 1)]).toEqual(['0', '0 mirrored', '0']);
  expect([drawn({ facing: 'left' }, 1, 0), drawn({ facing: 'left' }, -1, 0)]).toEqual(['0 mirrored', '0']);
});

test('the nearest facing is picked, and a missing side is the mirror of the other', () => {
  const clips = { Idle: { e: [1], n: [2], s: [3], ne: [4] } };
  const around = [
    [1, 0],
    [0.7, -0.7],
    [0, -1],
    [-0.7, -0.7],
    [-1, 0.2],
    [0.2, 1],
  ];
  expect(around.map(([x, y]) => drawn({ clips }, x, y))).toEqual([
    '1',
    '4',
    '2',
    '4 mirrored',
    '1 mirrored',
    '3',
  ]);
  expect(drawn({ clips: { Idle: { e: [1], w: [2] } } }, -1, 0)).toBe('2');
});

test('a clip that the sheet lacks has no facings', () => {
  expect(clipFacings({ sheet: '', clips: { a: [99] } }, sheet, 'a')).toEqual([]);
  expect(clipFacings({ sheet: '', clips: {} }, sheet, 'constructor')).toEqual([]);
});

test.each([
  ['forward', '2', '012012'],
  ['reverse', '1', '210'],
  ['pingpong', '1', '012'],
  ['pingpong', '2', '01210'],
  ['pingpong_reverse', '3', '2101210'],
])('a %s tag with a repeat of %s plays %s', async (direction, repeat, played) => {
  const repeating = await load(knight({ frameTags: [tag('a', 0, 2, { direction, repeat })] }));
  expect(clipFacings({ sheet: '' }, repeating, 'a')[0].frames.join('')).toBe(played);
});

test('frames of another size share the bottom centre, and with no anchor a frame uses its pivot or centre', () => {
  const [frame] = sheet.frames;
  expect(
    frameAnchor({ sheet: '', anchor: { x: 10, y: 19 }, frameSize: { width: 20, height: 20 } }, frame),
  ).toEqual({ x: 24, y: 31 });
  expect(frameAnchor({ sheet: '' }, frame)).toEqual({ x: 24, y: 16 });
  expect(frameAnchor({ sheet: '' }, { ...frame, pivot: { x: 1, y: 2 } })).toEqual({ x: 1, y: 2 });
});
