import type { EntityCollision, Placed, Vector } from './mask.js';

function show(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

/** Throws, calling the value `name`, unless it is a finite point. */
export function checkVector(vector: Vector, name: string): void {
  if (Number.isFinite(vector?.x) && Number.isFinite(vector.y)) return;
  const found = vector ? `(${show(vector.x)}, ${show(vector.y)})` : show(vector);
  throw new RangeError(`${name} must have a finite x and y, but is ${found}`);
}

export function isSize(size: number): boolean {
  return Number.isFinite(size) && size >= 0;
}

export function checkSize(size: number, name: string): void {
  if (!isSize(size)) throw new RangeError(`${name} must be finite and 0 or more, but is ${show(size)}`);
}

export function checkMass(mass: number | undefined, name: string): void {
  if (mass === undefined || (typeof mass === 'number' && mass > 0 && 1 / mass < Infinity)) return;
  throw new RangeError(`${name} must be positive, or Infinity for an immovable body, but is ${show(mass)}`);
}

/** Builds its messages as it goes, so hot paths call it only once they have seen that something is wrong. */
export function checkPlaced(placed: Placed, name: string): void {
  checkVector(placed?.position, `${name}.position`);
  checkMask(placed.collision, `${name}.collision`);
}

function checkMask(mask: EntityCollision, name: string): void {
  const type: unknown = mask?.type;
  if (type !== 'circle' && type !== 'rectangle' && type !== 'capsule') {
    throw new RangeError(`${name}.type must be "circle", "rectangle" or "capsule", but is ${show(type)}`);
  }
  if (mask.offset) checkVector(mask.offset, `${name}.offset`);
  if (mask.type === 'rectangle') checkSize(mask.width, `${name}.width`);
  else checkSize(mask.radius, `${name}.radius`);
  if (mask.type !== 'circle') checkSize(mask.height, `${name}.height`);
  if (mask.type === 'capsule' && mask.height < 2 * mask.radius) {
    throw new RangeError(
      `${name}.height includes the caps, so it must be at least ${2 * mask.radius}, but is ${mask.height}`,
    );
  }
}
