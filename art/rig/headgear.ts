import { matte, metal, shifted, type Material } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { SIDES } from '../model/space.js';
import type { Skeleton } from './skeleton.js';

// Each fits a head of the given radius.

export function pointedHat(
  scene: Scene,
  { head, pose }: Skeleton,
  radius: number,
  felt: Material,
  band: Material,
): void {
  const at = head
    .pitch(9)
    .move(0, radius * 0.5)
    .scale(radius / 6);
  const sway = pose.wind * 4;
  scene.lathe(
    at,
    [
      [12, -0.8],
      [9, 0.4],
      [5.6, 1],
    ],
    felt,
  );
  scene.lathe(
    at,
    [
      [6, 0.5],
      [5.2, 3.6],
      [3.5, 9],
    ],
    ([, y]) => (y < 3.6 ? band : felt),
  );
  scene.strand(
    [at.point(0, 8), at.point(-1.6, 12.5, 1), at.point(-5 - sway, 15, 3), at.point(-8 - sway, 12.5, 5)],
    radius * 0.6,
    0.7,
    felt,
  );
}

export function beard(
  scene: Scene,
  { head, pose }: Skeleton,
  radius: number,
  length: number,
  hair: Material,
): void {
  const at = head.scale(radius / 6);
  scene.strand(
    [at.point(2.4, -5), at.point(4, -5 - length * 0.5), at.point(3.5 - pose.wind * 3, -5 - length)],
    radius * 0.68,
    1,
    hair,
  );
  for (const side of SIDES)
    scene.rod(at.point(5.8, -2.8, side), at.point(4.6, -4.2, side * 4), 1.3, 0.9, shifted(hair, 1));
  scene.ball(at.move(6, -1.3), 1.4, matte('skin'));
}

/** A cap of hair with a parted fringe. */
export function hair(scene: Scene, { head }: Skeleton, radius: number, color: Material): void {
  scene.ball(head.move(-0.5, 0.7), radius + 1, ([x, y, z]) =>
    x > 0.5 && Math.abs(z) < radius * 0.8 && y < radius * 0.58 - Math.abs(z) * 0.42 ? undefined : color,
  );
}

export function pointedEars(
  scene: Scene,
  { head }: Skeleton,
  radius: number,
  length: number,
  skin: Material,
): void {
  for (const side of SIDES) {
    scene.rod(
      head.point(0, 0, side * radius),
      head.point(-length * 0.3, length * 0.4, side * (radius + length)),
      length * 0.28,
      0.4,
      skin,
    );
  }
}

export function horns(scene: Scene, { head }: Skeleton, radius: number, length: number): void {
  for (const side of SIDES) {
    const bends = [
      [0.2, 0],
      [0.65, 0.15],
      [0.8, 0.6],
      [0.55, 1.1],
    ];
    const points = bends.map(([out, up]) =>
      head.point(0, radius * 0.5 + up * length, side * (radius * 0.5 + out * length)),
    );
    scene.strand(points, length * 0.22, 0.5, matte('bone'));
  }
}

/** A metal bowl that comes down to the brow. */
export function skullcap(scene: Scene, { head }: Skeleton, radius: number, bowl = metal('steel')): void {
  scene.ball(head.move(0, 0.6), radius + 1, ([x, y]) =>
    y < (x > 0 ? 1.2 : -2.5) ? undefined : y < 2.8 && x > 0 ? metal('gold') : bowl,
  );
}
