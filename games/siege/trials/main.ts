// Plays seeded matches of bots with no page and no server, and says whether the game holds up.
import { InvalidArgumentError, program } from 'commander';
import { CHAMPIONS } from '../units/index.js';
import { playTrial, type Trial } from './trial.js';
import { ABILITY_IDS, findFailures, total } from './verdict.js';

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

function summarise({ seed, winner, seconds, kills, stuck }: Trial): string {
  const clock = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  const outcome = winner === undefined ? 'no winner' : `${['blue', 'red'][winner]} wins`;
  return `seed ${seed}: ${outcome} at ${clock}, kills ${kills.join(' to ')}, ${stuck.length} stuck`;
}

/** One champion's mean figures a match. */
function career(trials: readonly Trial[], championId: string): Record<string, number> {
  const played = trials.flatMap((trial) => trial.champions).filter(({ id }) => id === championId);
  return Object.fromEntries(
    (['kills', 'deaths', 'assists', 'lastHits', 'level'] as const).map((figure) => {
      const mean = played.reduce((sum, champion) => sum + champion[figure], 0) / played.length;
      return [figure, Number(mean.toFixed(1))];
    }),
  );
}

const options = program
  .name('npm run trials --')
  .option('--matches <count>', 'how many matches to play', wholeNumber, 20)
  .option('--seed <number>', 'the seed of the first match', wholeNumber, 1)
  .parse()
  .opts<{ matches: number; seed: number }>();

const trials: Trial[] = [];
for (let match = 0; match < options.matches; match++) {
  trials.push(playTrial(options.seed + match));
  console.log(summarise(trials[match]));
}
console.table(Object.fromEntries(CHAMPIONS.map(({ id }) => [id, career(trials, id)])));
console.table(
  Object.fromEntries(
    ABILITY_IDS.map((id) => [
      id,
      { casts: total(trials, 'casts', id), landings: total(trials, 'landings', id) },
    ]),
  ),
);

const failures = findFailures(trials);
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
else console.log('Every match ended, both sides won, every ability landed, and no unit was stuck.');
