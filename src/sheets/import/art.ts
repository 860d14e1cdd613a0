import type { Bounds, EntityCollision, Vector } from '../../collision/index.js';
import type { SpriteDefinition, SpriteFrames } from '../../combat/index.js';
import { type Silhouette, silhouetteOf } from '../image/silhouette.js';
import { type ShapeRole, shapeRole } from '../shape-names.js';
import type { LoadedSheet, Sheet, SheetSlice } from '../sheet.js';
import { clipSources, COMPASS, frameAnchor, resolveFrames } from '../sprite.js';

type SliceKey = SheetSlice['keys'][number];

/** A clip's first facing, measured as a definition states things: from the unit's position, facing right. */
export class ClipArt {
  readonly sheet: LoadedSheet;
  readonly source: SpriteFrames;
  readonly frames: readonly number[];
  /** Where it aims: right, unless the clip has no sideways art. */
  readonly forward: Vector;
  readonly #sprite: SpriteDefinition;
  readonly #mirrored: boolean;

  /** Undefined if the sheet lacks the clip. */
  static of(sheet: LoadedSheet, sprite: SpriteDefinition, clipId: string): ClipArt | undefined {
    const [first] = clipSources(sprite, clipId);
    const frames = first && resolveFrames(sheet, first[1]);
    return frames && new ClipArt(sheet, sprite, first[1], frames, COMPASS[first[0]]);
  }

  constructor(
    sheet: LoadedSheet,
    sprite: SpriteDefinition,
    source: SpriteFrames,
    frames: readonly number[],
    aim: Vector,
  ) {
    this.sheet = sheet;
    this.source = source;
    this.frames = frames;
    this.forward = { x: Math.abs(aim.x), y: aim.y };
    this.#sprite = sprite;
    this.#mirrored = aim.x < 0;
  }

  figure(frame: number): Silhouette {
    return silhouetteOf(this.sheet, this.#sprite, frame, this.#mirrored);
  }

  /** One for each step. A frame that is shown twice is traced once. */
  figures(): Silhouette[] {
    const traced = new Map([...new Set(this.frames)].map((frame) => [frame, this.figure(frame)]));
    return this.frames.map((frame) => traced.get(frame) as Silhouette);
  }

  /** From the pixels of a sheet's frame. */
  point(frame: number, { x, y }: Vector): Vector {
    const anchor = frameAnchor(this.#sprite, this.sheet.frames[frame]);
    return { x: tidy(this.#mirrored ? anchor.x - x : x - anchor.x), y: tidy(y - anchor.y) };
  }

  rectangle(frame: number, bounds: Bounds): EntityCollision {
    const { width, height } = bounds;
    return { type: 'rectangle', width, height, offset: this.point(frame, centreOf(bounds)) };
  }
}

/** To a hundredth, and never -0. */
export function tidy(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

export function centreOf({ x, y, width, height }: Bounds): Vector {
  return { x: x + width / 2, y: y + height / 2 };
}

export function union(list: readonly Bounds[]): Bounds | undefined {
  if (list.length === 0) return undefined;
  return list.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return {
      x,
      y,
      width: Math.max(a.x + a.width, b.x + b.width) - x,
      height: Math.max(a.y + a.height, b.y + b.height) - y,
    };
  });
}

/** The slices named for a role, or failing those the layers. */
export function shapesFor(sheet: Sheet, role: ShapeRole): SheetSlice[] {
  const [slices, layers] = [sheet.slices, sheet.shapeLayers].map((list) =>
    list.filter(({ name }) => shapeRole(name) === role),
  );
  return slices.length > 0 ? slices : layers;
}

function isShown({ bounds }: SliceKey): boolean {
  return bounds.width > 0 && bounds.height > 0;
}

/** The key in force on a frame, unless it hides the slice. */
export function keyAt({ keys }: SheetSlice, frame: number): SliceKey | undefined {
  let current: SliceKey | undefined;
  for (const key of keys) if (key.frame <= frame && key.frame >= (current?.frame ?? 0)) current = key;
  return current && isShown(current) ? current : undefined;
}

/** For what a unit has only one of: as it is on `frame`, or else wherever it is first shown. */
export function keyNear(slices: readonly SheetSlice[], frame: number): SliceKey | undefined {
  return (
    slices.map((slice) => keyAt(slice, frame)).find(Boolean) ??
    slices.flatMap(({ keys }) => keys).find(isShown)
  );
}
