import { shifted, type Material } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { between, Joint, series, type Vec2 } from '../model/space.js';

const WRIST: Vec2 = [0.08, 0.62];
const FINGERTIPS: Vec2[] = [
  [-0.5, 1.08],
  [-0.88, 0.72],
  [-0.88, 0.28],
  [-0.45, -0.04],
];

/** A bat's wing of about `span`, which rises along the joint's y and trails along its -x. */
export function wing(scene: Scene, at: Joint, span: number, bone: Material, skin: Material): void {
  const wrist = at.point(WRIST[0] * span, WRIST[1] * span);
  const tips = FINGERTIPS.map(([x, y]) => at.point(x * span, y * span));
  [...tips.slice(1), at.origin].forEach((next, index) => {
    // The skin sags toward the wrist between two fingers, and bellies out.
    const edge = series(7, (step) =>
      between(between(tips[index], next, step / 6), wrist, index < 3 ? (step * (6 - step)) / 45 : 0),
    );
    scene.surface(Joint.ground, [edge.map(() => wrist), edge], skin);
    scene.surface(Joint.ground.move(0, 0, 0.2), [[wrist, wrist], edge.slice(0, 2)], shifted(skin, -1));
  });
  const girth = span / 20;
  scene.strand([at.origin, at.point(-0.08 * span, 0.3 * span), wrist], girth * 1.3, girth, bone);
  for (const tip of tips.slice(0, 3)) scene.rod(wrist, tip, girth * 0.7, 0.6, bone);
  scene.rod(wrist, at.point(0.2 * span, 0.72 * span), girth * 0.7, 0.4, bone);
}
