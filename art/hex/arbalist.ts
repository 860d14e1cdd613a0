import { flare, streaks } from '../model/light.js';
import { flat, matte, metal } from '../model/material.js';
import { add, SIDES } from '../model/space.js';
import { beard, horns, skullcap } from '../rig/headgear.js';
import { arms, belt, face, legs, pauldrons, skirt, torso } from '../rig/outfit.js';
import { BRACED, type Move } from '../rig/poses.js';
import { creature } from './creature.js';

const [CLOTH, LEATHER, STEEL] = [matte('team'), matte('leather'), metal('steel')];
const aiming: Move = {
  ...BRACED,
  crouch: 0.28,
  twist: -15,
  hand: [0.55, -0.1],
  offHand: [0.6, -0.2],
  aim: 0,
};

/** A dwarf with a crossbow. */
export const arbalist = creature({
  id: 'arbalist',
  build: { leg: 11, torso: 15, arm: 14, shoulder: 8.5, hip: 4, head: [1, 5.5] },
  stance: { hand: [0.3, -0.75], offHand: [0.4, -0.65], aim: -8, foot: [-0.4, 0], offFoot: [0.4, 0] },
  attack: {
    coil: aiming,
    strike: {
      ...aiming,
      x: -2,
      lean: -4,
      aim: 4,
      released: true,
      effect: (scene, _, tip) => {
        streaks(scene, add(tip, [18, 0, 0]), 24, 9, 'linen');
        flare(scene, tip, 3.5, 'gold');
      },
    },
    follow: { ...aiming, x: -4, lean: -12, hand: [0.5, 0.05], aim: 28, released: true },
  },
  dress(scene, body) {
    const stock = body.grip.move(-1.5, 0, 2);
    const { released } = body.pose;
    legs(scene, body, { girth: 3.4, upper: LEATHER, lower: LEATHER, end: metal('iron', 1) });
    skirt(scene, body, { length: 7, top: 7.6, bottom: 8.6, cloth: CLOTH, hem: matte('gold') });
    torso(scene, body, 7.6, 8.8, CLOTH);
    belt(scene, body, 8.2);
    arms(scene, body, { girth: 2.9, upper: CLOTH, lower: LEATHER, end: matte('skin') });
    pauldrons(scene, body, 4.4, STEEL, metal('gold'));
    face(scene, body, 6.2);
    beard(scene, body, 6.6, 8, matte('autumn'));
    skullcap(scene, body, 6.2);
    horns(scene, body, 6.2, 7);
    scene.rod(stock.point(0, -5), stock.point(0, 19), 2, 1.5, matte('wood', 1));
    for (const side of SIDES) {
      const end = stock.point(side * 8, released ? 16 : 12, side * 3);
      scene.strand([stock.point(0, 17), stock.point(side * 4.5, 16.4, side * 2), end], 1.5, 0.8, STEEL);
      scene.hairline(end, stock.point(0, released ? 15 : 5, 2), flat('linen', 3));
    }
    return stock.point(0, 21);
  },
});
