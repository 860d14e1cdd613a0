// Where each piece of the terrain sheet goes. It is worked out from the map alone, so every player sees the same.
import type { Bounds, Vector } from 'hitframe';
import { distance } from '../cast.js';
import { MAP } from '../../rules/map.js';

export const TILE = 128;
/** How far the forest runs beyond the map's edge. The camera stays within it. */
const BORDER = 2 * TILE;
const PAVED_COLUMNS = 8;

export const SCENE_BOUNDS: Bounds = {
  x: MAP.bounds.x - BORDER,
  y: MAP.bounds.y - BORDER,
  width: MAP.bounds.width + 2 * BORDER,
  height: MAP.bounds.height + 2 * BORDER,
};

/** `tag` names a clip of the terrain sheet. */
export interface Piece extends Vector {
  tag: string;
}

/** From 0 to 1, and always the same for a place. */
function chance(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function variants(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}_${index}`);
}

function oneOf(tags: readonly string[], x: number, y: number): Piece {
  return { tag: tags[Math.floor(chance(x, y, 1) * tags.length)], x, y };
}

const GRASS = variants('grass', 6);
const ROAD_ROWS = [variants('road_top', 4), variants('road', 4), variants('road_bottom', 4)];
const PAVING = variants('paving', 4);
const OAKS = variants('oak', 3);
const PINES = variants('pine', 3);
const TREES = [...OAKS, ...OAKS, ...PINES, ...variants('autumn', 2)];
const FOREST = [...PINES, ...PINES, ...OAKS];
const STONES = variants('stone', 4);
const BUSHES = variants('bush', 3);
const UNDERGROWTH = [...BUSHES, ...BUSHES, 'stump_0', 'log_0'];
const PEBBLES = variants('pebbles', 3);
const MEADOW = [...variants('tuft', 4), ...variants('tuft', 4), ...variants('flowers', 4), 'mushrooms_0'];

const ROAD_TOP = MAP.lane.y - 1.5 * TILE;
const RIGHT = MAP.bounds.x + MAP.bounds.width;
const BOTTOM = MAP.bounds.y + MAP.bounds.height;

/** By team: the paved yard around the fountain and the nexus. */
const YARDS: Bounds[] = [MAP.bounds.x, RIGHT - PAVED_COLUMNS * TILE].map((x) => ({
  x,
  y: ROAD_TOP,
  width: PAVED_COLUMNS * TILE,
  height: 3 * TILE,
}));

function* cells(area: Bounds, step: number): Generator<Vector> {
  for (let y = area.y; y < area.y + area.height; y += step) {
    for (let x = area.x; x < area.x + area.width; x += step) yield { x, y };
  }
}

/** One point in each cell of a grid, thrown off its corner so that no rows show. */
function* scattered(area: Bounds, step: number): Generator<Vector> {
  for (const { x, y } of cells(area, step)) {
    yield {
      x: x + Math.floor(chance(x, y, 2) * step * 0.8),
      y: y + Math.floor(chance(x, y, 3) * step * 0.8),
    };
  }
}

function grown({ x, y, width, height }: Bounds, by: number): Bounds {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function contains(area: Bounds, { x, y }: Vector): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

function* yard(area: Bounds): Generator<Piece> {
  for (const { x, y } of cells(grown(area, TILE), TILE)) {
    const row = y < area.y ? 'n' : y >= area.y + area.height ? 's' : '';
    const column = x < area.x ? 'w' : x >= area.x + area.width ? 'e' : '';
    yield row || column ? { tag: `paving_${row}${column}`, x, y } : oneOf(PAVING, x, y);
  }
}

/** What lies flat, bottom layer first. */
export function* groundPieces(): Generator<Piece> {
  // The grass keeps to the road's rows, so that none is drawn where the road would hide it.
  const firstRow = ROAD_TOP - Math.ceil((ROAD_TOP - SCENE_BOUNDS.y) / TILE) * TILE;
  for (const cell of cells({ ...SCENE_BOUNDS, y: firstRow, height: SCENE_BOUNDS.height + TILE }, TILE)) {
    const underRoad = cell.y === ROAD_TOP + TILE && cell.x >= MAP.bounds.x && cell.x + TILE <= RIGHT;
    if (!underRoad) yield oneOf(GRASS, cell.x, cell.y);
  }
  for (const { x, y } of cells({ ...MAP.bounds, y: ROAD_TOP, height: 3 * TILE }, TILE)) {
    yield oneOf(ROAD_ROWS[(y - ROAD_TOP) / TILE], x, y);
  }
  for (const area of YARDS) yield* yard(area);

  for (const { position } of MAP.camps) {
    yield oneOf(variants('clearing', 2), position.x, position.y);
    yield { tag: 'bones_0', x: position.x + 86, y: position.y + 44 };
  }
  for (const point of scattered(MAP.bounds, 56)) {
    const inYard = YARDS.some((area) => contains(grown(area, 40), point));
    const inClearing = MAP.camps.some(({ position }) => distance(position, point) < 160);
    const onRoad = Math.abs(point.y - MAP.lane.y) < MAP.lane.width / 2 + 20;
    if (inYard || inClearing || chance(point.x, point.y, 4) > (onRoad ? 0.06 : 0.4)) continue;
    yield oneOf(onRoad ? PEBBLES : MEADOW, point.x, point.y);
  }
}

/** What stands up, and is sorted by depth with the units. */
export function* standingPieces(): Generator<Piece> {
  for (const { kind, position } of MAP.obstacles) {
    const { x, y } = position;
    yield oneOf(kind === 'tree' ? TREES : STONES, x, y);
    // Undergrowth hugs what already blocks the way, so that open ground looks open.
    if (kind === 'tree' && chance(x, y, 5) < 0.6)
      yield oneOf(UNDERGROWTH, x + (chance(x, y, 6) < 0.5 ? -30 : 30), y + 9);
  }

  // Low shrubs line the road. They are small enough to be seen as something that a champion wades through.
  for (const side of [-1, 1]) {
    const verge = {
      x: YARDS[0].width + TILE,
      y: MAP.lane.y + side * 215 - 40,
      width: YARDS[1].x - YARDS[0].width - 2 * TILE,
      height: 1,
    };
    for (const { x, y } of scattered(verge, 110)) {
      if (chance(x, y, 7) < 0.4) yield oneOf(BUSHES, x, y);
    }
  }

  // A tree's crown rises from its foot, so the southern forest stands further off.
  const open = { x: MAP.bounds.x - 30, y: MAP.bounds.y, width: MAP.bounds.width + 60, height: BOTTOM + 70 };
  for (const point of scattered(grown(SCENE_BOUNDS, 120), 60)) {
    if (!contains(open, point)) yield oneOf(FOREST, point.x, point.y);
  }

  for (const [team, area] of YARDS.entries()) {
    const color = team === 0 ? 'blue' : 'red';
    const fromBack = (offset: number): number => (team === 0 ? area.x + offset : RIGHT - offset);
    const posts = [
      'pillar_0',
      `banner_${color}`,
      `brazier_${color}`,
      'pillar_1',
      `banner_${color}`,
      `brazier_${color}`,
    ];
    for (const [index, tag] of posts.entries()) {
      const x = fromBack(50 + index * 190);
      yield { tag, x, y: area.y - 6 };
      yield { tag, x, y: area.y + area.height + 30 };
    }
  }
}
