import { FrameEventManager, type ProjectileImpact, ProjectileSystem, type SoundPlayer } from 'hitframe/pixi';
import { Container } from 'pixi.js';
import type { Assets } from './assets.js';
import { Fighter, standingPlace } from './fighter.js';
import { firstStep, type Hex, HEX_SIZE, stepsBetween } from './hex.js';
import { FloatingNumbers } from './numbers.js';
import type { Placement, Team } from './rounds.js';

const POISON_TICKS = 3;
/** How far lightning leaps, in hexes, and the part of its damage that goes with it. */
const LEAP_RANGE = 2;
const LEAP_DAMAGE = 0.7;
/** After this many seconds, damage grows, so that two healers cannot fight for ever. */
const OVERTIME = 40;
const COLORS = { hit: 0xfffdf2, heavy: 0xffd048, poison: 0xc4f55c, heal: 0x55bd9a };

/** Two armies on the board. They stand until `fighting` is set. */
export class Battle {
  readonly container = new Container();
  /** A fighter is its own id. */
  readonly projectiles: ProjectileSystem<Fighter, Fighter>;
  readonly numbers = new FloatingNumbers();
  fighters: Fighter[] = [];
  fighting = false;
  readonly #assets: Assets;
  readonly #frameEvents: FrameEventManager<Fighter, Fighter>;
  readonly #bodies = new Container({ sortableChildren: true });
  readonly #bars = new Container();
  /** For each leaping shot in flight, those whom its chain has struck. */
  readonly #chains = new Map<string | number, Fighter[]>();
  #time = 0;

  constructor(assets: Assets, sound: SoundPlayer | false) {
    this.#assets = assets;
    const [ground, air] = [new Container(), new Container()];
    this.container.addChild(ground, this.#bodies, this.#bars, air, this.numbers.container);
    this.projectiles = new ProjectileSystem({
      container: air,
      ground,
      sound,
      hexSize: HEX_SIZE,
      getUnit: (fighter: Fighter) => fighter,
      onImpact: (impact) => this.#land(impact),
    });
    this.#frameEvents = new FrameEventManager(this.projectiles);
  }

  /** Undefined until one side is down and its last shots have landed. */
  get outcome(): Team | 'draw' | undefined {
    const standing = new Set(this.fighters.filter(({ alive }) => alive).map(({ team }) => team));
    if (standing.size > 1 || this.projectiles.activeCount > 0) return undefined;
    return [...standing][0] ?? 'draw';
  }

  setOut(placements: readonly Placement[]): void {
    for (const { sprite, bar } of this.fighters) for (const part of [sprite, bar]) part.destroy();
    this.projectiles.clear();
    this.#chains.clear();
    this.fighting = false;
    this.#time = 0;
    this.fighters = placements.map((placement) => this.#enlist(placement));
  }

  update(seconds: number): void {
    if (this.fighting) this.#time += seconds;
    this.numbers.update(seconds);
    for (const fighter of this.fighters) fighter.move(seconds);
    this.projectiles.update(seconds);
    for (const fighter of this.fighters) {
      this.#tickPoison(fighter, seconds);
      if (this.fighting && fighter.isFree) this.#decide(fighter);
      // After the projectiles have moved, so that a new one is first seen at the bow, on the release frame.
      fighter.animate(seconds);
    }
  }

  #enlist(placement: Placement): Fighter {
    const { creature, team, hex } = placement;
    const fighter: Fighter = new Fighter(placement, this.#assets.costume(creature, team), (keyframe) => {
      const context = { sourceUnitId: fighter, targetUnitId: fighter.target, velocity: creature.velocity };
      this.#frameEvents.triggerEvent(keyframe, context);
    });
    // So that an army does not breathe as one.
    fighter.animate((0.13 * (hex.row + 3 * hex.column)) % 0.8);
    this.#bodies.addChild(fighter.sprite);
    this.#bars.addChild(fighter.bar);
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
    const inRange = this.#enemiesNear(fighter, fighter.hex, range);
    if (!fighter.target || !inRange.includes(fighter.target)) fighter.target = inRange[0];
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
    if (!step) return fighter.show('idle');
    fighter.hex = step;
    fighter.face(standingPlace(step));
    fighter.show('walk');
  }

  #land({ projectileId, sourceUnitId: source, target }: ProjectileImpact<Fighter, Fighter>): void {
    const struck = this.#chains.get(projectileId) ?? [];
    this.#chains.delete(projectileId);
    if (!source || !target) return;
    const { damage, giantSlayer, splash, drain, poison, chill = 0, stun, leaps = 0 } = source.creature;
    const doubled = giantSlayer && target.size === 'large';
    const overtime = 1 + Math.max(0, this.#time - OVERTIME) / 5;
    const amount = damage * (doubled ? 2 : 1) * LEAP_DAMAGE ** struck.length * overtime;

    this.#hurt(target, amount, source, doubled ? COLORS.heavy : COLORS.hit);
    if (splash) {
      for (const other of this.#enemiesNear(source, target.hex, 1)) {
        if (other !== target) this.#hurt(other, amount * splash, source, COLORS.hit);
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

  #tickPoison(fighter: Fighter, seconds: number): void {
    const { poison } = fighter;
    if (!poison || !fighter.alive || (poison.wait -= seconds) > 0) return;
    poison.wait += 1;
    if (--poison.ticks === 0) fighter.poison = undefined;
    this.#hurt(fighter, poison.damage, poison.source, COLORS.poison);
  }

  #hurt(victim: Fighter, amount: number, source: Fighter, color: number): void {
    if (!victim.alive) return;
    source.dealt += Math.min(victim.health, Math.round(amount));
    this.#change(victim, -amount, color);
    if (!victim.alive) this.projectiles.impacts.playSound('death', victim.position);
  }

  #heal(fighter: Fighter, amount: number): void {
    if (!fighter.alive || fighter.health === fighter.creature.health) return;
    this.#change(fighter, amount, COLORS.heal);
    this.projectiles.impacts.play('heal_glow', fighter.chest);
  }

  #change(fighter: Fighter, amount: number, color: number): void {
    const { x, y } = fighter.position;
    fighter.changeHealth(Math.round(amount));
    this.numbers.show(Math.abs(amount), { x, y: y - fighter.costume.height - 20 }, color);
  }
}
