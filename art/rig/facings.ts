import { smear, type Smear } from '../model/light.js';
import { lerp, sin } from '../model/space.js';
import type { Clip } from '../sheet/figure.js';
import type { Move } from './poses.js';
import type { Pose } from './skeleton.js';

const HEADINGS = { n: 84, ne: 42, se: -42, s: -84 };

/** The crescent of a swing, about a point `height` up the spine. It rounds out as the swing turns upright. */
export const swingArc =
  (height: number, look: Smear): Pose['effect'] =>
  (scene, { chest, pose }, tip) =>
    smear(scene, chest.point(0, height), tip, {
      ...look,
      squash: lerp(look.squash ?? 1, 1, Math.abs(pose.heading) / HEADINGS.n),
    });

/**
 * A melee attack aimed up and down the picture, as `attack_n`, `attack_ne` and so on. A blow starts at the
 * shoulder, so to reach as far it needs a shorter lunge upward and a longer one downward: `lunge` has the factors.
 */
export function attackFacings(
  attack: Clip<Move>,
  keyframe: number,
  lunge: { up: number; down: number },
): Record<string, Clip<Move>> {
  const aimed = (heading: number): Move[] =>
    attack.poses.map(({ x = 0, effect, ...pose }, frame) => {
      const stretch = x > 0 ? lerp(1, heading > 0 ? lunge.up : lunge.down, Math.abs(sin(heading))) : 1;
      return { ...pose, heading, x: x * stretch, effect: frame >= keyframe ? effect : undefined };
    });
  return Object.fromEntries(
    Object.entries(HEADINGS).map(([facing, heading]) => [
      `attack_${facing}`,
      { ...attack, poses: aimed(heading) },
    ]),
  );
}
