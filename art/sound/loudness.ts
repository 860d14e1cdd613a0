import { SAMPLE_RATE } from '../../src/stage/sound/synth.js';

/** About the time over which the ear sums a short sound. */
const WINDOW = Math.round(0.1 * SAMPLE_RATE);
/** The ear, and a laptop's speakers, make little of what is below this. */
const LOW_CUT_HERTZ = 150;

/** The RMS level of the loudest 100 ms, with the bass turned down, in decibels of full scale. */
export function loudness(samples: Float32Array): number {
  const follow = 1 - Math.exp((-2 * Math.PI * LOW_CUT_HERTZ) / SAMPLE_RATE);
  const energy = new Float64Array(samples.length + 1);
  let bass = 0;
  let loudest = 0;
  samples.forEach((sample, at) => {
    bass += (sample - bass) * follow;
    energy[at + 1] = energy[at] + (sample - bass) ** 2;
    loudest = Math.max(loudest, energy[at + 1] - energy[Math.max(0, at + 1 - WINDOW)]);
  });
  return 10 * Math.log10(loudest / WINDOW);
}

export function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}
