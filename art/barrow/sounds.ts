import { synthesise, type Voice } from '../../src/stage/sound/synth.js';
import { levelled } from '../sound/generate.js';
import { pebble } from '../sound/sounds.js';
import { burst, chimes, horn, note, reed, ring, strewn, tone, whoosh } from '../sound/voices.js';
import { toWav } from '../sound/wav.js';

const knock = (chance: number): Voice =>
  tone([750 + 900 * chance, 520 + 600 * chance], 0.04, 1, { wave: 'triangle', attack: 0.001 });
const link = (chance: number): Voice => whoosh([1900 + 1400 * chance, 1500], 0.002, 0.05, 0.9);
const moan = (semitones: number): Voice =>
  reed([note(semitones - 2), note(semitones)], [350, 1300], 0.7, 0.5, {
    attack: 0.4,
    vibrato: { rate: 6, depth: 0.02 },
  });

/** With the slap of the crypt's walls after it. */
const vaulted = (voices: Voice[]): Voice[] => [
  ...voices,
  ...voices.map((voice) => ({ ...voice, start: voice.start + 0.11, gain: voice.gain * 0.16 })),
];

const SOUNDS: Record<string, Voice[]> = {
  slash: [whoosh([1100, 3800], 0.035, 0.12, 1), tone([2500, 3100], 0.1, 0.04, { attack: 0.03 })],
  cleave: [
    whoosh([320, 2200], 0.06, 0.26, 1),
    tone([150, 70], 0.24, 0.2, { attack: 0.05 }),
    ...ring(1320, 0.35, 0.08, 0.06),
  ],
  hit: [
    burst([4200, 500], 0.09, 1),
    tone([260, 85], 0.13, 0.9, { wave: 'triangle' }),
    whoosh([1700, 800], 0.002, 0.05, 0.8),
  ],
  roll: [
    whoosh([900, 320], 0.05, 0.22, 1, { tremolo: { rate: 19, depth: 0.5 } }),
    burst([700, 200], 0.08, 0.5, { start: 0.24 }),
  ],
  draw: [
    reed([62, 125], [900, 2100], 0.12, 1, { attack: 0.26, tremolo: { rate: 36, depth: 0.85 } }),
    whoosh([1300, 2300], 0.2, 0.1, 0.25),
  ],
  loose: [reed([270, 196], [3400, 380], 0.18, 1), whoosh([4200, 1500], 0.012, 0.2, 0.6)],
  growl: [
    reed([105, 170], [700, 1900], 0.3, 1, {
      attack: 0.16,
      tremolo: { rate: 37, depth: 0.8 },
      vibrato: { rate: 11, depth: 0.07 },
    }),
    whoosh([800, 1900], 0.16, 0.28, 0.7),
  ],
  rattle: strewn(21, 10, 0.36, knock),
  slam: [
    tone([135, 38], 0.5, 1, { wave: 'triangle' }),
    burst([2600, 130], 0.5, 1.4),
    ...strewn(22, 7, 0.5, pebble),
  ],
  summon: [...[-12, -6, -3].map(moan), whoosh([300, 2200], 0.6, 0.4, 0.5)],
  door: [
    burst([420, 240], 0.6, 1, { attack: 0.1, tremolo: { rate: 14, depth: 0.6 } }),
    ...strewn(23, 11, 0.6, link),
    burst([1400, 150], 0.25, 1, { start: 0.66 }),
    ...ring(196, 0.4, 0.4, 0.66),
  ],
  raise: [...chimes([0, 7, 12, 16, 19], 0.07, 0.6, 1), whoosh([900, 4200], 0.3, 0.35, 0.3)],
  win: [
    horn(-5, 0, 0.35),
    horn(0, 0.18, 0.35),
    horn(3, 0.36, 0.35),
    horn(5, 0.54, 0.5),
    ...[-12, 0, 4, 7].map((pitch) => horn(pitch, 0.86, 1.4)),
    ...chimes([19, 24, 28], 0.1, 0.7, 0.4).map((voice) => ({ ...voice, start: voice.start + 0.9 })),
  ],
  lose: [
    ...[0, 0.8].flatMap((start) => ring(note(-12), 1.5, 1, start)),
    horn(-4, 0.1, 0.8),
    horn(-5, 0.5, 0.8),
    ...[-17, -12, -9].map((pitch) => horn(pitch, 0.9, 1.4)),
  ],
};

/** Decibels from the common loudness: what plays all the time sits back. */
const TRIM: Record<string, number> = { slash: -2, roll: -4, draw: -5, growl: -3, rattle: -3, slam: 2 };

/** WAV files by path. They are the game's own, so it loads them and the library does not carry them. */
export function barrowSounds(folder: string): [path: string, wav: Uint8Array][] {
  return Object.entries(SOUNDS).map(([name, voices]) => [
    `${folder}/sounds/barrow_${name}.wav`,
    toWav(synthesise(levelled(vaulted(voices), 0, TRIM[name]))),
  ]);
}
