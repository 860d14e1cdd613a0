import { DARK, flat, matte, shifted, type Hue, type Material, type Paint } from '../model/material.js';
import { capped, veined } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { between, Joint, length, SIDES, subtract, type Vec3 } from '../model/space.js';
import { eyes, skirt } from './outfit.js';
import type { Move } from './poses.js';
import type { Build, Skeleton } from './skeleton.js';

export const GOLEM_BUILD: Build = { leg: 22, torso: 33, arm: 36, shoulder: 19, hip: 8, head: [8, 6.5] };

export const GOLEM_STANCE: Move = {
  crouch: 0.1,
  lean: 6,
  twist: 18,
  hand: [-0.2, -0.84],
  offHand: [0.22, -0.82],
  foot: [-0.42, 0],
  offFoot: [0.42, 0],
};

/** A giant of loose rocks, with `crust` growing on its shoulders and crystals on its back. */
export function golem(scene: Scene, body: Skeleton, stone: Material, crust: Material, gem: Hue): void {
  const { root, chest, head, pose } = body;
  const dull = shifted(stone, -1);
  const cracked = veined(stone, dull, 7);
  const bone = (from: Vec3, to: Vec3, girth: number, paint: Paint, seed: number): void => {
    const at = Joint.along(from, to).at(between(from, to, 0.5));
    scene.rock(at, [girth, length(subtract(to, from)) * 0.72, girth], paint, seed);
  };
  for (const [hip, knee, ankle] of body.legs) {
    bone(hip, knee, 6.4, dull, 1);
    bone(knee, ankle, 7, stone, 2);
    scene.rock(root.at(ankle).move(2.5, 0.5), [9.5, 5, 7.5], stone, 3);
  }
  skirt(scene, body, { length: 12, top: 12, bottom: 14, cloth: matte('team'), hem: matte('gold') });
  scene.rock(chest.move(0, 7), [11, 10, 13], dull, 4);
  scene.rock(chest.move(-2, 22), [14, 16, 18], dull, 5);
  for (const side of SIDES) scene.rock(chest.move(7, 22, side * 8.5), [8.5, 9, 9.5], cracked, 6 + side);
  const heart = chest.move(15, 16).yaw(-90);
  scene.plate(
    heart,
    [
      [0, 6],
      [4.5, 0],
      [0, -6],
      [-4.5, 0],
    ],
    2.5,
    ([x, y]) => (pose.eyesShut ? DARK : flat(gem, Math.abs(x) / 4.5 + Math.abs(y) / 6 < 0.5 ? 4 : 2)),
  );
  for (const [z, tilt, size] of [
    [9, 34, 1],
    [-1, 14, 1.25],
    [-10, 4, 0.85],
  ]) {
    const at = chest
      .move(-10, 30, z * 1.2 + 4)
      .pitch(tilt)
      .roll(z * 1.6)
      .scale(size);
    scene.lathe(
      at,
      [
        [3, 0],
        [4.6, 11],
        [0, 19],
      ],
      matte(gem, 1),
      5,
    );
  }
  body.arms.forEach(([shoulder, elbow, hand], far) => {
    bone(shoulder, elbow, 6, stone, 6);
    bone(elbow, between(elbow, hand, 0.85), 7.6, cracked, 7);
    scene.rock(Joint.along(elbow, hand).at(hand), [9.5, 9, 9], stone, 8 + far);
    scene.rock(chest.at(shoulder).move(0, 2), [11, 10, 10.5], capped(stone, crust, 5, far), 10 + far);
  });
  scene.rock(head, [9, 9.5, 9.5], stone, 12);
  scene.rock(head.move(4.5, -7), [6.5, 4, 8.5], stone, 13);
  scene.ball(head.move(5.5, 0), [4, 2.6, 7.2], DARK);
  for (const side of SIDES) scene.box(head.move(6, 1.8, side * 4).roll(side * -14), [8, 3.6, 9], stone);
  eyes(scene, body, 10, flat(gem, 4), 2);
}
