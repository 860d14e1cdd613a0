import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { cryptTileset } from '../../art/barrow/crypt/tileset.js';
import { BARROW } from '../../art/barrow/index.js';
import { exportSheet } from '../../art/sheet/aseprite.js';
import { drawSheets } from '../../art/sheets.js';
import { siegeTilesets } from '../../art/terrain/tileset.js';
import { UNITS } from '../../games/siege/units/index.js';

const sheets = drawSheets();
const inProject = (path) => new URL(`../../${path}`, import.meta.url);

describe.each(sheets)('$path', (sheet) => {
  test('the committed sheet is what the generator draws', () => {
    const { json, image } = exportSheet(sheet);
    const committed = decode(readFileSync(inProject(`${sheet.path}.png`)));
    expect(JSON.parse(readFileSync(inProject(`${sheet.path}.json`), 'utf8'))).toEqual(JSON.parse(json));
    expect([committed.width, committed.height]).toEqual([image.width, image.height]);
    expect(Buffer.from(committed.data).equals(image.data), 'the pixels differ: run `npm run art`').toBe(true);
  });

  test('no frame is clipped by its canvas', () => {
    const { frames } = JSON.parse(readFileSync(inProject(`${sheet.path}.json`), 'utf8'));
    const clipped = frames.filter(
      ({ spriteSourceSize: { x, y, w, h }, sourceSize }) =>
        x < 0 || y < 0 || x + w > sourceSize.w || y + h > sourceSize.h,
    );
    expect(clipped.map(({ filename }) => filename)).toEqual([]);
  });
});

test('the committed tilesets are what the generator draws', () => {
  const stale = [...siegeTilesets(sheets), ...cryptTileset(BARROW)].filter(([path, content]) => {
    const committed = readFileSync(inProject(path));
    if (typeof content === 'string') return String(committed) !== content;
    return !Buffer.from(decode(committed).data).equals(content.data);
  });
  expect(
    stale.map(([path]) => path),
    'run `npm run art`',
  ).toEqual([]);
});

test('every frame that releases a projectile says where it leaves from', () => {
  const releases = sheets
    .flatMap(({ tags }) => tags.flatMap(({ frames }) => frames))
    .filter(({ mark }) => mark?.includes('projectile'));
  expect(releases.length).toBeGreaterThan(0);
  expect(releases.filter(({ muzzle }) => !muzzle)).toEqual([]);
});

test("Kael's strike frame reaches a target at the end of his range, and no frame before it does", () => {
  const { frames } = sheets
    .find(({ path }) => path.endsWith('/warrior'))
    .tags.find(({ name }) => name === 'attack');
  const [maskRadius, attackRange] = [14, 125];
  expect(frames.findIndex(({ cel }) => cel.x + cel.bitmap.width > maskRadius + attackRange)).toBe(3);
});

test.each(['warrior', 'vex'])("%s's strike frames say how far they lunge, the way that they face", (id) => {
  const { tags } = sheets.find(({ path }) => path.endsWith(`/${id}`));
  const ways = ['attack', 'attack_n', 'attack_s'].map((tag) => {
    const { lunge } = tags
      .find(({ name }) => name === tag)
      .frames.find(({ mark }) => mark?.includes('damage'));
    return lunge.map((pixels) => (Math.abs(pixels) < 10 ? 0 : Math.sign(pixels)));
  });
  expect(ways).toEqual([
    [1, 0],
    [0, -1],
    [0, 1],
  ]);
});

test.each(UNITS)(
  '$id stands on its pivot and shoots from where its release frames show',
  ({ id, sprite, animations }) => {
    const { canvas, tags } = sheets.find(({ path }) => path === `games/siege/assets/${id}`);
    expect([sprite.anchor.x, sprite.anchor.y]).toEqual(canvas.pivot);
    for (const { name, frames } of tags) {
      const clipId = name.replace(/^attack_.*/, 'attack');
      const { launchPoint } = animations[clipId] ?? animations.abilities[clipId];
      const muzzle = frames.find((frame) => frame.muzzle)?.muzzle;
      expect(launchPoint, name).toEqual(muzzle && { x: muzzle[0], y: muzzle[1] });
    }
  },
);
