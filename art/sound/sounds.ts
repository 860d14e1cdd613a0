import type { Voice } from '../../src/stage/sound/synth.js';
import { burst, chimes, horn, reed, ring, strewn, tone, whoosh } from './voices.js';

export const pebble = (chance: number): Voice => whoosh([500 + 1200 * chance, 400], 0.002, 0.06, 1.1);
const crackle = (chance: number): Voice => whoosh([1800 + 2000 * chance, 1500], 0.002, 0.025, 0.45);
const tinkle = (chance: number): Voice => tone([2200 + 2400 * chance, 2150 + 2400 * chance], 0.14, 0.3);
const bubble = (chance: number): Voice => tone([280 + 300 * chance, 900 + 600 * chance], 0.08, 0.7);

/** Blows and blasts. Each playing strays a little in pitch. */
export const NOISES: Record<string, Voice[]> = {
  sword_swing: [whoosh([700, 2600], 0.08, 0.14, 1)],
  sword_hit: [burst([5000, 900], 0.1, 0.8), tone([240, 110], 0.12, 0.6), ...ring(1180, 0.3, 0.45)],
  slash_charge: [whoosh([500, 3600], 0.12, 0.24, 1), tone([600, 1900], 0.22, 0.14, { attack: 0.12 })],
  charge_start: [
    whoosh([220, 1300], 0.14, 0.34, 1),
    reed([98, 196], [400, 1500], 0.34, 0.35, { attack: 0.06 }),
  ],
  death: [tone([330, 80], 0.5, 0.7, { wave: 'triangle' }), burst([900, 150], 0.3, 0.9, { start: 0.05 })],
  fireball_cast: [
    burst([400, 2400], 0.34, 1, { attack: 0.07 }),
    tone([120, 260], 0.26, 0.25, { attack: 0.04 }),
    ...strewn(1, 4, 0.25, crackle),
  ],
  bow_release: [reed([230, 185], [2800, 350], 0.2, 1), whoosh([3200, 1500], 0.02, 0.14, 0.45)],
  magic_cast: [
    tone([520, 1250], 0.3, 0.7, { attack: 0.03, vibrato: { rate: 28, depth: 0.04 } }),
    whoosh([1500, 4000], 0.05, 0.2, 0.2),
  ],
  dagger_swing: [whoosh([2000, 4400], 0.035, 0.09, 1)],
  dagger_hit: [whoosh([3400, 1400], 0.003, 0.09, 1), tone([420, 200], 0.08, 0.5), ...ring(2300, 0.13, 0.25)],
  heavy_swing: [whoosh([200, 700], 0.16, 0.24, 1), tone([80, 130], 0.2, 0.12, { attack: 0.15 })],
  heavy_hit: [
    tone([170, 55], 0.34, 0.8, { wave: 'triangle' }),
    burst([2200, 200], 0.28, 1),
    whoosh([500, 250], 0.004, 0.2, 0.9),
  ],
  minion_hit: [tone([380, 220], 0.11, 0.8, { wave: 'triangle' }), whoosh([1300, 700], 0.003, 0.09, 0.9)],
  bite: [
    whoosh([1900, 600], 0.004, 0.07, 1),
    whoosh([1100, 350], 0.004, 0.13, 1.3, { start: 0.07 }),
    tone([200, 90], 0.1, 0.4, { start: 0.07 }),
  ],
  roar: [
    reed([135, 72], [1500, 350], 0.85, 1, {
      attack: 0.12,
      tremolo: { rate: 31, depth: 0.7 },
      vibrato: { rate: 7, depth: 0.04 },
    }),
    whoosh([900, 350], 0.14, 0.75, 0.9, { tremolo: { rate: 23, depth: 0.6 } }),
  ],
  tower_shot: [reed([880, 170], [3800, 500], 0.36, 0.8), tone([440, 85], 0.34, 0.5)],
  frost: [whoosh([5200, 2000], 0.03, 0.55, 0.55), ...ring(1568, 0.5, 0.3), ...strewn(2, 8, 0.4, tinkle)],
  thunder: [
    burst([7000, 700], 0.18, 0.9),
    burst([900, 110], 1, 1.3, { attack: 0.04, tremolo: { rate: 11, depth: 0.55 } }),
  ],
  quake: [
    tone([95, 42], 0.8, 0.6, { wave: 'triangle' }),
    burst([520, 130], 0.95, 1.6, { tremolo: { rate: 17, depth: 0.6 } }),
    ...strewn(3, 4, 0.5, pebble),
  ],
  crumble: [
    burst([1100, 140], 1.3, 1, { attack: 0.02, tremolo: { rate: 8, depth: 0.5 } }),
    tone([110, 45], 0.5, 0.4),
    ...strewn(4, 14, 1.1, pebble),
  ],
  block: [whoosh([3000, 1800], 0.002, 0.04, 0.7), ...ring(660, 0.38, 0.8), ...ring(990, 0.25, 0.4)],
  zone_pulse: [
    tone([330, 440], 0.2, 0.8, { attack: 0.02, tremolo: { rate: 22, depth: 0.4 } }),
    whoosh([900, 500], 0.02, 0.2, 0.5),
  ],
  zone_burn: [whoosh([600, 1500], 0.04, 0.24, 0.9), ...strewn(9, 6, 0.24, crackle)],
  zone_bubble: strewn(10, 3, 0.3, (chance) => tone([170 + 120 * chance, 480 + 200 * chance], 0.11, 0.8)),
  trap_set: [0, 0.07, 0.14, 0.24].map((start) =>
    tone([900 + 2400 * start, 700 + 2400 * start], 0.05, 1, { wave: 'triangle', attack: 0.002, start }),
  ),
  trap_snap: [burst([7000, 2000], 0.05, 1), ...ring(1480, 0.2, 0.6, 0.015), ...ring(415, 0.28, 0.6, 0.015)],
  hit_spark: [whoosh([2400, 1000], 0.002, 0.06, 0.9), tone([620, 260], 0.12, 0.8, { wave: 'triangle' })],
  explosion_fire: [
    burst([2600, 160], 0.55, 1.2),
    tone([130, 45], 0.36, 0.55),
    ...strewn(5, 5, 0.35, crackle),
  ],
  impact_lightning: [
    reed([1500, 320], [6000, 2200], 0.22, 0.8, { vibrato: { rate: 90, depth: 0.35 } }),
    whoosh([4800, 2400], 0.002, 0.16, 0.6, { tremolo: { rate: 60, depth: 0.9 } }),
  ],
  impact_ice: [
    whoosh([4400, 3000], 0.002, 0.08, 0.6),
    ...ring(2093, 0.22, 0.4),
    ...strewn(6, 4, 0.14, tinkle),
  ],
  impact_poison: [whoosh([1100, 400], 0.004, 0.12, 0.8), ...strewn(7, 5, 0.24, bubble)],
  impact_dark: [
    tone([300, 70], 0.45, 0.7, { vibrato: { rate: 19, depth: 0.12 } }),
    reed([212, 52], [1300, 200], 0.42, 0.5),
    whoosh([1400, 250], 0.02, 0.35, 0.4),
  ],
  impact_rock: [
    tone([140, 60], 0.22, 0.8, { wave: 'triangle' }),
    burst([1500, 250], 0.2, 1),
    ...strewn(8, 6, 0.3, pebble),
  ],
  impact_arcane: [
    tone([1400, 620], 0.22, 0.7, { tremolo: { rate: 38, depth: 0.6 } }),
    tone([2100, 930], 0.16, 0.3),
    whoosh([3000, 1500], 0.002, 0.05, 0.4),
  ],
};

/** Tunes and signals, all in C, which keep their pitch. */
export const TUNES: Record<string, Voice[]> = {
  shield: [
    tone([196, 392], 0.2, 0.5, { wave: 'triangle', attack: 0.06 }),
    ...ring(784, 0.6, 0.5, 0.06),
    tone([790, 790], 0.55, 0.25, { start: 0.06 }),
  ],
  heal: chimes([12, 16, 19], 0.08, 0.6, 1),
  level_up: [...chimes([7, 12, 16, 19, 24], 0.07, 0.6, 1), horn(0, 0.28, 0.6)],
  gold: chimes([23, 28], 0.065, 0.26, 1),
  click: [tone([1050, 800], 0.06, 1, { wave: 'triangle', attack: 0.002 })],
  refused: [0, 0.11].map((start) =>
    reed([175 - 250 * start, 170 - 250 * start], [900, 500], 0.15, 1, { start }),
  ),
  victory: [
    horn(-5, 0, 0.3),
    horn(0, 0.14, 0.3),
    horn(4, 0.28, 0.3),
    horn(7, 0.42, 0.5),
    horn(4, 0.68, 0.25),
    ...[0, 7, 12].map((pitch) => horn(pitch, 0.84, 1.3)),
  ],
  defeat: [
    horn(3, 0, 0.7),
    horn(2, 0.36, 0.7),
    horn(-1, 0.72, 0.7),
    ...[-12, -5, 0].map((pitch) => horn(pitch, 1.08, 1.4)),
  ],
};

/** Decibels from the common loudness: what plays all the time sits back. */
export const TRIM: Record<string, number> = {
  click: -4,
  minion_hit: -3,
  dagger_swing: -3,
  sword_swing: -2,
  gold: -2,
  zone_pulse: -4,
  zone_burn: -4,
  zone_bubble: -4,
  hit_spark: -2,
};
