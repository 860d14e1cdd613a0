import { type Recipe, synthesise, type Voice } from '../../src/stage/sound/synth.js';
import { loudness, peak } from './loudness.js';
import { NOISES, TRIM, TUNES } from './sounds.js';

const LOUDNESS = -20;
const HIGHEST_PEAK = 0.8;

/** Brought to the common loudness, give or take `trim` decibels. */
export function levelled(voices: Voice[], detune: number, trim = 0): Recipe {
  const samples = synthesise({ voices, gain: 1, detune });
  const wanted = 10 ** ((LOUDNESS + trim - loudness(samples)) / 20);
  return { voices, gain: Math.min(wanted, HIGHEST_PEAK / peak(samples)), detune };
}

/** The text of src/stage/sound/recipes.generated.ts. */
export function soundModule(): string {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value;
  const rows = (sounds: Record<string, Voice[]>, detune: number): string[] =>
    Object.entries(sounds).map(
      ([id, voices]) =>
        `  ${id}: ${JSON.stringify(levelled(voices, detune, TRIM[id]), rounded).replace(/"(\w+)":/g, '$1:')},`,
    );
  return [
    '// Made by `npm run art` from art/sound.',
    "import type { Recipe } from './synth.js';",
    '',
    'export const RECIPES: Readonly<Record<string, Recipe>> = {',
    ...rows(NOISES, 0.05),
    ...rows(TUNES, 0),
    '};',
    '',
  ].join('\n');
}
