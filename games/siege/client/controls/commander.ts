import type { AbilityDefinition, Order, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { middleOf } from '../../rules/geometry.js';
import type { SiegeCommand, CastSlot } from '../../rules/protocol.js';
import { along, atRank, bodyRadius, directionTo, distance, isProtected, targetsAllies } from '../cast.js';
import { whyNoRank } from '../hud/reasons.js';
import type { Moment } from '../moment.js';
import type { Aim } from '../scene/guides.js';
import type { Scene } from '../scene/scene.js';
import { enemiesOf, mostHurt, nearest, targetsOf } from './targeting.js';

interface Outlet {
  order(id: number, order: Order): void;
  command(command: SiegeCommand): void;
}

/** How far from the cursor a targeted ability finds its target. */
const SNAP = 120;
/** How far an ability without a range of its own, such as a cone, looks for a target. */
const CLOSE_RANGE = 260;
/** How far short of an enemy a lunge stops. */
const ARMS_LENGTH = 16;

function isLunge(ability: AbilityDefinition | undefined): boolean {
  return ability?.targetType === 'point' && ability.dash !== undefined;
}

/** Turns what the player means into orders, whether it came from a mouse, a key or a thumb. */
export class Commander {
  /** The last order that was given. */
  lastOrder: Order | undefined;

  readonly #outlet: Outlet;
  readonly #scene: Scene;
  readonly #complain: (text: string) => void;
  #moment: Moment | undefined;

  constructor(outlet: Outlet, scene: Scene, complain: (text: string) => void) {
    this.#outlet = outlet;
    this.#scene = scene;
    this.#complain = complain;
  }

  /** Orders are judged against the last picture drawn, which is what the player was looking at. */
  see(moment: Moment): void {
    this.#moment = moment;
  }

  get hero(): ViewUnit | undefined {
    return this.#moment?.view.state.progress?.phase === 'playing' ? this.#moment.hero : undefined;
  }

  ability(slot: string): AbilityDefinition | undefined {
    return this.hero?.definition.abilities?.[slot];
  }

  rangeOf(slot: CastSlot): number {
    return atRank(this.ability(slot)?.range, this.hero?.abilities[slot]?.rank ?? 1) || CLOSE_RANGE;
  }

  enemyAt(point: Vector, slack: number): ViewUnit | undefined {
    return this.hero && this.#scene.renderer.pick(point, enemiesOf(this.hero), slack);
  }

  /** Attacks the enemy at `point`, or else walks there. */
  actAt(point: Vector, slack: number): void {
    const enemy = this.enemyAt(point, slack);
    if (enemy) this.attack(enemy);
    else this.go('move', point);
  }

  go(type: 'move' | 'attackMove', { x, y }: Vector): void {
    const bounds = this.#moment?.map?.bounds;
    if (!bounds) return;
    const position = {
      x: Math.min(bounds.x + bounds.width, Math.max(bounds.x, x)),
      y: Math.min(bounds.y + bounds.height, Math.max(bounds.y, y)),
    };
    this.#give({ type, position });
  }

  attack(target: ViewUnit): void {
    if (!this.#canAct('attack')) return;
    if (isProtected(target)) this.#complain('Destroy the tower before it first');
    else this.#give({ type: 'attack', targetId: target.id });
  }

  attackNearest(): void {
    const { hero } = this;
    if (!hero || !this.#canAct('attack')) return;
    const enemies = this.#moment!.view.units.filter(enemiesOf(hero));
    const reach = hero.stats.attackRange + bodyRadius(hero) + CLOSE_RANGE;
    const target = nearest(enemies, hero.position, { reach, championBonus: 150 });
    if (target) this.attack(target);
    else this.#complain('No enemy is near');
  }

  stop(): void {
    this.#give({ type: 'stop' });
  }

  rankUp(slot: CastSlot): void {
    const { hero } = this;
    const seat = this.#moment?.seat;
    if (!hero || !seat) return;
    const refusal = whyNoRank(seat, slot, hero.abilities[slot].rank);
    if (refusal) this.#complain(refusal);
    // The server judges for itself: it may know of a level that is not yet on show.
    if (slot !== 'T') this.#outlet.command({ type: 'rankUp', slot });
  }

  /** Where the ability would go if it were cast at `point` now. */
  aimAt(slot: CastSlot, point: Vector): Aim {
    const { hero } = this;
    const ability = this.ability(slot);
    if (hero && isLunge(ability)) return this.#lunge(hero, slot, point, this.enemyAt(point, 0));
    if (!hero || ability?.targetType !== 'unit') return { slot, point };
    const isTarget = targetsOf(hero, ability);
    const target =
      this.#scene.renderer.pick(point, isTarget) ??
      nearest(this.#moment!.view.units.filter(isTarget), point, { reach: SNAP, championBonus: SNAP / 2 }) ??
      (targetsAllies(ability) ? hero : undefined);
    return { slot, point, target };
  }

  /** The likeliest aim, for a player who has only tapped the ability. */
  aimUnaided(slot: CastSlot): Aim | undefined {
    const { hero } = this;
    const ability = this.ability(slot);
    if (!hero || !ability) return undefined;
    if (ability.summon) return { slot, point: this.#wardSpot(hero, this.rangeOf(slot)) };
    const reach = this.rangeOf(slot) + 2 * bodyRadius(hero);
    const candidates = this.#moment!.view.units.filter(targetsOf(hero, ability));
    const target = targetsAllies(ability)
      ? mostHurt(candidates, hero.position, reach)
      : nearest(candidates, hero.position, { reach, championBonus: reach });
    if (!target) return { slot, point: along(hero.position, hero.facing, this.rangeOf(slot)) };
    if (isLunge(ability)) return this.#lunge(hero, slot, target.position, target);
    const { x, y } = target.position;
    // A shot is aimed at the body, and anything else at the feet.
    const height = ability.projectile ? (target.definition.hurtShape?.offset?.y ?? 0) : 0;
    return { slot, point: { x, y: y + height }, target };
  }

  cast({ slot, point, target }: Aim): void {
    if (!this.#canAct('cast')) return;
    const targetType = this.ability(slot)?.targetType;
    if (targetType === 'self') this.#give({ type: 'cast', slot });
    else if (targetType !== 'unit') this.#give({ type: 'cast', slot, position: point });
    else if (target) this.#give({ type: 'cast', slot, targetId: target.id });
    else this.#complain('That ability needs a target');
  }

  /** It ends in front of `target`, and no farther off than its range, which the champion would first walk into. */
  #lunge(hero: ViewUnit, slot: CastSlot, point: Vector, target: ViewUnit | undefined): Aim {
    const goal = target?.position ?? point;
    const room = target ? bodyRadius(hero) + bodyRadius(target) + ARMS_LENGTH : 0;
    const length = Math.min(Math.max(1, distance(hero.position, goal) - room), this.rangeOf(slot));
    return { slot, point: along(hero.position, directionTo(hero.position, goal, hero.facing), length) };
  }

  #canAct(deed: 'attack' | 'cast'): boolean {
    if (this.hero?.alive === false) this.#complain(`You cannot ${deed} while dead`);
    return this.hero?.alive ?? false;
  }

  /** The nearest brush in range, or else straight ahead. */
  #wardSpot({ position, facing }: ViewUnit, range: number): Vector {
    const [nearestBrush] = (this.#moment!.map?.brush ?? [])
      .map(middleOf)
      .filter((middle) => distance(position, middle) <= range)
      .sort((a, b) => distance(position, a) - distance(position, b));
    return nearestBrush ?? along(position, facing, range);
  }

  #give(order: Order): void {
    if (!this.hero?.alive) return;
    this.lastOrder = order;
    this.#outlet.order(this.hero.id, order);
  }
}
