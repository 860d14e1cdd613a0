import { expect, test } from 'vitest';
import { StuckWatch } from '../../../games/siege/trials/stuck-watch.js';
import { playTrial } from '../../../games/siege/trials/trial.js';
import { findFailures } from '../../../games/siege/trials/verdict.js';
import { MIDDLE, stage } from './staging.js';

test('matches of bots end, both sides win, every ability lands and no unit is stuck', () => {
  // Any change to the rules reshuffles the winners, so play on until each side has had its turn.
  const trials = [playTrial(1), playTrial(2)];
  while (trials.length < 10 && trials.every((trial) => trial.winner === trials[0].winner)) {
    trials.push(playTrial(trials.length + 1));
  }
  expect(findFailures(trials)).toEqual([]);
}, 600_000);

test('a seed decides the match', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => playTrial(seed, 30).hash);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('a match that is cut short fails the verdict', () => {
  expect(findFailures([playTrial(1, 1)])).toEqual(
    expect.arrayContaining([
      'seed 1: no nexus fell in 25 minutes',
      'mage_meteor was never cast',
      'red never won',
    ]),
  );
});

test('a unit that cannot get where it is sent is reported as stuck, and one that can is not', () => {
  const { world, match, place } = stage();
  const [held, free] = [place('vex', 0, MIDDLE), place('elara', 0, { x: 2900, y: 1000 })];
  for (const { unitId } of [held, free])
    world.order(unitId, { type: 'move', position: { x: 1000, y: 1050 } });
  world.applyEffect(held.unitId, 'root', { duration: 60 });
  const watch = new StuckWatch(world);
  while (world.time < 8) watch.update(match.step());
  expect(watch.reports).toEqual([expect.stringMatching(/^vex \d+ at \(3000, 1000\)/)]);
});
