import { FARTHEST } from '../base/index.js';

/** What a map may hold. Each is checked before memory is taken for it. */
export const TERRAIN_LIMITS = Object.freeze({
  /** Of a position, an offset or a point, either side of 0. */
  coordinate: FARTHEST,
  /** Of a width, a height or a radius. */
  size: 2 * FARTHEST,
  /** In one polygon or polyline. */
  points: 50_000,
  /** In all `tiles` shapes together, solid or not. */
  tiles: 4096 * 4096,
  /** Masks, edges and rectangles of solid tiles, in all. */
  parts: 1_000_000,
});
