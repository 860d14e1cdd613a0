import RAPIER from '@dimforge/rapier2d-compat';
import type { EntityCollision } from 'hitframe';
import type { Crowd } from './scene.js';

await RAPIER.init();

export { RAPIER };

const TICK_RATE = 60;
const FENCE_THICKNESS = 100;
/** The field's edge turns back a body's centre, so the fence stands this far outside it. */
const MEAN_RADIUS = 13;

/** A copy of the crowd at Rapier's fastest: elastic bodies that never turn, one solver iteration, no CCD. */
export function rapierWorld({ bodies }: Crowd): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / TICK_RATE;
  world.numSolverIterations = 1;
  world.maxCcdSubsteps = 0;
  for (const { position, collision, mass, velocity } of bodies) {
    const collider = describeCollider(collision).setRestitution(1).setFriction(0);
    if (mass === Infinity) {
      world.createCollider(collider.setTranslation(position.x, position.y));
    } else {
      const body = RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(position.x, position.y)
        .setLinvel(velocity.x * TICK_RATE, velocity.y * TICK_RATE)
        .lockRotations();
      world.createCollider(collider.setMass(mass), world.createRigidBody(body));
    }
  }
  return world;
}

/** Returns one tick of a fenced copy of the crowd. Positions stay inside Rapier: reading them is not timed. */
export function rapierTick(crowd: Crowd): () => void {
  const world = rapierWorld(crowd);
  const middle = crowd.side / 2;
  const reach = middle + FENCE_THICKNESS;
  for (const edge of [-FENCE_THICKNESS - MEAN_RADIUS, crowd.side + FENCE_THICKNESS + MEAN_RADIUS]) {
    world.createCollider(fence(FENCE_THICKNESS, reach).setTranslation(edge, middle));
    world.createCollider(fence(reach, FENCE_THICKNESS).setTranslation(middle, edge));
  }
  return () => world.step();
}

function fence(halfWidth: number, halfHeight: number): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setRestitution(1).setFriction(0);
}

function describeCollider(mask: EntityCollision): RAPIER.ColliderDesc {
  if (mask.type === 'circle') return RAPIER.ColliderDesc.ball(mask.radius);
  if (mask.type === 'rectangle') return RAPIER.ColliderDesc.cuboid(mask.width / 2, mask.height / 2);
  return RAPIER.ColliderDesc.capsule(mask.height / 2 - mask.radius, mask.radius);
}
