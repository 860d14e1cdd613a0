import type { UnitState, Vector, World } from 'hitframe';
import { CREATURE_STATS } from '../units/index.js';
import { distance, nearest, offset } from './geometry.js';
import type { CampSite } from './chart.js';
import { NEUTRAL } from './teams.js';

/** How near its spot a creature must come to be home. */
const HOME_DISTANCE = 30;

/** Creatures that rest until one is hurt, fight together, give up at the clearing's edge, and come back when killed. */
export class Camp {
  readonly site: CampSite;
  readonly #world: World;
  /** The living creatures' ids, and where each stands at rest. */
  readonly #homes = new Map<number, Vector>();
  #mood: 'resting' | 'fighting' | 'returning' = 'resting';
  /** The champions who have hurt it in this fight. */
  readonly #foeIds = new Set<number>();
  #spawnAt = 0;

  constructor(world: World, site: CampSite) {
    this.#world = world;
    this.site = site;
  }

  has(unitId: number): boolean {
    return this.#homes.has(unitId);
  }

  /** One of its creatures has been hurt. */
  provoke(attackerId: number): void {
    if (this.#mood === 'returning') return;
    if (this.#mood === 'resting') this.#foeIds.clear();
    this.#mood = 'fighting';
    this.#foeIds.add(attackerId);
  }

  bury(unitId: number): void {
    this.#homes.delete(unitId);
    this.#spawnAt = this.#world.time + CREATURE_STATS[this.site.creature].data.respawnSeconds;
  }

  /** `everyCreature` is that of all camps. New creatures are born at `level`. */
  update(everyCreature: readonly UnitState[], level: number): void {
    if (this.#homes.size === 0) {
      if (this.#world.time >= this.#spawnAt) this.#spawn(level);
      return;
    }
    if (this.#mood === 'resting') return;
    const creatures = everyCreature.filter((creature) => this.has(creature.id));
    if (this.#mood === 'fighting') this.#fight(creatures);
    else this.#return(creatures);
  }

  #spawn(level: number): void {
    for (const spot of this.site.spots) {
      const position = offset(this.site.position, spot.x, spot.y);
      this.#homes.set(this.#world.spawn(this.site.creature, { team: NEUTRAL, position, level }), position);
    }
    this.#mood = 'resting';
  }

  #fight(creatures: readonly UnitState[]): void {
    const foes = [...this.#foeIds]
      .flatMap((id) => this.#world.unit(id) ?? [])
      .filter((unit) => unit.alive && this.#world.sees(NEUTRAL, unit.id));
    const foe = nearest(foes, this.site.position);
    const luredOut = creatures.some(
      ({ position }) => distance(position, this.site.position) > this.site.radius,
    );
    if (!foe || luredOut) {
      this.#mood = 'returning';
      return this.#return(creatures);
    }
    for (const creature of creatures) {
      if (creature.action) continue;
      this.#world.order(
        creature.id,
        this.#canBreathe(creature, foe)
          ? { type: 'cast', slot: 'Q', position: foe.position }
          : { type: 'attack', targetId: foe.id },
      );
    }
  }

  #canBreathe(creature: UnitState, foe: UnitState): boolean {
    const range = creature.definition.abilities?.Q.range;
    if (typeof range !== 'number' || creature.abilities.Q.readyAt > this.#world.time) return false;
    return distance(creature.position, foe.position) < range;
  }

  /** They heal all the way, so that luring them to and fro gains nothing. */
  #return(creatures: readonly UnitState[]): void {
    this.#mood = 'resting';
    for (const { id, position, health, stats } of creatures) {
      const home = this.#homes.get(id) ?? position;
      const isHome = distance(position, home) < HOME_DISTANCE;
      if (health < stats.health) this.#world.heal(id, { amount: stats.health });
      this.#world.order(id, isHome ? { type: 'stop' } : { type: 'move', position: home });
      if (!isHome) this.#mood = 'returning';
    }
  }
}
