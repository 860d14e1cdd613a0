import { checkedPoint, refuseShown } from '../base/index.js';
import type { Placed, RoundedBox } from './mask.js';

type Shaped = Pick<Placed, 'collision'>;

export const SIZE_RULE = 'finite and 0 or more';

export function isSize(size: number): boolean {
  return Number.isFinite(size) && size >= 0;
}

/** Writes `placed` into `box`. Throws unless it is a finite shape at a finite place. */
export function readPlaced(placed: Placed, box: RoundedBox): RoundedBox {
  const { x, y } = checkedPoint(placed.position, 'position', placed);
  box.x = x;
  box.y = y;
  return readShape(placed, box);
}

/** Gives `box` the mask's size, and moves it by the mask's offset. */
export function readShape(placed: Shaped, box: RoundedBox): RoundedBox {
  const mask = placed.collision;
  box.halfWidth = box.halfHeight = box.radius = 0;
  // No call here takes a number, and each read sees one layout: V8 would box the number otherwise.
  const type = mask?.type;
  if (type === 'circle') box.radius = mask.radius;
  else if (type === 'rectangle') {
    box.halfWidth = mask.width / 2;
    box.halfHeight = mask.height / 2;
  } else if (type === 'capsule') {
    // V8 takes each `mask.radius` in a function for one read, but not this.
    const { radius, height } = mask;
    box.halfHeight = height / 2 - (box.radius = radius);
  } else refuseShown('collision.type', 'circle, rectangle or capsule', String(type), placed);
  const isFinite = Number.isFinite(box.radius) && Number.isFinite(box.halfWidth + box.halfHeight);
  if (!isFinite || box.radius < 0 || box.halfWidth < 0 || box.halfHeight < 0) refuseSize(placed, box);
  const { offset } = mask;
  if (offset) {
    checkedPoint(offset, 'collision.offset', placed);
    box.x += offset.x;
    box.y += offset.y;
  }
  return box;
}

function refuseSize(placed: Shaped, { halfWidth, radius }: RoundedBox): never {
  const field = !isSize(radius) ? 'radius' : isSize(halfWidth) ? 'height' : 'width';
  const rule = field === 'height' ? `finite and ${2 * radius} or more` : SIZE_RULE;
  refuseShown(
    `collision.${field}`,
    rule,
    String((placed.collision as Record<string, unknown>)[field]),
    placed,
  );
}

export function checkMass(body: { mass?: number }): void {
  const { mass = 1 } = body;
  if (!(mass > 1e-100)) refuseShown('mass', 'positive', String(mass), body);
}
