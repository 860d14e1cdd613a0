// A map as a page is told of it. Replays store this, so a field may be added, but never changed.
import type { Bounds, Obstacle, Vector } from 'hitframe';

export type TowerTier = 1 | 2 | 3;
export type CreatureId = 'gromp' | 'spider' | 'dragon';

/** The side of a ground tile. */
export const TILE = 128;

export interface Base {
  /** Champions appear here, and heal within `radius`. */
  fountain: { position: Vector; radius: number };
  nexus: Vector;
  /** In the order in which they must fall. */
  towers: { tier: TowerTier; position: Vector }[];
  /** Where waves form up. */
  gate: Vector;
}

export interface CampSite {
  creature: CreatureId;
  position: Vector;
  /** Where each creature stands, from `position`. */
  spots: Vector[];
  /** The clearing. A creature drawn out of it gives up and walks home. */
  radius: number;
}

/** A clip of the terrain sheet, and the matrix that flips, turns or stretches it, if any does. */
export type Look = [tag: string, matrix?: [a: number, b: number, c: number, d: number]];

/** Pieces side by side, a tile apart, from the one whose middle is at x, y. Each is an index into `looks`. */
export type Run = [x: number, y: number, ...looks: number[]];

export interface Scenery {
  looks: Look[];
  /** Bottom first. */
  flat: Run[];
  /** Sorted by depth with the units. */
  standing: Run[];
}

/** All that it takes to draw a map. It travels in the match's state, and so to every page and into every replay. */
export interface Chart {
  bounds: Bounds;
  /** The road runs straight from left to right. `y` is its centre line. */
  lane: { y: number; width: number };
  /** By team. */
  bases: [Base, Base];
  camps: CampSite[];
  scenery: Scenery;
  /** Where tall grass hides those in it. Maps from before the fog have none. */
  brush?: Bounds[];
}

export interface SiegeMap extends Chart {
  obstacles: readonly Obstacle[];
}
