import { type Recipe, synthesise, type Voice } from '../../src/stage/sound/synth.js';
import { loudness, peak } from './loudness.js';
import { NOISES, TRIM, TUNES } from './sounds.js';

const LOUDNESS = -20;
const HIGHEST_PEAK = 0.8;

function levelled(id: string, voices: Voice[], detune: number): Recipe {
  const samples = synthesise({ voices, gain: 1, detune });
  const wanted = 10 ** ((LOUDNESS + (TRIM[id] ?? 0) - loudness(samples)) / 20);
  return { voices, gain: Math.min(wanted, HIGHEST_PEAK / peak(samples)), detune };
}

/** The text of src/stage/sound/recipes.generated.ts. */
export function soundModule(): string {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value;
  const rows = (sounds: Record<string, Voice[]>, detune: number): string[] =>
    Object.entries(sounds).map(
      ([id, voices]) =>
        `  ${id}: ${JSON.stringify(levelled(id, voices, detune), rounded).replace(/"(\w+)":/g, '$1:')},`,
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
