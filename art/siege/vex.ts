import { dust, flare, hoop, smear, sparks, streaks, thrust } from '../model/light.js';
import { DARK, flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { add, series, type Vec3 } from '../model/space.js';
import { overarm } from '../rig/actions.js';
import { biped } from '../rig/biped.js';
import { attackFacings, swingArc } from '../rig/facings.js';
import { arms, belt, eyes, hood, legs, pauldrons, skirt, torso, trailing } from '../rig/outfit.js';
import {
  action,
  BRACED,
  COILED,
  death,
  idle,
  LEAPING,
  LUNGING,
  RISING,
  walk,
  type Beats,
  type Move,
} from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { dagger } from '../rig/weapons.js';
import type { Clip } from '../sheet/figure.js';
import { CHAMPION_CANVAS } from './canvases.js';

const [SUIT, CLOTH, WRAP, LEATHER] = [matte('night', 1), matte('team'), metal('iron', 1), matte('leather')];

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { chest, head, pose } = body;
  scene.strand(trailing(body, chest.point(-4, 17, 2), 34, 165), 2.8, 1.2, matte('team', 1));
  scene.strand(trailing(body, chest.point(-4, 16, -1), 24, 205), 2.4, 1, CLOTH);
  legs(scene, body, { girth: 3.2, upper: SUIT, lower: WRAP, end: matte('night') });
  skirt(scene, body, { length: 9, top: 4.8, bottom: 6.6, cloth: CLOTH });
  torso(scene, body, 4.4, 6.8, ([, y, z]) =>
    Math.abs(y - 9.5 - z * 0.8) < 1.4 ? matte('leather', 1) : SUIT,
  );
  belt(scene, body, 5.2, LEATHER);
  arms(scene, body, { girth: 2.4, upper: SUIT, lower: WRAP, end: matte('night') });
  pauldrons(scene, body, 3.9, metal('iron', 1), metal('steel'));
  scene.ball(chest.move(0.5, 16.5), [6, 3, 6.6], CLOTH);
  scene.ball(head, 5.8, ([, y]) => (y < -1.6 ? CLOTH : DARK));
  eyes(scene, body, 5.8, flat('venom', 3), 1);
  hood(scene, body, 7.4, SUIT, matte('violet'));
  dagger(scene, body.offGrip, 19, 'venom');
  return pose.released ? body.grip.origin : dagger(scene, body.grip, 19, 'venom');
}

const stance: Move = {
  crouch: 0.2,
  lean: 16,
  twist: 14,
  hand: [-0.5, -0.6],
  aim: 205,
  offHand: [0.7, -0.4],
  offAim: 38,
  foot: [-0.42, 0],
  offFoot: [0.36, 0],
  wind: 0.5,
};

const slash: Beats = {
  coil: {
    ...COILED,
    x: -3,
    crouch: 0.34,
    lean: 8,
    hand: [-0.7, 0.55],
    aim: 150,
    offHand: [0.9, -0.1],
    offAim: 20,
  },
  strike: {
    ...LUNGING,
    x: 26,
    lean: 38,
    hand: [1, -0.1],
    aim: -10,
    offHand: [-0.9, 0.2],
    offAim: 160,
    wind: 1.1,
    effect: swingArc(8, { hue: 'venom', sweep: 125, width: 0.5, squash: 0.8 }),
  },
  follow: {
    ...LUNGING,
    x: 25,
    crouch: 0.44,
    lean: 44,
    hand: [0.35, -0.8],
    aim: 310,
    offHand: [-0.7, 0.5],
    offAim: 130,
    flutter: 0.7,
  },
};

const frenzy: Beats = {
  coil: {
    crouch: 0.4,
    lean: 26,
    nod: 14,
    twist: -5,
    hand: [0.7, -0.1],
    aim: 60,
    offHand: [0.35, -0.1],
    offAim: 118,
  },
  strike: {
    ...RISING,
    y: 3,
    twist: 30,
    hand: [-0.95, 0.25],
    aim: 135,
    offHand: [0.95, 0.25],
    offAim: 45,
    foot: [-0.4, 0],
    offFoot: [0.4, 0],
    wind: 1.1,
    effect: (scene, body, tip) => {
      hoop(scene, [0, 0, 0], 27, 0.4, 'venom');
      for (const point of [tip, body.offGrip.point(0, 19)]) flare(scene, point, 5, 'venom');
    },
  },
  follow: {
    ...BRACED,
    hand: [-0.9, -0.1],
    aim: 170,
    offHand: [0.9, -0.1],
    offAim: 20,
    effect: (scene, body) => sparks(scene, body.neck, 28, 'venom', 1),
  },
};

const stab = (tip: Vec3, scene: Scene, size: number): void =>
  thrust(scene, add(tip, [size, 0, 0]), size * 3.4, size * 0.5, 'violet');

const shadowstep: Move[] = [
  {
    crouch: 0.48,
    lean: 40,
    hand: [-0.8, 0],
    aim: 170,
    effect: (scene) => dust(scene, [0, 0, 5], 18, 0.1, 'night'),
  },
  ...series(3, (frame): Move => ({
    ...LEAPING,
    y: 1,
    crouch: 0.3,
    lean: 66,
    hand: [-0.9, 0],
    aim: 178,
    offHand: [-0.6, 0.3],
    offAim: 170,
    foot: [-0.5, 0.35],
    offFoot: [-0.9, 0.4],
    wind: 1.2,
    flutter: frame / 3,
    effect: (scene, body) => {
      streaks(scene, body.chest.point(0, 6), 64 + frame * 5, 26, 'violet');
      dust(scene, [-30, 10, 0], 14, 0.3 + frame * 0.25, 'night');
    },
  })),
  {
    ...slash.strike,
    x: 8,
    effect: swingArc(8, { hue: 'venom', sweep: -130, width: 0.5, squash: 0.8 }),
    aim: 20,
    hand: [1, 0.2],
  },
  { ...BRACED, x: 4, crouch: 0.3, lean: 18, hand: [0.5, 0.3], aim: 70 },
];

const stabbing: Move = { ...LUNGING, x: 22, hand: [1, 0], aim: 0, offHand: [-0.8, -0.2], offAim: 10 };
const crossing: Move = {
  ...LUNGING,
  x: 26,
  twist: 35,
  hand: [-0.9, 0],
  aim: 10,
  offHand: [1, -0.1],
  offAim: -4,
};
const execute: Move[] = [
  { crouch: 0.3, hand: [-0.7, -0.3], aim: 0 },
  { ...COILED, x: -3, crouch: 0.38, lean: 10, hand: [-0.9, -0.1], aim: 4, offHand: [0.9, 0] },
  {
    ...LEAPING,
    x: 8,
    lean: 24,
    twist: 30,
    hand: [-0.9, 0],
    aim: 2,
    effect: (scene, _, tip) => flare(scene, tip, 4, 'violet'),
  },
  { ...stabbing, effect: (scene, _, tip) => stab(tip, scene, 14) },
  {
    ...BRACED,
    x: 19,
    crouch: 0.3,
    twist: -25,
    hand: [0.3, -0.4],
    aim: 10,
    offHand: [-0.6, -0.3],
    offAim: 0,
    wind: 0.8,
    flutter: 0.6,
  },
  { ...crossing, effect: (scene, body) => stab(body.offGrip.point(0, 19), scene, 14) },
  { ...LEAPING, x: 17, y: 10, lean: -4, hand: [-0.4, 0.7], aim: 140, offHand: [0.3, 0.8], offAim: 110 },
  {
    ...LEAPING,
    x: 21,
    y: 19,
    lean: -12,
    hand: [-0.4, 0.9],
    aim: 165,
    offHand: [-0.1, 0.9],
    offAim: 140,
    flutter: 0.9,
    effect: (scene, _, tip) => flare(scene, tip, 5, 'violet'),
  },
  {
    ...LUNGING,
    x: 29,
    crouch: 0.48,
    lean: 48,
    twist: -25,
    hand: [0.95, -0.2],
    aim: -22,
    offHand: [0.9, 0.1],
    offAim: -5,
    wind: 1.3,
    effect: (scene, body, tip) =>
      smear(scene, body.chest.point(0, 8), add(tip, [8, 0, 0]), { hue: 'violet', sweep: 135, width: 0.6 }),
  },
  { ...BRACED, x: 13, y: 2, crouch: 0.28, lean: 20, hand: [0.2, -0.7], aim: -30 },
];

const basicAttack: Clip<Move> = {
  frameSeconds: 0.07,
  poses: action(stance, 6, 3, slash),
  marks: { 3: 'damage' },
};

export const vex = biped({
  id: 'vex',
  canvas: CHAMPION_CANVAS,
  zoom: 1.12,
  build: { leg: 24, torso: 17, arm: 17, shoulder: 6.6, hip: 3.2, head: [1.5, 6] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, {
      frames: 8,
      stride: 0.62,
      swing: [0.1, 0.25],
      carry: { lean: 22, hand: [-0.75, -0.35], aim: 188 },
    }),
    attack: basicAttack,
    death: death(8, 54),
    vex_venom_dart: {
      frameSeconds: 0.06,
      poses: action(stance, 5, 2, overarm('venom')),
      marks: { 2: 'projectile' },
    },
    vex_frenzy: { frameSeconds: 0.06, poses: action(stance, 5, 2, frenzy), marks: { 2: 'damage' } },
    vex_shadowstep: { frameSeconds: 0.05, poses: shadowstep, marks: { 4: 'damage' } },
    vex_execute: { frameSeconds: 0.06, poses: execute, marks: { 3: 'damage', 5: 'damage', 8: 'damage' } },
    ...attackFacings(basicAttack, 3, { up: 1.1, down: 1.6 }),
  },
});
