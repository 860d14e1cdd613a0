import { check2dTick } from './check2d.js';
import { RAPIER_BUILDS, rapierTick } from './rapier.js';
import type { Crowd } from './scene.js';

/** One tick of the crowd in each peer at its fastest, ready to `race`. Each works on a copy of its own. */
export function peerTicks(crowd: Crowd): Record<'check2d' | 'Rapier', () => void> {
  return { check2d: check2dTick(crowd), Rapier: rapierTick(RAPIER_BUILDS.simd, crowd) };
}
