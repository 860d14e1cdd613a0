// Each check returns the value that it was given, or throws an error that names it.
import { show } from './show.js';
import { suggest } from './suggest.js';

interface Point {
  x: number;
  y: number;
}

/** Past this, a coordinate no longer keeps an eighth of a unit through arithmetic and the wire. */
export const FARTHEST = 1e12;

export function refuse(name: string, rule: string, value: unknown): never {
  refuseShown(name, rule, show(value));
}

/** For a value that is text already. `cause` is the object at fault, which tells one bad body from thousands. */
export function refuseShown(name: string, rule: string, shown: string, cause?: unknown): never {
  throw new RangeError(`${name} must be ${rule}, but is ${shown}`, { cause });
}

export function checkedFinite(value: number, name: string): number {
  return Number.isFinite(value) ? value : refuse(name, 'a finite number', value);
}

export function checkedAmount(value: number, name: string): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(name, 'a finite number of at least 0', value);
}

export function checkedPositive(value: number, name: string): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(name, 'a finite number above 0', value);
}

export function checkedWhole(value: number, name: string, least = -Infinity): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  return refuse(name, `a whole number${least > -Infinity ? ` of at least ${least}` : ''}`, value);
}

export function checkedText(value: string, name: string): string {
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

export function isPoint(point: Readonly<Point> | undefined): boolean {
  // Not `point?.x`: V8 boxes a number that may be undefined, and a crowd checks every body in every tick.
  return !!point && Number.isFinite(point.x) && Number.isFinite(point.y);
}

export function checkedPoint<Given extends Readonly<Point>>(
  point: Given,
  name: string,
  cause?: unknown,
): Given {
  if (isPoint(point)) return point;
  // Without `show`, for which the collision bundle has no room.
  refuseShown(name, 'a finite point', point ? `(${point.x}, ${point.y})` : String(point), cause);
}

/** A copy of a place in a world, so that it stays put whatever the caller does with theirs. */
export function checkedPlace(point: Readonly<Point>, name: string): Point {
  const isNear = isPoint(point) && Math.abs(point.x) <= FARTHEST && Math.abs(point.y) <= FARTHEST;
  if (isNear) return { x: point.x, y: point.y };
  throw new RangeError(
    `${name} must have a finite x and y within ±${FARTHEST.toExponential()}, but is ${show(point)}`,
  );
}

export function checkedName<Name extends string>(name: Name, what: string, known: readonly string[]): Name {
  if (known.includes(name)) return name;
  throw unknownName(name, what, known);
}

export function unknownName(name: unknown, what: string, known: Iterable<string>): RangeError {
  return new RangeError(`unknown ${what} ${show(name)}; ${suggest(name, [...known])}`);
}

export function checkedBytes(bytes: Uint8Array, name: string): Uint8Array {
  if (bytes instanceof Uint8Array) return bytes;
  throw new TypeError(`${name} must be a Uint8Array, but is ${show(bytes)}`);
}
