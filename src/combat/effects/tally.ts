import { atRank, fillStats, STAT_NAMES } from '../definition/stats.js';
import type { Effect, Stats } from '../definition/types.js';
import type { ActiveEffect, Unit } from '../state/entities.js';

type Stat = keyof Stats;

/** Sums and products stop here, far past any stat, so that no two of them make Infinity or NaN. */
const HUGE = 1e150;

/** What a unit's level and effects add up to. */
export class Tally {
  /** For each stat: its base, growth and every `add`; and every `multiply`. */
  readonly sums = fillStats({ health: 0 });
  readonly factors = fillStats({ health: 0 });
  readonly types = new Set<Effect['type']>();
  /** The strongest. */
  slow = 0;
  private level = 0;
  private count = 0;
  private last: ActiveEffect | undefined = undefined;

  /** Effects join at the end of a unit's list. So unless one has left it, only the new ones need counting. */
  update({ kind, level, effects }: Unit): this {
    if (level !== this.level || (this.count > 0 && effects[this.count - 1] !== this.last)) {
      for (const name of STAT_NAMES) {
        this.sums[name] = held(kind.stats[name] + (kind.definition.growthStats?.[name] ?? 0) * (level - 1));
        this.factors[name] = 1;
      }
      this.types.clear();
      this.slow = this.count = 0;
      this.level = level;
    }
    while (this.count < effects.length) this.add((this.last = effects[this.count++]));
    return this;
  }

  private add({ effect, rank, amount }: ActiveEffect): void {
    this.types.add(effect.type);
    if (effect.type === 'slow') this.slow = Math.max(this.slow, amount);
    if (effect.type !== 'modifier') return;
    const { sums, factors } = this;
    for (const name in effect.add)
      sums[name as Stat] = held(sums[name as Stat] + atRank(effect.add[name as Stat]!, rank));
    for (const name in effect.multiply)
      factors[name as Stat] = held(factors[name as Stat] * atRank(effect.multiply[name as Stat]!, rank));
  }
}

/** A cache of each unit's tally. It adds in the order of the list, so its age changes no bit of a result. */
export class Tallies {
  private readonly byUnit = new WeakMap<Unit, Tally>();

  of(unit: Unit): Tally {
    let tally = this.byUnit.get(unit);
    if (!tally) this.byUnit.set(unit, (tally = new Tally()));
    return tally.update(unit);
  }
}

function held(value: number): number {
  return Math.min(Math.max(value, -HUGE), HUGE);
}
