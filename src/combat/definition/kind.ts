import { getAttackAnimationSpeed } from '../../animation/index.js';
import { deepFreeze } from '../../base/index.js';
import { readMask, RoundedBox } from '../../collision/index.js';
import { areaOf } from './area-of.js';
import { type Link, listAbilities } from './chains.js';
import {
  ATTACK,
  compilePayload,
  compileProjectile,
  type EffectGroup,
  groupAll,
  groupEffects,
  type PayloadKind,
  type ProjectileKind,
} from './payload.js';
import { fillStats, STAT_NAMES } from './stats.js';
import { isDelivery, layOut, type Timeline } from './timeline.js';
import type { AbilityDefinition, AllStats, ProjectileDefinition, UnitClip, UnitDefinition } from './types.js';

// Definitions with every default filled in. They are frozen throughout, so clones share them.

/** A basic attack or an ability. */
export interface ActionKind {
  /** Its place in `UnitKind.actionKinds`. */
  readonly index: number;
  readonly slot: string;
  /** The index of its slot's own ability, by which ranks and cooldowns are kept. */
  readonly slotIndex: number;
  /** The index of the one that may follow it, or 0. */
  readonly followUp: number;
  /** Undefined for the basic attack. */
  readonly ability: AbilityDefinition | undefined;
  readonly timeline: Timeline;
  readonly payload: PayloadKind;
  readonly projectile: ProjectileKind | undefined;
  readonly selfEffects: readonly EffectGroup[];
  /** What events call `damageFrame` and `castPointFrame`. */
  readonly keyFrame: number;
  /** Whether any of its keyframes strikes an area. */
  readonly strikesArea: boolean;
}

export interface UnitKind {
  /** Its place in the world's list of definitions. */
  readonly index: number;
  readonly definition: UnitDefinition;
  readonly body: RoundedBox;
  readonly hurt: RoundedBox;
  /** How far either shape reaches from the body's centre. */
  readonly extent: number;
  readonly ignoresAbilities: boolean;
  /** At level 1. */
  readonly stats: Readonly<AllStats>;
  /** The built-in ones, and then `customStats`. */
  readonly statNames: readonly string[];
  readonly customStats: readonly string[];
  /** The basic attack, then the slots' abilities, then their follow-ups. */
  readonly actionKinds: readonly ActionKind[];
  /** The slots' abilities alone. */
  readonly slotted: readonly ActionKind[];
  readonly idle: Timeline | undefined;
  readonly walk: Timeline | undefined;
  readonly death: Timeline | undefined;
}

export function compileKind(source: UnitDefinition, index: number): UnitKind {
  // A private copy: later changes to the caller's object must not reach a running world.
  const definition = JSON.parse(JSON.stringify(source)) as UnitDefinition;
  const body = readMask(definition.collision, new RoundedBox());
  const hurt = readMask(definition.hurtShape ?? definition.collision, new RoundedBox());
  const { idle, walk, death } = definition.animations ?? {};
  const links = listAbilities(definition);
  const abilities = links.map((link) => compileAbility(definition, link, links));
  const customStats = Object.keys(definition.customStats ?? {});
  return deepFreeze({
    index,
    definition,
    body,
    hurt,
    extent: Math.max(
      reachOf(body, 0, 0),
      reachOf(hurt, Math.abs(hurt.x) + Math.abs(body.x), Math.abs(hurt.y - body.y)),
    ),
    ignoresAbilities: definition.ignoresAbilities ?? false,
    stats: Object.assign(fillStats(definition.baseStats), definition.customStats),
    statNames: [...STAT_NAMES, ...customStats],
    customStats,
    actionKinds: [compileAttack(definition), ...abilities],
    slotted: abilities.filter(({ index, slotIndex }) => index === slotIndex),
    idle: idle && layOut(idle),
    walk: walk && layOut(walk),
    death: death && layOut(death),
  });
}

export function abilityIn(kind: UnitKind, slot: string): ActionKind | undefined {
  return kind.slotted.find((actionKind) => actionKind.slot === slot);
}

/** Whether `payload`, from a unit of `team`, is meant for `unit`. */
export function affects(
  payload: PayloadKind,
  team: number,
  unit: { alive: boolean; team: number; kind: UnitKind },
): boolean {
  if (!unit.alive || (payload.cause === 'ability' && unit.kind.ignoresAbilities)) return false;
  return payload.affects === 'all' || (payload.affects === 'allies') === (unit.team === team);
}

/** The attack clip's speed: never so low that its last gameplay frame would outlast the period. */
export function attackClipSpeed({ definition, actionKinds }: UnitKind, attackSpeed: number): number {
  const { duration, lastKeyEnd } = actionKinds[0].timeline;
  const scales = definition.attackAnimationSpeedScale !== false;
  return Math.max(scales ? getAttackAnimationSpeed(attackSpeed, duration) : 1, lastKeyEnd * attackSpeed);
}

/** How far `box` reaches from a point that is (x, y) from its centre. */
function reachOf({ halfWidth, halfHeight, radius }: RoundedBox, x: number, y: number): number {
  return Math.sqrt((x + halfWidth) * (x + halfWidth) + (y + halfHeight) * (y + halfHeight)) + radius;
}

function compileAttack({ animations, attackProjectile }: UnitDefinition): ActionKind {
  const clip: UnitClip = animations?.attack ?? {
    id: 'attack',
    totalFrames: 5,
    baseFrameDuration: 0.1,
    loop: false,
    keyframes: [{ frame: 4, trigger: attackProjectile ? { type: 'projectile' } : { type: 'damage' } }],
  };
  const timeline = layOut(clip);
  return {
    index: 0,
    slot: '',
    slotIndex: 0,
    followUp: 0,
    ability: undefined,
    timeline,
    payload: ATTACK,
    projectile: projectileOf(attackProjectile, clip),
    selfEffects: [],
    keyFrame: timeline.beats.findIndex((beat) => beat.gameplay.some(isDelivery)),
    strikesArea: strikesArea(timeline, undefined),
  };
}

function compileAbility(
  unit: UnitDefinition,
  { slot, depth, ability }: Link,
  links: readonly Link[],
): ActionKind {
  const indexAt = (wanted: number): number =>
    1 + links.findIndex((link) => link.slot === slot && link.depth === wanted);
  const origin = {
    abilityId: ability.id,
    effectNamed: (name: string): EffectGroup => groupEffects(name, unit.effects![name]),
  };
  const clips = unit.animations?.abilities ?? {};
  const timeline = layOut(Object.hasOwn(clips, ability.id) ? clips[ability.id] : undefined, ability);
  const projectile = projectileOf(ability.projectile, timeline.clip);
  return {
    index: indexAt(depth),
    slot,
    slotIndex: indexAt(0),
    followUp: indexAt(depth + 1),
    ability,
    timeline,
    payload: compilePayload({ ...ability, projectile }, origin),
    projectile,
    selfEffects: groupAll(ability.selfEffects, origin),
    keyFrame: timeline.beats[timeline.keyBeats[0]].frame,
    strikesArea: strikesArea(timeline, ability),
  };
}

function strikesArea({ beats }: Timeline, ability: AbilityDefinition | undefined): boolean {
  const triggers = beats.flatMap(({ gameplay }) => gameplay);
  return triggers.some((trigger) => trigger.type === 'damage' && areaOf(ability, 1, trigger));
}

/** A keyframe that names a look is enough by itself. */
function projectileOf(
  given: ProjectileDefinition | undefined,
  clip: UnitClip | undefined,
): ProjectileKind | undefined {
  const named = clip?.keyframes
    .map(({ trigger }) => trigger)
    .find((trigger) => trigger.type === 'projectile');
  const type = given?.type ?? named?.projectileType;
  return type === undefined ? undefined : compileProjectile({ ...given, type });
}
