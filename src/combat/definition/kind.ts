import { getAttackAnimationSpeed } from '../../animation/index.js';
import { deepFreeze } from '../../base/index.js';
import { readMask, RoundedBox } from '../../collision/index.js';
import { areaOf } from './area-of.js';
import { atRank, fillStats } from './stats.js';
import { layOut, type Timeline } from './timeline.js';
import type {
  AbilityDefinition,
  Effect,
  ProjectileDefinition,
  Stats,
  UnitClip,
  UnitDefinition,
} from './types.js';

// Definitions with every default filled in. They are frozen throughout, so clones share them.

/** Effects that are applied together, and replaced together if they have a name. */
export interface EffectGroup {
  readonly name: string | undefined;
  readonly parts: readonly Effect[];
  readonly harmful: boolean;
}

/** A basic attack or an ability. */
export interface ActionKind {
  /** Its place in `UnitKind.actionKinds`. */
  readonly index: number;
  readonly slot: string;
  /** Undefined for the basic attack. */
  readonly ability: AbilityDefinition | undefined;
  readonly timeline: Timeline;
  readonly affects: 'enemies' | 'allies' | 'all';
  readonly projectile: Required<ProjectileDefinition> | undefined;
  readonly effects: readonly EffectGroup[];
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
  readonly stats: Readonly<Stats>;
  /** The basic attack, then the abilities. */
  readonly actionKinds: readonly ActionKind[];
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
  const abilities = Object.entries(definition.abilities ?? {});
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
    stats: fillStats(definition.baseStats),
    actionKinds: [
      compileAttack(definition),
      ...abilities.map(([slot, ability], order) => compileAbility(definition, slot, ability, order + 1)),
    ],
    idle: idle && layOut(idle),
    walk: walk && layOut(walk),
    death: death && layOut(death),
  });
}

export function abilityIn(kind: UnitKind, slot: string): ActionKind | undefined {
  return kind.actionKinds.find((actionKind) => actionKind.ability !== undefined && actionKind.slot === slot);
}

/** Whether `actionKind`, made by a unit of `team`, may touch `unit`. */
export function affects(
  actionKind: ActionKind,
  team: number,
  unit: { alive: boolean; team: number; kind: UnitKind },
): boolean {
  if (!unit.alive || (actionKind.ability && unit.kind.ignoresAbilities)) return false;
  return actionKind.affects === 'all' || (actionKind.affects === 'allies') === (unit.team === team);
}

/** The attack clip's speed: never so low that its last gameplay frame would outlast the period. */
export function attackClipSpeed({ definition, actionKinds }: UnitKind, attackSpeed: number): number {
  const { duration, lastKeyEnd } = actionKinds[0].timeline;
  const scales = definition.attackAnimationSpeedScale !== false;
  return Math.max(scales ? getAttackAnimationSpeed(attackSpeed, duration) : 1, lastKeyEnd * attackSpeed);
}

export function groupEffects(name: string | undefined, parts: readonly Effect[]): EffectGroup {
  return { name, parts, harmful: parts.some(isHarmful) };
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
    ability: undefined,
    timeline,
    affects: 'enemies',
    projectile: projectileOf(attackProjectile, clip),
    effects: [],
    selfEffects: [],
    keyFrame: timeline.beats.findIndex((beat) => beat.gameplay.some(({ type }) => type !== 'effect')),
    strikesArea: strikesArea(timeline, undefined),
  };
}

function compileAbility(
  unit: UnitDefinition,
  slot: string,
  ability: AbilityDefinition,
  index: number,
): ActionKind {
  const group = (effect: Effect | string): EffectGroup =>
    typeof effect === 'string'
      ? groupEffects(effect, unit.effects![effect])
      : groupEffects(effect.name, [effect]);
  const clips = unit.animations?.abilities ?? {};
  const timeline = layOut(Object.hasOwn(clips, ability.id) ? clips[ability.id] : undefined, ability);
  const projectile = projectileOf(ability.projectile, timeline.clip);
  const effects = (ability.effects ?? []).map(group);
  const harms = ability.damage !== undefined || effects.some(({ harmful }) => harmful);
  const helps = ability.heal !== undefined || effects.length > 0;
  const usual = harms ? 'enemies' : helps ? 'allies' : projectile ? 'enemies' : 'all';
  return {
    index,
    slot,
    ability,
    timeline,
    affects: ability.affects ?? usual,
    projectile,
    effects,
    selfEffects: (ability.selfEffects ?? []).map(group),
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
): Required<ProjectileDefinition> | undefined {
  const named = clip?.keyframes
    .map(({ trigger }) => trigger)
    .find((trigger) => trigger.type === 'projectile');
  const type = given?.type ?? named?.projectileType;
  if (type === undefined) return undefined;
  return { type, speed: given?.speed ?? 320, radius: given?.radius ?? 4, piercing: given?.piercing ?? false };
}

function isHarmful(effect: Effect): boolean {
  if (effect.type !== 'modifier') return !['shield', 'healOverTime', 'unstoppable'].includes(effect.type);
  const changes = [
    ...Object.values(effect.add ?? {}).map((value) => atRank(value, 1)),
    ...Object.values(effect.multiply ?? {}).map((value) => atRank(value, 1) - 1),
  ];
  return changes.some((change) => change < 0) && !changes.some((change) => change > 0);
}
