import { Separator } from '../collision/index.js';
import { Tallies } from './effects/tally.js';
import type { Order, PendingDamage, WorldEvent } from './events.js';
import { Avoidance } from './movement/avoidance.js';
import type { Rulebook } from './rules/rulebook.js';
import { Scratch } from './scratch.js';
import { Lookouts } from './sight/lookouts.js';
import type { Ground } from './space/ground.js';
import type { Hindsight } from './space/hindsight.js';
import { Proximity } from './space/proximity.js';
import type { Strike, Unit } from './state/entities.js';
import type { Observer, Simulation } from './state/simulation.js';
import { Crossings } from './zones/crossings.js';

/** An order for an exact time. */
export interface Input {
  readonly time: number;
  readonly unitId: number;
  /** Checked, and frozen. */
  readonly order: Readonly<Order>;
  /** For a cast or a release. See `Strike.lag`. */
  readonly lag: number;
  /** Given the function that gives the order, which it may leave uncalled. It must not change the world. */
  readonly around?: (give: () => void) => void;
}

/** What every part of a world is given: its state and ground, with the caches and hooks that a clone makes afresh. */
export class Context {
  readonly sim: Simulation;
  readonly ground: Ground;
  readonly proximity: Proximity;
  readonly avoidance: Avoidance;
  readonly crossings: Crossings;
  readonly lookouts: Lookouts;
  readonly tallies = new Tallies();
  readonly scratch = new Scratch();
  readonly separator = new Separator();
  adjustDamage: ((hit: PendingDamage) => number) | undefined = undefined;
  rules: Rulebook | undefined = undefined;
  observer: Observer | undefined = undefined;
  hindsight: Hindsight | undefined = undefined;
  /** Set in a replica's prediction, where other units are only stand-ins. `take` is true of a blow at one of those. */
  standIns: { take(blow: Strike, target: Unit): boolean } | undefined = undefined;
  /** Clients' orders, in order of time. Each is given within the tick that reaches it. */
  readonly inputs: Input[] = [];
  /** Within a tick, plans reach to its end. Between ticks there is no need: the next begins by making them. */
  isStepping = false;

  constructor(sim: Simulation, ground: Ground) {
    this.sim = sim;
    this.proximity = new Proximity(sim);
    this.ground = ground;
    this.avoidance = new Avoidance(sim, this.proximity, ground);
    this.lookouts = new Lookouts(sim, this.proximity, ground);
    this.crossings = new Crossings(this);
  }

  /** Call it once the state shows what the event tells: the observer reads both. */
  emit(event: WorldEvent): void {
    this.sim.events.push(event);
    this.observer?.event(event);
    this.rules?.hear(event);
  }
}
