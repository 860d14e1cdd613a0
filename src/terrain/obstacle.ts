import type { EntityCollision, Vector } from '../collision/index.js';

/** What an obstacle may stop. */
export type Blocks = 'walking' | 'shots' | 'sight';

/** A simple polygon, concave or convex, in either winding. Its points count from the obstacle's position. */
export type PolygonShape = { type: 'polygon'; points: readonly Readonly<Vector>[] };

/** A wall with no thickness. Its points count from the obstacle's position. */
export type PolylineShape = { type: 'polyline'; points: readonly Readonly<Vector>[] };

/** A grid whose top left corner is the obstacle's position. In `rows`, all but `.` and space is solid. */
export type TilesShape = {
  type: 'tiles';
  size: number | Readonly<{ width: number; height: number }>;
  rows: readonly string[];
};

export type ObstacleShape = EntityCollision | PolygonShape | PolylineShape | TilesShape;

/** A fixed part of the map. Obstacles that touch act as one. */
export type Obstacle = {
  position: Vector;
  collision: ObstacleShape;
  /** Default: `['walking']`. */
  blocks?: readonly Blocks[];
};
