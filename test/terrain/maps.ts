// Obstacles and walkers for tests, by hand and at random.
import { type Random, seeded } from '../../bench/random.js';
import { type Bounds, RoundedBox, type Vector } from '../../src/collision/index.js';
import type { Blocks, Obstacle, WalkerSize } from '../../src/terrain/index.js';

export const ALL: readonly Blocks[] = ['walking', 'shots', 'sight'];
export const POINT: WalkerSize = { halfWidth: 0, halfHeight: 0, radius: 0 };

export const round = (radius: number): WalkerSize => ({ ...POINT, radius });
export const square = (half: number): WalkerSize => ({ halfWidth: half, halfHeight: half, radius: 0 });

export function bodyAt({ x, y }: Vector, size = POINT): RoundedBox {
  return Object.assign(new RoundedBox(), size, { x, y });
}

export function rectangle(x: number, y: number, width: number, height = width): Obstacle {
  return { position: { x, y }, collision: { type: 'rectangle', width, height }, blocks: ALL };
}

export function circle(x: number, y: number, radius: number): Obstacle {
  return { position: { x, y }, collision: { type: 'circle', radius }, blocks: ALL };
}

export function outline(type: 'polygon' | 'polyline', ...pairs: [number, number][]): Obstacle {
  return {
    position: { x: 0, y: 0 },
    collision: { type, points: pairs.map(([x, y]) => ({ x, y })) },
    blocks: ALL,
  };
}

export function tiles(rows: string[], size = 32): Obstacle {
  return { position: { x: 0, y: 0 }, collision: { type: 'tiles', size, rows }, blocks: ALL };
}

/** The same as `tiles`, one obstacle to a tile. */
export function squares(rows: string[], size = 32): Obstacle[] {
  return rows.flatMap((text, row) =>
    [...text.matchAll(/#/g)].map(({ index }) => rectangle((index + 0.5) * size, (row + 0.5) * size, size)),
  );
}

export type RandomMap = {
  random: Random;
  obstacles: Obstacle[];
  bounds: Bounds | undefined;
  size: WalkerSize;
  place: () => Vector;
  obstacle: () => Obstacle;
};

/** Every shape, overlapping freely. Half the maps are snapped to a grid, where edges meet and line up exactly. */
export function randomMap(seed: number, most = 30): RandomMap {
  const random = seeded(seed);
  const whole = (low: number, high: number) => Math.floor(random(low, high + 1));
  const isSnapped = random() < 0.5;
  const number = (low: number, high: number) =>
    isSnapped ? 10 * whole(Math.ceil(low / 10), high / 10) : random(low, high);
  const count = whole(1, most);
  const half = 60 + 45 * Math.sqrt(count);
  const point = (reach: number) => ({ x: number(-reach, reach), y: number(-reach, reach) });
  const star = () => {
    const corners = whole(3, 8);
    return Array.from({ length: corners }, (_, index) => {
      const [angle, reach] = [(2 * Math.PI * index) / corners, number(10, 90)];
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
    });
  };
  const rows = (width: number) =>
    Array.from({ length: whole(1, 5) }, () =>
      Array.from({ length: width }, () => '#.'[whole(0, 1)]).join(''),
    );
  const shapes: (() => Obstacle['collision'])[] = [
    () => ({ type: 'circle', radius: number(5, 50), offset: point(10) }),
    () => ({ type: 'rectangle', width: number(5, 160), height: number(5, 60) }),
    () => ({ type: 'capsule', radius: number(5, 20), height: number(40, 160) }),
    () => ({ type: 'polygon', points: random() < 0.5 ? star() : star().reverse() }),
    () => ({ type: 'polyline', points: Array.from({ length: whole(2, 4) }, () => point(110)) }),
    () => ({
      type: 'tiles',
      size: { width: number(10, 40), height: number(10, 40) },
      rows: rows(whole(1, 5)),
    }),
  ];
  const obstacle = () => ({ position: point(half), collision: shapes[whole(0, 5)](), blocks: ALL });
  const girth = () => (isSnapped ? 5 * whole(1, 4) : random(2, 22));
  const size = [
    round(girth()),
    { halfWidth: girth(), halfHeight: girth(), radius: 0 },
    { halfWidth: 0, halfHeight: girth(), radius: girth() },
  ][whole(0, 2)];
  const bounds = random() < 0.6 ? { x: -half, y: -half, width: 2 * half, height: 2 * half } : undefined;
  const obstacles = Array.from({ length: count }, obstacle);
  return { random, obstacles, bounds, size, place: () => point(half + 20), obstacle };
}

/** The seeds of a property test. `HITFRAME_RUNS` asks for more. */
export function seeds(count: number): number[] {
  return Array.from({ length: Number(process.env.HITFRAME_RUNS ?? count) }, (_, index) => index + 1);
}
