import { matte, metal } from '../model/material.js';
import { staffSwing } from '../rig/actions.js';
import { hair, pointedHat } from '../rig/headgear.js';
import { arms, face, legs, skirt, torso } from '../rig/outfit.js';
import { creature, SMALL } from './creature.js';

const [CLOTH, LEATHER] = [matte('team'), matte('leather')];

export const apprentice = creature({
  id: 'apprentice',
  build: SMALL,
  zoom: 0.95,
  stance: { hand: [-0.1, -0.7], offHand: [0.85, -0.3], offAim: 62 },
  attack: staffSwing('rose'),
  dress(scene, body) {
    const { offGrip } = body;
    const star = offGrip.point(0, 10, 2);
    legs(scene, body, { girth: 2, upper: LEATHER, lower: LEATHER, end: LEATHER });
    skirt(scene, body, { length: 9, top: 4.2, bottom: 6.6, cloth: CLOTH, hem: matte('gold') });
    torso(scene, body, 4.2, 4.8, CLOTH);
    arms(scene, body, { girth: 1.9, upper: CLOTH, lower: CLOTH, end: matte('skin') }, 1.3);
    scene.box(body.root.at(body.grip.origin).move(1, -3, 3).yaw(15), [6, 7, 2.6], ([, y]) =>
      y > 6.5 ? matte('bone', 1) : matte('wine'),
    );
    face(scene, body, 5.8);
    hair(scene, body, 5.6, matte('autumn'));
    pointedHat(scene, body, 5.4, matte('violet'), matte('team', 1));
    scene.rod(offGrip.point(0, -1, 2), star, 0.7, 0.7, matte('wood'));
    scene.ball(offGrip.at(star), 1.9, metal('rose', 1));

    return star;
  },
});
