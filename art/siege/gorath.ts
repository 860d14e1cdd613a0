import { dust, hoop, smear, sparks } from '../model/light.js';
import { matte, rough } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { add, between, series, type Vec3 } from '../model/space.js';
import { heave } from '../rig/actions.js';
import { biped } from '../rig/biped.js';
import { attackFacings, swingArc } from '../rig/facings.js';
import { golem, GOLEM_BUILD, GOLEM_STANCE as stance } from '../rig/golem.js';
import {
  action,
  BRACED,
  COILED,
  death,
  idle,
  LEAPING,
  LUNGING,
  tween,
  walk,
  type Beats,
  type Move,
} from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { Clip } from '../sheet/figure.js';
import { CHAMPION_CANVAS } from './canvases.js';

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { grip, offGrip, root, pose } = body;
  golem(scene, body, rough('stone'), rough('moss'), 'team');
  if (pose.power > 0) {
    scene.rock(
      root.at(between(grip.origin, offGrip.origin, 0.5)).move(0, 5, 3),
      [16, 14, 15],
      rough('sandstone'),
      3,
    );
  }
  const [, elbow, fist] = body.arms[0];
  return between(elbow, fist, 1.85);
}

const punch: Beats = {
  coil: { ...COILED, x: -5, lean: -12, twist: 38, hand: [-0.6, 0.45], offHand: [0.6, -0.2] },
  strike: {
    ...LUNGING,
    x: 12,
    crouch: 0.26,
    lean: 22,
    twist: -56,
    hand: [1, -0.24],
    offHand: [-0.5, -0.4],
    effect: swingArc(14, {
      hue: 'gold',
      sweep: 115,
      width: 0.42,
      squash: 0.85,
    }),
  },
  follow: {
    ...LUNGING,
    x: 11,
    crouch: 0.32,
    lean: 28,
    twist: -46,
    hand: [0.55, -0.7],
    offHand: [-0.5, -0.2],
  },
};

const fistsHigh: Move = {
  crouch: 0.02,
  lean: -16,
  nod: -14,
  twist: 16,
  hand: [-0.4, 0.85],
  offHand: [0, 0.85],
};
const fistsDown: Move = {
  ...BRACED,
  crouch: 0.42,
  lean: 46,
  nod: 10,
  twist: -18,
  hand: [0.68, -0.66],
  offHand: [0.55, -0.7],
};

const slam: Beats = {
  coil: fistsHigh,
  strike: {
    ...fistsDown,
    x: 8,
    effect: (scene, body, tip) => {
      smear(scene, body.chest.point(0, 12), add(tip, [10, 0, 0]), {
        hue: 'gold',
        sweep: 125,
        width: 0.45,
      });
      dust(scene, [tip[0], 0, 16], 20, 0.1);
    },
  },
  follow: {
    ...fistsDown,
    x: 8,
    crouch: 0.48,
    effect: (scene, _, tip) => dust(scene, [tip[0], 0, 16], 26, 0.65),
  },
};

const flexing: Move = {
  ...BRACED,
  crouch: 0.24,
  lean: -8,
  nod: -16,
  twist: 28,
  hand: [-0.55, 0.45],
  offHand: [0.5, 0.5],
};
const stoneskin: Beats = {
  coil: { crouch: 0.38, lean: 26, nod: 20, hand: [0.55, -0.05], offHand: [0.25, 0] },
  strike: {
    ...flexing,
    effect: (scene, body) => {
      hoop(scene, body.chest.point(0, 16), 48, 0.95, 'gold');
      for (const at of series(7, (index) => body.root.yaw(index * 51).move(42, 22 + (index % 3) * 9))) {
        scene.rock(at, [4.5, 5.5, 4], matte('sandstone'));
      }
    },
  },
  follow: {
    ...flexing,
    crouch: 0.2,
    effect: (scene, body) => sparks(scene, body.chest.point(0, 16), 48, 'gold', 2),
  },
};

const digging: Move = { ...fistsDown, lean: 38, hand: [0.55, -0.7], offHand: [0.3, -0.75], power: 1 };
const throwing = heave('gold');
const boulder: Move[] = [
  { ...tween(stance, {}, digging, 0.6), power: 0 },
  { ...digging, effect: (scene, _, tip) => dust(scene, [tip[0] - 8, 0, 14], 16, 0.2) },
  tween(stance, digging, throwing.coil, 0.4),
  tween(stance, digging, throwing.coil, 0.85),
  throwing.coil,
  { ...throwing.strike, x: 0, lean: 20, twist: -40, hand: [0.85, 0] },
  { ...throwing.follow, x: 1, twist: -40 },
  tween(stance, throwing.follow, {}, 0.6),
];

const squatting: Move = { crouch: 0.45, lean: 28, hand: [-0.6, -0.55], offHand: [-0.3, -0.6] };
const pounding: Move = {
  ...BRACED,
  crouch: 0.55,
  lean: 34,
  nod: 14,
  twist: 22,
  hand: [-0.1, -0.9],
  offHand: [0.35, -0.85],
};
const quake: Move[] = [
  tween(stance, {}, squatting, 0.6),
  squatting,
  {
    ...fistsHigh,
    y: 10,
    lean: 0,
    hand: [0.5, 0.5],
    offHand: [0.5, 0.6],
    effect: (scene) => dust(scene, [0, 0, 10], 20, 0.3),
  },
  { ...LEAPING, ...fistsHigh, y: 22 },
  { ...LEAPING, ...fistsHigh, y: 27, lean: -22 },
  { ...LEAPING, ...fistsHigh, y: 16, lean: 10, hand: [0.5, 0.75], offHand: [0.3, 0.85] },
  {
    ...pounding,
    effect: (scene, body) => {
      smear(scene, body.chest.point(0, 18), add(body.offGrip.origin, [20, 0, 0]), {
        hue: 'gold',
        sweep: 130,
        width: 0.4,
        squash: 1.3,
      });
      hoop(scene, [8, 0, 0], 62, 0.4, 'gold');
      dust(scene, [8, 0, 24], 40, 0.15);
    },
  },
  { ...pounding, crouch: 0.6, effect: (scene) => dust(scene, [8, 0, 24], 48, 0.6) },
  { ...tween(stance, pounding, {}, 0.35), effect: (scene) => dust(scene, [8, 0, 24], 50, 1) },
  tween(stance, pounding, {}, 0.75),
];

const basicAttack: Clip<Move> = {
  frameSeconds: 0.09,
  poses: action(stance, 7, 4, punch),
  marks: { 4: 'damage' },
};

export const gorath = biped({
  id: 'gorath',
  canvas: CHAMPION_CANVAS,
  zoom: 1.08,
  build: GOLEM_BUILD,
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 8, stride: 0.6, swing: [0.28, 0.28] }),
    attack: basicAttack,
    death: death(8, 72),
    gorath_slam: { frameSeconds: 0.07, poses: action(stance, 8, 5, slam), marks: { 5: 'damage' } },
    gorath_stoneskin: { frameSeconds: 0.07, poses: action(stance, 6, 3, stoneskin), marks: { 3: 'damage' } },
    gorath_boulder: { frameSeconds: 0.07, poses: boulder, marks: { 5: 'projectile' } },
    gorath_quake: { frameSeconds: 0.08, poses: quake, marks: { 6: 'damage' } },
    ...attackFacings(basicAttack, 4, { up: 0.5, down: 3.6 }),
  },
});
