import { seeded } from '../raster/noise.js';
import { SAMPLE_RATE, type Sweep, type Voice } from '../../src/stage/sound/synth.js';

// The instruments that the sounds are played on. Times are seconds.

type More = Partial<Voice>;
const WHITE: Sweep = [SAMPLE_RATE, SAMPLE_RATE];

export function tone(pitch: Sweep, release: number, gain: number, more: More = {}): Voice {
  return { wave: 'sine', pitch, gain, start: 0, attack: 0.004, release, ...more };
}

/** Air: a band of noise that swells and passes. */
export function whoosh(cutoff: Sweep, attack: number, release: number, gain: number, more: More = {}): Voice {
  return tone(WHITE, release, gain, {
    wave: 'noise',
    attack,
    filter: { type: 'band', cutoff, resonance: 2.2 },
    ...more,
  });
}

/** A blast of noise that dulls as it dies. */
export function burst(cutoff: Sweep, release: number, gain: number, more: More = {}): Voice {
  const filter = { type: 'low', cutoff, resonance: 0.8 } as const;
  return tone([9000, 2500], release, gain, { wave: 'noise', attack: 0.003, filter, ...more });
}

/** A saw, mellowed by a filter: brass, a growl or a bowstring. */
export function reed(pitch: Sweep, cutoff: Sweep, release: number, gain: number, more: More = {}): Voice {
  return tone(pitch, release, gain, {
    wave: 'saw',
    filter: { type: 'low', cutoff, resonance: 1.4 },
    ...more,
  });
}

/** Struck metal or glass: partials that are not harmonics, the higher dying sooner. */
export function ring(hertz: number, release: number, gain: number, start = 0): Voice[] {
  return [1, 2.76, 5.4]
    .filter((ratio) => ratio * hertz < 9000)
    .map((ratio) =>
      tone([hertz * ratio, hertz * ratio], release / Math.sqrt(ratio), gain / ratio, { start }),
    );
}

/** The pitch of a note, in semitones from middle C. */
export function note(semitones: number): number {
  return 440 * 2 ** ((semitones - 9) / 12);
}

/** Soft bells, one after another. */
export function chimes(notes: number[], gap: number, release: number, gain: number): Voice[] {
  return notes
    .map(note)
    .flatMap((hertz, nth) => [
      tone([hertz, hertz], release, gain, { start: nth * gap, attack: 0.008 }),
      tone([2 * hertz, 2 * hertz], release / 2, gain / 4, { start: nth * gap }),
    ]);
}

export function horn(semitones: number, start: number, release: number): Voice {
  const hertz = note(semitones);
  return reed([hertz, hertz], [hertz * 5, hertz * 1.5], release, 1, {
    start,
    attack: 0.03,
    vibrato: { rate: 5.5, depth: 0.004 },
  });
}

/** `count` small sounds strewn over `seconds`, dying away. Each is given a number from 0 to 1 to vary by. */
export function strewn(
  seed: number,
  count: number,
  seconds: number,
  make: (chance: number) => Voice,
): Voice[] {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, nth) => {
    const voice = make(random(0, 1));
    return {
      ...voice,
      start: (seconds * (nth + random(0.3, 1))) / count,
      gain: voice.gain * (1 - (0.7 * nth) / count),
    };
  });
}
