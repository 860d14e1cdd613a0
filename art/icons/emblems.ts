import { flat, type Hue } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import type { Joint, Vec2 } from '../model/space.js';

/** A burning trail that narrows along the joint's y. */
export function tail(scene: Scene, at: Joint, radius: number, length: number): void {
  [1, 0.72, 0.42].forEach((share, layer) => {
    for (const side of [-1, 0, 1]) {
      const end = at.point(side * radius * share * 0.7, length * share * (side ? 0.72 : 1), layer * 4 - 20);
      scene.rod(at.point(0, 0, layer * 4 - 20), end, radius * share, 0.4, flat('fire', layer + 1));
    }
  });
}

export function arrow(scene: Scene, at: Joint, half: number, head: Hue, feathers: Hue): void {
  scene.rod(at.point(0, -half), at.point(0, half - 4), 0.9, 0.9, flat('wood', 4));
  scene.plate(
    at.move(0, half, 1),
    [
      [0, 2],
      [-4, -7],
      [0, -5],
      [4, -7],
    ],
    1,
    ([x]) => flat(head, x > 0 ? 3 : 4),
  );
  scene.plate(
    at.move(0, -half),
    [
      [0, 7],
      [-3.4, 3],
      [-3.4, -2],
      [0, 1],
      [3.4, -2],
      [3.4, 3],
    ],
    0.4,
    flat(feathers, 3),
  );
}

export function chevron(scene: Scene, at: Joint, hue: Hue, shade: number): void {
  scene.strand([at.point(-8, -5), at.point(0, 2), at.point(8, -5)], 2, 2, flat(hue, shade));
}

export function cross(scene: Scene, at: Joint, size: number, hue: Hue): void {
  const arm: Vec2[] = [
    [-0.36, 0],
    [-0.36, 1],
    [0.36, 1],
    [0.36, 0],
  ];
  for (const turn of [0, 90, 180, 270]) scene.plate(at.pitch(turn).scale(size), arm, 0, flat(hue, 3));
  scene.spot(at.origin, size * 0.3, size * 1.5, flat(hue, 4));
  scene.spot(at.origin, size * 1.5, size * 0.3, flat(hue, 4));
}
