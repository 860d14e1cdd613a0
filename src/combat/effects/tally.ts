import { atRank, copyStats, figureFor } from '../definition/stats.js';
import type { AllStats, Effect } from '../definition/types.js';
import type { ActiveEffect, Unit } from '../state/entities.js';

/** Sums and products stop here, far past any stat, so that no two of them make Infinity or NaN. */
const HUGE = 1e150;

/** What a unit's level and effects add up to. */
export class Tally {
  /** For each stat: its base, growth and every `add`; and every `multiply`. */
  readonly sums: AllStats;
  readonly factors: AllStats;
  readonly types = new Set<Effect['type']>();
  /** The strongest. */
  slow = 0;
  hasLoan = false;
  private newestCompulsion: ActiveEffect | undefined = undefined;
  private level = 0;
  private count = 0;
  private lastId = 0;

  constructor({ kind }: Unit) {
    this.sums = copyStats(kind.stats, kind.customStats);
    this.factors = copyStats(kind.stats, kind.customStats);
  }

  /** The taunt or fear that is to be obeyed. */
  get compulsion(): ActiveEffect | undefined {
    return this.types.has('unstoppable') ? undefined : this.newestCompulsion;
  }

  /** Effects join at the end of a unit's list. So unless one has left it, only the new ones need counting. */
  update({ kind, level, effects }: Pick<Unit, 'kind' | 'level' | 'effects'>): this {
    if (level !== this.level || (this.count > 0 && effects[this.count - 1]?.id !== this.lastId)) {
      for (const name of kind.statNames) {
        this.sums[name] = held(
          kind.stats[name] + (figureFor(kind.definition.growthStats, name) ?? 0) * (level - 1),
        );
        this.factors[name] = 1;
      }
      this.types.clear();
      this.slow = this.count = 0;
      this.hasLoan = false;
      this.newestCompulsion = undefined;
      this.level = level;
    }
    while (this.count < effects.length) this.add(effects[this.count++]);
    return this;
  }

  private add(active: ActiveEffect): void {
    const { effect, rank, amount, stacks } = active;
    this.lastId = active.id;
    this.types.add(effect.type);
    if (effect.type === 'slow') this.slow = Math.max(this.slow, amount);
    if (effect.type === 'taunt' || effect.type === 'fear') this.newestCompulsion = active;
    if (effect.type !== 'modifier') return;
    this.hasLoan ||= effect.takeBack === true;
    // A custom stat that this unit lacks is let be.
    const { sums, factors } = this;
    for (const name in effect.add)
      if (name in sums) sums[name] = held(sums[name] + atRank(figureFor(effect.add, name)!, rank) * stacks);
    for (const name in effect.multiply) {
      for (let stack = 0; stack < stacks && name in factors; stack++)
        factors[name] = held(factors[name] * atRank(figureFor(effect.multiply, name)!, rank));
    }
  }
}

/** A cache of each unit's tally. It adds in the order of the list, so its age changes no bit of a result. */
export class Tallies {
  private readonly byUnit = new WeakMap<Unit, Tally>();

  of(unit: Unit): Tally {
    let tally = this.byUnit.get(unit);
    if (!tally) this.byUnit.set(unit, (tally = new Tally(unit)));
    return tally.update(unit);
  }
}

function held(value: number): number {
  return Math.min(Math.max(value, -HUGE), HUGE);
}
