// Checks obstacles as users give them, and copies them into the one form that the rest of the layer trusts.
import { show, suggest } from '../base/index.js';
import type { Vector } from '../collision/index.js';
import { findCrossing } from './crossing.js';
import { TERRAIN_LIMITS as LIMITS } from './limits.js';
import type { Blocks, Obstacle, ObstacleShape, TilesShape } from './obstacle.js';
import { forEachBlock, tileSize } from './tiles.js';

export type ObstacleFault = { path: string; value: unknown; message: string };

type Fields = Record<string, unknown>;

const BLOCKS: readonly Blocks[] = ['walking', 'shots', 'sight'];
const FIELDS: Record<ObstacleShape['type'], readonly string[]> = {
  circle: ['type', 'radius', 'offset'],
  rectangle: ['type', 'width', 'height', 'offset'],
  capsule: ['type', 'radius', 'height', 'offset'],
  polygon: ['type', 'points'],
  polyline: ['type', 'points'],
  tiles: ['type', 'size', 'rows'],
};
const TYPES = Object.keys(FIELDS);
const MOST_FAULTS = 20;

/** The copy of each list that cannot change. A copy is its own. */
const copies = new WeakMap<object, readonly Obstacle[]>();

/**
 * Checks a list, and returns its first faults or else a deeply frozen copy, without a game's own fields. A list that
 * is deeply frozen is read once: it gives the same copy from then on.
 */
export function readObstacles(
  given: unknown,
  path = 'obstacles',
): { obstacles: readonly Obstacle[]; faults: ObstacleFault[] } {
  const known = copies.get(given as object);
  if (known) return { obstacles: known, faults: [] };
  const reader = new Reader();
  const obstacles: Obstacle[] = [];
  const list = reader.list(given, path, 0, LIMITS.parts, 'obstacles');
  for (let index = 0; index < list.length && !reader.hasGivenUp; index++) {
    obstacles.push(reader.obstacle(list[index], `${path}[${index}]`));
  }
  if (reader.faults.length > 0) return { obstacles: [], faults: reader.faults };
  copies.set(Object.freeze(obstacles), obstacles);
  if (reader.isFrozen) copies.set(list, obstacles);
  return { obstacles, faults: [] };
}

/** As `readObstacles`, for one. */
export function readObstacle(
  given: unknown,
  path = 'obstacle',
): { obstacle: Obstacle | undefined; faults: ObstacleFault[] } {
  const reader = new Reader();
  const obstacle = reader.obstacle(given, path);
  return { obstacle: reader.faults.length > 0 ? undefined : obstacle, faults: reader.faults };
}

/** Each method returns a frozen copy, which means nothing once there is a fault. */
class Reader {
  readonly faults: ObstacleFault[] = [];
  /** Whether all that has been read was frozen. */
  isFrozen = true;
  hasGivenUp = false;
  private readonly totals = { parts: 0, tiles: 0 };

  obstacle(given: unknown, path: string): Obstacle {
    const fields = this.object(given, path);
    if (!fields) return given as Obstacle;
    // Other fields are let be, so that a game may keep its own (a tree's look, say) on an obstacle.
    const position = this.point(fields.position, `${path}.position`);
    const collision = Object.freeze(this.shape(fields.collision, `${path}.collision`));
    if (fields.blocks === undefined) return Object.freeze({ position, collision });
    return Object.freeze({ position, collision, blocks: this.blocks(fields.blocks, `${path}.blocks`) });
  }

  list(given: unknown, path: string, least: number, most: number, what: string): readonly unknown[] {
    if (!Array.isArray(given)) this.expected(`a list of ${what}`, given, path);
    else if (given.length < least || given.length > most) {
      const limit = given.length < least ? `at least ${least}` : `at most ${most}`;
      this.report(path, given.length, `must have ${limit} ${what}, but has ${given.length}`);
    } else {
      this.isFrozen &&= Object.isFrozen(given);
      return given;
    }
    return [];
  }

  private shape(given: unknown, path: string): ObstacleShape {
    const fields = this.object(given, path);
    if (!fields || !this.isOneOf(TYPES, fields.type, `${path}.type`)) return {} as ObstacleShape;
    const type = fields.type as ObstacleShape['type'];
    this.allowOnly(FIELDS[type], fields, path);
    if (type === 'tiles') return this.tiles(fields, path);
    if (type === 'polygon' || type === 'polyline') {
      return { type, points: this.points(fields.points, `${path}.points`, type === 'polygon') };
    }

    this.count('parts', 1, path);
    const mask: Fields = { type };
    for (const name of FIELDS[type]) {
      if (name !== 'type' && name !== 'offset') mask[name] = this.size(fields[name], `${path}.${name}`);
    }
    if (fields.offset !== undefined) mask.offset = this.point(fields.offset, `${path}.offset`);
    const shape = mask as ObstacleShape;
    if (shape.type === 'capsule' && shape.height < shape.radius * 2) {
      const message = `a capsule's height of ${shape.height} is less than its diameter of ${shape.radius * 2}`;
      this.report(`${path}.height`, shape.height, message);
    }
    return shape;
  }

  private points(given: unknown, path: string, isClosed: boolean): readonly Vector[] {
    const before = this.faults.length;
    const list = this.list(given, path, isClosed ? 3 : 2, LIMITS.points, 'points');
    if (!this.count('parts', list.length, path)) return [];
    const points = Array.from(list, (point, index) => this.point(point, `${path}[${index}]`));
    const crossing = isClosed && !this.hasGivenUp && this.faults.length === before && findCrossing(points);
    if (crossing) {
      const [a, b] = crossing.map((index) => `point ${index} ${show(points[index])}`);
      this.report(path, given, `the polygon crosses itself: the edge from ${a} crosses the edge from ${b}`);
    }
    return Object.freeze(points);
  }

  private tiles(fields: Fields, path: string): TilesShape {
    const size = this.tileSize(fields.size, `${path}.size`);
    const rows = this.rows(fields.rows, `${path}.rows`);
    const shape: TilesShape = { type: 'tiles', size, rows };
    const { width, height } = tileSize(shape);
    const span = Math.max(width * (rows[0]?.length ?? 0), height * rows.length);
    if (span > LIMITS.size) {
      const message = `makes the tiles ${span} across, and the most is ${LIMITS.size.toExponential()}`;
      this.report(`${path}.size`, fields.size, message);
    }
    let blocks = 0;
    forEachBlock(rows, () => blocks++);
    this.count('parts', blocks, `${path}.rows`);
    return shape;
  }

  private tileSize(given: unknown, path: string): TilesShape['size'] {
    const fields = typeof given === 'object' && this.object(given, path);
    if (fields === false) return this.size(given, path);
    if (!fields) return NaN;
    this.allowOnly(['width', 'height'], fields, path);
    const width = this.size(fields.width, `${path}.width`);
    return Object.freeze({ width, height: this.size(fields.height, `${path}.height`) });
  }

  private rows(given: unknown, path: string): readonly string[] {
    const rows: string[] = [];
    for (const [index, text] of this.list(given, path, 0, LIMITS.tiles, 'rows').entries()) {
      if (typeof text !== 'string') {
        this.expected('a string', text, `${path}[${index}]`);
        return [];
      }
      // Text that was split at \n may keep a \r, and an emoji is one tile in two code units.
      const row = text.replace(/\r$/, '').replace(/[\u{10000}-\u{10ffff}]/gu, '#');
      if (!this.count('tiles', row.length, path)) return [];
      if (index > 0 && row.length !== rows[0].length) {
        const message = `has ${row.length} tiles, but the first row has ${rows[0].length}`;
        this.report(`${path}[${index}]`, text, message);
        return [];
      }
      rows.push(row);
    }
    return Object.freeze(rows);
  }

  private blocks(given: unknown, path: string): readonly Blocks[] {
    const list = this.list(given, path, 0, 100, 'any of "walking", "shots" and "sight"');
    for (const [index, name] of list.entries()) this.isOneOf(BLOCKS, name, `${path}[${index}]`);
    return Object.freeze(BLOCKS.filter((name) => list.includes(name)));
  }

  private point(given: unknown, path: string): Vector {
    const fields = this.object(given, path);
    if (!fields) return { x: NaN, y: NaN };
    return Object.freeze({ x: this.coordinate(fields, 'x', path), y: this.coordinate(fields, 'y', path) });
  }

  private coordinate(point: Fields, axis: 'x' | 'y', path: string): number {
    const given = point[axis];
    // Adding 0 turns -0 into 0, as JSON would.
    if (typeof given === 'number' && Math.abs(given) <= LIMITS.coordinate) return given + 0;
    this.expected(`a finite number within ±${LIMITS.coordinate.toExponential()}`, given, `${path}.${axis}`);
    return NaN;
  }

  private size(given: unknown, path: string): number {
    if (typeof given === 'number' && given > 0 && given <= LIMITS.size) return given;
    this.expected(`a number above 0 and at most ${LIMITS.size.toExponential()}`, given, path);
    return NaN;
  }

  private object(given: unknown, path: string): Fields | undefined {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) {
      this.expected('an object', given, path);
      return undefined;
    }
    this.isFrozen &&= Object.isFrozen(given);
    return given as Fields;
  }

  private allowOnly(known: readonly string[], fields: Fields, path: string): void {
    for (const key of Object.keys(fields)) {
      if (known.includes(key)) continue;
      const message = `unknown field, set to ${show(fields[key])}; ${suggest(key, known)}`;
      this.report(`${path}.${key}`, fields[key], message);
    }
  }

  private isOneOf(known: readonly string[], given: unknown, path: string): boolean {
    if (known.includes(given as string)) return true;
    this.report(path, given, `unknown value ${show(given)}; ${suggest(given, known)}`);
    return false;
  }

  /** Adds to a total, and says whether that is still within its limit. */
  private count(what: 'parts' | 'tiles', more: number, path: string): boolean {
    const total = (this.totals[what] += more);
    if (total <= LIMITS[what]) return true;
    const name = what === 'parts' ? 'masks, edges and rectangles of tiles' : what;
    this.report(path, total, `brings the map to ${total} ${name}, and the most is ${LIMITS[what]}`);
    this.hasGivenUp = true;
    return false;
  }

  private expected(rule: string, given: unknown, path: string): void {
    if (!this.hasGivenUp) this.report(path, given, `must be ${rule}, but is ${show(given)}`);
  }

  private report(path: string, value: unknown, message: string): void {
    if (!this.hasGivenUp) this.hasGivenUp = this.faults.push({ path, value, message }) >= MOST_FAULTS;
  }
}
