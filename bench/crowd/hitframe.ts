import { checkCollision, CollisionSystem } from 'hitframe';
import { type Crowd, walk, type Walker } from './scene.js';

/** Anything shallower is as good as touching, and would only flatter the mean. */
const LEAST_OVERLAP = 0.01;

export function fillSystem({ bodies }: Crowd): CollisionSystem<Walker> {
  const system = new CollisionSystem<Walker>();
  for (const body of bodies) system.add(body);
  system.update();
  return system;
}

/** Returns one tick of the crowd: move, then resolve. Moves the crowd's own bodies. */
export function hitframeTick(crowd: Crowd): () => void {
  const system = fillSystem(crowd);
  const walkers = crowd.bodies.filter((body) => body.mass !== Infinity);
  return () => {
    for (const { position, velocity } of walkers) walk(position, velocity, crowd.side);
    system.resolve();
  };
}

/** The depth of each overlap that a push could still mend. */
export function remainingOverlaps(crowd: Crowd): number[] {
  const system = fillSystem(crowd);
  return crowd.bodies
    .filter((body) => body.mass !== Infinity)
    .flatMap((body) =>
      system.query(body, (other) => other !== body).map((other) => checkCollision(body, other).overlap),
    )
    .filter((overlap) => overlap > LEAST_OVERLAP);
}
