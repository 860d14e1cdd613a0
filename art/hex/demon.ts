import { flat, matte, metal } from '../model/material.js';
import { SIDES, sin } from '../model/space.js';
import { hurlSpell } from '../rig/actions.js';
import { horns } from '../rig/headgear.js';
import { arms, belt, eyes, legs, pauldrons, skirt, torso } from '../rig/outfit.js';
import { wing } from '../rig/wing.js';
import { creature, LARGE } from './creature.js';

const [HIDE, CLOTH, GOLD, HOOF] = [matte('night', 1), matte('team'), metal('gold'), matte('night')];

export const demon = creature({
  id: 'demon',
  build: { ...LARGE, leg: 23, torso: 22, shoulder: 11, hip: 4.5 },
  stance: {
    crouch: 0.14,
    lean: 5,
    twist: 14,
    hand: [-0.3, -0.75],
    offHand: [0.45, -0.6],
    foot: [-0.35, 0],
    offFoot: [0.35, 0],
  },
  attack: hurlSpell('fire'),
  dress(scene, body) {
    const { chest, head, root, pose } = body;
    const ember = flat('fire', pose.eyesShut ? 0 : 2);
    for (const side of SIDES) {
      const at = root
        .at(chest.point(-5, 15, side * 4))
        .move(0, 0, -5)
        .scale(side, 1, 1);
      wing(scene, at.pitch(14 + sin(pose.flutter * 360) * 6), side > 0 ? 31 : 25, HIDE, flat('team', 2));
    }
    const tail = root.at(body.pelvis.origin);
    scene.strand(
      [
        tail.origin,
        tail.point(-11, -10),
        tail.point(-20, -10),
        tail.point(-24, -3 + sin(pose.flutter * 360) * 2),
      ],
      2.6,
      0.9,
      HIDE,
    );
    legs(scene, body, { girth: 4.4, upper: HIDE, lower: HOOF, end: HOOF });
    skirt(scene, body, { length: 11, top: 6.6, bottom: 8.6, cloth: CLOTH, hem: GOLD });
    torso(scene, body, 6.4, 11.5, ([x, y, z]) =>
      x > 0 && Math.abs(y - 9 - Math.abs(z) * 0.9) < 1 && Math.abs(z) < 7 ? ember : HIDE,
    );
    belt(scene, body, 7.2, GOLD);
    arms(scene, body, { girth: 3.9, upper: HIDE, lower: GOLD, end: HIDE });
    pauldrons(scene, body, 5.8, CLOTH, GOLD);
    scene.ball(head, [6.4, 7, 6.4], HIDE);
    horns(scene, body, 6.4, 12);
    eyes(scene, body, 6.4, flat('fire', 3));
    scene.spot(head.point(5.4, -4), 4, 1, ember);
    return body.grip.origin;
  },
});
