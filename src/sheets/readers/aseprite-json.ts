import type { Sheet, SheetFrame, SheetSlice } from '../sheet.js';
import { emptySheet } from './empty-sheet.js';
import { restoreEmptyFrames } from './empty-frames.js';
import type { Field } from './field.js';
import { readBounds, readFrame, readPage } from './json-frames.js';
import { splitFrameName } from './stems.js';
import { addTagClips, TAG_DIRECTIONS, type TagRecord } from './tags.js';

const DEFAULT_DURATION_MS = 100;

/** Aseprite writes the line breaks and tabs of user data as they are, and some versions a path's backslashes. Neither is JSON. */
export function mendExport(text: string): string {
  return text
    .replace(/"image": ?"[a-z]:\\[^\\"][^"\n]{0,1000}"/i, (member) => member.replaceAll('\\', '/'))
    .replace(/(?<="data": ?")(?:[^"\\]|\\.){1,65535}(?="\s*[,}])/g, (data) =>
      data.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)),
    );
}

export function isAsepriteJson(root: Field): boolean {
  const meta = root.get('meta');
  if (/aseprite|libresprite/i.test(meta.get('app').text('')) || meta.get('frameTags').present) return true;
  return !root.get('animations').present && !!root.get('frames').entries()[0]?.get('duration').present;
}

export function readAsepriteJson(root: Field): Sheet {
  const sheet = emptySheet(root.file, 'aseprite-json');
  const meta = root.get('meta');
  const list = root.get('frames');
  // A sheet that import packed has timing only where its sources had.
  const isPacked = meta.get('hitframe').present;
  if (isPacked) sheet.packed = true;
  sheet.pages.push(readPage(meta));
  sheet.frames = list.entries().map((entry) => ({
    ...withoutPadding(readFrame(entry, 0), entry.get('spriteSourceSize')),
    durationMs:
      isPacked && !entry.get('duration').present
        ? null
        : entry.get('duration').number(0, DEFAULT_DURATION_MS),
  }));
  if (!Array.isArray(list.value)) restoreOrder(sheet);
  const tags = meta.get('frameTags').entries().map(readTag);
  if (hasSplitLayers(sheet.frames, meta.get('layers'))) {
    sheet.notes.push(
      'each layer has frames of its own, and tags show only the first layer. Export without Split Layers',
    );
  } else {
    restoreEmptyFrames(sheet, tags, meta.get('version').text(''));
  }
  addCelTexts(sheet.frames, meta.get('layers'));
  addTagClips(sheet, tags);
  sheet.slices = meta.get('slices').entries().map(readSlice);
  return sheet;
}

/** With Inner Padding, a frame's rectangle is larger than its art by the same margin on every side. */
function withoutPadding(frame: SheetFrame, art: Field): SheetFrame {
  const { x, y, width, height } = frame.rect;
  const margin = (width - art.get('w').whole(0, width)) / 2;
  const isPadded = margin > 0 && margin % 1 === 0 && height - art.get('h').whole(0, height) === 2 * margin;
  if (!isPadded || frame.rotated) return frame;
  return {
    ...frame,
    rect: { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin },
  };
}

/** A tool that sorts keys puts "hero 10" before "hero 2". Tags count in the order that Aseprite wrote. */
function restoreOrder(sheet: Sheet): void {
  const names = sheet.frames.map((frame) => ({ frame, ...splitFrameName(frame.name) }));
  const sorted = names.toSorted((a, b) => a.number - b.number);
  const [first] = sorted;
  // Ignore Empty leaves gaps, which only the frames of one name can be trusted across.
  const isOneName = names.every(({ stem }) => stem === first.stem);
  const oneRun = sorted.every(
    ({ number }, step) =>
      number >= 0 && (isOneName ? number !== sorted[step - 1]?.number : number === first.number + step),
  );
  if (!oneRun || sorted.every((name, index) => name === names[index])) return;
  sheet.frames = sorted.map(({ frame }) => frame);
  sheet.notes.push(
    'the keys of "frames" are out of order, so frames are counted by the numbers in their names',
  );
}

/** With split layers, Aseprite names a frame "hero (Layer 1) 0.aseprite". */
function hasSplitLayers(frames: readonly SheetFrame[], layers: Field): boolean {
  const inNames = new Set(frames.map(({ name }) => /\(([^()]*)\)[^()]*$/.exec(name)?.[1]));
  return layers.entries().filter((layer) => inNames.has(layer.get('name').text(''))).length > 1;
}

function addCelTexts(frames: SheetFrame[], layers: Field): void {
  for (const layer of layers.entries()) {
    for (const cel of layer.get('cels').entries()) {
      const text = cel.get('data').text('');
      if (text) frames.at(cel.get('frame').whole(0))?.texts.push(text);
    }
  }
}

function readTag(tag: Field): TagRecord {
  const from = tag.get('from').whole(0);
  const field = tag.get('direction');
  const stated = field.text('forward').toLowerCase();
  return {
    name: tag.get('name').text(),
    from,
    to: tag.get('to').whole(from),
    direction: TAG_DIRECTIONS.find((name) => name === stated) ?? field.expected(TAG_DIRECTIONS.join(' or ')),
    repeat: tag.get('repeat').whole(0, 0),
    text: tag.get('data').text(''),
  };
}

function readSlice(slice: Field): SheetSlice {
  const keys = slice.get('keys').entries();
  return { name: slice.get('name').text(), text: slice.get('data').text(''), keys: keys.map(readSliceKey) };
}

function readSliceKey(key: Field): SheetSlice['keys'][number] {
  const frame = key.get('frame').whole(0, 0);
  const bounds = readBounds(key.get('bounds'));
  const pivot = key.get('pivot');
  if (!pivot.present) return { frame, bounds };
  return {
    frame,
    bounds,
    pivot: { x: bounds.x + pivot.get('x').number(), y: bounds.y + pivot.get('y').number() },
  };
}
