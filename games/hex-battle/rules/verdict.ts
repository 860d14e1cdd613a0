import type { Battle } from './battle.js';
import type { Fighter } from './fighter.js';

export interface Verdict {
  title: string;
  isLoss: boolean;
  /** From 1 to 3 for a round won, and otherwise 0. */
  stars: number;
  /** Who still stands, and who on the winning side did the most. */
  reason: string;
}

const worth = (fighters: Fighter[]): number => fighters.reduce((sum, { creature }) => sum + creature.cost, 0);

/** Sums up a battle that has a winner. A win earns a star, and one more for each third of its gold that stands. */
export function verdictOn({ fighters, winner, time }: Battle, isFreePlay: boolean): Verdict {
  const victors = fighters.filter(({ team }) => team === winner);
  const survivors = victors.filter(({ alive }) => alive);
  const best = victors.reduce((most, fighter) => (fighter.dealt > most.dealt ? fighter : most));
  const isBlue = winner === 0;
  const [title, whose] = isFreePlay
    ? [isBlue ? 'Blue wins' : 'Red wins', isBlue ? "Blue's" : "Red's"]
    : [isBlue ? 'Victory' : 'Defeat', isBlue ? 'Your' : 'Their'];
  const thirds = Math.floor((3 * worth(survivors)) / worth(victors));
  return {
    title,
    isLoss: !isBlue && !isFreePlay,
    stars: isBlue && !isFreePlay ? Math.min(3, 1 + thirds) : 0,
    reason:
      `${whose} army has ${survivors.length} of ${victors.length} left after ${Math.round(time)} s. ` +
      `${whose} ${best.creature.name} dealt the most: ${best.dealt}.`,
  };
}
