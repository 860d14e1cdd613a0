import type { Placed, RoundedBox, Vector } from './mask.js';

export const SIZE_RULE = 'finite and 0 or more';

export function isSize(size: number): boolean {
  return Number.isFinite(size) && size >= 0;
}

/** `cause` is the object at fault, which tells one bad body from thousands. */
export function refuse(name: string, rule: string, value: unknown, cause?: unknown): never {
  throw new RangeError(`${name} must be ${rule}, but is ${String(value)}`, { cause });
}

export function checkVector(vector: Vector, name: string, cause?: unknown): void {
  if (vector && Number.isFinite(vector.x) && Number.isFinite(vector.y)) return;
  refuse(name, 'a finite point', vector && `(${vector.x}, ${vector.y})`, cause);
}

/** Writes `placed` into `box`. Throws unless it is a finite shape at a finite place. */
export function readPlaced(placed: Placed, box: RoundedBox): RoundedBox {
  const { position, collision: mask } = placed;
  checkVector(position, 'position', placed);
  box.x = position.x;
  box.y = position.y;
  box.halfWidth = box.halfHeight = box.radius = 0;
  const type = mask?.type;
  if (type === 'rectangle') {
    if (!isSize(mask.width)) refuse('collision.width', SIZE_RULE, mask.width, placed);
    box.halfWidth = mask.width / 2;
  } else {
    if (type !== 'circle' && type !== 'capsule')
      refuse('collision.type', 'circle, rectangle or capsule', type, placed);
    if (!isSize(mask.radius)) refuse('collision.radius', SIZE_RULE, mask.radius, placed);
    box.radius = mask.radius;
  }
  if (type !== 'circle') {
    if (!isSize(mask.height - 2 * box.radius))
      refuse('collision.height', `finite and ${2 * box.radius} or more`, mask.height, placed);
    box.halfHeight = mask.height / 2 - box.radius;
  }
  const { offset } = mask;
  if (offset) {
    checkVector(offset, 'collision.offset', placed);
    box.x += offset.x;
    box.y += offset.y;
  }
  return box;
}
