import { type Body, System } from 'check2d';
import { type Crowd, Point, walk, type Walker } from './scene.js';

/** Lets a body move this far before check2d files it again. */
const PADDING = 10;

/** Returns one tick of a copy of the crowd in check2d: move, then separate. */
export function check2dTick({ bodies, side }: Crowd): () => void {
  const system = new System();
  const walkers = bodies
    .map((body) => ({
      body: createBody(system, body),
      velocity: new Point(body.velocity.x, body.velocity.y),
    }))
    .filter(({ body }) => !body.isStatic);
  return () => {
    for (const { body, velocity } of walkers) {
      walk(body.pos, velocity, side);
      body.updateBody(true);
    }
    // As `system.separate()`, without listing the tree's bodies afresh.
    for (const { body } of walkers) system.separateBody(body);
  };
}

function createBody(system: System, { position, collision, mass }: Walker): Body {
  const options = { isStatic: mass === Infinity, padding: PADDING, isCentered: true };
  const at = { x: position.x, y: position.y };
  if (collision.type === 'circle') return system.createCircle(at, collision.radius, options);
  // check2d has no capsule. A box is the cheapest shape that covers one.
  const width = collision.type === 'rectangle' ? collision.width : 2 * collision.radius;
  return system.createBox(at, width, collision.height, options);
}
