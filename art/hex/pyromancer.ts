import { flame } from '../model/light.js';
import { matte, metal } from '../model/material.js';
import { add } from '../model/space.js';
import { hurlSpell } from '../rig/actions.js';
import { hair } from '../rig/headgear.js';
import { arms, belt, face, legs, pauldrons, skirt, torso, trailing } from '../rig/outfit.js';
import { creature, MEDIUM } from './creature.js';

const [CLOTH, SOOT, GOLD, SKIN] = [matte('team'), matte('iron'), metal('gold'), matte('skin')];

/** Her hair is on fire, and so is her palm. */
export const pyromancer = creature({
  id: 'pyromancer',
  build: MEDIUM,
  stance: { twist: 10, hand: [-0.3, -0.8], offHand: [0.85, -0.25] },
  attack: hurlSpell('fire'),
  dress(scene, body) {
    const { head, pose } = body;
    legs(scene, body, { girth: 2.5, upper: SOOT, lower: SOOT, end: SOOT });
    skirt(scene, body, { length: 16, top: 4.6, bottom: 9, cloth: CLOTH, hem: GOLD, front: SOOT });
    torso(scene, body, 4.4, 6, CLOTH);
    belt(scene, body, 5, matte('gold'));
    arms(scene, body, { girth: 2.1, upper: SKIN, lower: GOLD, end: SKIN });
    pauldrons(scene, body, 3.4, SOOT, GOLD);
    face(scene, body, 5.8);
    hair(scene, body, 5.8, matte('fire', -1));
    scene.strand(trailing(body, head.point(-3, 1, 3), 13, 215), 4, 1.2, matte('fire', -1));
    if (!pose.eyesShut) {
      flame(scene, add(head.origin, [-2, 7.5, 0]), 4, 'fire', pose.flutter);
      if (pose.twist > -30)
        flame(scene, add(body.offGrip.origin, [1, 6, 0]), 2.6, 'fire', pose.flutter + 0.5);
    }
    return body.grip.origin;
  },
});
