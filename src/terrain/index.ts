// What the other layers use. Users see only what src/index.ts exports.
export { findCrossing } from './crossing.js';
export { TERRAIN_LIMITS } from './limits.js';
export type { Blocks, Obstacle, ObstacleShape, PolygonShape, PolylineShape, TilesShape } from './obstacle.js';
export { Hit, NO_OBSTACLE } from './probe.js';
export { type ObstacleFault, readObstacle, readObstacles } from './read.js';
export type { Route } from './routes/router.js';
export { type ListedObstacle, Terrain, type TerrainOptions } from './terrain.js';
export { girthOf, type WalkerSize } from './walker.js';
