import type { Order, UnitState, World } from 'hitframe';
import { healthFraction } from '../../units/index.js';
import type { SiegeMap } from '../chart.js';
import { distance } from '../geometry.js';
import type { Random } from '../random.js';
import type { Seat } from '../seat.js';
import { chooseCast, chooseWard } from './casting.js';
import { Scene } from './scene.js';
import type { Scouting } from './scouting.js';
import { avoidTower, fight, hunt, lastHit, push, shelter, type Intent } from './tactics.js';

/** The shares of health at which a bot goes home, and comes back out. */
const RETREAT_HEALTH = 0.25;
const RECOVERED_HEALTH = 0.9;
/** The chance each beat that it notices a moment to cast. Below 1, so that a team does not fire as one. */
const ALERTNESS = 0.5;
/** A walk that would end this near where the champion is, or is already going, is not worth an order. */
const NEAR_ENOUGH = 50;
/** For this long a stand-in only keeps the champion safe. It is time enough for a reload. */
export const SHORT_ABSENCE_SECONDS = 20;

function isRedundant(order: Order, self: UnitState): boolean {
  if (order.type === 'stop') return self.order === undefined;
  if (order.type !== 'move') return false;
  const bound = self.order === undefined ? self.position : self.order.type === 'move' && self.order.position;
  return bound && distance(bound, order.position) < NEAR_ENOUGH;
}

/** Drives a seat with the orders that a player could give. It knows a champion only by the hints in its definition. */
export class Bot {
  readonly seat: Seat;
  readonly #world: World;
  readonly #map: SiegeMap;
  readonly #random: Random;
  #intent: Intent = { order: { type: 'stop' } };
  #reconsiderAt = 0;
  #retreating = false;
  /** Above 1 it overrates its chances. It drifts, which is what makes fights break out between even teams. */
  #nerve = 1;

  constructor(world: World, map: SiegeMap, seat: Seat, random: Random) {
    this.#world = world;
    this.#map = map;
    this.seat = seat;
    this.#random = random;
  }

  think(scouting: Scouting): void {
    const { seat } = this;
    // A stand-in leaves the points to their owner.
    if (seat.rankPoints > 0 && seat.driver === 'bot')
      seat.champion.definition.data.bot.rankOrder.some((slot) => seat.rankUp(slot));
    const self = this.#world.unit(seat.unitId);
    // A new order would cancel the blow that it is winding up.
    if (!self?.alive || self.action) return;
    if (this.#random.chance(0.05)) this.#nerve = this.#random.between(0.85, 1.4);

    const scene = new Scene(self, seat, scouting, this.#map);
    const { time } = this.#world;
    if (seat.driver === 'away' && time < seat.awaySince + SHORT_ABSENCE_SECONDS)
      return this.#give(shelter(scene), self);
    if (time >= this.#reconsiderAt) {
      this.#intent = this.#decide(scene);
      this.#reconsiderAt = time + (this.#intent.seconds ?? 0);
    }
    const cast = this.#random.chance(ALERTNESS)
      ? (chooseCast(seat.champion.definition, scene, this.#intent, time, this.#random) ??
        chooseWard(scene, this.#intent, time))
      : undefined;
    this.#give(cast ?? this.#intent.order, self);
  }

  #give(order: Order, self: UnitState): void {
    if (!isRedundant(order, self)) this.#world.order(self.id, order);
  }

  /** The first tactic that applies wins. */
  #decide(scene: Scene): Intent {
    this.#retreating = healthFraction(scene.self) < (this.#retreating ? RECOVERED_HEALTH : RETREAT_HEALTH);
    if (this.#retreating) return { order: { type: 'move', position: this.seat.spawnPoint } };
    return avoidTower(scene) ?? fight(scene, this.#nerve) ?? lastHit(scene) ?? hunt(scene) ?? push(scene);
  }
}
