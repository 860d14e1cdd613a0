import { Separator } from '../collision/index.js';
import { Tallies } from './effects/tally.js';
import type { PendingDamage, WorldEvent } from './events.js';
import { Avoidance } from './movement/avoidance.js';
import { Scratch } from './scratch.js';
import { Proximity } from './space/proximity.js';
import { Terrain } from './space/terrain.js';
import type { Observer, Simulation } from './state/simulation.js';

/** What every rule is given: a world's state, with the caches and hooks that a clone makes afresh. */
export class Context {
  readonly sim: Simulation;
  readonly proximity: Proximity;
  readonly terrain: Terrain;
  readonly avoidance: Avoidance;
  readonly tallies = new Tallies();
  readonly scratch = new Scratch();
  readonly separator = new Separator();
  adjustDamage: ((hit: PendingDamage) => number) | undefined = undefined;
  observer: Observer | undefined = undefined;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.proximity = new Proximity(sim);
    this.terrain = new Terrain(sim);
    this.avoidance = new Avoidance(sim, this.proximity, this.terrain);
  }

  /** Call it once the state shows what the event tells: the observer reads both. */
  emit(event: WorldEvent): void {
    this.sim.events.push(event);
    this.observer?.event(event);
  }
}
