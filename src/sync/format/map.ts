import { show } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import { findWorldFaults } from '../../combat/index.js';
import { type Blocks, type Obstacle, readObstacles, Terrain } from '../../terrain/index.js';
import { WireError } from './bits/stream.js';
import { indexOf } from './by-id.js';

export interface ViewObstacle extends Readonly<Obstacle> {
  /** As the world knows it, and as its events name it. */
  readonly id: number;
  readonly blocks: readonly Blocks[];
}

/** A map as it was when its host began. It is told once, and all else is told as a change to it. */
export interface OpeningMap {
  readonly bounds: Readonly<Bounds> | undefined;
  /** Frozen, and in order of id. */
  readonly obstacles: readonly ViewObstacle[];
}

const WALKING: readonly Blocks[] = /* @__PURE__ */ Object.freeze(['walking']);
export const NO_MAP: OpeningMap = { bounds: undefined, obstacles: /* @__PURE__ */ Object.freeze([]) };

/** A scene's obstacles. A change costs nothing of the map's size until the list is asked for. */
export class SceneMap {
  readonly opening: OpeningMap;
  /** In order of id. */
  readonly added = new Map<number, ViewObstacle>();
  /** Those of the opening map that have gone. */
  readonly removed = new Set<number>();
  private lastId: number;
  private listed: readonly ViewObstacle[] | undefined;
  private indexed: Terrain | undefined;

  constructor(opening: OpeningMap, added: Iterable<ViewObstacle> = [], removed: Iterable<number> = []) {
    this.opening = opening;
    this.listed = opening.obstacles;
    this.lastId = opening.obstacles.at(-1)?.id ?? 0;
    for (const id of removed) this.remove(id);
    for (const obstacle of added) this.add(obstacle);
  }

  /** The same frozen list until it changes. */
  get obstacles(): readonly ViewObstacle[] {
    if (this.listed) return this.listed;
    const listed = this.opening.obstacles.filter(({ id }) => !this.removed.has(id));
    for (const obstacle of this.added.values()) listed.push(obstacle);
    return (this.listed = Object.freeze(listed));
  }

  /** It answers as the world's own does. It is made when first asked for, and follows the doors from then on. */
  get terrain(): Terrain {
    if (this.indexed) return this.indexed;
    const { bounds, obstacles } = this.opening;
    const terrain = new Terrain({ bounds, obstacles, ids: obstacles.map(({ id }) => id) });
    for (const id of this.removed) terrain.remove(id);
    for (const obstacle of this.added.values()) terrain.add(obstacle, obstacle.id);
    return (this.indexed = terrain);
  }

  add(obstacle: ViewObstacle): void {
    if (obstacle.id <= this.lastId) throw new WireError(`it adds obstacle ${obstacle.id} out of turn`);
    this.lastId = obstacle.id;
    this.added.set(obstacle.id, obstacle);
    this.listed = undefined;
    this.indexed?.add(obstacle, obstacle.id);
  }

  remove(id: number): void {
    if (!this.added.delete(id)) {
      if (this.removed.has(id) || indexOf(this.opening.obstacles, id) < 0)
        throw new WireError(`it removes obstacle ${id}, which is not there`);
      this.removed.add(id);
    }
    this.listed = undefined;
    this.indexed?.remove(id);
  }

  clone(): SceneMap {
    return new SceneMap(this.opening, this.added.values(), this.removed);
  }

  /** After a seek or a reconnection: takes over the list that was on show, if nothing in it differs. */
  keepListOf(before: SceneMap | undefined): void {
    const changesOf = ({ added, removed }: SceneMap): string =>
      JSON.stringify([[...added.values()], [...removed].sort((a, b) => a - b)]);
    if (before?.opening === this.opening && changesOf(before) === changesOf(this))
      this.listed = before.listed ?? this.listed;
  }
}

/** `obstacle` has been checked and frozen. */
export function withId(id: number, { position, collision, blocks = WALKING }: Obstacle): ViewObstacle {
  return Object.freeze({ id, position, collision, blocks });
}

/** Checks and freezes obstacles that have come from a host or a file. */
export function checkedObstacles(given: unknown): readonly ViewObstacle[] {
  const { obstacles, faults } = readObstacles(given);
  if (faults.length > 0) throw new WireError(`${faults[0].path}: ${faults[0].message}`);
  const ids = (given as ViewObstacle[]).map(({ id }) => id);
  const stray = ids.findIndex((id, index) => !Number.isSafeInteger(id) || id <= (ids[index - 1] ?? 0));
  if (stray >= 0) throw new WireError(`obstacles[${stray}].id: ${show(ids[stray])} is out of turn`);
  return Object.freeze(obstacles.map((obstacle, index) => withId(ids[index], obstacle)));
}

export function checkedMap(given: unknown): OpeningMap {
  const { bounds, obstacles } = (given ?? {}) as Partial<OpeningMap>;
  const [fault] = findWorldFaults({ units: [], bounds });
  if (fault) throw new WireError(`${fault.path}: ${fault.message}`);
  return { bounds: bounds && Object.freeze(bounds), obstacles: checkedObstacles(obstacles) };
}
