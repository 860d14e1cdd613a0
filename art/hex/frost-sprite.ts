import { flat, matte, metal } from '../model/material.js';
import { SIDES, sin } from '../model/space.js';
import { hurlSpell } from '../rig/actions.js';
import { arms, face, legs, skirt, torso } from '../rig/outfit.js';
import { creature, SMALL } from './creature.js';

const [SKIN, CLOTH] = [matte('ice', 1), matte('team')];

export const frostSprite = creature({
  id: 'frost_sprite',
  build: SMALL,
  zoom: 0.92,
  stance: { y: 5, hand: [-0.5, -0.6], offHand: [0.6, -0.5], foot: [-0.2, 0], offFoot: [0, 0.25], wind: 0.3 },
  attack: hurlSpell('ice'),
  dress(scene, body) {
    const { head, pose } = body;
    const back = body.root.at(body.chest.point(-3, 7));
    for (const side of SIDES) {
      for (const [angle, size] of [
        [52, 1],
        [108, 0.72],
      ]) {
        const at = back
          .move(0, 0, -3)
          .pitch(side * (angle + sin(pose.flutter * 720 + 90) * 9) + 12)
          .scale(size);
        scene.plate(
          at,
          [
            [0, 0],
            [-4.5, 12],
            [0, 20],
            [4.5, 12],
          ],
          0.5,
          ([x]) => flat('team', x > 0 ? 4 : 3),
        );
      }
    }
    legs(scene, body, { girth: 1.6, upper: SKIN, lower: SKIN, end: matte('ice') });
    skirt(scene, body, { length: 7, top: 3.2, bottom: 6, cloth: CLOTH, hem: matte('linen', 1) });
    torso(scene, body, 3.2, 4.2, CLOTH);
    arms(scene, body, { girth: 1.6, upper: SKIN, lower: SKIN, end: SKIN });
    face(scene, body, 5.8, SKIN);
    for (const tilt of [-55, -25, 0, 25, 55]) {
      scene.lathe(
        head.pitch(14).roll(tilt).move(0, 3.5),
        [
          [2.4, 0],
          [2.4, 3],
          [0, 10 - Math.abs(tilt) / 16],
        ],
        metal('ice'),
        4,
      );
    }
    return body.grip.origin;
  },
});
