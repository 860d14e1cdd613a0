// What the other layers use. Users see only what src/index.ts exports.
export { Bodies } from './bodies.js';
export { type ColumnBody, ColumnCollisionSystem, type PositionColumns } from './column-system.js';
export { type Bounds, type EntityCollision, type Placed, readMask, RoundedBox, type Vector } from './mask.js';
export { checkCollision, type CollisionResult, sweepCircle } from './pair.js';
export { castRay, Ray } from './ray.js';
export { Separator } from './separator.js';
export { type Collidable, CollisionSystem } from './system.js';
