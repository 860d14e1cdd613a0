import type { Vector } from '../../../collision/index.js';
import type { Stream } from './stream.js';

const HEADINGS = 256;

export function toEighths(value: number): number {
  return Math.round(value * 8) / 8 + 0;
}

export function toMillionths(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** For a value from -1 to 1. */
export function codeMillionths(stream: Stream, value: number): number {
  return (stream.bits(Math.round(value * 1e6) + 1e6, 21) - 1e6) / 1e6;
}

/** A living unit never shows as having no health. */
export function toHealth(health: number): number {
  return health > 0 ? Math.max(toEighths(health), 1 / 8) : 0;
}

/** A multiple of an eighth, as its distance from what both sides expect. */
export function codeEighths(stream: Stream, value: number, expected: number, width: number): number {
  const base = toEighths(expected);
  const steps = (value - base) * 8;
  // Figures that are too large to count in eighths go whole.
  if (!(Math.abs(base) < 2 ** 44)) return stream.number(value);
  const coded = stream.int(Math.abs(steps) < 2 ** 48 ? steps : 2 ** 48, width);
  return coded === 2 ** 48 ? stream.number(value) : base + coded / 8;
}

/** A direction in 256ths of a turn, with 256 added if the unit is mirrored. */
export function toHeading(x: number, y: number, mirrored: boolean): number {
  const angle = Math.round((Math.atan2(y, x) / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
  return mirrored ? angle + HEADINGS : angle;
}

export function isHeading(value: number): boolean {
  return value === (value & (2 * HEADINGS - 1));
}

export function codeHeading(stream: Stream, heading: number, present: number): number {
  return stream.flag(heading === present) ? present : stream.bits(heading, 9);
}

/** Whether two headings are on one side, and within about 11° of each other. */
export function isNearHeading(a: number, b: number): boolean {
  return isMirrored(a) === isMirrored(b) && ((a - b + 8) & (HEADINGS - 1)) <= 16;
}

export function isMirrored(heading: number): boolean {
  return heading >= HEADINGS;
}

const DIRECTIONS: readonly Readonly<Vector>[] = /* @__PURE__ */ Array.from(
  { length: HEADINGS },
  (_, heading) => {
    // Rounded, so that engines agree and the axes are exact.
    const round = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
    const angle = (heading / HEADINGS) * 2 * Math.PI;
    return Object.freeze({ x: round(Math.cos(angle)), y: round(Math.sin(angle)) });
  },
);

export function directionOf(heading: number): Readonly<Vector> {
  return DIRECTIONS[heading % HEADINGS];
}
