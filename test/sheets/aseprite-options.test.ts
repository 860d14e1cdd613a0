import { describe, expect, test } from 'vitest';
import { framePixels } from '../../src/sheets/index.js';
import { BODY, CELL, celTexts, clipFrames, knight, load, paint, tag } from './support/art.js';
import { asepriteFile, cel, layer, linkedCel, userData } from './support/aseprite-file.js';

describe('an export with Ignore Empty', () => {
  const full = { Idle: [0, 1], Attack: [2, 3, 4, 5], Running: [6, 7] };
  const inTag = [
    'Idle 0',
    'Idle 1',
    'Attack 0',
    'Attack 1',
    'Attack 2',
    'Attack 3',
    'Running 0',
    'Running 1',
  ];

  function without(missing: number[], name: (frame: number) => string, meta = {}) {
    const files = knight({ version: '1.3.7', ...celTexts({ 4: 'damage' }), ...meta });
    files['knight.json'].frames = files['knight.json'].frames
      .map((frame, index) => ({ ...frame, filename: name(index) }))
      .filter((_, index) => !missing.includes(index));
    return load(files);
  }

  test.each<[string, (frame: number) => string]>([
    ["Aseprite's own", (frame) => `knight ${frame}.aseprite`],
    ['bare numbers', String],
    ['counted in each tag', (frame) => inTag[frame]],
    ['those of Split Tags', (frame) => `knight #${inTag[frame]}.aseprite`],
    ['a tag and a number through the sprite', (frame) => inTag[frame].replace(/\d/, String(frame))],
  ])('keeps its clips and its hit, when the names are %s', async (_, name) => {
    const sheet = await without([1, 3], name);
    expect(clipFrames(sheet)).toEqual(full);
    expect(sheet.frames.map(({ rect }) => rect.x / 48)).toEqual([0, 0, 2, 0, 4, 5, 6, 7]);
    expect(framePixels(sheet, 3).data.some(Boolean)).toBe(false);
    expect(sheet.frames[4].texts).toEqual(['damage']);
    expect(sheet.notes.join()).toContain('Ignore Empty');
  });

  test('keeps them when the first frame is the empty one', async () => {
    expect(clipFrames(await without([0], (frame) => `knight ${frame}.ase`))).toEqual(full);
  });

  test('keeps them when an older Aseprite has renumbered the tags', async () => {
    const frameTags = [tag('Idle', 0, 1), tag('Attack', 2, 4), tag('Running', 5, 6)];
    const sheet = await without([3], String, { version: '1.2.13-x64', frameTags });
    expect([clipFrames(sheet), sheet.frames[4].rect.x, sheet.frames[4].texts]).toEqual([
      full,
      192,
      ['damage'],
    ]);
  });

  test('is refused, with the name of the option, when the names have no numbers', async () => {
    await expect(without([3], () => 'knight')).rejects.toThrow('Export without Ignore Empty');
  });
});

test('an export with Inner Padding has the frames that were drawn', async () => {
  const padded = (frame: object, spriteSourceSize: object) => ({
    frames: [{ frame, spriteSourceSize, sourceSize: { w: 48, h: 32 }, duration: 100 }],
    meta: { image: 'knight.png' },
  });
  const { 'knight.png': png } = knight();
  const whole = framePixels(await load(knight()), 0);
  const trimmed = padded({ x: 17, y: 9, w: 20, h: 22 }, { x: 20, y: 12, w: 14, h: 16 });
  expect(framePixels(await load({ 'a.json': trimmed, 'knight.png': png }), 0)).toEqual(whole);
});

test.each(['\n', '\r\n', '\t'])('user data with a raw %j in it is read', async (gap) => {
  const files = knight(celTexts({ 4: 'damage@sound:"a"' }));
  const json = JSON.stringify(files['knight.json']).replace('@', gap);
  expect((await load({ ...files, 'knight.json': json })).frames[4].texts).toEqual([`damage${gap}sound:"a"`]);
});

describe('an .aseprite file', () => {
  const dot = (index: number, red: number, z = 0) => cel(index, 1, 1, [red, 0, 0, 255], { z });

  test("has a cel's mark on every frame that links to it", async () => {
    const frames = [[layer('a'), dot(0, 1), userData('sound:step')], [dot(0, 2)], [linkedCel(0, 0)]];
    const sheet = await load({ a: asepriteFile(frames) });
    expect(sheet.frames.map(({ texts }) => texts)).toEqual([['sound:step'], [], ['sound:step']]);
  });

  test.each([
    ['composed apart', 3, 2],
    ['not composed apart', 1, 3],
  ])('counts a z-index past a group that is %s as Aseprite does', async (_, flags, top) => {
    const layers = [layer('group', { type: 1 }), ...['a', 'b', 'c'].map((name) => layer(name, { depth: 1 }))];
    const file = asepriteFile([[...layers, layer('over'), dot(1, 1), dot(2, 2), dot(4, 3, -1)]], { flags });
    expect(framePixels(await load({ a: file }), 0).data[0]).toBe(top);
  });

  test('of one frame is cut by a grid', async () => {
    const { data } = paint(96, 32, [BODY, [70, 2, 2, 2]]);
    const file = asepriteFile([[layer('a'), cel(0, 96, 32, data)]], { width: 96, height: 32 });
    const sheet = await load({ a: file }, { grid: CELL });
    expect([clipFrames(sheet), sheet.notes]).toEqual([{ default: [0, 1] }, []]);
    expect(framePixels(sheet, 0)).toEqual(paint(48, 32, [BODY]));
  });
});
