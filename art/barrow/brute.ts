import { dust, smear } from '../model/light.js';
import { DARK, flat, matte, metal, rough } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { Joint, SIDES, type Vec3 } from '../model/space.js';
import { horns } from '../rig/headgear.js';
import { arms, belt, legs, skirt, torso } from '../rig/outfit.js';
import { BRACED, COILED, death, idle, walk, type Move } from '../rig/poses.js';
import { inTheRound } from '../rig/round.js';
import type { Skeleton } from '../rig/skeleton.js';
import { blow, BONE } from './kit.js';
import { shock, together, warning, type Effect } from './strokes.js';

const [HIDE, IRON, LEATHER] = [matte('linen', -1), metal('iron'), matte('leather')];
const SLAM = { ahead: 50, radius: 38 };

function maul(scene: Scene, { grip, pose }: Skeleton): Vec3 {
  const end = grip.point(0, 27);
  const block = Joint.along(end, grip.point(0, 40)).yaw(25).move(0, -5);
  const band = pose.power > 0.75 ? flat('fire', 2) : matte('autumn', -1);
  scene.rod(grip.point(0, -6), end, 1.6, 1.8, matte('wood'));
  scene.box(block, [20, 12, 12], ([x]) => (Math.abs(Math.abs(x) - 6) < 1.2 ? band : rough('iron', 1)));
  return end;
}

/** Seen from before or behind, the arc of the maul is edge-on and is left out. */
const downswing: Effect = (scene, { chest, pose }, tip) => {
  if (Math.abs(pose.heading) < 90)
    smear(scene, chest.point(0, 12), tip, { hue: 'fire', sweep: 115, width: 0.42 });
};

const stance: Move = {
  crouch: 0.14,
  lean: 14,
  hand: [0.62, -0.62],
  aim: 52,
  swing: 30,
  offHand: [0.25, -0.85],
  offSwing: 40,
  foot: [-0.25, 0],
  offFoot: [0.25, 0],
};
const slammed: Move = {
  ...BRACED,
  x: 7,
  crouch: 0.38,
  lean: 44,
  hand: [0.75, -0.6],
  offHand: [0.7, -0.6],
  aim: -14,
  swing: -14,
  offSwing: -35,
};

/** A corpse-pale giant in a horned helm. It hoists its maul overhead and brings it down 50 px ahead. */
export const brute = inTheRound({
  id: 'brute',
  canvas: { width: 184, height: 192, pivot: [92, 104] },
  zoom: 1,
  neutral: true,
  build: { leg: 18, torso: 23, arm: 22, shoulder: 12.5, hip: 5.4, head: [4.5, 3] },
  stance,
  dress(scene, body) {
    const { head, chest, pose } = body;
    legs(scene, body, { girth: 4.8, upper: HIDE, lower: LEATHER, end: matte('iron', 1) });
    skirt(scene, body, { length: 10, top: 9.5, bottom: 11, cloth: matte('wine') });
    torso(scene, body, 10, 13, ([, y, z]) => (Math.abs(y - 13 + z * 0.8) < 2 ? LEATHER : HIDE));
    belt(scene, body, 10.8);
    arms(scene, body, { girth: 4.7, upper: HIDE, lower: matte('wine'), end: HIDE });
    for (const side of SIDES) {
      const shoulder = chest.move(0, 22, side * 12.5).roll(side * 30);
      scene.ball(shoulder, [6.4, 4.6, 6.4], IRON);
      scene.rod(shoulder.point(0, 3), shoulder.point(0, 9), 2, 0.4, BONE);
    }
    scene.ball(head, [6.2, 6.8, 6.2], ([x, y, z]) =>
      x > 2 && (Math.abs(y) < 1.4 || (y < 0 && Math.abs(z) < 1.1)) ? DARK : IRON,
    );
    if (!pose.eyesShut)
      for (const side of SIDES) scene.spot(head.point(5.6, 0, side * 2.6), 2, 1, flat('fire', 3));
    horns(scene, body, 6.2, 8);
    return maul(scene, body);
  },
  clips: {
    idle: idle(stance, 0.26),
    walk: { ...walk(stance, { frames: 6, stride: 0.45, swing: [0.06, 0.35] }), frameSeconds: 0.14 },
    attack: blow(stance, [10, 7, 0.11], {
      coil: {
        ...COILED,
        x: -4,
        crouch: 0.1,
        lean: -18,
        twist: 8,
        nod: -10,
        hand: [-0.1, 0.95],
        offHand: [0.1, 0.9],
        aim: 128,
        swing: 12,
        offSwing: -30,
        power: 1,
        effect: warning,
      },
      strike: { ...slammed, power: 1, effect: together(downswing, shock('fire', SLAM.ahead, SLAM.radius)) },
      follow: {
        ...slammed,
        crouch: 0.44,
        lean: 48,
        effect: together(shock('fire', SLAM.ahead, SLAM.radius + 3, 0.5), (scene, _, [x, , z]) =>
          dust(scene, [x, 0, z], 17, 0.5, 'stone'),
        ),
      },
    }),
    death: death(6, 50, 'stone'),
  },
});
