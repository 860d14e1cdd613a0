import type { RoundedBox, Vector } from '../../collision/index.js';
import {
  type AbilityState,
  type ActionKind,
  type AllStats,
  atRank,
  type EffectState,
  type Flight,
  FlightTarget,
  flyHoming,
  placeHurtShape,
  regenerated,
  type UnitKind,
} from '../../combat/index.js';
import { isHeading, isMirrored } from './bits/quantise.js';
import { isJson } from './bits/stream.js';
import { indexOf } from './by-id.js';
import type { SceneMap } from './map.js';
import { isSoundZone, type SceneZone } from './zone.js';

export interface SceneEffect extends EffectState {
  readonly instanceId: number;
}

const blanks = new WeakMap<UnitKind, SceneUnit['abilities']>();

/** Those of a unit that has just been spawned. */
export function blankAbilities(kind: UnitKind): SceneUnit['abilities'] {
  const known = blanks.get(kind);
  if (known) return known;
  const abilities: Record<string, AbilityState> = {};
  for (const { slot, ability, followUp } of kind.slotted) {
    abilities[slot] = Object.freeze({
      rank: 1,
      readyAt: 0,
      ...(followUp !== 0 && { chained: 0 }),
      ...(ability!.charges !== undefined && { charges: atRank(ability!.charges, 1), nextChargeAt: 0 }),
    });
  }
  blanks.set(kind, Object.freeze(abilities));
  return abilities;
}

export class SceneUnit {
  id = 0;
  readonly kind: UnitKind;
  team = 0;
  ownerId = 0;
  level = 1;
  alive = true;
  stats: Readonly<AllStats>;
  abilities: Readonly<Record<string, AbilityState>>;
  effects: readonly SceneEffect[] = [];

  /** As of the last send or, if later, `placedAt`. */
  x = 0;
  y = 0;
  placedAt = 0;
  /** How far it moved in the last send: the best guess for the next. */
  stepX = 0;
  stepY = 0;
  heading = 0;
  walking = false;
  /** When its idle, walk or death clip began. */
  stanceAt = 0;
  /** Empty unless the host sends routes. */
  route: readonly Readonly<Vector>[] = [];

  /** As of `healthAt` and `manaAt`. */
  health = 0;
  healthAt = 0;
  mana = 0;
  manaAt = 0;
  shield = 0;

  /** Its latest action, which is over if `actionEnd` has passed. */
  actionKind: ActionKind;
  actionStart = 0;
  actionEnd = 0;
  speed = 1;
  /** Its clip was at `pacedOffset`, this many seconds after its start. */
  pacedAfter = 0;
  pacedOffset = 0;
  paused = false;
  fired = 0;
  targetId = 0;
  pointX = 0;
  pointY = 0;
  /** The way that its areas are turned. Both are 0 if it has none, or in a replay that did not keep it. */
  aimX = 0;
  aimY = 0;
  /** Counts actions since the last full state, to tell one from the next. Never sent. */
  serial = 0;

  attackReadyAt = 0;
  /** Of its last attack, and so most likely of its next. */
  attackSpeed = 1;
  attackPeriod = 1;
  attackDamage = 0;

  constructor(kind: UnitKind) {
    this.kind = kind;
    this.stats = kind.stats;
    this.actionKind = kind.actionKinds[0];
    this.abilities = blankAbilities(kind);
  }

  clone(): SceneUnit {
    return Object.assign(new SceneUnit(this.kind), this);
  }

  isSound(): boolean {
    const { speed, attackSpeed, heading, fired, actionKind } = this;
    const hasFired = Number.isInteger(fired) && fired >= 0 && fired <= actionKind.timeline.keyBeats.length;
    return speed > 0 && attackSpeed > 0 && isHeading(heading) && hasFired;
  }

  healthBy(time: number): number {
    if (this.health <= 0) return 0;
    return regenerated(this.health, this.stats.health, this.stats.healthRegen, time - this.healthAt);
  }

  manaBy(time: number): number {
    if (!this.alive) return this.mana;
    return regenerated(this.mana, this.stats.mana, this.stats.manaRegen, time - this.manaAt);
  }

  /** When the clock says that the `count`th key beat of its action comes, from 0. */
  keyTime(count: number): number {
    const { beats, keyBeats } = this.actionKind.timeline;
    return this.timeOf(beats[keyBeats[count]].offset);
  }

  /** When its clip reaches `offset`, if it runs from its last change of pace. */
  timeOf(offset: number): number {
    return this.actionStart + this.pacedAfter + (offset - this.pacedOffset) / this.speed;
  }

  /** Seconds of its clip, at normal speed. */
  offsetAt(time: number): number {
    return this.pacedOffset + (this.paused ? 0 : (time - this.actionStart - this.pacedAfter) * this.speed);
  }

  endAction(time: number): void {
    this.actionEnd = Math.min(this.actionEnd, time);
  }

  setDown(x: number, y: number, time: number): void {
    this.x = x;
    this.y = y;
    this.placedAt = time;
    this.stepX = this.stepY = 0;
  }

  /** Its hurt shape, were it at `position`. */
  hurtShapeAt<Out extends RoundedBox>(position: Vector, out: Out): Out {
    return placeHurtShape(this.kind.hurt, position, isMirrored(this.heading), out);
  }
}

export class SceneProjectile implements Flight {
  id = 0;
  type = '';
  sourceId = 0;
  targetId = 0;
  /** As of `at`. */
  x = 0;
  y = 0;
  at = 0;
  directionX = 1;
  directionY = 0;
  speed = 0;
  radius = 0;
  originX = 0;
  originY = 0;
  /** How far a straight shot flies from its origin: to the end of its range, or to a wall. */
  range = 0;
  /** Whether it looks into the past, so that its own client draws it ahead. */
  isRewound = false;
}

/** Where a unit is when a send ends, for each whose place, heading or gait has changed. */
export interface Movement {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly walking: boolean;
}

const target = new FlightTarget();

/**
 * A world as the wire tells it. The host keeps one to know what clients already have; a replica keeps one
 * at the newest data and one at the time on show. The same records bring each to the same state, bit for
 * bit, which is what lets a record leave out whatever both sides can work out.
 */
export class Scene {
  readonly kinds: readonly UnitKind[];
  readonly tickRate: number;
  readonly map: SceneMap;
  /** Whether its world has fog, and through which team's eyes it is seen, if any. `null` is a team of no units. */
  fog = false;
  team: number | null | undefined = undefined;
  tick = 0;
  /** Each in order of id. */
  units: SceneUnit[] = [];
  projectiles: SceneProjectile[] = [];
  zones: SceneZone[] = [];
  /** The game's state, as JSON by key. Replaced when it changes. */
  state: ReadonlyMap<string, string> = new Map();

  /** In a whole scene under fog: the teams that see each thing, by `sightKey`. A unit's own team is not listed. */
  readonly watchers = new Map<string, readonly number[]>();

  lastProjectileId = 0;
  /** Within a send: the time of the latest record, and the unit and projectile that records last named. */
  cursor = 0;
  lastActorId = 0;
  lastShotId = 0;

  constructor(kinds: readonly UnitKind[], tickRate: number, map: SceneMap) {
    this.kinds = kinds;
    this.tickRate = tickRate;
    this.map = map;
  }

  get time(): number {
    return this.tick / this.tickRate;
  }

  unit(id: number): SceneUnit | undefined {
    const index = indexOf(this.units, id);
    return index < 0 ? undefined : this.units[index];
  }

  projectile(id: number): SceneProjectile | undefined {
    const index = indexOf(this.projectiles, id);
    return index < 0 ? undefined : this.projectiles[index];
  }

  /** For one that has been read whole: whether views can be made of it. */
  isSound(): boolean {
    const { tick, units, projectiles, zones, state } = this;
    return (
      Number.isSafeInteger(tick) &&
      units.every((unit, index) => unit.id > (units[index - 1]?.id ?? 0) && unit.isSound()) &&
      projectiles.every(
        ({ id }, index) => id > (projectiles[index - 1]?.id ?? 0) && id <= this.lastProjectileId,
      ) &&
      zones.every((zone, index) => isSoundZone(zone, zones[index - 1])) &&
      [...state.values()].every(isJson)
    );
  }

  /** Ends a send. `movements` are in order of id. */
  advance(tick: number, movements: readonly Movement[]): void {
    this.tick = tick;
    const { time } = this;
    let next = 0;
    for (const unit of this.units) {
      const movement =
        next < movements.length && movements[next].id === unit.id ? movements[next++] : undefined;
      unit.stepX = movement ? movement.x - unit.x : 0;
      unit.stepY = movement ? movement.y - unit.y : 0;
      if (!movement) continue;
      unit.x = movement.x;
      unit.y = movement.y;
      unit.heading = movement.heading;
      if (unit.walking !== movement.walking && unit.alive) unit.stanceAt = time;
      unit.walking = movement.walking;
    }
    for (const shot of this.projectiles) {
      const unit = this.unit(shot.targetId);
      if (unit) home(shot, unit, unit, time);
    }
  }
}

export type Thing = 'unit' | 'shot' | 'zone';

export function sightKey(what: Thing, id: number): string {
  return `${what} ${id}`;
}

/** Flies a homing shot on to `time`, when its target is at `position`. Early, it waits at the target's edge. */
export function home(shot: SceneProjectile, unit: SceneUnit, position: Vector, time: number): void {
  unit.hurtShapeAt(position, target);
  target.seconds = Math.max(0, time - shot.at);
  flyHoming(shot, target);
  shot.at = time;
}

/** Where a shot is at `time` if it keeps its direction. */
export function coast(shot: SceneProjectile, time: number): Vector {
  const distance = shot.speed * (time - shot.at);
  return { x: shot.x + shot.directionX * distance, y: shot.y + shot.directionY * distance };
}
