import type { Bounds, RoundedBox } from '../collision/index.js';
import { Box } from './box.js';

/** A circle, an upright capsule or a rectangle. */
export type WalkerSize = Readonly<Pick<RoundedBox, 'halfWidth' | 'halfHeight' | 'radius'>>;

/** A world with no bounds ends here, well beyond any obstacle. */
const EDGE_OF_WORLD = 2e13;

/** Half of the walker's width at its narrowest. */
export function girthOf(size: WalkerSize): number {
  return Math.min(size.halfWidth, size.halfHeight) + size.radius;
}

/** Writes where the walker's centre may be. One that is too big for the bounds is held at their middle. */
export function findRoom(bounds: Readonly<Bounds> | undefined, size: WalkerSize, room = new Box()): Box {
  if (!bounds) {
    room.left = room.top = -EDGE_OF_WORLD;
    room.right = room.bottom = EDGE_OF_WORLD;
    return room;
  }
  const insetX = Math.min(size.halfWidth + size.radius, bounds.width / 2);
  const insetY = Math.min(size.halfHeight + size.radius, bounds.height / 2);
  room.left = Math.max(bounds.x + insetX, -EDGE_OF_WORLD);
  room.top = Math.max(bounds.y + insetY, -EDGE_OF_WORLD);
  room.right = Math.max(room.left, Math.min(bounds.x + bounds.width - insetX, EDGE_OF_WORLD));
  room.bottom = Math.max(room.top, Math.min(bounds.y + bounds.height - insetY, EDGE_OF_WORLD));
  return room;
}
