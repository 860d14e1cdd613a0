import type { Vector } from '../../collision/index.js';
import { type Hindsight, Rehearsal, type Spectator } from '../../combat/index.js';
import type { SceneRecord } from '../format/records/record.js';
import { Appeared } from '../format/records/sight.js';
import { Died, Placed, Removed, Spawned } from '../format/records/units.js';
import type { Scene, SceneUnit } from '../format/scene.js';

/** Seconds for which one search of the whole scene serves, and how far anyone may come meanwhile. */
const SEARCH_LASTS = 0.5;
const SEARCH_MARGIN = 600;
/** By how much the reach may grow without another search. */
const SEARCH_SLACK = 50;
/** How many of the nearest targets each own unit can be foreseen to strike. */
const MOST_TARGETS = 48;

export interface Casting {
  /** Those that are not stand-ins. */
  readonly own: readonly SceneUnit[];
  /** How far from them units matter, and how many of the nearest. */
  readonly reach: number;
  readonly most: number;
  /** How far they may come to matter at a moment's notice, if that is further. */
  readonly horizon?: number;
  /** Those of the others within reach that may be struck. */
  readonly isTarget?: ((unit: SceneUnit) => boolean) | undefined;
  /** Those that matter wherever they are. */
  readonly named: readonly number[];
}

/** Sets a rehearsal up from the newest data: its map, and stand-ins for the units that matter. */
export class Surroundings {
  readonly rehearsal: Rehearsal;
  /** Those that may come to matter before the next search. */
  candidates = new Set<SceneUnit>();
  private readonly head: Scene;
  /** The changes to the opening map that the rehearsal has: whether each obstacle is there. */
  private readonly doors = new Map<number, boolean>();
  private readonly immovables = new Map<number, Vector>();
  private areImmovablesStale = true;
  private searched: { time: number; reach: number; places: Vector[] } | undefined;

  constructor(head: Scene, spectator: Spectator, routes: boolean, hindsight?: Hindsight) {
    const { kinds, tickRate, map } = head;
    this.head = head;
    this.rehearsal = new Rehearsal({ kinds, tickRate, map: map.terrain, routes, hindsight, spectator });
    for (const id of map.added.keys()) this.doors.set(id, true);
    for (const id of map.removed) this.doors.set(id, false);
  }

  /** The newest data has just been changed by this. */
  note(record: SceneRecord): void {
    const comes = record instanceof Spawned || record instanceof Placed || record instanceof Appeared;
    if (!comes && !(record instanceof Died || record instanceof Removed)) return;
    const unit = this.head.unit(record.unitId);
    this.areImmovablesStale ||= this.immovables.has(record.unitId) || unit?.kind.stats.movementSpeed === 0;
    if (comes && unit) this.candidates.add(unit);
    if (record instanceof Removed)
      for (const other of this.candidates) if (other.id === record.unitId) this.candidates.delete(other);
  }

  /** Those that would be stand-ins now, in order of id. */
  cast({ own, reach, horizon = 0, most, isTarget, named }: Casting): SceneUnit[] {
    const gapTo = (unit: SceneUnit): number =>
      own.reduce(
        (least, { x, y }) => Math.min(least, Math.max(Math.abs(unit.x - x), Math.abs(unit.y - y))),
        Infinity,
      ) - unit.kind.extent;
    if (!this.covers(own, reach)) {
      const furthest = Math.max(reach, horizon) + SEARCH_SLACK;
      this.candidates = new Set(this.head.units.filter((unit) => gapTo(unit) < furthest + SEARCH_MARGIN));
      this.searched = { time: this.head.time, reach: furthest, places: own.map(({ x, y }) => ({ x, y })) };
    }
    const near: { unit: SceneUnit; gap: number }[] = [];
    for (const unit of this.candidates) {
      const gap = gapTo(unit);
      if (gap < reach && unit.alive && !own.includes(unit)) near.push({ unit, gap });
    }
    const nearest = near.sort((a, b) => a.gap - b.gap).map(({ unit }) => unit);
    const chosen = new Set(nearest.slice(0, most));
    for (const unit of isTarget ? nearest.filter(isTarget).slice(0, MOST_TARGETS * own.length) : [])
      chosen.add(unit);
    // The nearest enemy may be behind a crowd of friends.
    const enemy = nearest.find(({ team }) => team !== own[0].team);
    for (const unit of [enemy, ...named.map((id) => this.head.unit(id))])
      if (unit?.alive && !own.includes(unit)) chosen.add(unit);
    return [...chosen].sort((a, b) => a.id - b.id);
  }

  /** Empties the rehearsal, goes to `tick`, and sets the scene. The effects of the stand-ins are those at `time`. */
  restart(tick: number, standIns: readonly SceneUnit[], time: number): void {
    const { head, rehearsal } = this;
    this.followDoors();
    if (this.areImmovablesStale) this.followImmovables();
    rehearsal.restart(tick, head.lastProjectileId);
    for (const unit of standIns) rehearsal.addStandIn(unit, unit.healthBy(head.time) + unit.shield, time);
  }

  private covers(own: readonly SceneUnit[], reach: number): boolean {
    const { searched } = this;
    if (!searched || this.head.time > searched.time + SEARCH_LASTS || reach > searched.reach) return false;
    const isNear = (unit: Vector): boolean =>
      searched.places.some(({ x, y }) => Math.hypot(unit.x - x, unit.y - y) < SEARCH_MARGIN / 2);
    return own.every(isNear);
  }

  private followDoors(): void {
    const { doors, rehearsal } = this;
    const { added, removed } = this.head.map;
    for (const [id, isThere] of doors) {
      if (!isThere || added.has(id)) continue;
      doors.delete(id);
      rehearsal.setObstacle(id, undefined);
    }
    for (const id of [...removed, ...added.keys()]) {
      if (doors.has(id)) continue;
      doors.set(id, added.has(id));
      rehearsal.setObstacle(id, added.get(id));
    }
  }

  private followImmovables(): void {
    const { head, immovables, rehearsal } = this;
    this.areImmovablesStale = false;
    for (const [id, { x, y }] of immovables) {
      const unit = head.unit(id);
      if (unit?.alive && unit.x === x && unit.y === y) continue;
      immovables.delete(id);
      rehearsal.setImmovable(id, undefined);
    }
    for (const unit of head.units) {
      if (unit.kind.stats.movementSpeed > 0 || !unit.alive || immovables.has(unit.id)) continue;
      immovables.set(unit.id, { x: unit.x, y: unit.y });
      rehearsal.setImmovable(unit.id, unit);
    }
  }
}
