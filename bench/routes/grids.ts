// Tile maps with pairs of places on them: read from the Moving AI benchmark files, or generated.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RoundedBox, type Vector } from '../../src/collision/index.js';
import { Terrain } from '../../src/terrain/index.js';
import { seeded } from '../random.js';

/** In tiles. `length` is that of the shortest way by straight and diagonal steps, where it is known. */
export type Trip = { from: Vector; to: Vector; length?: number };
/** Only `.` is free. */
export type Grid = { name: string; rows: string[]; trips: Trip[] };

export const TILE = 32;
export const WALKER = { halfWidth: 0, halfHeight: 0, radius: 14 };

export function middleOf({ x, y }: Vector): RoundedBox {
  return Object.assign(new RoundedBox(), WALKER, { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
}

export function terrainOf(rows: readonly string[]): Terrain {
  return new Terrain({
    obstacles: [{ position: { x: 0, y: 0 }, collision: { type: 'tiles', size: TILE, rows } }],
    bounds: { x: 0, y: 0, width: rows[0].length * TILE, height: rows.length * TILE },
    sizes: [WALKER],
  });
}

/** Each NAME.map in the folder, with the trips of its NAME.scen. */
export function readGrids(folder: string): Grid[] {
  const lines = (file: string): string[] => readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/);
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.map$/.exec(file)?.[1] ?? []);
  return names.sort().map((name) => ({
    name,
    rows: lines(`${name}.map`).slice(4),
    trips: lines(`${name}.scen`)
      .slice(1)
      .map((line) => {
        const [x, y, toX, toY, length] = line.trim().split(/\s+/).slice(-5).map(Number);
        return { from: { x, y }, to: { x: toX, y: toY }, length };
      }),
  }));
}

/** Open ground with round woods on it. */
export function makeWoods(name: string, side: number): Grid {
  const random = seeded(side);
  const tiles = Array.from({ length: side }, () => Array.from({ length: side }, () => '.'));
  // One wood to a plot, which it never fills, so that all the ground is joined.
  const plot = 32;
  for (let top = 0; top + plot <= side; top += plot) {
    for (let left = 0; left + plot <= side; left += plot) {
      const radius = random(2, 13);
      const [x, y] = [0, 1].map(() => random(radius + 2, plot - radius - 2));
      for (let at = 0; at < plot * plot; at++) {
        const [column, row] = [at % plot, Math.floor(at / plot)];
        if (Math.hypot(column - x, row - y) < radius) tiles[top + row][left + column] = '#';
      }
    }
  }
  const place = (): Vector => {
    const [x, y] = [0, 1].map(() => Math.floor(random(0, side)));
    return tiles[y][x] === '.' ? { x, y } : place();
  };
  const trips = Array.from({ length: 200 }, () => ({ from: place(), to: place() }));
  return { name, rows: tiles.map((row) => row.join('')), trips };
}

/**
 * Square rooms `pitch` tiles apart. A random tree of doorways joins them all, and each other wall has one with the
 * chance `loops`. With doorways as wide as the rooms and no loops, it is a maze.
 */
export function makeRooms(name: string, side: number, pitch: number, doorway: number, loops: number): Grid {
  const random = seeded(side + pitch);
  const whole = (below: number): number => Math.floor(random(0, below));
  const across = Math.floor((side - 1) / pitch);
  const isFloor = (at: number): boolean => at % pitch !== 0 && at < across * pitch;
  const tiles = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isFloor(x) && isFloor(y) ? '.' : '#')),
  );
  const open = (a: Vector, b: Vector): void => {
    const [x, y] = [Math.max(a.x, b.x) * pitch, Math.max(a.y, b.y) * pitch];
    const start = 1 + whole(pitch - doorway);
    for (let at = start; at < start + doorway; at++)
      tiles[y + (a.y === b.y ? at : 0)][x + (a.y === b.y ? 0 : at)] = '.';
  };
  const seen = new Set([0]);
  for (const stack = [{ x: 0, y: 0 }]; stack.length > 0;) {
    const room = stack.at(-1)!;
    const fresh = [-1, 1]
      .flatMap((step) => [
        { x: room.x + step, y: room.y },
        { x: room.x, y: room.y + step },
      ])
      .filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < across && !seen.has(y * across + x));
    const next = fresh[whole(fresh.length)];
    for (const other of fresh) if (other === next || random() < loops) open(room, other);
    if (next) seen.add(next.y * across + next.x);
    if (next) stack.push(next);
    else stack.pop();
  }
  const inRoom = (): number => whole(across) * pitch + 1 + whole(pitch - 1);
  const place = (): Vector => ({ x: inRoom(), y: inRoom() });
  const trips = Array.from({ length: 200 }, () => ({ from: place(), to: place() }));
  return { name, rows: tiles.map((row) => row.join('')), trips };
}
