import { DARK, flat, matte, metal, rough } from '../model/material.js';
import { between, SIDES } from '../model/space.js';
import { heave } from '../rig/actions.js';
import { arms, belt, legs, skirt, torso } from '../rig/outfit.js';
import { creature, LARGE } from './creature.js';

const [SKIN, CLOTH, LEATHER] = [matte('skin'), matte('team'), matte('leather')];

export const cyclops = creature({
  id: 'cyclops',
  build: LARGE,
  stance: {
    crouch: 0.1,
    lean: 6,
    twist: 16,
    hand: [-0.2, -0.85],
    offHand: [0.25, -0.8],
    foot: [-0.38, 0],
    offFoot: [0.38, 0],
  },
  attack: heave('linen'),
  dress(scene, body) {
    const { head, grip, offGrip, pose } = body;
    legs(scene, body, { girth: 5.2, upper: SKIN, lower: LEATHER, end: SKIN });
    skirt(scene, body, { length: 11, top: 10.5, bottom: 12, cloth: CLOTH });
    torso(scene, body, 10.6, 13, ([, y, z]) => (Math.abs(y - 13 - z * 0.8) < 3 ? CLOTH : SKIN));
    belt(scene, body, 11.4);
    arms(scene, body, { girth: 5, upper: SKIN, lower: LEATHER, end: SKIN });
    scene.ball(body.root.at(body.arms[0][0]).move(0, 2), [7, 5.6, 7], metal('iron', 1));
    scene.ball(head, [7.6, 8.4, 7.8], SKIN);
    scene.ball(head.move(2.6, -5), [6, 4, 7], SKIN);
    scene.lathe(
      head.move(2, 7).pitch(-12),
      [
        [2.6, 0],
        [0, 8],
      ],
      matte('bone'),
    );
    scene.ball(head.move(5.6, 1.2), [3, 3.4, 4], pose.eyesShut ? SKIN : flat('linen', 4));
    scene.spot(head.point(8.4, 1), pose.eyesShut ? 5 : 2, pose.eyesShut ? 1 : 3, DARK);
    scene.rod(head.point(6.6, 4.8, -3.6), head.point(6.6, 4.8, 3.6), 1.1, 1.1, LEATHER);
    scene.spot(head.point(8.2, -5), 7, 1, flat('skin', 0));
    for (const side of SIDES) scene.spot(head.point(7.8, -4, side * 3.2), 1, 2, flat('bone', 4));
    if (pose.power > 0.2) {
      scene.rock(
        body.root
          .at(between(grip.origin, offGrip.origin, 0.5))
          .move((1 - pose.power) * 30, pose.power * 6, 6),
        [12, 10, 11],
        rough('stone'),
        3,
      );
    }
    return grip.origin;
  },
});
