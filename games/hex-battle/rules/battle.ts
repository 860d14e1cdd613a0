import type { Vector } from 'hitframe';
import { FrameEventManager, type ProjectileImpact, ProjectileSystem, type SoundPlayer } from 'hitframe/pixi';
import type { Container } from 'pixi.js';
import type { Creature } from './creatures.js';
import { Fighter } from './fighter.js';
import { firstStep, type Hex, HEX_SIZE, HEXES, standingPlace, stepsBetween } from './hex.js';
import type { Placement, Team } from './rounds.js';

/** Seconds. Every step is this long, so neither the speed nor the frame rate can change a fight. */
const STEP = 1 / 120;
const BLOCKED_WAIT = 0.1;
const POISON_TICKS = 3;
/** How far lightning leaps, in hexes, and the part of its damage that goes with it. */
const LEAP_RANGE = 2;
const LEAP_DAMAGE = 0.7;
/** After this many seconds, damage grows, so that two healers cannot fight for ever. */
const OVERTIME = 40;

export type HealthChange = 'hit' | 'heavy' | 'poison' | 'heal';

/** What a battle needs of whatever shows it. */
export interface Venue {
  /** For what flies, and for what lies under the creatures. */
  air: Container;
  ground: Container;
  sound: SoundPlayer | false;
  muzzleOf(creature: Creature): Vector;
  showChange(fighter: Fighter, amount: number, kind: HealthChange): void;
}

/** Two armies on the board. They stand until `fighting` is set. */
export class Battle {
  /** A fighter is its own id. */
  readonly projectiles: ProjectileSystem<Fighter, Fighter>;
  fighters: readonly Fighter[] = [];
  fighting = false;
  /** Set by the last kill. Nothing is hurt after that. */
  winner: Team | undefined;
  /** Seconds of fighting. */
  time = 0;
  readonly #venue: Venue;
  readonly #frameEvents: FrameEventManager<Fighter, Fighter>;
  /** For each leaping shot in flight, those whom its chain has struck. */
  readonly #chains = new Map<string | number, Fighter[]>();
  #unspent = 0;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.projectiles = new ProjectileSystem({
      container: venue.air,
      ground: venue.ground,
      sound: venue.sound,
      hexSize: HEX_SIZE,
      // A shot whose target is not found vanishes, as all do once the fight is over.
      getUnit: (fighter: Fighter) => (this.fighting ? fighter : undefined),
      onImpact: (impact) => this.#land(impact),
    });
    this.#frameEvents = new FrameEventManager(this.projectiles);
  }

  setOut(placements: readonly Placement[]): void {
    this.projectiles.clear();
    this.#chains.clear();
    this.fighting = false;
    this.winner = undefined;
    this.time = 0;
    // Fighters act in turn, by their hexes: the order in which they were bought must not count.
    this.fighters = placements
      .toSorted((a, b) => HEXES.indexOf(a.hex) - HEXES.indexOf(b.hex))
      .map((placement) => this.#enlist(placement));
  }

  /** Takes as many whole steps as fit, and keeps the rest of the time for the next call. */
  advance(seconds: number): void {
    for (this.#unspent += seconds; this.#unspent >= STEP; this.#unspent -= STEP) this.#step();
  }

  #step(): void {
    if (this.fighting) this.time += STEP;
    for (const fighter of this.fighters) fighter.move(STEP);
    this.projectiles.update(STEP);
    for (const fighter of this.fighters) {
      this.#tickPoison(fighter);
      if (fighter.isFree) {
        if (this.fighting) this.#decide(fighter);
        else fighter.show('idle');
      }
      // After the projectiles have moved, so that a new one starts at the bow, on the release frame.
      fighter.animate(STEP);
    }
  }

  #enlist(placement: Placement): Fighter {
    const { creature, hex } = placement;
    const fighter: Fighter = new Fighter(placement, this.#venue.muzzleOf(creature), (keyframe) => {
      const context = { sourceUnitId: fighter, targetUnitId: fighter.target, velocity: creature.velocity };
      if (this.fighting) this.#frameEvents.triggerEvent(keyframe, context);
    });
    // So that an army does not breathe as one.
    fighter.animate((0.13 * (hex.row + 3 * hex.column)) % 0.8);
    return fighter;
  }

  /** The living enemies of `fighter` within `range` of `hex`, nearest first. */
  #enemiesNear(fighter: Fighter, hex: Hex, range: number): Fighter[] {
    return this.fighters
      .filter((other) => other.alive && other.team !== fighter.team && stepsBetween(hex, other.hex) <= range)
      .sort((a, b) => stepsBetween(hex, a.hex) - stepsBetween(hex, b.hex));
  }

  #decide(fighter: Fighter): void {
    const { range, period } = fighter.creature;
    if (!fighter.target?.alive || stepsBetween(fighter.hex, fighter.target.hex) > range)
      fighter.target = this.#enemiesNear(fighter, fighter.hex, range).at(0);
    if (fighter.target) {
      fighter.face(fighter.target.position);
      if (fighter.cooldown > 0) return fighter.show('idle');
      fighter.cooldown = period;
      return fighter.animator.playAnimation('attack');
    }
    const step = firstStep(
      fighter.hex,
      (hex) => !this.fighters.some((other) => other.alive && other.hex === hex),
      (hex) => this.#enemiesNear(fighter, hex, range).length > 0,
    );
    if (!step) {
      fighter.patience = BLOCKED_WAIT;
      return fighter.show('idle');
    }
    fighter.hex = step;
    fighter.face(standingPlace(step));
    fighter.show('walk');
  }

  #land({ projectileId, sourceUnitId: source, target }: ProjectileImpact<Fighter, Fighter>): void {
    const struck = this.#chains.get(projectileId) ?? [];
    this.#chains.delete(projectileId);
    if (!source || !target || !this.fighting) return;
    const { damage, giantSlayer, splash, drain, poison, chill = 0, stun, leaps = 0 } = source.creature;
    const doubled = giantSlayer && target.size === 'large';
    const overtime = 1 + Math.max(0, this.time - OVERTIME) / 5;
    const amount = damage * (doubled ? 2 : 1) * overtime * struck.reduce((part) => part * LEAP_DAMAGE, 1);

    this.#hurt(target, amount, source, doubled ? 'heavy' : 'hit');
    if (splash) {
      for (const other of this.#enemiesNear(source, target.hex, 1)) {
        if (other !== target) this.#hurt(other, amount * splash, source, 'hit');
      }
    }
    if (drain) this.#heal(source, damage * drain);
    if (struck.length < leaps) this.#leap(source, [...struck, target]);
    if (!target.alive) return;
    target.chill = Math.max(target.chill, chill);
    if (poison)
      target.poison = {
        damage: poison / POISON_TICKS,
        ticks: POISON_TICKS,
        wait: target.poison?.wait ?? 1,
        source,
      };
    if (stun) {
      target.stun = stun;
      // Starting another clip drops the release keyframe.
      if (target.clip === 'attack') target.show('idle');
    }
  }

  #leap(source: Fighter, struck: Fighter[]): void {
    const last = struck[struck.length - 1];
    const next = this.#enemiesNear(source, last.hex, LEAP_RANGE).find((enemy) => !struck.includes(enemy));
    if (!next) return;
    const projectileType = source.creature.projectile;
    const id = this.projectiles.spawn({
      sourceUnitId: source,
      targetUnitId: next,
      projectileType,
      spawnPosition: last.chest,
    });
    if (id !== undefined) this.#chains.set(id, struck);
  }

  #tickPoison(fighter: Fighter): void {
    const { poison } = fighter;
    if (!poison || !fighter.alive || (poison.wait -= STEP) > 0) return;
    poison.wait += 1;
    if (--poison.ticks === 0) fighter.poison = undefined;
    this.#hurt(fighter, poison.damage, poison.source, 'poison');
  }

  #hurt(victim: Fighter, amount: number, source: Fighter, kind: HealthChange): void {
    if (!victim.alive || !this.fighting) return;
    const damage = Math.round(amount);
    const lost = Math.min(victim.health, damage);
    source.dealt += lost;
    victim.taken += lost;
    victim.changeHealth(-lost);
    this.#venue.showChange(victim, damage, kind);
    if (victim.alive) return;
    this.projectiles.impacts.playSound('death', victim.position);
    if (this.fighters.some(({ alive, team }) => alive && team === victim.team)) return;
    this.winner = source.team;
    this.fighting = false;
  }

  #heal(fighter: Fighter, amount: number): void {
    if (!fighter.alive || fighter.health === fighter.creature.health) return;
    fighter.changeHealth(Math.round(amount));
    this.#venue.showChange(fighter, Math.round(amount), 'heal');
    this.projectiles.impacts.play('heal_glow', fighter.chest);
  }
}
