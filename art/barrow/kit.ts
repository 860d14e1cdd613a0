import { flat, matte, type Material } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { between, cos, Joint, series, SIDES, sin, type Vec3 } from '../model/space.js';
import type { Garment } from '../rig/outfit.js';
import { action, type Beats, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { Clip } from '../sheet/figure.js';

// What several of Barrow's figures wear, hold or do.

export const BONE = matte('bone', 1);

/** Hangs down the back, with folds, and a hem that is torn into points `torn` deep. */
export function cloak(scene: Scene, body: Skeleton, garment: Garment, torn: number): void {
  const { length, top, bottom, cloth } = garment;
  const { wind, flutter, lean, fall } = body.pose;
  const rows = 6;
  let spine = body.root.at(body.chest.point(-0.5, body.build.torso - 0.5));
  const grid = series(rows + 1, (row) => {
    const [down, ring] = [row / rows, spine];
    const lift = Math.max(lean, 0) * (1 - down * 0.6) + (fall > 40 ? 0 : 5) + wind * 48 * Math.sqrt(down);
    const ripple = sin(down * 400 - flutter * 360) * (4 + wind * 14) * down;
    spine = body.root
      .at(spine.origin)
      .pitch(-lift - ripple)
      .move(0, -length / rows);
    return series(13, (column): Vec3 => {
      const angle = 180 + (column / 6 - 1) * 85;
      const radius = top + (bottom - top) * down ** 0.7 + (column % 2 ? -0.12 : 0.12) * down * bottom;
      const sway = sin(flutter * 360 + column * 40) * wind * down * 1.6;
      const [x, y, z] = ring.point(
        cos(angle) * radius * 0.8,
        sway + (row === rows && column % 2 ? torn : 0),
        sin(angle) * radius,
      );
      return [x, Math.max(y, 0.3), z];
    });
  });
  scene.surface(Joint.ground, grid, cloth);
}

/** A bow whose stave runs along the joint's y. Drawn to `nock`, it has an arrow on the string. */
export function recurve(scene: Scene, at: Joint, half: number, wood: Material, nock?: Vec3): Vec3 {
  const bend = half * (nock ? 0.48 : 0.32);
  for (const side of SIDES) {
    const stave = [
      [1, 0],
      [0.2, 0.38],
      [-bend * 0.55, 0.72],
      [-bend, 0.92],
      [1 - bend, 1.08],
    ].map(([x, y]) => at.point(x, y * half * side));
    scene.strand(stave, 1.3, 0.7, wood);
    scene.hairline(stave[3], nock ?? at.point(-bend, 0), flat('linen', 2));
  }
  if (nock) {
    scene.rod(nock, at.point(5, 0.5), 0.6, 0.6, flat('wood', 4));
    scene.rod(at.point(5, 0.5), at.point(9, 0.5), 1.6, 0.3, flat('steel', 4));
  }
  return at.point(7, 0);
}

/** Thin limbs with knobs at the joints. */
export function boneLimbs(scene: Scene, body: Skeleton, girth: number, bone = BONE): void {
  for (const [root, middle, end] of [...body.arms, ...body.legs]) {
    scene.strand([root, middle, end], girth, girth * 0.85, bone);
    scene.ball(body.root.at(middle), girth * 1.35, bone);
  }
  for (const [, , hand] of body.arms) scene.ball(body.root.at(hand), girth * 1.5, bone);
  for (const [, , ankle] of body.legs)
    scene.ball(body.root.at(ankle).move(1.2, -1), [girth * 2.6, girth * 1.2, girth * 1.5], bone);
}

/** Three hooked talons on each hand. Returns the main hand's. */
export function talons(scene: Scene, body: Skeleton, length: number): Vec3 {
  const [main] = body.arms.map(([, elbow, hand]) => {
    const wrist = Joint.along(hand, between(elbow, hand, 2));
    for (const fan of [-1, 0, 1])
      scene.rod(
        wrist.point(fan, 1),
        wrist.point(fan * 2.8, length - Math.abs(fan)),
        0.9,
        0.4,
        flat('bone', 4),
      );
    return wrist.point(0, length);
  });
  return main;
}

/** An enemy's action, whose keyframe carries `mark`. The coil's effect warns of it from the first frame. */
export function blow(
  stance: Move,
  timing: [frames: number, keyframe: number, frameSeconds: number],
  beats: Beats,
  mark = 'damage',
): Clip<Move> {
  const [frames, keyframe, frameSeconds] = timing;
  const poses = action(stance, frames, keyframe, beats).map((pose, frame) =>
    frame < keyframe ? { ...pose, effect: beats.coil.effect } : pose,
  );
  return { frameSeconds, poses, marks: { [keyframe]: mark } };
}
