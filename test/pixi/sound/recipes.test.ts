import { expect, test } from 'vitest';
import { SOUND_IDS } from 'hitframe';
import { loudness, peak } from '../../../art/sound/loudness.js';
import { RECIPES } from '../../../src/stage/sound/recipes.generated.js';
import { SAMPLE_RATE, synthesise } from '../../../src/stage/sound/synth.js';

const sounds = Object.entries(RECIPES).map(([id, recipe]) => ({ id, samples: synthesise(recipe) }));

test('every sound in the catalog has a recipe, and no other does', () => {
  expect(Object.keys(RECIPES).sort()).toEqual([...SOUND_IDS].sort());
});

test.each(sounds)('$id does not clip or click, and is about as loud as the rest', ({ samples }) => {
  expect(peak(samples)).toBeLessThan(0.81);
  expect(peak(samples.subarray(0, 2))).toBeLessThan(0.02);
  expect(peak(samples.subarray(-32))).toBeLessThan(0.001);
  expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.01);
  expect(loudness(samples)).toBeGreaterThan(-24.5);
  expect(loudness(samples)).toBeLessThan(-19.5);
});

/** The sound's energy in half-octave bands and 60 ms spans, as a unit vector. */
function fingerprint(samples: Float32Array) {
  const cells = new Float64Array(14 * 48);
  for (let band = 0; band < 14; band++) {
    const rate = 2 * Math.sin((Math.PI * 70 * 2 ** (band / 2)) / SAMPLE_RATE);
    let [low, pass] = [0, 0];
    samples.forEach((sample, at) => {
      low += rate * pass;
      pass += rate * (sample - low - 0.3 * pass);
      cells[band * 48 + Math.floor(at / (0.06 * SAMPLE_RATE))] += pass * pass;
    });
  }
  const total = cells.reduce((sum, cell) => sum + cell);
  return cells.map((cell) => Math.sqrt(cell / total));
}

test('no two sounds have the same shape in pitch and time', () => {
  const prints = sounds.map(({ id, samples }) => ({ id, print: fingerprint(samples) }));
  const alike = prints.flatMap((one, index) =>
    prints
      .slice(index + 1)
      .map(
        (other) =>
          [one.id, other.id, one.print.reduce((sum, cell, at) => sum + cell * other.print[at], 0)] as const,
      )
      .filter(([, , likeness]) => likeness > 0.96),
  );
  expect(alike).toEqual([]);
});
