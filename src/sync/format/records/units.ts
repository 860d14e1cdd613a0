import {
  type AbilityState,
  type AllStats,
  copyStats,
  type UnitKind,
  type WorldEvent,
} from '../../../combat/index.js';
import { codeEighths, codeHeading, isHeading } from '../bits/quantise.js';
import type { Stream } from '../bits/stream.js';
import { indexOf } from '../by-id.js';
import { type Scene, SceneUnit, sightKey } from '../scene.js';
import { codeId, SceneRecord } from './record.js';

const ABILITY_FIGURES = ['rank', 'readyAt', 'charges', 'nextChargeAt', 'chained'] as const;

export class Spawned extends SceneRecord {
  kind = 0;
  team = 0;
  ownerId = 0;
  x = 0;
  y = 0;
  heading = 0;

  code(stream: Stream, scene: Scene): void {
    const last = scene.units.at(-1);
    const firstFree = (last?.id ?? 0) + 1;
    this.codeTime(stream, scene);
    this.unitId = firstFree + stream.uint(this.unitId - firstFree);
    this.kind = stream.index(this.kind, scene.kinds.length);
    this.team = stream.numberOr(this.team, last?.team ?? 0);
    this.ownerId = codeId(stream, this.ownerId, 0);
    this.x = codeEighths(stream, this.x, last?.x ?? 0, 10);
    this.y = codeEighths(stream, this.y, last?.y ?? 0, 10);
    this.heading = codeHeading(stream, this.heading, 0);
  }

  override fits(scene: Scene): boolean {
    return this.unitId > (scene.units.at(-1)?.id ?? 0) && this.kind in scene.kinds && isHeading(this.heading);
  }

  apply(scene: Scene): void {
    const unit = new SceneUnit(scene.kinds[this.kind]);
    unit.id = this.unitId;
    unit.team = this.team;
    unit.ownerId = this.ownerId;
    unit.heading = this.heading;
    unit.health = unit.stats.health;
    unit.mana = unit.stats.mana;
    unit.stanceAt = unit.healthAt = unit.manaAt = this.time;
    unit.setDown(this.x, this.y, this.time);
    scene.units.push(unit);
  }

  override event(scene: Scene): WorldEvent {
    return spawnEvent(this.unitIn(scene), this.time);
  }
}

/** The event alone, for a unit that was spawned before the host began and so is in the scene already. */
export class Announced extends SceneRecord {
  code(stream: Stream, scene: Scene): void {
    this.codeUnitAndTime(stream, scene);
  }

  apply(): void {}

  override event(scene: Scene): WorldEvent {
    return spawnEvent(this.unitIn(scene), this.time);
  }
}

function spawnEvent({ id, kind, team, ownerId, x, y }: SceneUnit, time: number): WorldEvent {
  return {
    type: 'UNIT_SPAWNED',
    time,
    entityId: id,
    unitType: kind.definition.id,
    team,
    position: { x, y },
    ...(ownerId !== 0 && { ownerId }),
  };
}

/** A teleport or a revival: the unit is not drawn on the way there. */
export class Placed extends SceneRecord {
  x = 0;
  y = 0;
  revives = false;

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnitAndTime(stream, scene);
    this.x = codeEighths(stream, this.x, unit.x, 10);
    this.y = codeEighths(stream, this.y, unit.y, 10);
    this.revives = stream.flag(this.revives);
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.setDown(this.x, this.y, this.time);
    if (!this.revives) return;
    unit.alive = true;
    unit.stanceAt = this.time;
  }

  override event(): WorldEvent | undefined {
    const { time, unitId, x, y } = this;
    return this.revives ? { type: 'UNIT_REVIVED', time, entityId: unitId, position: { x, y } } : undefined;
  }
}

export class Died extends SceneRecord {
  killerId = 0;

  code(stream: Stream, scene: Scene): void {
    this.codeUnitAndTime(stream, scene);
    this.killerId = codeId(stream, this.killerId, scene.lastActorId);
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.mana = unit.manaBy(this.time);
    unit.alive = false;
    unit.health = 0;
    unit.stanceAt = this.time;
    unit.endAction(this.time);
  }

  override event(): WorldEvent {
    return { type: 'DEATH', time: this.time, entityId: this.unitId, killerId: this.killerId };
  }
}

export class Removed extends SceneRecord {
  code(stream: Stream, scene: Scene): void {
    this.codeUnitAndTime(stream, scene);
  }

  apply(scene: Scene): void {
    scene.units.splice(indexOf(scene.units, this.unitId), 1);
    if (scene.fog) scene.watchers.delete(sightKey('unit', this.unitId));
  }

  override event(): WorldEvent {
    return { type: 'UNIT_REMOVED', time: this.time, entityId: this.unitId };
  }
}

/** All that a HUD shows of a unit. Only what has changed takes up room. */
export class Status extends SceneRecord {
  level = 1;
  health = 0;
  mana = 0;
  shield = 0;
  stats!: Readonly<AllStats>;
  abilities!: Readonly<Record<string, AbilityState>>;

  override isNews(scene: Scene): boolean {
    const unit = this.unitIn(scene);
    const drift = Math.max(
      Math.abs(this.health - unit.healthBy(this.time)),
      Math.abs(this.mana - unit.manaBy(this.time)),
    );
    return (
      drift > 1 / 16 ||
      this.level !== unit.level ||
      this.shield !== unit.shield ||
      !isSameStats(unit.kind, this.stats, unit.stats) ||
      Object.entries(this.abilities).some(([slot, state]) =>
        ABILITY_FIGURES.some((name) => state[name] !== unit.abilities[slot][name]),
      )
    );
  }

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnitAndTime(stream, scene);
    this.level = stream.numberOr(this.level, unit.level);
    this.health = codeEighths(stream, this.health, unit.healthBy(this.time), 0);
    this.mana = codeEighths(stream, this.mana, unit.manaBy(this.time), 0);
    this.shield = codeEighths(stream, this.shield, unit.shield, 0);
    this.stats = codeStats(stream, unit.kind, this.stats ?? unit.stats, unit.stats);
    this.abilities = codeAbilities(stream, this.abilities ?? unit.abilities, unit.abilities);
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    const { level, health, mana, shield, stats, abilities, time } = this;
    Object.assign(unit, { level, health, mana, shield, stats, abilities, healthAt: time, manaAt: time });
  }
}

export function codeStats(
  stream: Stream,
  kind: UnitKind,
  stats: Readonly<AllStats>,
  before: Readonly<AllStats>,
): Readonly<AllStats> {
  if (stream.flag(isSameStats(kind, stats, before))) return before;
  const coded = copyStats(before, kind.customStats);
  for (const name of kind.statNames) coded[name] = stream.numberOr(stats[name], before[name]);
  return coded;
}

export function codeAbilities(
  stream: Stream,
  abilities: Readonly<Record<string, AbilityState>>,
  before: Readonly<Record<string, AbilityState>>,
): Readonly<Record<string, AbilityState>> {
  const coded = { ...before };
  for (const slot in before) {
    const state = { ...before[slot] };
    for (const name of ABILITY_FIGURES)
      if (name in state) state[name] = stream.numberOr(abilities[slot][name]!, state[name]!);
    coded[slot] = state;
  }
  return coded;
}

function isSameStats({ statNames }: UnitKind, a: Readonly<AllStats>, b: Readonly<AllStats>): boolean {
  return a === b || statNames.every((name) => a[name] === b[name]);
}
