import fc from 'fast-check';
import { checkCollision, type Collidable, CollisionSystem, type EntityCollision } from 'hitframe';

export const seed = { seed: 7 };

export const circle = (x: number, y: number, radius: number, mass?: number): Collidable => ({
  position: { x, y },
  collision: { type: 'circle', radius },
  mass,
});

export const rectangle = (
  x: number,
  y: number,
  width: number,
  height: number,
  mass?: number,
): Collidable => ({
  position: { x, y },
  collision: { type: 'rectangle', width, height },
  mass,
});

export const capsule = (x: number, y: number, radius: number, height: number, mass?: number): Collidable => ({
  position: { x, y },
  collision: { type: 'capsule', radius, height },
  mass,
});

export const wall = (x: number, y: number, width: number, height: number) =>
  rectangle(x, y, width, height, Infinity);

/** Four walls round a room whose middle is the origin. */
export function room(side: number, thickness = 20) {
  const middle = (side + thickness) / 2;
  const length = side + 2 * thickness;
  return [-middle, middle].flatMap((at) => [wall(at, 0, thickness, length), wall(0, at, length, thickness)]);
}

export function systemOf(...bodies: Collidable[]) {
  const system = new CollisionSystem();
  for (const body of bodies) system.add(body);
  system.update();
  return system;
}

export function deepestOverlap(some: Collidable[], others = some) {
  let deepest = 0;
  for (const a of some)
    for (const b of others) if (a !== b) deepest = Math.max(deepest, checkCollision(a, b).overlap);
  return deepest;
}

/** Whole numbers make exact touches and ties; thousandths make rounding. */
export const numberIn = (min: number, max: number) =>
  fc.oneof(
    fc.integer({ min, max }),
    fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000),
  );

export const vectorIn = (reach: number) =>
  fc.record({ x: numberIn(-reach, reach), y: numberIn(-reach, reach) });

export const maskUpTo = (largest: number): fc.Arbitrary<EntityCollision> =>
  fc
    .tuple(
      fc.nat(2),
      numberIn(1, largest),
      numberIn(1, largest),
      fc.option(vectorIn(10), { nil: undefined, freq: 2 }),
    )
    .map(([kind, a, b, offset]) => {
      if (kind === 0) return { type: 'circle', radius: a, offset };
      if (kind === 1) return { type: 'rectangle', width: 2 * a, height: 2 * b, offset };
      return { type: 'capsule', radius: Math.min(a, b), height: 2 * Math.max(a, b), offset };
    });

export const placedIn = (reach: number, largest = 30) =>
  fc.record({ position: vectorIn(reach), collision: maskUpTo(largest) });
