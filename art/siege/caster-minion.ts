import { flare, smear, sparks } from '../model/light.js';
import { DARK, flat, glow, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import type { Vec3 } from '../model/space.js';
import { biped } from '../rig/biped.js';
import { arms, eyes, hood, legs, skirt, torso } from '../rig/outfit.js';
import { BRACED, COILED, death, idle, walk, type Move } from '../rig/poses.js';
import type { Skeleton } from '../rig/skeleton.js';
import { SMALL_CANVAS } from './canvases.js';

const [CLOTH, TRIM, LEATHER] = [matte('team'), matte('linen', 1), matte('leather')];

function dress(scene: Scene, body: Skeleton): Vec3 {
  const { offGrip, pose } = body;
  legs(scene, body, { girth: 2.2, upper: LEATHER, lower: LEATHER, end: LEATHER });
  skirt(scene, body, { length: 11, top: 4.6, bottom: 7.4, cloth: CLOTH, hem: TRIM });
  torso(scene, body, 4.6, 5.2, CLOTH);
  arms(scene, body, { girth: 2.1, upper: CLOTH, lower: CLOTH, end: TRIM }, 1.2);
  scene.ball(body.head, 5.6, DARK);
  eyes(scene, body, 5.6, flat('gold', 4), 1.6);
  hood(scene, body, 7.2, CLOTH, TRIM);
  const gem = offGrip.move(0, 17, 2);
  scene.rod(offGrip.point(0, -11, 2), gem.origin, 0.9, 1.1, matte('wood'));
  scene.ball(gem.move(0, -3), [2.3, 1.3, 2.3], metal('gold'));
  scene.ball(gem, 2.8, glow('team', 1));
  if (pose.power > 0) flare(scene, gem.origin, 2 + pose.power * 4, 'team');
  return gem.origin;
}

const stance: Move = { hand: [0, -0.8], offHand: [0.85, -0.35], offAim: 84 };

const attack: Move[] = [
  { lean: -4, offHand: [0.7, 0.1], offAim: 95, power: 0.1 },
  { ...COILED, x: -1, offHand: [0.5, 0.6], offAim: 112, hand: [-0.6, -0.3], power: 0.4 },
  {
    ...COILED,
    x: -2,
    lean: -16,
    offHand: [0.3, 0.9],
    offAim: 124,
    hand: [-0.7, 0],
    power: 0.7,
    effect: (scene, _, tip) => sparks(scene, tip, 9, 'team', 2),
  },
  {
    ...BRACED,
    x: 2,
    lean: 18,
    offHand: [1, -0.1],
    offAim: 28,
    hand: [-0.7, -0.4],
    power: 1,
    wind: 0.8,
    effect: (scene, body, tip) =>
      smear(scene, body.chest.point(0, 6), tip, { hue: 'team', sweep: 80, width: 0.3 }),
  },
  { ...BRACED, x: 1, offHand: [0.9, -0.3], offAim: 55 },
];

export const casterMinion = biped({
  id: 'caster_minion',
  canvas: SMALL_CANVAS,
  zoom: 1,
  build: { leg: 9, torso: 10, arm: 9.5, shoulder: 5, hip: 2.4, head: [0.6, 5] },
  stance,
  dress,
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 6, stride: 0.6, swing: [0.35, 0.1] }),
    attack: { frameSeconds: 0.1, poses: attack, marks: { 3: 'projectile' } },
    death: death(6, 32),
  },
});
