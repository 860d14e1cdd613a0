import { matte } from '../model/material.js';
import { looseArrow } from '../rig/actions.js';
import { arms, belt, cape, face, hood, legs, skirt, torso } from '../rig/outfit.js';
import { bow, quiver } from '../rig/weapons.js';
import { creature, MEDIUM } from './creature.js';

const [CLOTH, LEATHER, TAN] = [matte('team'), matte('leather'), matte('leather', 1)];

export const archer = creature({
  id: 'archer',
  build: MEDIUM,
  stance: { twist: 8, offHand: [0.85, -0.4], offAim: 84 },
  attack: looseArrow('gold', 3.5),
  dress(scene, body) {
    cape(scene, body, { length: 18, top: 5, bottom: 8, cloth: CLOTH });
    quiver(scene, body);
    legs(scene, body, { girth: 2.8, upper: matte('pine', 1), lower: LEATHER, end: LEATHER });
    skirt(scene, body, { length: 7, top: 5, bottom: 6.4, cloth: TAN });
    torso(scene, body, 4.8, 6.2, ([, y]) => (y > 9.5 ? CLOTH : TAN));
    belt(scene, body, 5.4);
    arms(scene, body, { girth: 2.2, upper: matte('pine', 1), lower: TAN, end: matte('skin') });
    face(scene, body, 5.8);
    hood(scene, body, 7.3, CLOTH);
    return bow(scene, body, 17, matte('wood', 1), 'wood');
  },
});
