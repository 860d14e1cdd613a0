import { DARK, flat, matte } from '../model/material.js';
import { pointedEars } from '../rig/headgear.js';
import { arms, eyes, legs, skirt, torso } from '../rig/outfit.js';
import { death, idle, LUNGING, walk, type Move } from '../rig/poses.js';
import { inTheRound } from '../rig/round.js';
import { blow, BONE, talons } from './kit.js';
import { crescent, together, warning, type Effect } from './strokes.js';

const [SKIN, DARK_SKIN] = [matte('pallor'), matte('pallor', -1)];

const stance: Move = {
  crouch: 0.3,
  lean: 44,
  aim: 0,
  hand: [0.45, -0.55],
  offHand: [0.55, -0.5],
  swing: 30,
  offSwing: 30,
  foot: [-0.3, 0],
  offFoot: [0.3, 0],
};
const rake = (spent: boolean): Effect =>
  together(
    ...[48, 41, 34].map((reach) =>
      crescent({ hue: 'red', from: spent ? 0 : 60, to: -50, reach, width: spent ? 2 : 6, spent }),
    ),
  );

/** Small and hunched. It rears up with its talons spread, then pounces. */
export const ghoul = inTheRound({
  id: 'ghoul',
  canvas: { width: 112, height: 112, pivot: [56, 64] },
  zoom: 1.15,
  neutral: true,
  build: { leg: 12, torso: 11, arm: 14, shoulder: 4.6, hip: 2.2, head: [2.6, 2.6] },
  stance,
  dress(scene, body) {
    const { head, chest, pose } = body;
    legs(scene, body, { girth: 2, upper: SKIN, lower: DARK_SKIN, end: SKIN });
    skirt(scene, body, { length: 5, top: 3.4, bottom: 4.6, cloth: matte('wine') });
    torso(scene, body, 3, 5.2, ([x, y]) => (x > 0 && y > 3 && y % 2.4 < 1 ? DARK_SKIN : SKIN));
    for (const y of [2.5, 5.5, 8.5])
      scene.rod(chest.point(-3, y), chest.point(-6 - y / 5, y + 1), 1.3, 0.4, BONE);
    arms(scene, body, { girth: 1.7, upper: SKIN, lower: SKIN, end: DARK_SKIN });
    scene.ball(head, [5, 4.6, 4.8], matte('pallor', 1));
    scene.ball(head.move(2.4, -3 - pose.power * 1.5), [3.2, 2 + pose.power, 3.2], ([x, y, z]) =>
      x < 0.8 || y < -1.2 - pose.power
        ? SKIN
        : y > 0 && Math.abs(z + 9) % 2 < 1
          ? flat('bone', 4)
          : pose.power > 0.5
            ? flat('red', 1)
            : DARK,
    );
    pointedEars(scene, body, 4.4, 5, SKIN);
    eyes(scene, body, 5, flat('red', 3), 2);
    return talons(scene, body, 6);
  },
  clips: {
    idle: idle(stance, 0.15),
    walk: { ...walk(stance, { frames: 6, stride: 0.65, swing: [0.4, 0.4] }), frameSeconds: 0.07 },
    attack: blow(stance, [9, 6, 0.09], {
      coil: {
        x: -4,
        crouch: 0.06,
        lean: -14,
        nod: -14,
        hand: [0.55, 0.8],
        offHand: [0.55, 0.8],
        swing: 125,
        offSwing: 75,
        power: 1,
        effect: warning,
      },
      strike: {
        ...LUNGING,
        x: 11,
        lean: 58,
        twist: -30,
        hand: [1, -0.05],
        offHand: [0.9, -0.2],
        swing: -12,
        offSwing: 10,
        power: 1,
        effect: rake(false),
      },
      follow: {
        ...LUNGING,
        x: 10,
        lean: 62,
        hand: [0.7, -0.5],
        offHand: [0.3, -0.6],
        swing: -55,
        effect: rake(true),
      },
    }),
    death: death(6, 28, 'stone'),
  },
});
