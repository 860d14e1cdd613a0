export const SAMPLE_RATE = 32_000;

/** A start and an end in hertz. It glides between them evenly in pitch. */
export type Sweep = readonly [from: number, to: number];

/** One oscillator under one envelope. Times are seconds. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'saw' | 'noise';
  /** For noise, how often it takes a new value: low rates crackle and rumble. */
  pitch: Sweep;
  gain: number;
  start: number;
  attack: number;
  /** After the attack, down to silence. */
  release: number;
  filter?: { type: 'low' | 'band' | 'high'; cutoff: Sweep; resonance: number };
  /** Depths are fractions of the pitch and of the gain. */
  vibrato?: { rate: number; depth: number };
  tremolo?: { rate: number; depth: number };
}

export interface Recipe {
  voices: readonly Voice[];
  /** Brings it to the loudness of the others. */
  gain: number;
  /** How far each playing may stray from the pitch, as a fraction, so that repeats do not drone. */
  detune: number;
}

const TURN = 2 * Math.PI;

/** The recipe's samples, mono. The noise is seeded, so they are the same every time. */
export function synthesise({ voices, gain }: Recipe): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...voices.map(({ start, attack, release }) => start + attack + release));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  voices.forEach((voice, index) => {
    const signal = oscillate(voice, index + 1);
    if (voice.filter) applyFilter(signal, voice.filter);
    mixIn(samples, signal, voice, gain);
  });
  return samples;
}

/** The factor that takes a sweep from its start to its end in `steps` steps. */
function glide([from, to]: Sweep, steps: number): number {
  return (to / from) ** (1 / steps);
}

function oscillate({ wave, pitch, attack, release, vibrato }: Voice, seed: number): Float32Array {
  const signal = new Float32Array(Math.floor((attack + release) * SAMPLE_RATE));
  const factor = glide(pitch, signal.length);
  let hertz = pitch[0];
  let phase = 0;
  let bits = Math.imul(seed, 0x9e3779b1);
  for (let at = 0; at < signal.length; at++) {
    const wobble = vibrato ? 1 + vibrato.depth * Math.sin((TURN * vibrato.rate * at) / SAMPLE_RATE) : 1;
    const step = (hertz * wobble) / SAMPLE_RATE;
    if (wave === 'sine') signal[at] = Math.sin(TURN * phase);
    else if (wave === 'triangle') signal[at] = 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5);
    else if (wave === 'saw') signal[at] = 2 * phase - 1 - polyBlep(phase, step);
    else signal[at] = bits / 2 ** 31;

    hertz *= factor;
    phase += step;
    if (phase < 1) continue;
    phase %= 1;
    // Xorshift.
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
  return signal;
}

/** Rounds off a saw's jump, which would otherwise alias. */
function polyBlep(phase: number, step: number): number {
  if (phase < step) return -((phase / step - 1) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}

/** A state-variable filter with trapezoidal integrators, which stays stable while its cutoff moves. */
function applyFilter(signal: Float32Array, { type, cutoff, resonance }: NonNullable<Voice['filter']>): void {
  const factor = glide(cutoff, signal.length);
  const damping = 1 / resonance;
  let hertz = cutoff[0];
  let bandState = 0;
  let lowState = 0;
  for (let at = 0; at < signal.length; at++) {
    const rate = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const high = (signal[at] - (damping + rate) * bandState - lowState) / (1 + rate * (rate + damping));
    const band = bandState + rate * high;
    const low = lowState + rate * band;
    bandState = band + rate * high;
    lowState = low + rate * band;
    signal[at] = type === 'low' ? low : type === 'band' ? band : high;
    hertz *= factor;
  }
}

/** The envelope starts and ends at zero, so no voice clicks. */
function mixIn(samples: Float32Array, signal: Float32Array, voice: Voice, gain: number): void {
  const { attack, release, tremolo } = voice;
  const offset = Math.floor(voice.start * SAMPLE_RATE);
  for (let at = 0; at < signal.length; at++) {
    const time = at / SAMPLE_RATE;
    const left = 1 - (time - attack) / release;
    const envelope = time < attack ? time / attack : left * left * left;
    const flutter = tremolo ? 1 - tremolo.depth * Math.sin(Math.PI * tremolo.rate * time) ** 2 : 1;
    samples[offset + at] += signal[at] * envelope * flutter * voice.gain * gain;
  }
}
