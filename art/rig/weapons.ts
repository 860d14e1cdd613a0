import { DARK, flat, glow, matte, metal, type Hue, type Material } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { cos, series, SIDES, sin, type Joint, type Vec2, type Vec3 } from '../model/space.js';
import type { Skeleton } from './skeleton.js';

// Each hangs on a grip whose y runs along the weapon, and returns its business end.

export function sword(scene: Scene, grip: Joint, length: number, width: number, edge: Hue = 'steel'): Vec3 {
  const [gold, bright, dull] = [metal('gold'), flat(edge, 4), flat(edge, 2)];
  const [mid, guard] = [flat(edge, 3), width * 1.9];
  scene.rod(grip.point(0, -width * 1.7), grip.point(0, 3), 1.2, 1.2, matte('leather'));
  scene.ball(grip.move(0, -width * 1.9), width * 0.55, gold);
  scene.plate(
    grip,
    [
      [-width * 0.8, 4],
      [-width, length - width * 2.4],
      [0, length],
      [width, length - width * 2.4],
      [width * 0.8, 4],
    ],
    1,
    ([x]) => (x > width * 0.35 ? bright : x > -width * 0.3 ? mid : dull),
  );
  scene.strand(
    [grip.point(-guard, 5.2), grip.point(0, 3.6, 1), grip.point(guard, 5.2)],
    width * 0.42,
    width * 0.42,
    gold,
  );
  return grip.point(0, length);
}

/** A wooden staff in the off hand, with a gem that dims in death. */
export function staff(scene: Scene, body: Skeleton, below: number, above: number, gem: Hue): Vec3 {
  const { pose } = body;
  const grip = body.offGrip.move(0, 0, 2);
  const head = grip.move(0, above + 4);
  scene.rod(grip.point(0, -below), grip.point(0, above), 1.1, 1.4, matte('wood'));
  const crook = series(7, (index) => head.point(sin(index * 42) * -5, cos(index * 42) * -5));
  scene.strand(crook, 1.5, 0.8, metal('gold'));
  scene.ball(head.move(0, 0, 1), 3.1, glow(gem, pose.eyesShut ? -1 : 0));

  return head.origin;
}

/** Held in the off hand. The pose's power draws the string to the main hand. */
export function bow(scene: Scene, body: Skeleton, half: number, wood: Material, arrow: Hue): Vec3 {
  const { grip, offGrip, pose } = body;
  const at = offGrip.move(0, 0, 3);
  const bend = half * (0.3 + pose.power * 0.16);
  const stave = (side: number): Vec3[] =>
    [
      [1, 0],
      [0.4 - bend * 0.1, 0.35],
      [-bend * 0.55, 0.68],
      [-bend, 0.9],
      [1.5 - bend, 1.06],
    ].map(([x, y]) => at.point(x, y * half * side));
  const nock = pose.power > 0 ? grip.point(0, 0, 3) : at.point(-bend, 0);
  for (const points of [stave(1), stave(-1)]) {
    scene.strand(points, 1.7, 0.8, wood);
    scene.rod(points[3], points[4], 1.2, 0.8, metal('gold'));
    scene.hairline(points[3], nock, flat('linen', 2));
  }
  if (pose.power > 0) {
    scene.hairline(nock, at.point(6, 0.5, 4), flat(arrow, 4));
    scene.plate(
      at.move(5, 0.5, 4),
      [
        [0, 2],
        [5, 0],
        [0, -2],
      ],
      0.6,
      flat('steel', 4),
    );
  }
  return at.point(5, 0);
}

/** A heater shield in the team's colour, facing along the joint's z. */
export function shield(scene: Scene, at: Joint, size: number): void {
  const [rim, field, boss] = [metal('steel'), matte('team'), metal('gold')];
  const outline = [
    [-0.8, 0.9],
    [0, 1.05],
    [0.8, 0.9],
    [0.75, -0.25],
    [0, -1.2],
    [-0.75, -0.25],
  ];
  scene.plate(
    at,
    outline.map(([x, y]) => [x * size, y * size]),
    1.5,
    rim,
  );
  scene.plate(
    at.move(0, 0, 1),
    outline.map(([x, y]) => [x * (size - 2), y * (size - 2)]),
    1.5,
    field,
  );
  scene.ball(at.move(0, 0.5, 2.2), size * 0.24, boss);
}

export function quiver(scene: Scene, { chest, build }: Skeleton): void {
  const at = chest
    .move(-build.shoulder, build.torso * 0.55, 3)
    .pitch(24)
    .roll(16);
  scene.rod(at.point(0, -6), at.point(0, 7), 2, 2.6, matte('leather'));
  for (const x of [-1.6, 1.4])
    scene.rod(at.point(x, 9), at.point(x * 1.5, 13 + x), 0.8, 1.3, matte('linen', 1));
}

/** A curved blade with a coloured edge. */
export function dagger(scene: Scene, grip: Joint, length: number, edge: Hue): Vec3 {
  const [steel, keen] = [flat('steel', 3), flat(edge, 3)];
  scene.plate(
    grip,
    [
      [-1.4, 2],
      [-1.4, length * 0.55],
      [-2.6, length],
      [1.8, length * 0.66],
      [2.4, length * 0.35],
      [1.4, 2],
    ],
    0.8,
    ([x, y]) => (x > 0.8 - Math.max(0, y - length * 0.6) * 0.45 ? keen : steel),
  );
  scene.rod(grip.point(-3, 2.6, 1), grip.point(3, 2.6, 1), 0.9, 0.9, metal('gold'));
  return grip.point(-2, length);
}

/** The zigzag of a thunderbolt, from 1 down to -1. */
export const BOLT: readonly Vec2[] = [
  [0.25, 1],
  [-0.35, 0],
  [0.35, 0.1],
  [-0.25, -1],
];

/** Facing along the joint's x. */
export function skull(scene: Scene, at: Joint, radius: number, sockets: Material): void {
  const size = radius / 6;
  scene.ball(at.move(0, size), [radius, radius * 0.9, radius], matte('bone', 1));
  scene.ball(at.move(2.4 * size, -4 * size), [3.6 * size, 2.8 * size, 3.8 * size], ([, y, z]) =>
    y < 0 && Math.abs(z / size + 10) % 2 < 0.8 ? matte('bone', -1) : matte('bone', 1),
  );
  for (const side of SIDES) {
    const socket = at.point(5.3 * size, 0, side * 2.6 * size);
    scene.spot(socket, 3 * size, 3 * size, DARK);
    scene.spot(socket, size, size, sockets);
  }
}
