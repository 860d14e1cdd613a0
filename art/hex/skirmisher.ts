import { flat, matte, metal } from '../model/material.js';
import { cos, series, sin } from '../model/space.js';
import { overarm } from '../rig/actions.js';
import { skullcap } from '../rig/headgear.js';
import { arms, face, legs, skirt, torso } from '../rig/outfit.js';
import { creature, MEDIUM } from './creature.js';

const [CLOTH, BRONZE, SKIN] = [matte('team'), metal('gold'), matte('skin')];

const THROW = overarm('linen');

/** A crested spearman with a round shield. */
export const skirmisher = creature({
  id: 'skirmisher',
  build: MEDIUM,
  stance: {
    twist: 12,
    hand: [-0.6, -0.45],
    aim: 94,
    offHand: [0.55, -0.5],
    foot: [-0.33, 0],
    offFoot: [0.33, 0],
  },
  attack: { ...THROW, coil: { ...THROW.coil, hand: [-0.7, 0.2], aim: 8 } },
  dress(scene, body) {
    const { head, pose } = body;
    const grip = body.grip.move(0, 0, 2).roll(12);
    legs(scene, body, { girth: 2.8, upper: SKIN, lower: BRONZE, end: matte('leather') });
    skirt(scene, body, { length: 8, top: 5.2, bottom: 7, cloth: CLOTH, hem: matte('linen') });
    torso(scene, body, 5, 6.8, BRONZE);
    arms(scene, body, { girth: 2.3, upper: SKIN, lower: SKIN, end: SKIN });
    face(scene, body, 5.8);
    skullcap(scene, body, 5.8, BRONZE);
    const crest = body.root.at(head.origin).pitch(-pose.nod);
    scene.strand(
      series(6, (step) => crest.point(cos(62 + step * 24) * 9.5, sin(62 + step * 24) * 9.5)),
      3,
      1.8,
      matte('team', 1),
    );
    const shield = body.root.at(body.offGrip.origin).move(2, 0, 3).yaw(-30).roll(75);
    scene.lathe(
      shield,
      [
        [8, 0],
        [6.4, 1.4],
        [0, 2.8],
      ],
      ([x, , z]) => (Math.abs(Math.hypot(x, z) - 4.2) < 2.2 ? CLOTH : BRONZE),
    );
    if (!pose.released) {
      scene.rod(grip.point(0, -16), grip.point(0, 20), 0.9, 0.9, matte('wood', 1));
      scene.plate(
        grip.move(0, 19),
        [
          [0, 0],
          [-2.2, 3],
          [0, 10],
          [2.2, 3],
        ],
        1,
        flat('steel', 3),
      );
    }
    return grip.origin;
  },
});
