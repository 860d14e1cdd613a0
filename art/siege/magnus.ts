import { dust, flare, hoop, sparks, thrust } from '../model/light.js';
import { matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { add, type Vec3 } from '../model/space.js';
import { hurlSpell, invoke, staffSwing } from '../rig/actions.js';
import { biped } from '../rig/biped.js';
import { beard, hair, pointedHat } from '../rig/headgear.js';
import { arms, belt, cape, face, legs, skirt, torso } from '../rig/outfit.js';
import { action, BRACED, COILED, death, idle, RISING, walk, type Beats, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { staff } from '../rig/weapons.js';
import { CHAMPION_CANVAS } from './canvases.js';

const [ROBE, CLOTH, GOLD, WHITE, LEATHER] = [
  matte('violet'),
  matte('team'),
  metal('gold'),
  matte('linen'),
  matte('leather'),
];

function dress(scene: Scene, body: Skeleton): Vec3 {
  cape(scene, body, { length: 31, top: 7, bottom: 11, cloth: CLOTH, hem: matte('gold') });
  legs(scene, body, { girth: 2.9, upper: ROBE, lower: LEATHER, end: LEATHER });
  skirt(scene, body, { length: 20, top: 6.4, bottom: 11, cloth: ROBE, hem: GOLD, front: CLOTH });
  torso(scene, body, 6.2, 7.4, ROBE);
  belt(scene, body, 6.8);
  scene.lathe(
    body.chest.scale(0.8, 1, 1),
    [
      [11, 10],
      [10.6, 11.6],
      [8.5, 15],
      [3, 17.5],
    ],
    ([, y]) => (y < 11.4 ? GOLD : CLOTH),
  );
  arms(scene, body, { girth: 2.8, upper: ROBE, lower: ROBE, end: matte('skin') }, 1.4);
  face(scene, body, 6.2);
  hair(scene, body, 5.9, WHITE);
  beard(scene, body, 6.2, 11, WHITE);
  pointedHat(scene, body, 6.2, CLOTH, GOLD);
  return staff(scene, body, 24, 21, 'fire');
}

const stance: Move = { crouch: 0.06, hand: [-0.1, -0.8], offHand: [0.8, -0.42], offAim: 86 };

const frostNova: Beats = {
  coil: {
    ...RISING,
    y: 4,
    offHand: [0.65, 0.7],
    offAim: 92,
    hand: [-0.7, 0.4],
    effect: (scene, _, tip) => flare(scene, tip, 6, 'ice'),
  },
  strike: {
    ...BRACED,
    crouch: 0.4,
    lean: 24,
    offHand: [0.95, -0.1],
    offAim: 88,
    hand: [-0.9, 0],
    wind: 1,
    effect: (scene, { offGrip }, tip) => {
      const foot: Vec3 = [offGrip.origin[0], 0, 0];
      hoop(scene, foot, 30, 0.4, 'ice');
      dust(scene, foot, 15, 0.1, 'ice');
      flare(scene, tip, 9, 'ice');
    },
  },
  follow: {
    ...BRACED,
    crouch: 0.36,
    lean: 20,
    offHand: [0.95, -0.1],
    offAim: 88,
    hand: [-0.7, -0.4],
    effect: (scene, { offGrip }) => dust(scene, [offGrip.origin[0], 0, 0], 22, 0.7, 'ice'),
  },
};

const lightning: Beats = {
  coil: {
    ...COILED,
    x: -4,
    twist: -25,
    offHand: [-0.1, -0.5],
    offAim: 12,
    hand: [-0.5, -0.5],
    effect: (scene, _, tip) => flare(scene, tip, 5, 'ice'),
  },
  strike: {
    ...BRACED,
    x: 5,
    lean: 22,
    twist: 30,
    offHand: [1, 0],
    offAim: 2,
    hand: [-0.9, 0.1],
    wind: 1.1,
    effect: (scene, _, tip) => {
      thrust(scene, add(tip, [22, 0, 0]), 52, 8, 'ice');
      flare(scene, tip, 8, 'ice');
    },
  },
  follow: {
    ...BRACED,
    x: 1,
    lean: 2,
    offHand: [0.8, 0],
    offAim: 26,
    effect: (scene, _, tip) => sparks(scene, tip, 13, 'ice', 1),
  },
};

export const magnus = biped({
  id: 'magnus',
  canvas: CHAMPION_CANVAS,
  zoom: 1.04,
  build: { leg: 19, torso: 16, arm: 15, shoulder: 7, hip: 3.2, head: [1, 6] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 8, swing: [0.35, 0.12], carry: { offHand: [0.75, -0.25], offAim: 76 } }),
    attack: {
      frameSeconds: 0.08,
      poses: action(stance, 6, 3, staffSwing('rose')),
      marks: { 3: 'projectile' },
    },
    death: death(8, 50),
    mage_fireball: {
      frameSeconds: 0.067,
      poses: action(stance, 6, 3, hurlSpell('fire')),
      marks: { 3: 'projectile sound:fireball_cast' },
    },
    mage_frost_nova: { frameSeconds: 0.07, poses: action(stance, 7, 4, frostNova), marks: { 4: 'damage' } },
    mage_lightning: {
      frameSeconds: 0.06,
      poses: action(stance, 6, 3, lightning),
      marks: { 3: 'projectile' },
    },
    mage_meteor: { frameSeconds: 0.09, poses: action(stance, 9, 6, invoke('fire')), marks: { 6: 'damage' } },
  },
});
