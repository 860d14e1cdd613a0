import type { Vector } from '../collision/index.js';
import type { Compass, SpriteDefinition, SpriteFrames } from '../combat/index.js';
import { playedFrames } from './readers/tags.js';
import type { Sheet, SheetFrame } from './sheet.js';

/** How to draw a clip for one direction. */
export interface ClipFacing {
  /** A unit vector. */
  direction: Vector;
  /** The sheet's frame for each frame of the clip. */
  frames: readonly number[];
  /** Draw it flipped left to right, about its anchor. */
  mirrored: boolean;
}

const DIAGONAL = Math.SQRT1_2;

/** Sideways first, since the first of two equally near facings is picked. */
export const COMPASS: Readonly<Record<Compass, Vector>> = {
  e: { x: 1, y: 0 },
  w: { x: -1, y: 0 },
  se: { x: DIAGONAL, y: DIAGONAL },
  sw: { x: -DIAGONAL, y: DIAGONAL },
  ne: { x: DIAGONAL, y: -DIAGONAL },
  nw: { x: -DIAGONAL, y: -DIAGONAL },
  s: { x: 0, y: 1 },
  n: { x: 0, y: -1 },
};

export function compassPoints(): Compass[] {
  return Object.keys(COMPASS) as Compass[];
}

/** What the sprite says of a clip, by direction. Art without facings looks the way of `sprite.facing`. */
export function clipSources(sprite: SpriteDefinition, clipId: string): [Compass, SpriteFrames][] {
  const entry = sprite.clips && Object.hasOwn(sprite.clips, clipId) ? sprite.clips[clipId] : clipId;
  if (typeof entry === 'string' || Array.isArray(entry))
    return [[sprite.facing === 'left' ? 'w' : 'e', entry]];
  return compassPoints().flatMap((point) => (entry[point] === undefined ? [] : [[point, entry[point]]]));
}

/** Undefined if the sheet has no such clip, or lacks one of the frames. */
export function resolveFrames(sheet: Sheet, source: SpriteFrames): readonly number[] | undefined {
  if (typeof source === 'string') return playedFrames(sheet, source);
  const byName = source.some((frame) => typeof frame === 'string') ? framesByName(sheet) : undefined;
  const frames = source.map((frame) => (typeof frame === 'string' ? (byName?.get(frame) ?? -1) : frame));
  return frames.length > 0 && frames.every((frame) => frame in sheet.frames) ? frames : undefined;
}

/** Frames as a unit should list them. A packer renumbers an atlas whenever it packs it, so there names are safer. */
export function listFrames(sheet: Sheet, frames: readonly number[]): SpriteFrames {
  const isAtlas = sheet.packed || sheet.format === 'atlas-json' || sheet.format === 'starling-xml';
  const byName = isAtlas ? framesByName(sheet) : undefined;
  return frames.map((frame) =>
    byName?.get(sheet.frames[frame].name) === frame ? sheet.frames[frame].name : frame,
  );
}

function framesByName({ frames }: Sheet): Map<string, number> {
  return new Map(frames.map(({ name }, index) => [name, index]));
}

/** Every way that a clip can be drawn, with mirror images for the sides that the art lacks. Empty if the sheet lacks the clip. */
export function clipFacings(sprite: SpriteDefinition, sheet: Sheet, clipId: string): ClipFacing[] {
  const drawn = clipSources(sprite, clipId).flatMap(([point, source]): ClipFacing[] => {
    const frames = resolveFrames(sheet, source);
    return frames ? [{ direction: COMPASS[point], frames, mirrored: false }] : [];
  });
  const toward = (x: number, y: number): ClipFacing | undefined =>
    drawn.find(({ direction }) => direction.x === x && direction.y === y);
  return Object.values(COMPASS).flatMap((direction) => {
    const opposite = toward(-direction.x, direction.y);
    return toward(direction.x, direction.y) ?? (opposite ? { ...opposite, direction, mirrored: true } : []);
  });
}

/** The facing nearest to `direction`. `facings` must not be empty. Allocates nothing. */
export function pickFacing(facings: readonly ClipFacing[], direction: Readonly<Vector>): ClipFacing {
  let nearest = facings[0];
  let best = -Infinity;
  for (const facing of facings) {
    const alignment = facing.direction.x * direction.x + facing.direction.y * direction.y;
    if (alignment > best) {
      best = alignment;
      nearest = facing;
    }
  }
  return nearest;
}

/** The point of an untrimmed frame that stands on the unit's position. */
export function frameAnchor({ anchor, frameSize }: SpriteDefinition, frame: SheetFrame): Vector {
  if (!anchor) return frame.pivot ?? { x: frame.width / 2, y: frame.height / 2 };
  if (!frameSize) return anchor;
  return {
    x: anchor.x + Math.round((frame.width - frameSize.width) / 2),
    y: anchor.y + frame.height - frameSize.height,
  };
}
