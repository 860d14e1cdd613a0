import { dust, streaks } from '../model/light.js';
import { flat, matte } from '../model/material.js';
import { add } from '../model/space.js';
import { pointedEars } from '../rig/headgear.js';
import { arms, eyes, legs, skirt, torso, trailing } from '../rig/outfit.js';
import { BRACED, COILED } from '../rig/poses.js';
import { creature, SMALL } from './creature.js';

const [SKIN, CLOTH] = [matte('moss', 1), matte('team')];

export const goblin = creature({
  id: 'goblin',
  build: SMALL,
  stance: { crouch: 0.18, lean: 14, offHand: [0.8, -0.4], offAim: 65, foot: [-0.4, 0], offFoot: [0.4, 0] },
  attack: {
    coil: {
      ...COILED,
      lean: -16,
      nod: -8,
      twist: -20,
      hand: [0.7, 0.4],
      offHand: [0.7, 0.5],
      offAim: 14,
      power: 1,
    },
    strike: {
      ...BRACED,
      x: 2,
      lean: 22,
      twist: -20,
      hand: [0.75, 0.25],
      offHand: [0.8, 0.25],
      offAim: 0,
      effect: (scene, _, tip) => {
        streaks(scene, add(tip, [16, 0, 0]), 16, 8, 'venom');
        dust(scene, add(tip, [3, -3, 0]), 4, 0, 'venom');
      },
    },
    follow: { ...BRACED, x: 1, lean: 16, hand: [0.6, -0.1], offHand: [0.8, 0], offAim: 8 },
  },
  dress(scene, body) {
    const { head, pose } = body;
    const pipe = body.offGrip.move(0, 0, 6);
    legs(scene, body, { girth: 2, upper: SKIN, lower: SKIN, end: SKIN });
    skirt(scene, body, { length: 6, top: 4.2, bottom: 5.4, cloth: CLOTH });
    torso(scene, body, 4.2, 4.6, matte('leather', 1));
    arms(scene, body, { girth: 1.8, upper: SKIN, lower: SKIN, end: SKIN });
    scene.ball(head, [6, 5.6, 6.4], ([, y]) => (y > 2.2 ? CLOTH : SKIN));
    if (pose.power > 0.6) scene.ball(head.move(3, -2.5, 3.5), 3.2, SKIN);
    scene.strand(trailing(body, head.point(-3, 4, 3), 9, 150), 1.6, 0.8, CLOTH);
    pointedEars(scene, body, 6, 7, SKIN);
    scene.rod(head.point(5, -1), head.point(9, -2.4), 1.6, 0.8, matte('moss'));
    eyes(scene, body, 6, flat('wine', 1));
    scene.rod(pipe.point(0, -6), pipe.point(0, 13), 1.1, 1.3, ([, y]) => matte('wood', y % 6 < 1 ? -1 : 1));
    return pipe.point(0, 14);
  },
});
