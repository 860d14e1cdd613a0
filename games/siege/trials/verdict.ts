import { UNITS } from '../units/index.js';
import { TIME_LIMIT_SECONDS, type Trial } from './trial.js';

export const ABILITY_IDS: readonly string[] = [
  ...new Set(UNITS.flatMap((unit) => Object.values(unit.abilities ?? {}).map(({ id }) => id))),
];

export function total(trials: readonly Trial[], tally: 'casts' | 'landings', abilityId: string): number {
  return trials.reduce((sum, trial) => sum + (trial[tally].get(abilityId) ?? 0), 0);
}

/** What is wrong with the game, to judge by these matches. */
export function findFailures(trials: readonly Trial[]): string[] {
  const failures: string[] = [];
  for (const { seed, winner, stuck } of trials) {
    if (winner === undefined)
      failures.push(`seed ${seed}: no nexus fell in ${TIME_LIMIT_SECONDS / 60} minutes`);
    for (const report of stuck) failures.push(`seed ${seed}: stuck: ${report}`);
  }
  for (const id of ABILITY_IDS) {
    if (total(trials, 'casts', id) === 0) failures.push(`${id} was never cast`);
    else if (total(trials, 'landings', id) === 0) failures.push(`${id} never landed`);
  }
  for (const [team, name] of ['blue', 'red'].entries()) {
    if (!trials.some((trial) => trial.winner === team)) failures.push(`${name} never won`);
  }
  return failures;
}
