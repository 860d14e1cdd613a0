import { checkCollision, CollisionSystem, ColumnCollisionSystem } from 'hitframe';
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

/** The same tick on a copy of the crowd that is kept in typed arrays. */
export function columnsTick({ bodies, side }: Crowd): () => void {
  const x = Float64Array.from(bodies, ({ position }) => position.x);
  const y = Float64Array.from(bodies, ({ position }) => position.y);
  const velocityX = Float64Array.from(bodies, ({ velocity }) => velocity.x);
  const velocityY = Float64Array.from(bodies, ({ velocity }) => velocity.y);
  const system = new ColumnCollisionSystem({ x, y });
  for (const [index, body] of bodies.entries()) system.set(index, body);
  return () => {
    walkAxis(x, velocityX, side);
    walkAxis(y, velocityY, side);
    system.resolve();
  };
}

/** `walk`, for one axis of every body. */
function walkAxis(places: Float64Array, velocities: Float64Array, side: number): void {
  for (let index = 0; index < places.length; index++) {
    const place = (places[index] += velocities[index]);
    if (place < 0) velocities[index] = Math.abs(velocities[index]);
    else if (place > side) velocities[index] = -Math.abs(velocities[index]);
  }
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
