import { flame, flare, hoop, sparks } from '../model/light.js';
import { DARK, flat, glow, matte, metal, type Hue } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { series, SIDES, sin, type Vec3 } from '../model/space.js';
import { beard } from '../rig/headgear.js';
import { arms, belt, legs, pauldrons, skirt, torso } from '../rig/outfit.js';
import { COILED, death, LUNGING, RISING, tween, walk, type Move } from '../rig/poses.js';
import { inTheRound } from '../rig/round.js';
import type { Skeleton } from '../rig/skeleton.js';
import { skull, sword } from '../rig/weapons.js';
import { blow, BONE, cloak } from './kit.js';
import { crescent, shock, together, warning, type Effect } from './strokes.js';

const [ROBE, GOLD, MAIL] = [matte('violet'), metal('gold'), metal('iron', 1)];

function crown(scene: Scene, { head }: Skeleton): void {
  const rim = head.move(0, 3.6);
  scene.lathe(
    rim,
    [
      [5.6, 0],
      [6, 2.4],
    ],
    GOLD,
  );
  for (const turn of series(7, (point) => (point * 360) / 7)) {
    scene.rod(rim.yaw(turn).point(5.4, 2), rim.yaw(turn).point(7, turn === 0 ? 9.5 : 7.5), 1.3, 0.3, GOLD);
  }
  scene.ball(rim.move(6, 1.4), 1.3, glow('red'));
}

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { head, chest, grip, pose } = body;
  cloak(scene, body, { length: 36, top: 10.5, bottom: 17, cloth: matte('wine') }, 4.5);
  legs(scene, body, { girth: 3, upper: ROBE, lower: ROBE, end: MAIL });
  skirt(scene, body, { length: 20, top: 5.6, bottom: 10.5, cloth: ROBE, hem: matte('gold') });
  torso(scene, body, 5.2, 8.4, ([x, y, z]) =>
    x > 0 && Math.abs(z) < 4.5 && y > 6 ? (y % 2.6 < 1.3 ? BONE : flat('teal', pose.eyesShut ? 0 : 2)) : ROBE,
  );
  belt(scene, body, 6);
  arms(scene, body, { girth: 2.6, upper: ROBE, lower: MAIL, end: BONE }, 1.15);
  pauldrons(scene, body, 5.2, MAIL, GOLD);
  scene.ball(chest.move(-2, 18), [5, 3.4, 7.5], matte('linen'));
  beard(scene, { ...body, head: head.move(-1.5, -1.5) }, 4, 9, matte('linen'));
  skull(scene, head, 5.6, pose.eyesShut ? DARK : flat('teal', 4));
  if (!pose.eyesShut)
    for (const side of SIDES) scene.spot(head.point(5, 0, side * 2.4), 1.4, 1.4, flat('teal', 3));
  crown(scene, body);
  return sword(scene, grip, 38, 2.6, 'teal');
}

const stance: Move = {
  crouch: 0.06,
  lean: 5,
  hand: [0.5, -0.65],
  aim: 54,
  swing: 40,
  offHand: [0.55, -0.45],
  offSwing: 50,
  wind: 0.18,
  foot: [-0.18, 0],
  offFoot: [0.18, 0],
};

const palmFire =
  (hue: Hue, size: number): Effect =>
  (scene, { arms: [, [, , hand]], pose }) => {
    const behindHim = hand[2] < -4 && Math.abs(hand[0]) < 13;
    if (!behindHim) flame(scene, hand, size, hue, pose.flutter);
  };
const breathing = series(6, (frame): Move => ({
  crouch: 0.07 + 0.03 * sin(frame * 60),
  offHand: [0.55, -0.45 + 0.04 * sin(frame * 60 - 60)],
  wind: 0.2 + 0.06 * sin(frame * 60 - 90),
  flutter: frame / 6,
  effect: palmFire('teal', 2.4),
}));

const SWEEP = { hue: 'red', from: 115, to: -105, reach: 100, width: 46 } as const;
const swept: Move = {
  ...LUNGING,
  x: 9,
  crouch: 0.28,
  lean: 22,
  hand: [0.95, -0.25],
  offHand: [-0.7, -0.3],
  aim: -6,
};
const skyward: Move = {
  ...RISING,
  hand: [0.55, 0.8],
  aim: 90,
  swing: 115,
  offHand: [0.7, 0.3],
  offSwing: 80,
};
const stooped: Move = {
  crouch: 0.34,
  lean: 30,
  nod: 16,
  hand: [0.6, -0.6],
  aim: 15,
  swing: 120,
  offHand: [0.6, -0.75],
  offSwing: 30,
};
const exultant: Move = {
  ...RISING,
  y: 5,
  nod: -20,
  hand: [0.75, 0.6],
  aim: 40,
  swing: 115,
  offHand: [0.75, 0.6],
  offSwing: 90,
  wind: 1,
};

/** Grave-fires in a ring about him. */
const wisps =
  (size: number): Effect =>
  (scene, { pose }) => {
    hoop(scene, [0, 0, 0], 34, 0.6, 'venom');
    for (const turn of series(6, (wisp) => wisp * 60)) {
      flame(
        scene,
        [sin(turn + 90) * 33, 0, sin(turn) * 48],
        size * (0.5 + pose.flutter / 2),
        'venom',
        pose.flutter + turn / 200,
      );
    }
  };

const soulFlees =
  (size: number): Effect =>
  (scene, { chest }) => {
    flare(scene, chest.point(3, 12), size, 'teal');
    sparks(scene, chest.point(0, 14), size * 3.5, 'teal', size);
  };
const stricken: Move = { ...exultant, y: 0, lean: -18 };
const falling = death(8, 52, 'stone').poses;

/** The wight of the barrow. His sweep reaches 100 px; he calls zones down in violet, and the dead up in green. */
export const king = inTheRound({
  id: 'king',
  canvas: { width: 240, height: 272, pivot: [120, 164] },
  zoom: 1.42,
  neutral: true,
  build: { leg: 22, torso: 18, arm: 18, shoulder: 8.6, hip: 3.4, head: [1.4, 6.4] },
  stance,
  dress,
  clips: {
    idle: { frameSeconds: 0.16, poses: breathing },
    walk: {
      ...walk(stance, {
        frames: 6,
        stride: 0.4,
        swing: [0.08, 0.15],
        carry: { effect: palmFire('teal', 2.4) },
      }),
      frameSeconds: 0.14,
    },
    attack: blow(stance, [10, 7, 0.1], {
      coil: {
        ...COILED,
        x: -3,
        twist: 70,
        hand: [0.9, 0.35],
        aim: 26,
        swing: 150,
        offHand: [0.9, 0],
        offSwing: 0,
        effect: warning,
      },
      strike: { ...swept, swing: -30, effect: crescent(SWEEP) },
      follow: {
        ...swept,
        swing: -105,
        twist: -75,
        wind: 0.6,
        effect: crescent({ ...SWEEP, from: 20, to: -125, width: 8, spent: true }),
      },
    }),
    cast: blow(stance, [10, 7, 0.1], {
      coil: {
        ...skyward,
        y: 2,
        effect: (scene, { pose }, tip) => {
          flare(scene, tip, 2 + pose.flutter * 4, 'violet');
          hoop(scene, tip, 24 - pose.flutter * 10, 0.4, 'violet');
        },
      },
      strike: {
        ...stooped,
        hand: [0.9, -0.2],
        aim: -42,
        swing: -10,
        offHand: [-0.6, 0.2],
        wind: 1,
        effect: together(shock('violet', 0, 62), palmFire('violet', 4.5)),
      },
      follow: {
        ...stooped,
        hand: [0.9, -0.25],
        aim: -42,
        swing: -10,
        wind: 0.5,
        effect: shock('violet', 0, 68, 0.5),
      },
    }),
    summon: blow(
      stance,
      [10, 7, 0.1],
      {
        coil: { ...stooped, effect: together(wisps(2.6), palmFire('venom', 3.5)) },
        strike: { ...exultant, flutter: 1, effect: together(wisps(6), palmFire('venom', 6)) },
        follow: {
          ...exultant,
          y: 3,
          wind: 0.5,
          effect: (scene) => sparks(scene, [0, 26, 0], 38, 'venom', 4),
        },
      },
      'signal:summon',
    ),
    death: {
      frameSeconds: 0.14,
      poses: [
        { ...tween(stance, {}, stricken, 0.5), effect: soulFlees(4) },
        { ...stricken, effect: soulFlees(7) },
        { ...stricken, y: 2, flutter: 0.5, effect: soulFlees(11) },
        ...falling.slice(1),
      ],
    },
  },
});
