import { dust, flare, hoop, smear, sparks, streaks, thrust } from '../model/light.js';
import { DARK, flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { series, SIDES, type Vec3 } from '../model/space.js';
import { biped } from '../rig/biped.js';
import { attackFacings, swingArc } from '../rig/facings.js';
import { arms, belt, cape, legs, pauldrons, skirt, torso, trailing } from '../rig/outfit.js';
import { BRACED, COILED, death, idle, LEAPING, LUNGING, walk, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { sword } from '../rig/weapons.js';
import type { Clip } from '../sheet/figure.js';
import { CHAMPION_CANVAS } from './canvases.js';

const [STEEL, IRON, GOLD, CLOTH] = [metal('steel'), matte('iron'), metal('gold'), matte('team')];

function helm(scene: Scene, body: Skeleton): void {
  const { head, pose } = body;
  scene.lathe(
    head,
    [
      [0, -7],
      [5.4, -6.6],
      [6.8, -2],
      [7, 2],
      [5.8, 5.4],
      [3, 7.4],
      [0, 8],
    ],
    ([x, y, z]) => {
      if (x > 1.5 && y > -0.6 && y < 1.6) return DARK;
      if (x > 0 && y < 0 && Math.abs(z) < 1.1) return DARK;
      return y >= 1.6 && y < 3.3 ? GOLD : STEEL;
    },
  );
  for (const side of SIDES) {
    if (!pose.eyesShut) scene.spot(head.point(6.3, 0.5, side * 2.7), 1, 1, flat('team', 4));
  }
  const plume = trailing(body, head.point(0.5, 9.5), 21, 130);
  scene.rod(head.point(0, 7), head.point(0.5, 9), 1.8, 1.6, GOLD);
  scene.strand(plume.slice(0, 3), 2.4, 3.5, matte('team', 1));
  scene.strand(plume.slice(2), 3.5, 1, CLOTH);
}

function dress(scene: Scene, body: Skeleton): Vec3 {
  cape(scene, body, { length: 38, top: 8, bottom: 13, cloth: CLOTH, hem: matte('gold') });
  legs(scene, body, { girth: 4.2, upper: IRON, lower: STEEL, end: metal('steel', -1), guard: STEEL });
  skirt(scene, body, { length: 12, top: 7, bottom: 9, cloth: CLOTH, hem: GOLD });
  torso(scene, body, 6.6, 9.8, ([x, y, z]) => {
    if (x > 0 && Math.abs(z) / 3 + Math.abs(y - 12.5) / 3.8 < 1) return GOLD;
    return y < 16.5 ? CLOTH : STEEL;
  });
  belt(scene, body, 7.4);
  scene.ball(body.chest.move(0, 19.5), [6, 2.8, 7], IRON);
  arms(scene, body, { girth: 3.3, upper: IRON, lower: STEEL, end: matte('leather', 1) }, 1.05);
  pauldrons(scene, body, 6.2, STEEL, GOLD);
  helm(scene, body);
  return sword(scene, body.grip, 52, 3.6);
}

const stance: Move = {
  crouch: 0.1,
  twist: 10,
  hand: [0.02, -0.92],
  aim: 14,
  offHand: [0.25, -0.75],
  wind: 0.16,
  foot: [-0.33, 0],
  offFoot: [0.33, 0],
};

const attack: Move[] = [
  { ...COILED, x: -3, hand: [-0.3, 0.2], aim: 118, offHand: [0.7, -0.3] },
  { ...COILED, x: -6, crouch: 0.32, lean: -16, hand: [-0.55, 0.55], aim: 165, offHand: [0.9, 0], wind: 0.25 },
  {
    ...LEAPING,
    x: 22,
    y: 7,
    lean: 8,
    twist: 10,
    hand: [-0.1, 0.92],
    aim: 142,
    offHand: [0.7, -0.2],
    effect: (scene, body) => {
      streaks(scene, body.pelvis.point(-8, 4), 38, 26, 'linen');
      dust(scene, [-8, 0, 3], 7, 0.1);
    },
  },
  {
    ...LUNGING,
    x: 49,
    hand: [1, -0.1],
    aim: -8,
    offHand: [-0.8, -0.1],
    effect: swingArc(10, { hue: 'ice', sweep: 128, width: 0.56, squash: 0.72 }),
  },
  {
    ...LUNGING,
    x: 48,
    crouch: 0.42,
    lean: 38,
    nod: 8,
    hand: [0.6, -0.6],
    aim: -20,
    offHand: [-0.85, 0.2],
    wind: 0.6,
    flutter: 0.7,
    effect: swingArc(10, { hue: 'ice', sweep: 75, width: 0.12, squash: 0.72, lag: 8 }),
  },
  { ...BRACED, x: 18, y: 3, lean: 0, twist: -15, hand: [0.55, -0.6], aim: 10, wind: 0 },
];

const slash: Move[] = [
  { ...BRACED, hand: [-0.2, -0.8], aim: -20, twist: 15 },
  { ...COILED, x: -3, lean: 12, hand: [-0.7, -0.5], aim: 196, offHand: [0.7, -0.3] },
  {
    ...COILED,
    x: -5,
    crouch: 0.34,
    lean: 16,
    hand: [-0.9, -0.2],
    aim: 184,
    offHand: [0.8, -0.2],
    effect: (scene, _, tip) => flare(scene, tip, 4, 'gold'),
  },
  {
    ...LEAPING,
    x: 8,
    lean: 20,
    twist: 20,
    hand: [-0.8, -0.4],
    aim: 192,
    effect: (scene, _, tip) => flare(scene, tip, 7, 'gold'),
  },
  {
    ...LUNGING,
    x: 28,
    lean: 20,
    hand: [1, 0.1],
    aim: 12,
    offHand: [-0.8, -0.2],
    effect: (scene, body, tip) =>
      smear(scene, body.chest.point(0, 8), tip, {
        hue: 'gold',
        sweep: -185,
        width: 0.5,
        squash: 0.42,
        layer: 'front',
      }),
  },
  {
    ...LUNGING,
    x: 29,
    lean: 8,
    hand: [0.75, 0.6],
    aim: 52,
    offHand: [-0.8, -0.3],
    flutter: 0.6,
    effect: (scene, body, tip) =>
      smear(scene, body.chest.point(0, 8), tip, {
        hue: 'gold',
        sweep: -90,
        width: 0.14,
        squash: 0.8,
        lag: 6,
      }),
  },
  { ...BRACED, x: 20, lean: 0, twist: -35, hand: [0.55, 0.5], aim: 78, flutter: 0.9 },
  { ...BRACED, x: 8, twist: -10, hand: [0.5, -0.4], aim: 45, wind: 0.15 },
];

const warding: Move = {
  ...BRACED,
  crouch: 0.24,
  lean: 3,
  twist: -25,
  hand: [0.75, -0.3],
  offHand: [0.45, -0.45],
  aim: 90,
};
const guard: Move[] = [
  { hand: [0.55, -0.35], aim: 62, twist: -10 },
  { crouch: 0.02, twist: -20, hand: [0.7, 0.2], offHand: [0.4, 0], aim: 88 },
  {
    ...warding,
    wind: 0.7,
    effect: (scene, body) => {
      hoop(scene, body.chest.point(0, 8), 31, 1.15, 'gold');
      flare(scene, body.grip.point(0, 20), 7, 'gold');
    },
  },
  { ...warding, flutter: 0.4, effect: (scene, body) => sparks(scene, body.chest.point(0, 8), 34, 'gold', 1) },
  { hand: [0.55, -0.55], aim: 55, twist: -10 },
];

const charge: Move[] = [
  {
    ...COILED,
    crouch: 0.34,
    lean: 22,
    hand: [-0.4, -0.4],
    aim: 2,
    effect: (scene) => dust(scene, [-16, 0, 4], 9, 0),
  },
  ...series(4, (frame): Move => {
    const [ahead, behind] = [
      [0.5, 0.25],
      [-0.8, 0.2],
    ] as const;
    return {
      y: 2 + (frame % 2) * 2,
      crouch: 0.24,
      lean: 42,
      twist: 10,
      hand: [-0.1, -0.45],
      aim: 0,
      offHand: [0.6, -0.2],
      foot: frame % 2 ? behind : ahead,
      offFoot: frame % 2 ? ahead : behind,
      wind: 1.1,
      flutter: frame / 3,
      effect: (scene, body) => streaks(scene, body.chest.point(0, 4), 62 + frame * 3, 40, 'ice'),
    };
  }),
  {
    ...LUNGING,
    x: 4,
    hand: [1, 0],
    aim: 0,
    offHand: [-0.8, 0],
    effect: (scene, body) => thrust(scene, body.grip.point(0, 66), 70, 11, 'ice'),
  },
];

const whirling = (turn: number): Move => ({
  ...BRACED,
  spin: -turn,
  y: 2,
  lean: -4,
  twist: -50,
  hand: [1, -0.2],
  offHand: [-0.9, 0],
  aim: -2,
  wind: 1.1,
  flutter: turn / 300,
  effect: (scene, body, tip) =>
    smear(scene, [body.root.origin[0], tip[1], 0], tip, {
      hue: 'ice',
      sweep: -250,
      width: 0.45,
      squash: 0.41,
    }),
});
const bladestorm: Move[] = [
  { ...BRACED, hand: [-0.2, -0.7], aim: -10, twist: 15 },
  { ...COILED, hand: [-0.75, -0.4], aim: 190, offHand: [0.7, -0.3] },
  {
    ...COILED,
    crouch: 0.36,
    twist: 45,
    hand: [-0.95, -0.1],
    aim: 176,
    offHand: [0.9, -0.1],
    effect: (scene, _, tip) => flare(scene, tip, 6, 'ice'),
  },
  ...series(7, (frame) => whirling(frame * 120)),
  {
    ...LUNGING,
    lean: 14,
    hand: [0.8, 0.4],
    aim: 40,
    offHand: [-0.8, -0.2],
    wind: 0.6,
    effect: (scene) => dust(scene, [0, 0, 8], 22, 0.5),
  },
  { ...BRACED, twist: -15, hand: [0.55, -0.45], aim: 36, wind: 0.2 },
];

const basicAttack: Clip<Move> = {
  frameSeconds: 0.083,
  poses: attack,
  marks: { 0: 'sound:sword_swing', 3: 'damage sound:sword_hit' },
};

/** Kael, the Bladestorm: a knight whose greatsword and lunge carry his blow 145 px. */
export const kael = biped({
  id: 'warrior',
  canvas: CHAMPION_CANVAS,
  zoom: 1.1,
  build: { leg: 26, torso: 20, arm: 20, shoulder: 10, hip: 4.4, head: [0.8, 7] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 8, swing: [0.1, 0.45], carry: { hand: [-0.4, -0.72], aim: 187 } }),
    attack: basicAttack,
    death: death(8, 62),
    warrior_slash: {
      frameSeconds: 0.05,
      poses: slash,
      marks: { 2: 'sound:slash_charge', 4: 'damage vfx:slash_arc' },
    },
    warrior_guard: { frameSeconds: 0.06, poses: guard, marks: { 2: 'damage' } },
    warrior_charge: {
      frameSeconds: 0.067,
      poses: charge,
      marks: { 0: 'effect:unstoppable sound:charge_start', 5: 'damage vfx:impact' },
    },
    warrior_bladestorm: { frameSeconds: 0.06, poses: bladestorm, marks: { 3: 'damage' } },
    ...attackFacings(basicAttack, 3, { up: 0.46, down: 1.35 }),
  },
});
