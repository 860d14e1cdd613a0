// What the other layers use. Users see only what src/index.ts exports.
export type { Blocks, Obstacle, ObstacleShape, PolygonShape, PolylineShape, TilesShape } from './obstacle.js';
