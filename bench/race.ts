/** Seconds a call. */
export type Timing = { median: number; mean: number; p99: number; worst: number };

export type RaceOptions = {
  /** Untimed calls of each contender, first. */
  warmUp: number;
  rounds: number;
  /** Timed calls of each contender in a round. */
  calls: number;
  /** Runs, untimed, after each round. */
  afterRound?(): void;
};

/**
 * Times every call of each contender. They take turns, in rotating order, so that a busy moment on the machine
 * falls on all alike; and each is called equally often, so that simulations cover the same span.
 */
export function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  options: RaceOptions,
): Record<Name, Timing> {
  const { warmUp, rounds, calls } = options;
  const lanes = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    samples: new Float64Array(rounds * calls),
  }));
  for (const { work } of lanes) for (let call = 0; call < warmUp; call++) work();
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < lanes.length; turn++) {
      const { work, samples } = lanes[(round + turn) % lanes.length];
      for (let call = 0; call < calls; call++) {
        const start = performance.now();
        work();
        samples[round * calls + call] = (performance.now() - start) / 1000;
      }
    }
    options.afterRound?.();
  }
  return Object.fromEntries(lanes.map(({ name, samples }) => [name, summarize(samples)])) as Record<
    Name,
    Timing
  >;
}

export function summarize(seconds: ArrayLike<number>): Timing {
  const sorted = Float64Array.from(seconds).sort();
  return {
    median: sorted[sorted.length >> 1],
    mean: sorted.reduce((sum, sample) => sum + sample, 0) / sorted.length,
    p99: sorted[Math.floor(sorted.length * 0.99)],
    worst: sorted[sorted.length - 1],
  };
}
