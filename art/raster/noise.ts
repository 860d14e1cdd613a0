/** A number from 0 up to 1 that depends only on its three whole arguments. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Gives the next number of a seeded series, from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

export function seeded(seed: number): Random {
  let count = 0;
  return (low, high) => low + (high - low) * hash(count++, 0, seed);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Value noise from 0 to 1 on a unit lattice, which repeats every `periodX` by `periodY` cells. */
export function noise(x: number, y: number, seed: number, periodX = 4096, periodY = periodX): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const across = ease(x - left);
  const down = ease(y - top);
  const row = (at: number): number =>
    hash(wrap(left, periodX), wrap(at, periodY), seed) * (1 - across) +
    hash(wrap(left + 1, periodX), wrap(at, periodY), seed) * across;
  return row(top) * (1 - down) + row(top + 1) * down;
}
