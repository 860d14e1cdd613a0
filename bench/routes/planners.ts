// Hitframe and its peers behind one face, each used as its manual says.
import { createRequire } from 'node:module';
import * as recastCore from 'recast-navigation';
import * as recastGenerators from 'recast-navigation/generators';
import type { Vector } from '../../src/collision/index.js';
import { middleOf, terrainOf, TILE, type Trip } from './grids.js';

export type Planner = {
  /** Called before each search, and not timed. */
  ready?(): void;
  /** The call that is timed. */
  search(trip: Trip): unknown;
  /** The route in tiles, in which a tile's middle is at whole numbers. It may stop short. */
  corners(trip: Trip): Vector[];
  free?(): void;
};

/** Prepares a grid, or throws if it cannot. */
export type Prepare = (rows: readonly string[]) => Planner;

// Recast's types do not resolve in Node's way, and the others have none.
type Vector3 = Vector & { z: number };
type Owned = { destroy(): void };
type Query = Owned & { computePath(from: Vector3, to: Vector3, limits: object): { path: Vector3[] } };
const { init, NavMeshQuery } = recastCore as unknown as {
  init: () => Promise<void>;
  NavMeshQuery: new (mesh: Owned, options: object) => Query;
};
const { generateSoloNavMesh } = recastGenerators as unknown as {
  generateSoloNavMesh: (
    positions: number[],
    indices: number[],
    config: object,
  ) => { navMesh?: Owned; error?: string };
};
const require = createRequire(import.meta.url);
const ndarray: (data: Uint8Array, shape: number[]) => object = require('ndarray');
const createL1Planner: (grid: object) => {
  search(x: number, y: number, toX: number, toY: number, path: number[]): number;
} = require('l1-path-finder');
type CellGrid = { clone(): CellGrid };
const PF: {
  Grid: new (matrix: number[][]) => CellGrid;
  JumpPointFinder(options: object): {
    findPath(x: number, y: number, toX: number, toY: number, grid: CellGrid): [number, number][];
  };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
  Heuristic: { octile: unknown };
} = require('pathfinding');

await init();

export const hitframe: Prepare = (rows) => {
  const terrain = terrainOf(rows);
  const walker = middleOf({ x: 0, y: 0 });
  const search = ({ from, to }: Trip): Vector[] => {
    walker.x = (from.x + 0.5) * TILE;
    walker.y = (from.y + 0.5) * TILE;
    return terrain.route(walker, { x: (to.x + 0.5) * TILE, y: (to.y + 0.5) * TILE }).corners;
  };
  // A small map is not prepared until it is asked about.
  terrain.reaches(walker, { x: -1, y: -1 });
  return {
    search,
    corners: (trip) => search(trip).map(({ x, y }) => ({ x: x / TILE - 0.5, y: y / TILE - 0.5 })),
  };
};

/** Recast keeps one voxel clear of each edge of the floor, so a third of a tile is the coarsest that passes a door. */
export const recast: Prepare = (rows) => {
  const positions: number[] = [];
  const indices: number[] = [];
  for (const [z, row] of rows.entries()) {
    for (const { index: x, 0: run } of row.matchAll(/\.+/g)) {
      const first = positions.length / 3;
      // A hair inside its tiles, so that it spills into no other voxel.
      const [left, right, top, bottom] = [x + 0.01, x + run.length - 0.01, z + 0.01, z + 0.99];
      positions.push(left, 0, top, left, 0, bottom, right, 0, bottom, right, 0, top);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  const { navMesh, error } = generateSoloNavMesh(positions, indices, {
    cs: 1 / 3,
    walkableRadius: 0,
    // With no limit to an edge's length there are fewer polygons, and its routes are quicker.
    maxEdgeLen: 0,
    bounds: [
      [0, -1, 0],
      [rows[0].length, 1, rows.length],
    ],
  });
  if (!navMesh) throw new Error(error);
  const query = new NavMeshQuery(navMesh, { maxNodes: 65_535 });
  const limits = { maxPathPolys: 2048, maxStraightPathPoints: 1024 };
  const search = ({ from, to }: Trip): Vector3[] =>
    query.computePath(
      { x: from.x + 0.5, y: 0, z: from.y + 0.5 },
      { x: to.x + 0.5, y: 0, z: to.y + 0.5 },
      limits,
    ).path;
  return {
    search,
    corners: (trip) => search(trip).map(({ x, z }) => ({ x: x - 0.5, y: z - 0.5 })),
    free() {
      query.destroy();
      navMesh.destroy();
    },
  };
};

export const l1: Prepare = (rows) => {
  const width = rows[0].length;
  const cells = new Uint8Array(rows.length * width);
  for (const [y, row] of rows.entries())
    for (let x = 0; x < width; x++) cells[y * width + x] = +(row[x] !== '.');
  const planner = createL1Planner(ndarray(cells, [rows.length, width]));
  const search = ({ from, to }: Trip): number[] => {
    const path: number[] = [];
    planner.search(from.y, from.x, to.y, to.x, path);
    return path;
  };
  return {
    search,
    corners: (trip) => search(trip).flatMap((y, at, path) => (at % 2 === 0 ? { x: path[at + 1], y } : [])),
  };
};

/** A search spoils its grid, so each needs a copy. */
export const jumpPoints: Prepare = (rows) => {
  const grid = new PF.Grid(rows.map((row) => Array.from(row, (tile) => +(tile !== '.'))));
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  let copy = grid;
  const ready = (): void => void (copy = grid.clone());
  const search = ({ from, to }: Trip): [number, number][] =>
    finder.findPath(from.x, from.y, to.x, to.y, copy);
  return { ready, search, corners: (trip) => search(trip).map(([x, y]) => ({ x, y })) };
};
