// Where each piece of the terrain sheet goes: the level's own, and what grows wild among them.
// It is worked out from the map alone, so every player sees the same.
import type { Bounds, Vector } from 'hitframe';
import { TILE, type Chart, type Look, type Run } from '../../rules/chart.js';
import { distance } from '../cast.js';

/** How far the forest runs beyond the field's edge. The camera stays within it. */
const BORDER = 2 * TILE;

/** `tag` names a clip of the terrain sheet. */
export interface Piece extends Vector {
  tag: string;
  matrix?: Look[1];
}

export const isGroundTile = (tag: string): boolean => /^(grass|road|paving)_/.test(tag);
export const isTree = (tag: string): boolean => /^(oak|pine|autumn|dead_tree)_/.test(tag);
export const isRock = (tag: string): boolean => tag.startsWith('stone_');

export function sceneBounds({ bounds }: Chart): Bounds {
  return grown(bounds, BORDER);
}

/** The pieces that the level places. */
export function placedPieces({ scenery }: Chart, kind: 'flat' | 'standing'): Piece[] {
  return scenery[kind].flatMap(([x, y, ...looks]: Run) =>
    looks.map((look, nth) => {
      const [tag, matrix] = scenery.looks[look];
      return { tag, matrix, x: x + nth * TILE, y };
    }),
  );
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

const PINES = variants('pine', 3);
const FOREST = [...PINES, ...PINES, ...variants('oak', 3)];
const BUSHES = variants('bush', 3);
const UNDERGROWTH = [...BUSHES, ...BUSHES, 'stump_0', 'log_0'];
const REEDS = variants('reeds', 3);
const PEBBLES = variants('pebbles', 3);
const MEADOW = [...variants('tuft', 4), ...variants('tuft', 4), ...variants('flowers', 4), 'mushrooms_0'];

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

/** Leaves out grass that a whole tile of road or paving hides. */
function unhidden(pieces: Piece[]): Piece[] {
  const topmost = new Map<string, Piece>();
  for (const piece of pieces) {
    if (!piece.matrix && /^(grass|road|paving)_\d/.test(piece.tag))
      topmost.set(`${piece.x} ${piece.y}`, piece);
  }
  return pieces.filter(
    (piece) =>
      piece.matrix || !piece.tag.startsWith('grass') || topmost.get(`${piece.x} ${piece.y}`) === piece,
  );
}

/** What lies flat, bottom layer first. */
export function* groundPieces(map: Chart): Generator<Piece> {
  const { bounds, lane, camps } = map;
  const placed = placedPieces(map, 'flat');
  yield* unhidden(placed);

  for (const { position } of camps) {
    yield oneOf(variants('clearing', 2), position.x, position.y);
    yield { tag: 'bones_0', x: position.x + 86, y: position.y + 44 };
  }
  const paved = placed
    .filter(({ tag }) => /^paving_\d/.test(tag))
    .map(({ x, y }) => grown({ x, y, width: 0, height: 0 }, TILE / 2 + 40));
  for (const point of scattered(bounds, 56)) {
    const onRoad = Math.abs(point.y - lane.y) < lane.width / 2 + 20;
    if (chance(point.x, point.y, 4) > (onRoad ? 0.06 : 0.4)) continue;
    const inClearing = camps.some(({ position }) => distance(position, point) < 160);
    if (!inClearing && !paved.some((area) => contains(area, point)))
      yield oneOf(onRoad ? PEBBLES : MEADOW, point.x, point.y);
  }
}

/** What stands up, and is sorted by depth with the units. */
export function* standingPieces(map: Chart): Generator<Piece> {
  for (const piece of placedPieces(map, 'standing')) {
    const { tag, x, y } = piece;
    yield piece;
    // Undergrowth hugs what already blocks the way, so that open ground looks open.
    if (isTree(tag) && chance(x, y, 5) < 0.6)
      yield oneOf(UNDERGROWTH, x + (chance(x, y, 6) < 0.5 ? -30 : 30), y + 9);
  }

  for (const patch of map.brush ?? []) {
    for (const { x, y } of scattered(patch, 22)) if (contains(patch, { x, y })) yield oneOf(REEDS, x, y);
  }

  // A tree's crown rises from its foot, so the southern forest stands further off.
  const { x, y, width, height } = map.bounds;
  const open = { x: x - 30, y, width: width + 60, height: height + 70 };
  for (const point of scattered(grown(sceneBounds(map), 120), 60)) {
    if (!contains(open, point)) yield oneOf(FOREST, point.x, point.y);
  }
}
