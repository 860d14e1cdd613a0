import type { Bounds } from '../../collision/index.js';
import { limitSides } from '../limits.js';
import type { SheetFrame, SheetPage, Size } from '../sheet.js';
import type { Field } from './field.js';

// Aseprite borrowed TexturePacker's JSON, so frames and pages read the same in both.

function readSize(field: Field): Size {
  const size = { width: field.get('w').whole(0), height: field.get('h').whole(0) };
  limitSides(field.file, field.path, size);
  return size;
}

export function readBounds(field: Field): Bounds {
  return { x: field.get('x').whole(), y: field.get('y').whole(), ...readSize(field) };
}

/** `field` holds `image` and `size`: it is `meta`, or one of Phaser's `textures`. */
export function readPage(field: Field): SheetPage {
  const size = field.get('size');
  return {
    source: field.file,
    imageName: field.get('image').text('') || undefined,
    size: size.present ? readSize(size) : undefined,
  };
}

export function readFrame(entry: Field, page: number): SheetFrame {
  const art = readBounds(entry.get('frame'));
  const rotated = entry.get('rotated').flag();
  const trim = entry.get('spriteSourceSize');
  const source = entry.get('sourceSize');
  const { width, height } = source.present ? readSize(source) : art;
  const frame: SheetFrame = {
    name: typeof entry.key === 'string' ? entry.key : entry.get('filename').text(entry.get('name').text('')),
    page,
    rect: rotated ? { ...art, width: art.height, height: art.width } : art,
    rotated,
    offset: { x: trim.get('x').whole(-Infinity, 0), y: trim.get('y').whole(-Infinity, 0) },
    width,
    height,
    durationMs: null,
    texts: [],
  };
  const pivot = entry.get('anchor').present ? entry.get('anchor') : entry.get('pivot');
  if (pivot.present)
    frame.pivot = { x: pivot.get('x').number() * width, y: pivot.get('y').number() * height };
  return frame;
}
