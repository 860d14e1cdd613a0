import { crc32 } from '../../base/index.js';
import type { Bounds, Vector } from '../../collision/index.js';
import { blankPixels, wordsOf } from '../image/pixels.js';
import { writePng } from '../image/write-png.js';
import { limitFrames, limitSides } from '../limits.js';
import { baseName, withoutExtension } from '../paths.js';
import type { Pixels, Size } from '../sheet.js';
import { align } from './align.js';
import { type Drawing, isBlank, type Shape } from './drawing.js';
import { digestOf, type Pack } from './read-pack.js';
import type { PackRecord } from './record.js';
import { type Animation, groupBy } from './take.js';
import { isCalled, roleOf } from './words.js';

/** Every WebGL device takes a texture of this side. */
const SAFE_SIDE = 4096;
/** Keeps a frame's neighbours from bleeding into it when it is drawn scaled. */
const GUTTER = 1;
/** An empty frame is one transparent pixel. */
const NOTHING = blankPixels({ width: 1, height: 1 });

export interface PackedSheet {
  /** Aseprite's JSON, with the record in its `meta`. */
  json: string;
  png: Uint8Array;
  record: PackRecord;
  notes: string[];
}

/** One texture for a unit. `path` is where the JSON will be, and the PNG goes beside it. */
export function writeSheet(path: string, pack: Pack, wanted: readonly string[]): PackedSheet {
  const aligned = align(pack.animations);
  const notes: string[] = [];
  let animations = aligned;
  let page = layOut(animations);
  if (Math.max(page.width, page.height) > SAFE_SIDE) {
    const isNeeded = ({ name }: Animation): boolean =>
      !!roleOf(name) || wanted.some((other) => isCalled(name, other));
    if (aligned.some(isNeeded)) page = layOut((animations = aligned.filter(isNeeded)));
    const dropped = aligned.filter((animation) => !animations.includes(animation)).map(({ name }) => name);
    if (dropped.length > 0)
      notes.push(`to keep the texture small, it lacks ${dropped.join(', ')}. --clip NAME=CLIP takes one in`);
    if (Math.max(page.width, page.height) > SAFE_SIDE)
      notes.push(
        `the texture is ${page.width}x${page.height}, and some phones take no more than 4096 a side`,
      );
  }
  limitSides(path, 'the packed texture', page);

  const record: PackRecord = {
    sources: pack.sources,
    wanted: [...wanted],
    clips: Object.fromEntries(
      aligned.map(({ name, shift }, index) => [name, { digest: digestOf(pack.animations[index]), ...shift }]),
    ),
  };
  return { json: describe(path, animations, page, record), png: writePng(paint(page)), record, notes };
}

interface Page extends Size {
  /** Where each frame's art lies. Frames that are alike share a place. */
  places: Map<Pixels, Vector>;
}

function artOf(frame: Drawing): Pixels {
  return isBlank(frame) ? NOTHING : frame.art;
}

/** On shelves, tallest first. The frames of one figure are much of a height, so little is wasted. */
function layOut(animations: readonly Animation[]): Page {
  const all = new Set(animations.flatMap(({ frames }) => frames.map(artOf)));
  const distinct = alikeGroups(all).sort(([a], [b]) => b.height - a.height);
  const area = distinct.reduce((sum, [art]) => sum + (art.width + GUTTER) * (art.height + GUTTER), 0);
  const shelfWidth = Math.ceil(Math.sqrt(area) * 1.05);
  const page: Page = { width: 0, height: 0, places: new Map() };
  let next = { x: 0, y: 0 };
  for (const alike of distinct) {
    const [{ width, height }] = alike;
    if (next.x > 0 && next.x + width > shelfWidth) next = { x: 0, y: page.height + GUTTER };
    for (const art of alike) page.places.set(art, next);
    page.width = Math.max(page.width, next.x + width);
    page.height = Math.max(page.height, next.y + height);
    next = { x: next.x + width + GUTTER, y: next.y };
  }
  return page;
}

function alikeGroups(pictures: Iterable<Pixels>): Pixels[][] {
  const byChecksum = groupBy(pictures, ({ width, data }) => `${width} ${data.length} ${crc32(data)}`);
  return [...byChecksum.values()];
}

function paint(page: Page): Pixels {
  const image = blankPixels(page);
  const words = wordsOf(image);
  for (const [art, { x, y }] of page.places) {
    const source = wordsOf(art);
    for (let row = 0; row < art.height; row++)
      words.set(source.subarray(row * art.width, (row + 1) * art.width), (y + row) * page.width + x);
  }
  return image;
}

function describe(path: string, animations: readonly Animation[], page: Page, record: PackRecord): string {
  const frames = animations.flatMap((animation) => animation.frames);
  limitFrames(path, frames.length);
  const entries = animations.flatMap(({ name, frames: own }) =>
    own.map((frame, step) => frameEntry(`${name}/${step}`, frame, page)),
  );
  let next = 0;
  const frameTags = animations.map(({ name, frames: { length } }) => {
    next += length;
    return { name, from: next - length, to: next - 1, direction: 'forward' };
  });
  const cels = frames.flatMap(({ marks }, frame) =>
    marks.length > 0 ? { frame, data: marks.join(', ') } : [],
  );
  const meta = {
    image: `${withoutExtension(baseName(path))}.png`,
    size: { w: page.width, h: page.height },
    frameTags,
    layers: [{ name: 'marks', cels }],
    slices: slicesOf(frames),
    hitframe: record,
  };
  // A line for each frame, so that a change reads well in a diff.
  const list = entries.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n');
  return `{\n  "frames": [\n${list}\n  ],\n  "meta": ${JSON.stringify(meta, null, 2).replaceAll('\n', '\n  ')}\n}\n`;
}

function box({ x, y, width, height }: Bounds): object {
  return { x, y, w: width, h: height };
}

function frameEntry(filename: string, frame: Drawing, page: Page): object {
  const { offset, width, height, pivot, durationMs } = frame;
  const art = artOf(frame);
  return {
    filename,
    frame: box({ ...art, ...(page.places.get(art) as Vector) }),
    rotated: false,
    trimmed: true,
    spriteSourceSize: box({ ...art, ...offset }),
    sourceSize: { w: width, h: height },
    pivot: pivot && { x: pivot.x / width, y: pivot.y / height },
    duration: durationMs ?? undefined,
  };
}

/** A key wherever a shape changes. A frame may have several shapes of one name, and each is a slice. */
function slicesOf(frames: readonly Drawing[]): object[] {
  const byFrame = frames.map(
    ({ shapes }) =>
      new Map(
        [...groupBy(shapes, ({ name }) => name).values()].flatMap((same) =>
          same.map((shape, index) => [`${index} ${shape.name}`, shape]),
        ),
      ),
  );
  const slices = new Map(byFrame.flatMap((shapes) => [...shapes]));
  return [...slices].map(([id, { name }]) => {
    const keys = byFrame.map((shapes) => sliceKey(shapes.get(id)));
    const isNew = (frame: number): boolean => JSON.stringify(keys[frame]) !== JSON.stringify(keys[frame - 1]);
    return { name, keys: keys.flatMap((key, frame) => (isNew(frame) ? { frame, ...key } : [])) };
  });
}

function sliceKey(shape: Shape | undefined): object {
  const { bounds = { x: 0, y: 0, width: 0, height: 0 }, pivot } = shape ?? {};
  return { bounds: box(bounds), pivot: pivot && { x: pivot.x - bounds.x, y: pivot.y - bounds.y } };
}
