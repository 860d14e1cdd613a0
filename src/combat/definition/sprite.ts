import * as z from 'zod/mini';
import type { Vector } from '../../collision/index.js';
import { vectorSchema } from './vector-schema.js';

export type Compass = 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw';

/** A clip of the sheet by name, played as often as its tag's `repeat` says, or frames in play order, by number or name. */
export type SpriteFrames = string | (number | string)[];

/** One run of frames that is mirrored to face the other way, or one for each facing. */
export type SpriteClip = SpriteFrames | Partial<Record<Compass, SpriteFrames>>;

/** A game's own ids, beyond the catalog's. */
export interface KnownIds {
  sounds?: string[];
  vfx?: string[];
  projectiles?: string[];
  zones?: string[];
}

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
  clips?: Record<string, SpriteClip>;
  /** The game's own ids that this unit uses, so that `hitframe check` accepts them. */
  known?: KnownIds;
  /** Written by `hitframe import`: a fingerprint of each value that it proposed. A value that differs was set by hand. */
  imported?: Record<string, string>;
}

const size = z.int().check(z.positive());
const frames = z.union([z.string(), z.array(z.union([z.int().check(z.nonnegative()), z.string()]))]);
const side = z.optional(frames);
const facings = z.strictObject({
  n: side,
  ne: side,
  e: side,
  se: side,
  s: side,
  sw: side,
  w: side,
  nw: side,
});

const ids = z.optional(z.array(z.string()));

export const knownIdsSchema: z.ZodMiniType<KnownIds> = z.strictObject({
  sounds: ids,
  vfx: ids,
  projectiles: ids,
  zones: ids,
});

export const spriteSchema: z.ZodMiniType<SpriteDefinition> = z.strictObject({
  sheet: z.string(),
  image: z.optional(z.string()),
  grid: z.optional(z.strictObject({ width: size, height: size })),
  anchor: z.optional(vectorSchema),
  frameSize: z.optional(z.strictObject({ width: size, height: size })),
  facing: z.optional(z.enum(['left', 'right'])),
  clips: z.optional(z.record(z.string(), z.union([frames, facings]))),
  known: z.optional(knownIdsSchema),
  imported: z.optional(z.record(z.string(), z.string())),
});
