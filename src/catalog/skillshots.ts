import type { Catalog, ProjectileType } from './types.js';

/** More projectiles, for abilities whose shots return, pull or bounce. */
export const SKILLSHOT_CATALOG: Catalog<ProjectileType> = {
  boomerang: {
    id: 'boomerang',
    size: 32,
    defaultVelocity: 7,
    frameCount: 1,
    animationSpeed: 0,
    rotateToFace: false,
    tumble: 4,
    impactEffect: 'hit_spark',
  },
  hook: {
    id: 'hook',
    size: 32,
    defaultVelocity: 9,
    frameCount: 1,
    animationSpeed: 0,
    rotateToFace: true,
    tether: 'chain_link',
    impactEffect: 'hit_spark',
  },
  lightning: {
    id: 'lightning',
    size: 28,
    defaultVelocity: 18,
    frameCount: 3,
    animationSpeed: 20,
    rotateToFace: true,
    trailEffect: 'lightning_arc',
    impactEffect: 'impact_lightning',
    flashes: true,
  },
};
