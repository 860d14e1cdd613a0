import { flat, matte, metal } from '../model/material.js';
import { SIDES } from '../model/space.js';
import { staffSwing } from '../rig/actions.js';
import { beard, skullcap } from '../rig/headgear.js';
import { arms, belt, cape, face, legs, skirt, torso } from '../rig/outfit.js';
import { BOLT } from '../rig/weapons.js';
import { creature, MEDIUM } from './creature.js';

const [CLOTH, WHITE, LEATHER] = [matte('team'), matte('linen'), matte('leather')];

export const stormcaller = creature({
  id: 'stormcaller',
  build: MEDIUM,
  stance: { offHand: [0.85, -0.35], offAim: 87, wind: 0.35 },
  attack: staffSwing('gold'),
  dress(scene, body) {
    const { head } = body;
    const rod = body.offGrip.move(0, 0, 2);
    cape(scene, body, { length: 25, top: 6, bottom: 10, cloth: CLOTH });
    legs(scene, body, { girth: 2.6, upper: LEATHER, lower: LEATHER, end: LEATHER });
    skirt(scene, body, { length: 15, top: 5.4, bottom: 8.4, cloth: WHITE, hem: metal('gold'), front: CLOTH });
    torso(scene, body, 5.2, 6.8, CLOTH);
    belt(scene, body, 5.8);
    arms(scene, body, { girth: 2.4, upper: CLOTH, lower: WHITE, end: matte('skin') }, 1.3);
    face(scene, body, 5.8);
    beard(scene, body, 5.8, 6, matte('steel'));
    skullcap(scene, body, 5.8);
    for (const side of SIDES) {
      const feather = body.root
        .at(head.point(0, 2, side * 6))
        .pitch(side * 30)
        .scale(-side, 1, 1);
      scene.plate(
        feather,
        [
          [-1.5, 0],
          [-2, 6],
          [0.5, 12],
          [3.5, 6],
          [2.5, 0],
        ],
        0.8,
        matte('linen', 1),
      );
    }
    scene.rod(rod.point(0, -19), rod.point(0, 13), 1, 1.1, metal('iron', 1));
    scene.strand(
      BOLT.map(([x, y]) => rod.point(x * 8, 20 - y * 8)),
      1.9,
      0.7,
      flat('gold', 3),
    );

    return rod.point(0, 21);
  },
});
