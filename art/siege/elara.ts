import { flare, hoop, sparks } from '../model/light.js';
import { flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { series, SIDES, sin, type Vec3 } from '../model/space.js';
import { hurlSpell, looseArrow } from '../rig/actions.js';
import { biped } from '../rig/biped.js';
import { hair, pointedEars } from '../rig/headgear.js';
import { arms, belt, cape, face, legs, skirt, torso, trailing } from '../rig/outfit.js';
import { action, death, idle, RISING, tween, walk, type Beats, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { bow, quiver } from '../rig/weapons.js';
import { CHAMPION_CANVAS } from './canvases.js';

const [WHITE, CLOTH, GOLD, HAIR, SKIN] = [
  matte('linen'),
  matte('team'),
  metal('gold'),
  metal('gold'),
  matte('skin', 1),
];

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { head, chest } = body;
  cape(scene, body, { length: 33, top: 5, bottom: 10, cloth: CLOTH });
  quiver(scene, body);
  legs(scene, body, { girth: 2.8, upper: WHITE, lower: matte('leather', 1), end: matte('leather', 1) });
  skirt(scene, body, { length: 19, top: 4.6, bottom: 9.5, cloth: WHITE, hem: GOLD, front: CLOTH });
  torso(scene, body, 4.2, 6.2, ([, y]) => (y < 9 ? CLOTH : y < 10.4 ? GOLD : WHITE));
  belt(scene, body, 4.9, matte('gold'));
  arms(scene, body, { girth: 2.1, upper: SKIN, lower: WHITE, end: SKIN }, 1.15);
  for (const side of SIDES) scene.ball(chest.move(0, 14, side * 6), [3.2, 2.6, 3.2], CLOTH);
  face(scene, body, 6.2);
  hair(scene, body, 6.2, HAIR);
  pointedEars(scene, body, 6.2, 5.5, matte('skin'));
  for (const side of SIDES)
    scene.rod(head.point(2, 2, side * 5.6), head.point(2.5, -8, side * 5.4), 1.9, 1, HAIR);
  const tail = trailing(body, head.point(-4, 5, 4), 27, 190);
  scene.strand(tail.slice(0, 3), 2.4, 3.8, HAIR);
  scene.strand(tail.slice(2), 3.8, 0.9, matte('gold'));
  scene.plate(
    head.move(5.6, 4.4).yaw(-90),
    [
      [-4.5, 0.6],
      [0, -1.2],
      [4.5, 0.6],
      [1.4, 1.8],
      [0, 5.5],
      [-1.4, 1.8],
    ],
    1,
    metal('steel', 1),
  );
  scene.spot(head.point(6.8, 5.4), 2, 2, flat('team', 2));
  return bow(scene, body, 23, metal('linen'), 'gold');
}

const stance: Move = {
  crouch: 0.04,
  twist: 8,
  hand: [-0.15, -0.88],
  offHand: [0.8, -0.5],
  offAim: 86,
  foot: [-0.18, 0],
  offFoot: [0.2, 0],
  wind: 0.18,
};

const fullDraw = looseArrow('ice', 8);
const piercingArrow: Beats = {
  coil: {
    ...fullDraw.coil,
    crouch: 0.38,
    foot: [-0.6, 0],
    offFoot: [0.55, 0],
    wind: 0.5,
    effect: (scene, _, tip) => flare(scene, tip, 5, 'ice'),
  },
  strike: { ...fullDraw.strike, x: -4, crouch: 0.38, foot: [-0.6, 0], offFoot: [0.6, 0], wind: 1.1 },
  follow: { ...fullDraw.follow, x: -4, crouch: 0.3 },
};

const praying: Move = {
  crouch: 0.14,
  lean: 8,
  nod: 16,
  eyesShut: true,
  hand: [0.55, -0.15],
  offHand: [0.5, -0.7],
  offAim: 60,
};
const mend: Beats = {
  coil: { ...praying, effect: (scene, { grip }) => flare(scene, grip.point(0, 2, 2), 3.5, 'venom') },
  strike: {
    ...RISING,
    y: 3,
    hand: [-0.6, 0.8],
    offHand: [0.9, -0.3],
    wind: 0.8,
    effect: (scene, { grip }) => {
      flare(scene, grip.point(0, 0, 2), 8, 'venom');
      hoop(scene, grip.origin, 19, 0.35, 'venom');
    },
  },
  follow: {
    ...RISING,
    y: 1,
    hand: [-0.45, 0.8],
    effect: (scene, { grip }) => sparks(scene, grip.origin, 17, 'venom', 2),
  },
};

/** Afloat with her arms spread, under a halo. The four phases loop. */
const radiant = (phase: number): Move => ({
  ...RISING,
  y: 7 + sin(phase * 90) * 1.5,
  twist: 22,
  eyesShut: true,
  hand: [-0.85, 0.5],
  offHand: [0.85, 0.45],
  offAim: 100,
  foot: [-0.15, 0.02],
  offFoot: [-0.05, 0.2],
  wind: 0.6,
  flutter: phase / 4,
  effect: (scene, body) => {
    hoop(scene, [0, 0, 0], 30 - phase * 4, 0.4, 'gold');
    hoop(scene, body.head.point(0, 14), 9, 0.4, 'gold');
    flare(scene, body.grip.origin, phase === 0 ? 7 : 3, 'gold');
    sparks(scene, body.chest.point(0, 6 + phase * 3), 30, 'gold', phase);
  },
});
const sanctuary: Move[] = [
  tween(stance, {}, praying, 0.6),
  { ...praying, crouch: 0.3 },
  { ...praying, crouch: 0.36, effect: (scene, { grip }) => flare(scene, grip.origin, 4, 'gold') },
  ...series(4, radiant),
  tween(stance, radiant(0), {}, 0.65),
];

export const elara = biped({
  id: 'elara',
  canvas: CHAMPION_CANVAS,
  zoom: 1.12,
  build: { leg: 25, torso: 16.5, arm: 17, shoulder: 5.8, hip: 2.8, head: [0.5, 6.5] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 8, stride: 0.44, swing: [0.4, 0.12] }),
    attack: {
      frameSeconds: 0.08,
      poses: action(stance, 6, 3, looseArrow('gold', 4.5)),
      marks: { 3: 'projectile' },
    },
    death: death(8, 54),
    elara_piercing_arrow: {
      frameSeconds: 0.07,
      poses: action(stance, 7, 4, piercingArrow),
      marks: { 4: 'projectile' },
    },
    elara_mend: { frameSeconds: 0.07, poses: action(stance, 6, 3, mend), marks: { 3: 'damage' } },
    elara_hush: {
      frameSeconds: 0.07,
      poses: action(stance, 6, 3, hurlSpell('violet')),
      marks: { 3: 'projectile' },
    },
    elara_sanctuary: { frameSeconds: 0.1, poses: sanctuary, marks: { 3: 'damage' } },
  },
});
