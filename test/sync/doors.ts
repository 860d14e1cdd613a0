import fc from 'fast-check';
import { type Obstacle, type Vector, World, type WorldEvent } from 'hitframe';
import { brawl } from '../combat/brawl.js';

// The brawl, on a map of every shape and with doors.

const blocks = ['walking', 'shots', 'sight'] as const;
const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

const WALLS: readonly Obstacle[] = [
  { position: { x: 0, y: 170 }, collision: { type: 'rectangle', width: 30, height: 140 }, blocks },
  {
    position: { x: -130.1, y: 110 },
    collision: { type: 'circle', radius: 20, offset: { x: 1 / 3, y: 0 } },
    blocks: ['walking'],
  },
  {
    position: { x: 130, y: -160 },
    collision: { type: 'capsule', radius: 12, height: 60 },
    blocks: ['shots'],
  },
  {
    position: { x: -200, y: -200 },
    collision: { type: 'polygon', points: points([0, 0], [90, 20], [30, 30], [10, 80]) },
    blocks,
  },
  {
    position: { x: 0, y: -220 },
    collision: { type: 'polyline', points: points([-40, 0], [0, 90], [30, 60]) },
    blocks,
  },
  {
    position: { x: 250, y: 100 },
    collision: { type: 'tiles', size: 20, rows: ['#####', '#...T', '#. .T', '#...#', '#####'] },
    blocks,
  },
];

const DOORS: readonly Obstacle[] = [
  { position: { x: 0, y: 0 }, collision: { type: 'rectangle', width: 8, height: 160 }, blocks },
  {
    position: { x: -120, y: -50 },
    collision: { type: 'polyline', points: points([0, 0], [10, 100]) },
    blocks,
  },
  {
    position: { x: 110, y: 20 },
    collision: { type: 'tiles', size: { width: 10, height: 25 }, rows: ['#.', '##'] },
    blocks,
  },
];

export function walledBrawl(tickRate = 60, options = {}) {
  return brawl(tickRate, 1, { obstacles: WALLS, ...options });
}

/** Which door swings at which tenth of a second. */
export function doorScript(seconds: number) {
  return fc.array(fc.record({ tenth: fc.nat(seconds * 10), door: fc.nat(DOORS.length - 1) }), {
    maxLength: 12,
  });
}

export class Doors {
  private shut = new Map<number, number>();
  private byId = new Map(WALLS.map((wall, index) => [index + 1, wall]));

  constructor(private world: World) {}

  /** Shuts it if it is open, as all are at first, and opens it if not. */
  swing(door: number) {
    const id = this.shut.get(door);
    if (this.shut.delete(door)) return this.world.removeObstacle(id!);
    this.shut.set(door, this.world.addObstacle(DOORS[door]));
    this.byId.set(this.shut.get(door)!, DOORS[door]);
  }

  /** The obstacles that stand once these events have happened. */
  after(events: readonly WorldEvent[]) {
    const ids = new Set(WALLS.map((_, index) => index + 1));
    for (const event of events) {
      if (event.type === 'OBSTACLE_ADDED') ids.add(event.obstacleId);
      if (event.type === 'OBSTACLE_REMOVED') ids.delete(event.obstacleId);
    }
    return [...ids].map((id) => ({ id, ...this.byId.get(id) }));
  }
}

const worlds = new WeakMap<readonly Obstacle[], World>();

/** Whether the line meets what stops shots, and so do those beside it: the wire's rounding cannot explain that. */
export function crossesWall(obstacles: readonly Obstacle[], from: Vector, to: Vector) {
  if (!worlds.has(obstacles)) worlds.set(obstacles, new World({ units: [], obstacles }));
  const world = worlds.get(obstacles)!;
  return points([1, 1], [1, -1], [-1, 1], [-1, -1]).every(({ x, y }) =>
    world.raycast({ x: from.x + x / 8, y: from.y + y / 8 }, { x: to.x + x / 8, y: to.y + y / 8 }),
  );
}
