import { dust, flare, hoop, sparks } from '../model/light.js';
import { flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { SIDES, sin, type Vec2, type Vec3 } from '../model/space.js';
import { arms, belt, legs, skirt, torso } from '../rig/outfit.js';
import { BRACED, COILED, death, idle, LEAPING, LUNGING, tween, walk, type Move } from '../rig/poses.js';
import { inTheRound } from '../rig/round.js';
import type { Skeleton } from '../rig/skeleton.js';
import { sword } from '../rig/weapons.js';
import { cloak, recurve } from './kit.js';
import { crescent, together, type Arc, type Effect } from './strokes.js';

const [CLOTH, LEATHER, TAN, WOOD] = [matte('team'), matte('leather'), matte('leather', 1), matte('wood', 1)];

function hoodedHead(scene: Scene, { head, root, pose }: Skeleton): void {
  scene.ball(head, 5.6, ([, y]) =>
    y > 2.6 ? flat('leather', 1) : y < -2.4 ? matte('night', 1) : flat('skin', y > 1.4 ? 2 : 3),
  );
  for (const side of SIDES) {
    scene.spot(
      head.point(5.1, -0.2, side * 2.1),
      pose.eyesShut ? 2 : 1,
      pose.eyesShut ? 1 : 2,
      flat('night', 0),
    );
  }
  // The opening is a pointed arch.
  const cowl: Vec2[] = [
    [5, -6.5],
    [7.2, -3],
    [7.2, 1],
    [5.8, 4.8],
    [3, 7.6],
    [0, 9.2],
  ];
  scene.lathe(head.move(-0.3, 0), cowl, ([x, y, z]) => {
    const opening = x > 0 ? Math.abs(z) - Math.min(4.7, (5.2 - y) * 1.5, (y + 7) * 1.2) : 2;
    return opening < 0 ? undefined : opening < 1.1 ? matte('team', 1) : CLOTH;
  });
  const back = root.at(head.origin).pitch(-pose.nod);
  scene.strand(
    [back.point(-2, 4), back.point(-6, 4.5), back.point(-10.5, pose.wind * 5 - 1)],
    3.6,
    0.8,
    CLOTH,
  );
}

function dress(scene: Scene, body: Skeleton, clipId: string): Vec3 {
  const { chest, grip, offGrip, pose } = body;
  cloak(scene, body, { length: clipId === 'dodge' ? 13 : 19, top: 5.6, bottom: 9, cloth: CLOTH }, 1.5);
  legs(scene, body, { girth: 2.6, upper: matte('iron', 1), lower: LEATHER, end: TAN });
  skirt(scene, body, { length: 6, top: 4.4, bottom: 5.8, cloth: CLOTH });
  torso(scene, body, 4.3, 5.4, ([, y, z]) => (Math.abs(y - 6.5 - z * 0.8) < 1.2 ? LEATHER : metal('steel')));
  belt(scene, body, 4.8);
  arms(scene, body, { girth: 2.1, upper: matte('linen'), lower: TAN, end: matte('skin') });
  scene.ball(chest.move(-0.4, 11), [5, 2.6, 7], CLOTH);
  hoodedHead(scene, body);
  if (clipId === 'bow') return recurve(scene, offGrip, 15, WOOD, pose.power > 0 ? grip.origin : undefined);
  if (clipId === 'dodge') return grip.origin;
  recurve(scene, chest.move(-7.5, 5).roll(38).yaw(90).move(2, 0), 11, WOOD);
  return clipId === 'raise' ? grip.origin : sword(scene, grip, 25, 2);
}

const stance: Move = {
  crouch: 0.1,
  hand: [0.42, -0.7],
  aim: 50,
  swing: 38,
  offHand: [0.1, -0.85],
  offSwing: 20,
  wind: 0.14,
  foot: [-0.2, 0],
  offFoot: [0.2, 0],
};

/** The strike's crescent, and what is left of it a frame later. */
function stroke(arc: Arc): [strike: Effect, after: Effect] {
  const turn = arc.to - arc.from;
  return [
    crescent(arc),
    crescent({ ...arc, from: arc.from + turn * 0.4, to: arc.to + turn * 0.1, width: 6, spent: true }),
  ];
}

/** A level cut that starts on the right (1) or the left (-1). */
function cut(side: number): Move[] {
  const [strike, after] = stroke({ hue: 'ice', from: 85 * side, to: -68 * side, reach: 60, width: 27 });
  const level: Move = { hand: [0.95, -0.15], offHand: [-0.6, -0.5] };
  const follow: Move = {
    ...LUNGING,
    ...level,
    x: 9,
    lean: 20,
    twist: -60 * side,
    swing: -88 * side,
    aim: 8,
    wind: 0.6,
    flutter: 0.7,
  };
  return [
    {
      ...COILED,
      x: -1,
      twist: 30 * side,
      hand: [0.8, -0.1],
      swing: 85 * side,
      aim: 35,
      offHand: [0.6, -0.4],
    },
    {
      ...COILED,
      x: -2,
      crouch: 0.28,
      twist: 60 * side,
      hand: [0.9, 0.1],
      swing: 135 * side,
      aim: 22,
      offHand: [0.8, -0.2],
      wind: 0.3,
    },
    { ...LUNGING, ...level, x: 10, lean: 22, twist: -40 * side, swing: -26 * side, aim: -2, effect: strike },
    { ...follow, effect: after },
    { ...follow, x: 7, swing: -98 * side, aim: 12, hand: [0.8, -0.3], wind: 0.3, flutter: 0.9 },
    { ...BRACED, x: 3, hand: [0.6, -0.55], swing: 15 - 30 * side, aim: 35, wind: 0.15 },
  ];
}

const [cleaving, cleft] = stroke({ hue: 'gold', from: 135, to: -95, reach: 72, width: 38 });
const glint =
  (size: number): Effect =>
  (scene, _, tip) =>
    flare(scene, tip, size, 'gold');
const landed: Move = { ...LUNGING, x: 13, crouch: 0.45, hand: [0.95, -0.25], offHand: [-0.8, 0] };
const cleave: Move[] = [
  { ...COILED, hand: [0.7, 0.1], swing: 70, aim: 55, offHand: [0.6, -0.4] },
  {
    ...COILED,
    x: -3,
    crouch: 0.34,
    twist: 60,
    hand: [0.8, 0.4],
    swing: 135,
    aim: 45,
    offHand: [0.8, -0.2],
    effect: glint(3),
  },
  {
    ...COILED,
    x: -4,
    crouch: 0.42,
    twist: 75,
    hand: [0.9, 0.3],
    swing: 165,
    aim: 28,
    offHand: [0.9, 0],
    effect: glint(6),
  },
  {
    ...LEAPING,
    x: 4,
    y: 7,
    twist: 50,
    hand: [0.7, 0.7],
    swing: 125,
    aim: 48,
    offHand: [0.7, 0],
    effect: (scene) => dust(scene, [0, 0, 0], 7, 0.3, 'stone'),
  },
  { ...landed, swing: -28, aim: -4, effect: cleaving },
  {
    ...landed,
    swing: -105,
    aim: 0,
    twist: -75,
    flutter: 0.6,
    effect: together(cleft, (scene, _, tip) => sparks(scene, tip, 12, 'gold', 2)),
  },
  { ...landed, x: 11, crouch: 0.38, swing: -115, aim: 10, twist: -75, wind: 0.35, flutter: 0.9 },
  { ...BRACED, x: 4, hand: [0.6, -0.55], swing: -20, aim: 30, wind: 0.15 },
];

const tucked: Move = {
  crouch: 0.62,
  lean: 62,
  nod: 75,
  hand: [0.5, -0.5],
  offHand: [0.5, -0.5],
  swing: 0,
  offSwing: 0,
  foot: [0.1, 0.1],
  offFoot: [0.2, 0.15],
  wind: 0,
};
const kicked =
  (age: number): Effect =>
  (scene, { root }) =>
    dust(scene, [root.direction(-11, 0, 0)[0], 0, 0], 7, age, 'stone');
const dodge: Move[] = [
  {
    ...LEAPING,
    y: 1,
    crouch: 0.3,
    lean: 58,
    nod: 25,
    hand: [0.9, -0.2],
    offHand: [0.9, -0.2],
    swing: 0,
    foot: [-0.3, 0],
    effect: kicked(0.1),
  },
  ...[-70, -150, -230, -305].map((fall): Move => ({ ...tucked, fall, y: 1 - 4 * sin(fall) })),
  {
    ...BRACED,
    crouch: 0.46,
    lean: 32,
    hand: [0.5, -0.7],
    offHand: [-0.5, -0.5],
    wind: 0.7,
    effect: kicked(0.6),
  },
];

const aiming: Move = {
  ...COILED,
  aim: 0,
  crouch: 0.14,
  lean: -3,
  twist: 60,
  offHand: [1, 0.05],
  offSwing: -12,
  swing: -12,
};
const bow: Move[] = [
  { twist: 20, offHand: [0.7, -0.5], offAim: 60, offSwing: 0, hand: [-0.2, 0.4] },
  { ...aiming, lean: 4, twist: 35, hand: [0.85, 0], swing: -25, power: 0.3 },
  { ...aiming, hand: [0.5, 0.1], swing: -25, power: 0.7 },
  { ...aiming, lean: -8, crouch: 0.2, hand: [0.15, 0.15], power: 1, wind: 0.3, effect: glint(2.4) },
  {
    ...aiming,
    x: -2,
    lean: -10,
    hand: [-0.75, 0.3],
    wind: 0.85,
    effect: (scene, _, tip) => flare(scene, tip, 6.5, 'ice'),
  },
  {
    ...aiming,
    x: -2,
    hand: [-0.8, -0.1],
    offAim: 85,
    wind: 0.4,
    flutter: 0.5,
    effect: (scene, _, tip) => sparks(scene, tip, 8, 'ice', 1),
  },
  { twist: 20, offHand: [0.7, -0.5], offAim: 62, offSwing: 0, hand: [-0.2, -0.7] },
];

const kneeling: Move = {
  aim: 0,
  crouch: 0.52,
  lean: 16,
  nod: 14,
  foot: [-0.65, 0.03],
  offFoot: [0.4, 0],
  hand: [0.8, -0.35],
  offHand: [0.8, -0.35],
  swing: 8,
  offSwing: 8,
};
const aglow =
  (size: number, ring: number): Effect =>
  (scene, { arms: limbs }) => {
    for (const [, , hand] of limbs) flare(scene, hand, size, 'gold');
    hoop(scene, [0, 0, 0], ring, 0.55, 'gold');
    sparks(scene, [0, 8 + ring / 2, 0], ring, 'gold', ring);
  };
const raise: Move[] = [
  tween(stance, {}, kneeling, 0.6),
  { ...kneeling, effect: aglow(2.2, 14) },
  { ...kneeling, nod: 24, lean: 24, wind: 0.3, effect: aglow(3.4, 18) },
  {
    ...kneeling,
    lean: -8,
    nod: -18,
    hand: [0.7, 0.7],
    offHand: [0.7, 0.7],
    swing: 60,
    offSwing: 60,
    wind: 0.9,
    effect: aglow(5.5, 27),
  },
  {
    ...kneeling,
    lean: 0,
    nod: -6,
    hand: [0.8, 0.3],
    offHand: [0.8, 0.3],
    swing: 55,
    offSwing: 55,
    wind: 0.5,
    effect: (scene) => sparks(scene, [0, 26, 0], 24, 'gold', 3),
  },
  tween(stance, {}, kneeling, 0.4),
];

/** A hooded delver, in a colour for each player. The sword's light reaches 60 px, and the cleave's 72. */
export const hero = inTheRound({
  id: 'hero',
  canvas: { width: 160, height: 160, pivot: [80, 84] },
  zoom: 1,
  liveries: { '': 'blue', '-2': 'red', '-3': 'leaf', '-4': 'gold' },
  build: { leg: 15, torso: 12, arm: 12, shoulder: 5.6, hip: 2.4, head: [0.6, 5.5] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: { ...walk(stance, { frames: 8, swing: [0.25, 0.5] }), frameSeconds: 0.075 },
    slash: { frameSeconds: 0.06, poses: cut(1), marks: { 2: 'damage' } },
    backslash: { frameSeconds: 0.06, poses: cut(-1), marks: { 2: 'damage' } },
    cleave: { frameSeconds: 0.07, poses: cleave, marks: { 4: 'damage' } },
    dodge: { frameSeconds: 0.06, poses: dodge },
    bow: { frameSeconds: 0.07, poses: bow, marks: { 4: 'projectile' } },
    raise: { frameSeconds: 0.15, poses: raise, marks: { 3: 'signal:raise' } },
    death: death(6, 38, 'stone'),
  },
});
