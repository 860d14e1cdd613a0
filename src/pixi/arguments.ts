import type { Container } from 'pixi.js';
import type { Vector } from '../collision/index.js';

/** A value as an error message shows it. */
export function show(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

export function unknownId(kind: string, id: unknown, known: Iterable<string>): RangeError {
  return new RangeError(`unknown ${kind} ${show(id)}; the known ids are ${[...known].join(', ')}`);
}

export function requirePositive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${name} must be a positive number, but is ${show(value)}`);
}

export function requireNonNegative(name: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new RangeError(`${name} must be a number of 0 or more, but is ${show(value)}`);
}

export function requireCount(name: string, value: number, least = 1): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new RangeError(`${name} must be a whole number of ${least} or more, but is ${show(value)}`);
}

/** Catches a container that is passed bare, or not at all. */
export function requireContainer(owner: string, options: { container: Container }): void {
  if (typeof options?.container?.addChild === 'function') return;
  throw new TypeError(`new ${owner} takes { container }: the Pixi container to draw in`);
}

export function isPoint(point: Readonly<Vector> | undefined): boolean {
  return Number.isFinite(point?.x) && Number.isFinite(point?.y);
}

export function requirePoint(name: string, point: Readonly<Vector>): Readonly<Vector> {
  if (isPoint(point)) return point;
  throw new RangeError(`${name} must have a finite x and y, but is (${show(point?.x)}, ${show(point?.y)})`);
}
