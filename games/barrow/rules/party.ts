import type { EventOf, Vector, World } from 'hitframe';
import type { Player } from 'hitframe/server';
import { plus } from './geometry.js';
import { HERO } from './hero.js';
import { PARTY_SIZE, type Seat, type Tally } from './protocol.js';

const PARTY = 0;
/** Where each seat stands, from a room's start. */
const PLACES = [
  { x: 0, y: -14 },
  { x: 0, y: 14 },
  { x: -28, y: -14 },
  { x: -28, y: 14 },
];
/** Seconds for which one who is away is waited for. After that, a newcomer may have the seat. */
export const SHORT_ABSENCE = 15;
const MOST_DEPARTED = 32;

interface Visit {
  /** Known once they have asked for a hero. It never leaves here. */
  key?: string;
  awaySince?: number;
}

interface Hero extends Tally, Pick<Seat, 'colour' | 'fellTo'> {
  player: Player;
  key: string;
  name: string;
}

/** Who is at the match, and whose each hero is. */
export class Party {
  readonly #world: World;
  readonly #visits = new Map<Player, Visit>();
  readonly #heroes = new Set<Hero>();
  /** How those who left this room stood, by their keys, so that leaving heals nobody. */
  readonly #departed = new Map<string, { health: number; position: Vector; fellTo?: string }>();

  constructor(world: World) {
    this.#world = world;
  }

  get seats(): Seat[] {
    return Array.from(this.#heroes, ({ player, name, unitId, colour, fellTo }) => ({
      playerId: player.id,
      name,
      unitId,
      colour,
      away: this.#isAway(player),
      fellTo,
    }));
  }

  get tallies(): Tally[] {
    return Array.from(this.#heroes, ({ unitId, dealt, taken }) => ({
      unitId,
      dealt: Math.round(dealt),
      taken: Math.round(taken),
    }));
  }

  /** Whether somebody is here to see it, and no hero stands whose player is here or is still waited for. */
  get isBeaten(): boolean {
    const heroes = [...this.#heroes];
    return (
      heroes.some(({ player }) => !this.#isAway(player)) &&
      heroes.every(({ player, unitId }) => !this.#world.unit(unitId)!.alive || this.#isLongGone(player))
    );
  }

  /** False if no seat could be theirs. One whose player is away could be: this may be that player, in a new tab. */
  admit(player: Player): boolean {
    if (!this.#visits.has(player)) {
      const present = [...this.#visits.keys()].filter((each) => !this.#isAway(each));
      if (present.length >= PARTY_SIZE) return false;
      this.#visits.set(player, {});
    }
    const hero = this.#heroOf(player);
    if (hero) player.control([hero.unitId]);
    return true;
  }

  /** Gives the player the hero that a closed tab of theirs has left. Otherwise they wait for `fillSeats`. */
  enter(player: Player, key: string): void {
    this.#visits.get(player)!.key ??= key;
    const own = [...this.#heroes].find((hero) => hero.key === key && this.#isAway(hero.player));
    if (!own || this.#heroOf(player)) return;
    own.player.control([]);
    own.player = player;
    player.control([own.unitId]);
    this.setAway(player, false);
  }

  /** Gives a hero at `start` to each who waits for one, as far as there are seats. */
  fillSeats(start: Vector): void {
    for (const [player, { key }] of this.#visits) {
      if (key === undefined || this.#isAway(player) || this.#heroOf(player)) continue;
      if (this.#heroes.size === PARTY_SIZE) {
        const deserted = [...this.#heroes].find((hero) => this.#isLongGone(hero.player));
        if (!deserted) return;
        this.#dismiss(deserted);
      }
      this.#spawn(player, key, start);
    }
  }

  /** One whose connection has dropped is left in peace. */
  setAway(player: Player, away: boolean): void {
    const visit = this.#visits.get(player)!;
    visit.awaySince = away ? (visit.awaySince ?? this.#world.time) : undefined;
    const hero = this.#heroOf(player);
    if (!hero) return;
    if (away) this.#world.applyEffect(hero.unitId, 'invulnerable', { duration: Infinity });
    else this.#world.removeEffect(hero.unitId, 'invulnerable');
  }

  leave(player: Player): void {
    const hero = this.#heroOf(player);
    if (hero) this.#dismiss(hero);
    this.#visits.delete(player);
  }

  count({ sourceId, targetId, amount, health, cause, abilityId }: EventOf<'DAMAGE'>): void {
    if (cause === 'game') return;
    for (const hero of this.#heroes) {
      if (hero.unitId === sourceId) hero.dealt += amount;
      if (hero.unitId !== targetId) continue;
      hero.taken += amount;
      if (health <= 0) hero.fellTo = abilityId;
    }
  }

  /** Heals the living and raises the fallen. */
  rest(): void {
    const world = this.#world;
    this.#departed.clear();
    for (const { unitId } of this.#heroes) {
      const { alive, position } = world.unit(unitId)!;
      if (alive) world.heal(unitId, { amount: HERO.baseStats.health });
      else world.revive(unitId, position);
    }
  }

  #spawn(player: Player, key: string, start: Vector): void {
    const taken = Array.from(this.#heroes, ({ colour }) => colour);
    const colour = PLACES.findIndex((_, index) => !taken.includes(index));
    const before = this.#departed.get(key);
    this.#departed.delete(key);
    const position = before?.position ?? plus(start, PLACES[colour]);
    const unitId = this.#world.spawn(HERO.id, { team: PARTY, position, revivable: true });
    const wounds = before ? HERO.baseStats.health - before.health : 0;
    if (wounds > 0) this.#world.damage(unitId, { amount: wounds, type: 'true' });
    player.control([unitId]);
    const { name } = player;
    this.#heroes.add({ player, key, name, unitId, colour, fellTo: before?.fellTo, dealt: 0, taken: 0 });
  }

  #dismiss(hero: Hero): void {
    const { health, position } = this.#world.unit(hero.unitId)!;
    this.#departed.set(hero.key, { health, position, fellTo: hero.fellTo });
    const [oldest] = this.#departed.keys();
    if (this.#departed.size > MOST_DEPARTED) this.#departed.delete(oldest);
    this.#heroes.delete(hero);
    hero.player.control([]);
    this.#world.remove(hero.unitId);
  }

  #heroOf(player: Player): Hero | undefined {
    return [...this.#heroes].find((hero) => hero.player === player);
  }

  #isAway(player: Player): boolean {
    return this.#visits.get(player)!.awaySince !== undefined;
  }

  #isLongGone(player: Player): boolean {
    return this.#world.time - (this.#visits.get(player)!.awaySince ?? Infinity) > SHORT_ABSENCE;
  }
}
