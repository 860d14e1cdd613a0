export type Vector = { x: number; y: number };

/** A mask: centred on its owner's position plus `offset`, and never rotated. */
export type EntityCollision =
  | { type: 'circle'; radius: number; offset?: Vector }
  | { type: 'rectangle'; width: number; height: number; offset?: Vector }
  /** Upright; `height` includes the caps. */
  | { type: 'capsule'; radius: number; height: number; offset?: Vector };

export type Placed = { position: Vector; collision: EntityCollision };

/** An upright rectangle, by its top-left corner. */
export type Bounds = { x: number; y: number; width: number; height: number };

/** Every mask is a box (the core, which may be a line or a point) grown by `radius` on all sides. */
export class RoundedBox {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
}

/** Writes `mask`, as worn at the origin, into `box`. */
export function readMask(mask: EntityCollision, box: RoundedBox): RoundedBox {
  box.x = mask.offset?.x ?? 0;
  box.y = mask.offset?.y ?? 0;
  if (mask.type === 'rectangle') {
    box.halfWidth = mask.width / 2;
    box.halfHeight = mask.height / 2;
    box.radius = 0;
  } else {
    box.halfWidth = 0;
    box.halfHeight = mask.type === 'capsule' ? mask.height / 2 - mask.radius : 0;
    box.radius = mask.radius;
  }
  return box;
}
