import { DARK, flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import type { Vec3 } from '../model/space.js';
import { biped } from '../rig/biped.js';
import { attackFacings, swingArc } from '../rig/facings.js';
import { arms, belt, eyes, legs, skirt, torso } from '../rig/outfit.js';
import { BRACED, COILED, death, idle, LUNGING, walk, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { shield, sword } from '../rig/weapons.js';
import type { Clip } from '../sheet/figure.js';
import { SMALL_CANVAS } from './canvases.js';

const [STEEL, CLOTH, LEATHER] = [metal('steel'), matte('team'), matte('leather')];

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { head } = body;
  legs(scene, body, { girth: 2.7, upper: matte('iron'), lower: matte('iron'), end: LEATHER });
  skirt(scene, body, { length: 6, top: 5.4, bottom: 6.8, cloth: CLOTH });
  torso(scene, body, 5.2, 6.4, CLOTH);
  belt(scene, body, 5.6);
  arms(scene, body, { girth: 2.3, upper: STEEL, lower: STEEL, end: matte('leather', 1) });
  scene.ball(head, 6.6, ([x, y, z]) => (x > 1.5 && y > -3.2 && y < 2 && Math.abs(z) < 5.2 ? DARK : STEEL));
  eyes(scene, body, 6.6, flat('gold', 4), 1.6);
  scene.lathe(
    head.move(0, 2.6),
    [
      [8.4, -0.4],
      [6.4, 1],
      [5.4, 4],
      [2.6, 6],
      [0, 6.5],
    ],
    STEEL,
  );
  scene.strand([head.point(1, 9.5), head.point(-3, 10), head.point(-7, 7)], 2.2, 1.4, matte('team', 1));
  shield(scene, body.root.at(body.offGrip.origin).move(1.5, 0, 3).yaw(-28), 6.6);
  return sword(scene, body.grip, 19, 2);
}

const stance: Move = {
  hand: [-0.45, -0.55],
  aim: 108,
  offHand: [0.55, -0.45],
  foot: [-0.36, 0],
  offFoot: [0.36, 0],
};

const attack: Move[] = [
  { ...COILED, x: -1, hand: [-0.6, 0.2], aim: 120 },
  { ...COILED, x: -2, lean: -18, hand: [-0.5, 0.8], aim: 160 },
  {
    ...LUNGING,
    x: 7,
    lean: 24,
    hand: [1, -0.1],
    aim: -8,
    offHand: [-0.5, -0.4],
    effect: swingArc(6, { hue: 'linen', sweep: 105, width: 0.45 }),
  },
  { ...BRACED, x: 4, lean: 18, twist: -35, hand: [0.6, -0.6], aim: -18, offHand: [0, -0.5] },
];

const basicAttack: Clip<Move> = { frameSeconds: 0.1, poses: attack, marks: { 2: 'damage' } };

export const meleeMinion = biped({
  id: 'melee_minion',
  canvas: SMALL_CANVAS,
  zoom: 1,
  build: { leg: 9.5, torso: 11, arm: 10, shoulder: 6.2, hip: 3, head: [0.6, 5] },
  stance,
  dress,
  clips: {
    idle: idle(stance, 0.15),
    walk: walk(stance, { frames: 6, stride: 0.62, swing: [0.25, 0.12] }),
    attack: basicAttack,
    death: death(6, 34),
    ...attackFacings(basicAttack, 2, { up: 1.3, down: 2 }),
  },
});
