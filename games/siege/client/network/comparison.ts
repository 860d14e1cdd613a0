import type { WorldEvent } from 'hitframe';
import type { SiegeView } from '../moment.js';
import { GapMeter, type Gap, type ReadBack } from './gap-meter.js';
import { UsualWay } from './usual-way.js';

export type Way = 'hitframe' | 'usual';

const MAX_GAPS = 1000;

/** Shows the fight in Hitframe's way or in the usual way, and keeps the gaps measured for each. */
export class Comparison {
  /** The latest hits, oldest first. */
  readonly gaps: Record<Way, Gap[]> = { hitframe: [], usual: [] };
  readonly meter: GapMeter;
  #usual: UsualWay | undefined;

  constructor(read: ReadBack) {
    this.meter = new GapMeter(read);
    this.meter.onGap = (gap) => {
      if (this.gaps[this.way].push(gap) > MAX_GAPS) this.gaps[this.way].shift();
    };
  }

  get way(): Way {
    return this.#usual ? 'usual' : 'hitframe';
  }

  set way(way: Way) {
    this.#usual = way === 'usual' ? new UsualWay() : undefined;
    this.meter.reset();
  }

  /** Call it when the conditions change, so that each figure describes one set of them. */
  clear(): void {
    this.gaps.hitframe = [];
    this.gaps.usual = [];
    this.meter.reset();
  }

  arrive(event: WorldEvent): void {
    this.meter.expect(event);
    this.#usual?.arrive(event);
  }

  present(view: SiegeView): SiegeView {
    return this.#usual?.present(view) ?? view;
  }
}
