/** Returns a number from `low` up to `high`: 0 and 1 by default. */
export type Random = (low?: number, high?: number) => number;

/** The same seed gives the same numbers everywhere: a Weyl sequence through MurmurHash3's finalizer. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  };
}
