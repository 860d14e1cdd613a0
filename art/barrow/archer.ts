import { flare, sparks } from '../model/light.js';
import { DARK, flat, matte } from '../model/material.js';
import { skirt, trailing } from '../rig/outfit.js';
import { COILED, death, idle, walk, type Move } from '../rig/poses.js';
import { inTheRound } from '../rig/round.js';
import { quiver, skull } from '../rig/weapons.js';
import { blow, BONE, boneLimbs, recurve } from './kit.js';
import { warning } from './strokes.js';

const RAG = matte('violet');

const stance: Move = {
  crouch: 0.08,
  lean: 5,
  aim: 0,
  hand: [0.1, -0.9],
  swing: 30,
  offHand: [0.65, -0.5],
  offAim: 76,
  offSwing: 40,
};
const aiming: Move = { ...COILED, twist: 60, offHand: [1, 0.05], offAim: 90, offSwing: -12, swing: -12 };

/** A skeleton whose arrowhead burns red while it draws. */
export const archer = inTheRound({
  id: 'archer',
  canvas: { width: 112, height: 112, pivot: [56, 68] },
  zoom: 1,
  neutral: true,
  build: { leg: 17, torso: 13, arm: 14, shoulder: 5.2, hip: 2.4, head: [0.8, 6] },
  stance,
  dress(scene, body) {
    const { chest, head, grip, offGrip, pose } = body;
    boneLimbs(scene, body, 1.15);
    quiver(scene, body);
    skirt(scene, body, { length: 6, top: 3.2, bottom: 4.6, cloth: RAG });
    scene.rod(chest.origin, body.neck, 1.1, 1.1, BONE);
    scene.ball(chest.move(0.3, 8), [3.8, 4.4, 5], ([, y, z]) =>
      (y + 9) % 2.3 < 1 && Math.abs(z) > 0.7 ? DARK : BONE,
    );
    scene.ball(chest.move(0, 12.6), [3.6, 1.6, 4.6], RAG);
    scene.strand(trailing(body, chest.point(-3, 13), 12, 200), 1.6, 0.8, RAG);
    skull(scene, head, 5.4, pose.eyesShut ? DARK : flat('red', 3));
    return recurve(scene, offGrip, 16, matte('wood'), pose.power > 0 ? grip.origin : undefined);
  },
  clips: {
    idle: idle(stance),
    walk: walk(stance, { frames: 6, stride: 0.45, swing: [0.4, 0.1] }),
    attack: blow(
      stance,
      [9, 6, 0.11],
      {
        coil: { ...aiming, hand: [0.12, 0.15], power: 1, effect: warning },
        strike: {
          ...aiming,
          x: -2,
          lean: -14,
          hand: [-0.8, 0.35],
          wind: 0.9,
          effect: (scene, _, tip) => flare(scene, tip, 8, 'fire'),
        },
        follow: {
          ...aiming,
          x: -2,
          lean: -5,
          hand: [-0.8, -0.2],
          offAim: 85,
          effect: (scene, _, tip) => sparks(scene, tip, 9, 'fire', 1),
        },
      },
      'projectile',
    ),
    death: death(6, 40, 'stone'),
  },
});
