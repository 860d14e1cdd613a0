import { RoundedBox, type Vector } from '../../collision/index.js';
import {
  abilityIn,
  affects,
  atRank,
  attackClipSpeed,
  type Effect,
  gapBetween,
  type ActionKind,
  type Order,
  readPoint,
} from '../../combat/index.js';
import { Hit } from '../../terrain/index.js';
import type { Scene, SceneUnit } from '../format/scene.js';

// The client's guess at what the server's rules will make of an order, from the newest data.

/** Covers the rounding of positions and mana on the wire. */
const SLACK = 0.25;

/** An action that is under way, or is expected to be. Times are the world's. */
export interface Plan {
  readonly actionKind: ActionKind;
  readonly targetId: number;
  readonly start: number;
  readonly speed: number;
}

/** What the unit will be doing when the order arrives. */
export interface Outlook {
  readonly arrival: number;
  /** Whether it is known to differ from the unit's standing order. */
  readonly isNewOrder: boolean;
  /** Its latest action, unless that has been, or is about to be, cancelled. */
  readonly latest: Plan | undefined;
  readonly attackReadyAt: number;
  /** Casts whose mana and cooldown the newest data does not show yet. */
  readonly unpaid: readonly Plan[];
}

/** The action that `order` will start as it arrives, if any, and the point that it faces. */
export function foresee(
  scene: Scene,
  unit: SceneUnit,
  order: Readonly<Order>,
  outlook: Outlook,
): (Plan & { readonly point: Vector }) | undefined {
  const { arrival, latest } = outlook;
  if (!unit.alive || suffers(unit, arrival, 'stun', 'knockback', 'taunt', 'fear')) return undefined;
  if (latest?.actionKind.ability && latest.start + latest.actionKind.timeline.backswing > arrival)
    return undefined;
  if (order.type === 'cast') return foreseeCast(scene, unit, order, outlook);
  if (order.type === 'attack') return foreseeAttack(scene, unit, scene.unit(order.targetId), outlook);
  if (order.type !== 'hold' && order.type !== 'attackMove') return undefined;

  const enemies = scene.units.filter(
    (other) =>
      other.alive &&
      other.team !== unit.team &&
      !isUntargetable(other, arrival) &&
      canStrike(scene, unit, other),
  );
  const gaps = enemies.map((enemy) => gapBetween(bodyOf(unit), bodyOf(enemy)));
  const nearest = gaps.reduce((best, gap, index) => (gap < gaps[best] ? index : best), 0);
  return foreseeAttack(scene, unit, enemies.at(nearest), outlook);
}

/** When the plan's wind-up ends. */
export function firstKeyTime({ actionKind, start, speed }: Plan): number {
  return start + actionKind.timeline.beats[actionKind.timeline.keyBeats[0]].offset / speed;
}

function foreseeAttack(
  scene: Scene,
  unit: SceneUnit,
  target: SceneUnit | undefined,
  { arrival, latest, attackReadyAt, isNewOrder }: Outlook,
): ReturnType<typeof foresee> {
  const { attackSpeed } = unit.stats;
  if (!target?.alive || target.team === unit.team || attackSpeed === 0) return undefined;
  if (suffers(unit, arrival, 'disarm') || isUntargetable(target, arrival)) return undefined;
  if (!canStrike(scene, unit, target)) return undefined;
  const refunded =
    latest &&
    !latest.actionKind.ability &&
    (isNewOrder || latest.targetId !== target.id) &&
    firstKeyTime(latest) > arrival;
  if (attackReadyAt > arrival && !refunded) return undefined;

  const actionKind = unit.kind.actionKinds[0];
  const speed = attackClipSpeed(unit.kind, attackSpeed);
  return { actionKind, targetId: target.id, start: arrival, speed, point: target };
}

function foreseeCast(
  scene: Scene,
  unit: SceneUnit,
  order: Extract<Order, { type: 'cast' }>,
  { arrival, unpaid }: Outlook,
): ReturnType<typeof foresee> {
  const actionKind = abilityIn(unit.kind, order.slot);
  if (!actionKind?.ability) return undefined;
  const { targetType, range = 0, cooldown = 0, dash } = actionKind.ability;
  const { rank, readyAt, charges = 1 } = unit.abilities[order.slot];
  const owed = unpaid.reduce(
    (sum, plan) => sum + manaCostOf(unit, plan.actionKind),
    manaCostOf(unit, actionKind),
  );
  const justCast =
    Math.max(charges, 1) <=
    unpaid.filter((plan) => plan.actionKind === actionKind && paidAt(plan) + atRank(cooldown, rank) > arrival)
      .length;
  if (rank === 0 || readyAt > arrival || justCast || unit.manaBy(arrival) < owed - SLACK) return undefined;
  if (suffers(unit, arrival, 'silence') || (dash && suffers(unit, arrival, 'root'))) return undefined;

  const named = scene.unit(order.targetId ?? 0);
  const target = targetType === 'unit' ? named : undefined;
  const point = targetType === 'self' ? unit : targetType === 'unit' ? target : (order.position ?? named);
  if (!point || (target && !affects(actionKind.payload, unit.team, target))) return undefined;
  if (target && target !== unit && isUntargetable(target, arrival)) return undefined;
  const gap = gapBetween(bodyOf(unit), target ? bodyOf(target) : readPoint(point, new RoundedBox()));
  if ((targetType === 'unit' || targetType === 'point') && gap > atRank(range, rank) + SLACK)
    return undefined;
  if (target && !hasClearLine(scene, unit, target)) return undefined;
  return { actionKind, targetId: target?.id ?? 0, start: arrival, speed: 1, point };
}

function canStrike(scene: Scene, unit: SceneUnit, target: SceneUnit): boolean {
  const gap = gapBetween(bodyOf(unit), bodyOf(target));
  return gap <= unit.stats.attackRange + SLACK && hasClearLine(scene, unit, target);
}

/** As in the world, the centre of a unit's mask stands in for a point of it that lies in or beyond a wall. */
function hasClearLine({ map }: Scene, unit: SceneUnit, target: SceneUnit): boolean {
  const isClear = (from: Vector, to: Vector): boolean =>
    !map.terrain.cast(
      readPoint(from, new RoundedBox()),
      { x: to.x - from.x, y: to.y - from.y },
      'shots',
      new Hit(),
    );
  const onSideOf = (owner: SceneUnit, point: Vector): Vector =>
    isClear(bodyOf(owner), point) ? point : bodyOf(owner);
  return (
    unit === target ||
    isClear(onSideOf(unit, unit), onSideOf(target, target.hurtShapeAt(target, new RoundedBox())))
  );
}

function manaCostOf(unit: SceneUnit, { ability, slot }: ActionKind): number {
  return atRank(ability!.manaCost ?? 0, unit.abilities[slot].rank);
}

function paidAt(plan: Plan): number {
  return plan.actionKind.ability!.commitAt === 'castPoint' ? firstKeyTime(plan) : plan.start;
}

export function suffers({ effects }: SceneUnit, time: number, ...types: Effect['type'][]): boolean {
  const lasting = effects.filter(({ endsAt }) => endsAt > time).map(({ type }) => type);
  return !lasting.includes('unstoppable') && types.some((type) => lasting.includes(type));
}

function isUntargetable({ effects }: SceneUnit, time: number): boolean {
  return effects.some(({ type, endsAt }) => type === 'untargetable' && endsAt > time);
}

function bodyOf({ kind, x, y }: SceneUnit): RoundedBox {
  return Object.assign(new RoundedBox(), kind.body, { x: x + kind.body.x, y: y + kind.body.y });
}
