import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { cryptTiles } from '../../art/barrow/crypt/tileset.js';
import { barrowSounds } from '../../art/barrow/sounds.js';
import { HEADINGS } from '../../art/rig/round.js';

const inAssets = (path) => new URL(`../../games/barrow/assets/${path}`, import.meta.url);

/** Each clip's frame count, then its strike frame. */
const CLIPS = {
  hero: {
    idle: [4],
    walk: [8],
    slash: [6, 2],
    backslash: [6, 2],
    cleave: [8, 4],
    dodge: [6],
    bow: [7, 4],
    raise: [6, 3],
    death: [6],
  },
  ghoul: { idle: [4], walk: [6], attack: [9, 6], death: [6] },
  archer: { idle: [4], walk: [6], attack: [9, 6], death: [6] },
  brute: { idle: [4], walk: [6], attack: [10, 7], death: [6] },
  king: { idle: [6], walk: [6], attack: [10, 7], cast: [10, 7], summon: [10, 7], death: [10] },
};
const FACINGS = Object.keys(HEADINGS);

/** A committed sheet's frames by tag. A frame's `pixels` are its opaque ones, from the pivot with y up. */
function open(name) {
  const { frames, meta } = JSON.parse(readFileSync(inAssets(`${name}.json`), 'utf8'));
  const { data, width } = decode(readFileSync(inAssets(meta.image)));
  const { pivot } = meta.slices[0].keys[0];
  const read = ({ frame: { x, y, w, h }, spriteSourceSize: offset, duration }, index) => ({
    duration,
    marked: meta.layers[0].cels.some(({ frame }) => frame === index),
    pixels: () =>
      Array.from({ length: w * h }, (_, at) => [at % w, Math.floor(at / w)])
        .filter(([across, down]) => data[((y + down) * width + x + across) * 4 + 3] === 255)
        .map(([across, down]) => [offset.x + across - pivot.x, pivot.y - offset.y - down]),
  });
  const all = frames.map(read);
  return Object.fromEntries(meta.frameTags.map(({ name: tag, from, to }) => [tag, all.slice(from, to + 1)]));
}

function reachOf(frame, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return Math.max(...frame.pixels().map(([x, y]) => x * Math.cos(angle) + y * Math.sin(angle)));
}

describe.each(Object.entries(CLIPS))('%s', (name, clips) => {
  const tags = open(name);

  test('every clip has its frames and its strike frame in every direction', () => {
    const drawn = Object.entries(tags).map(([tag, frames]) => [
      tag,
      [frames.length, ...frames.flatMap(({ marked }, index) => (marked ? [index] : []))],
    ]);
    const wanted = Object.entries(clips).flatMap(([clip, shape]) =>
      FACINGS.map((facing) => [`${clip}_${facing}`, shape]),
    );
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(wanted));
  });

  test.each(FACINGS)('facing %s, it dies lying down', (facing) => {
    const pixels = tags[`death_${facing}`].at(-1).pixels();
    const span = (axis) => Math.max(...pixels.map((p) => p[axis])) - Math.min(...pixels.map((p) => p[axis]));
    expect(span(0)).toBeGreaterThan(1.4 * span(1));
  });
});

test.each([
  ['hero', 'slash', 60],
  ['hero', 'backslash', 60],
  ['hero', 'cleave', 72],
  ['ghoul', 'attack', 48],
  ['brute', 'attack', 88],
  ['king', 'attack', 100],
])("the strike frame of the %s's %s reaches about %i px in every direction", (name, clip, reach) => {
  const tags = open(name);
  for (const [facing, heading] of Object.entries(HEADINGS)) {
    const strike = tags[`${clip}_${facing}`].find(({ marked }) => marked);
    expect(Math.abs(reachOf(strike, heading) - reach), facing).toBeLessThanOrEqual(7);
  }
});

test.each(['ghoul', 'archer', 'brute', 'king'])('each wind-up of the %s lasts over half a second', (name) => {
  const windUps = Object.values(open(name))
    .filter((frames) => frames.some(({ marked }) => marked))
    .map((frames) => frames.findIndex(({ marked }) => marked) * frames[0].duration);
  expect(windUps.length).toBeGreaterThanOrEqual(FACINGS.length);
  expect(Math.min(...windUps)).toBeGreaterThan(500);
});

test('the four heroes share one layout, and no two a picture', () => {
  const names = ['hero', 'hero-2', 'hero-3', 'hero-4'];
  const layouts = names.map((name) =>
    readFileSync(inAssets(`${name}.json`), 'utf8').replace(`${name}.png`, ''),
  );
  expect(new Set(layouts).size).toBe(1);
  expect(new Set(names.map((name) => readFileSync(inAssets(`${name}.png`), 'base64'))).size).toBe(4);
});

test('each tile of the crypt has a type and a picture of its own', () => {
  const tiles = cryptTiles();
  expect(new Set(tiles.map(([type]) => type)).size).toBe(tiles.length);
  expect(new Set(tiles.map(([, { data }]) => data.join())).size).toBe(tiles.length);
});

describe('the sounds', () => {
  const sounds = barrowSounds('.');

  test('the committed files are what the generator makes', () => {
    expect(
      readdirSync(inAssets('sounds'))
        .map((file) => `./sounds/${file}`)
        .toSorted(),
    ).toEqual(sounds.map(([path]) => path).toSorted());
    const stale = sounds.filter(([path, wav]) => !readFileSync(inAssets(path)).equals(wav));
    expect(
      stale.map(([path]) => path),
      'run `npm run art`',
    ).toEqual([]);
  });

  test.each(sounds.map(([path]) => path))('%s is audible, does not clip, and ends in silence', (path) => {
    const wav = readFileSync(inAssets(path));
    const levels = Array.from(
      { length: wav.readUInt32LE(40) / 2 },
      (_, at) => Math.abs(wav.readInt16LE(44 + 2 * at)) / 32_768,
    );
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.81);
    expect(Math.max(...levels.slice(-32))).toBeLessThan(0.005);
  });
});
