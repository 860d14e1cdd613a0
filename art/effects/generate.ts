import { deflateSync } from 'fflate';
import { IMPACT_EFFECTS } from '../../src/catalog/impacts.js';
import { PROJECTILE_CATALOG } from '../../src/catalog/projectiles.js';
import { SKILLSHOT_CATALOG } from '../../src/catalog/skillshots.js';
import { TRAIL_EFFECTS } from '../../src/catalog/trails.js';
import type { Catalog } from '../../src/catalog/types.js';
import { VFX_CATALOG } from '../../src/catalog/vfx.js';
import type { PackedAtlas, PackedClip, PackedFrame } from '../../src/stage/effects/packed-atlas.js';
import { Bitmap } from '../raster/bitmap.js';
import { AREA_VFX } from './area-vfx.js';
import { BODY_VFX } from './body-vfx.js';
import { IMPACTS } from './impacts.js';
import { type Drawing, Sketch } from './sketch.js';
import { SKILLSHOTS } from './skillshots.js';
import { SPELLS } from './spells.js';
import { TRAILS } from './trails.js';
import { SHADOW, WEAPONS } from './weapons.js';
import { ZONE_PIECES } from './zones.js';

export interface DrawnClip {
  id: string;
  width: number;
  quartered: boolean;
  sketches: Sketch[];
}

/** Clear pixels between frames, so that none bleeds into another. */
const GUTTER = 2;

function drawClips(
  rows: Catalog<{ size: number; frameCount: number }>,
  drawings: Record<string, Drawing>,
): DrawnClip[] {
  return Object.entries(rows).map(([id, { size, frameCount }]) => {
    const drawing = drawings[id];
    const { height = size, pivotX = size / 2, quartered = false } = drawing;
    const sketches = Array.from({ length: frameCount }, (_, frame) => {
      const sketch = quartered
        ? new Sketch(0, 0, size / 2, size / 2)
        : new Sketch(-pivotX, -height / 2, size, height);
      drawing.draw(sketch, frame / Math.max(1, frameCount - 1), frame);
      return sketch;
    });
    return { id, width: size, quartered, sketches };
  });
}

/** Two atlases, so that a game with only projectiles never unpacks the large one. */
export function drawAtlases(): { width: number; clips: DrawnClip[] }[] {
  const shots = [
    ...drawClips(PROJECTILE_CATALOG, { ...WEAPONS, ...SPELLS }),
    ...drawClips(SKILLSHOT_CATALOG, SKILLSHOTS),
    ...drawClips({ shadow: { size: 48, frameCount: 1 } }, { shadow: SHADOW }),
    ...drawClips(TRAIL_EFFECTS, { ...TRAILS, ...SKILLSHOTS, ...ZONE_PIECES }),
    ...drawClips(IMPACT_EFFECTS, IMPACTS),
  ];
  return [
    { width: 512, clips: shots },
    { width: 2048, clips: drawClips(VFX_CATALOG, { ...BODY_VFX, ...AREA_VFX, ...ZONE_PIECES }) },
  ];
}

function trimmed({ bitmap, left, top }: Sketch): { image: Bitmap; frame: PackedFrame } {
  let [x, y, right, bottom] = [bitmap.width, bitmap.height, 0, 0];
  for (let row = 0; row < bitmap.height; row++) {
    for (let column = 0; column < bitmap.width; column++) {
      if (bitmap.alphaAt(column, row) === 0) continue;
      [x, y] = [Math.min(x, column), Math.min(y, row)];
      [right, bottom] = [Math.max(right, column + 1), row + 1];
    }
  }
  const [w, h] = [Math.max(1, right - x), Math.max(1, bottom - y)];
  return { image: bitmap.crop({ x, y, w, h }), frame: [0, 0, w, h, left + x, top + y] };
}

/** Puts the frames on shelves, tallest first. */
function pack(width: number, drawn: DrawnClip[]): PackedAtlas {
  const clips: Record<string, PackedClip> = {};
  const pieces = drawn.flatMap(({ id, sketches, ...clip }) => {
    const frames = sketches.map(trimmed);
    clips[id] = { ...clip, frames: frames.map(({ frame }) => frame) };
    return frames;
  });
  let [x, y, height] = [GUTTER, GUTTER, 0];
  for (const { image, frame } of pieces.toSorted((a, b) => b.image.height - a.image.height)) {
    if (x + image.width + GUTTER > width) [x, y] = [GUTTER, height];
    [frame[0], frame[1]] = [x, y];
    x += image.width + GUTTER;
    height = Math.max(height, y + image.height + GUTTER);
  }
  const page = new Bitmap(width, height);
  for (const { image, frame } of pieces) page.draw(image, frame[0], frame[1]);
  return { width, height, clips, ...indexed(page) };
}

function indexed({ data }: Bitmap): { palette: number[]; pixels: string } {
  const places = new Map<number, number>();
  const indices = Uint8Array.from(new Uint32Array(data.buffer), (word) => {
    if (!places.has(word)) places.set(word, places.size);
    return places.get(word)!;
  });
  if (places.size > 256)
    throw new RangeError(`an effects atlas has ${places.size} colours, and may have 256`);
  const pixels = Buffer.from(deflateSync(indices, { level: 9 })).toString('base64');
  return { palette: [...places.keys()].map(premultiplied), pixels };
}

function premultiplied(word: number): number {
  const alpha = word >>> 24;
  const channel = (shift: number): number => Math.round((((word >> shift) & 255) * alpha) / 255) << shift;
  return ((alpha << 24) | channel(16) | channel(8) | channel(0)) >>> 0;
}

/** The text of src/stage/effects/atlases.generated.ts. */
export function atlasModule(): string {
  return [
    '// Made by `npm run art` from art/effects.',
    "import type { PackedAtlas } from './packed-atlas.js';",
    '',
    'export const PACKED_ATLASES: readonly PackedAtlas[] = [',
    ...drawAtlases().map(({ width, clips }) => `  ${JSON.stringify(pack(width, clips))},`),
    '];',
    '',
  ].join('\n');
}
