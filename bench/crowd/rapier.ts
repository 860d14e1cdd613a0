import plain from '@dimforge/rapier2d-compat';
import simd from '@dimforge/rapier2d-simd-compat';
import type { EntityCollision } from 'hitframe';
import type { Crowd } from './scene.js';

await plain.init();
// The SIMD build warns about the way that it calls its own loader.
const { warn } = console;
console.warn = () => {};
await simd.init();
console.warn = warn;

/** The parts used here are alike in both builds. */
export type Rapier = typeof plain;

/** The plain build is the usual and the newer one. The SIMD build steps faster. */
export const RAPIER_BUILDS = { plain, simd: simd as unknown as Rapier };

const TICK_RATE = 60;
const FENCE_THICKNESS = 100;
/** The field's edge turns back a body's centre, so the fence stands this far outside it. */
const MEAN_RADIUS = 13;

/** A copy of the crowd at Rapier's fastest: elastic bodies that never turn, one solver iteration, no CCD. */
export function rapierWorld(RAPIER: Rapier, { bodies }: Crowd): plain.World {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / TICK_RATE;
  world.numSolverIterations = 1;
  world.maxCcdSubsteps = 0;
  for (const { position, collision, mass, velocity } of bodies) {
    const collider = describeCollider(RAPIER, collision).setRestitution(1).setFriction(0);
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
export function rapierTick(RAPIER: Rapier, crowd: Crowd): () => void {
  const world = rapierWorld(RAPIER, crowd);
  const middle = crowd.side / 2;
  const reach = middle + FENCE_THICKNESS;
  for (const edge of [-FENCE_THICKNESS - MEAN_RADIUS, crowd.side + FENCE_THICKNESS + MEAN_RADIUS]) {
    world.createCollider(fence(RAPIER, FENCE_THICKNESS, reach).setTranslation(edge, middle));
    world.createCollider(fence(RAPIER, reach, FENCE_THICKNESS).setTranslation(middle, edge));
  }
  return () => world.step();
}

function fence(RAPIER: Rapier, halfWidth: number, halfHeight: number): plain.ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setRestitution(1).setFriction(0);
}

function describeCollider(RAPIER: Rapier, mask: EntityCollision): plain.ColliderDesc {
  if (mask.type === 'circle') return RAPIER.ColliderDesc.ball(mask.radius);
  if (mask.type === 'rectangle') return RAPIER.ColliderDesc.cuboid(mask.width / 2, mask.height / 2);
  return RAPIER.ColliderDesc.capsule(mask.height / 2 - mask.radius, mask.radius);
}
