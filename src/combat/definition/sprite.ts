import * as z from 'zod/mini';
import type { Vector } from '../../collision/mask.js';

export type Compass = 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw';

/** A clip of the sheet by name, or the sheet's frames in play order. */
export type SpriteFrames = string | number[];

/** How a unit is drawn. The simulation never reads it. */
export interface SpriteDefinition {
  /** The sheet's path, from the unit's file or the page's asset folder. */
  sheet: string;
  /** The sheet's image, where the sheet does not name it rightly. */
  image?: string;
  /** The cell size, when the sheet is a plain image. */
  grid?: { width: number; height: number };
  /** The pixel of an untrimmed frame that stands on the unit's position. Default: each frame's pivot, or its centre. */
  anchor?: Vector;
  /** For frames of several sizes: the size that `anchor` is measured in. The others share its bottom centre. */
  frameSize?: { width: number; height: number };
  /** Which way the art looks. Default `right`. */
  facing?: 'left' | 'right';
  /** By clip id. A clip that is left out plays the sheet's clip of the same name. */
  clips?: Record<string, SpriteFrames | Partial<Record<Compass, SpriteFrames>>>;
}

const size = z.int().check(z.positive());
const frames = z.union([z.string(), z.array(z.int().check(z.nonnegative()))]);
const compass = z.enum(['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw']);

export const spriteSchema: z.ZodMiniType<SpriteDefinition> = z.strictObject({
  sheet: z.string(),
  image: z.optional(z.string()),
  grid: z.optional(z.strictObject({ width: size, height: size })),
  anchor: z.optional(z.strictObject({ x: z.number(), y: z.number() })),
  frameSize: z.optional(z.strictObject({ width: size, height: size })),
  facing: z.optional(z.enum(['left', 'right'])),
  clips: z.optional(z.record(z.string(), z.union([frames, z.partialRecord(compass, frames)]))),
});
