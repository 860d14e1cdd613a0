import { dust, flare, sparks, thrust } from '../model/light.js';
import { DARK, flat, glow, matte, shifted, type Hue, type Material, type Paint } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { add, between, cos, Joint, reach, series, SIDES, sin, type Vec2, type Vec3 } from '../model/space.js';
import { hash, wrap } from '../raster/noise.js';
import { wing } from './wing.js';

/** One drawing of a dragon. */
export interface WyrmPose {
  x: number;
  sink: number;
  /** Degrees by which the chest is raised. */
  rear: number;
  /** From the base of the neck. */
  head: Vec2;
  nose: number;
  /** Degrees of gape. */
  jaw: number;
  /** Degrees by which the wings are lowered from upright. */
  wings: number;
  /** Of the tail's sway and the walk, in degrees. */
  phase: number;
  walking: boolean;
  /** From 0 to 1: the glow in its throat. At 1 it breathes. */
  fire: number;
  dead: boolean;
  /** The age of the dust that its fall raises. */
  landed?: number;
}

export interface WyrmColors {
  scales: Material;
  belly: Material;
  wings: Hue;
}

const RESTING: WyrmPose = {
  x: 0,
  sink: 0,
  rear: 16,
  head: [17, 33],
  nose: -8,
  jaw: 0,
  wings: 22,
  phase: 0,
  walking: false,
  fire: 0,
  dead: false,
};
const HORN = matte('bone');

function spike(scene: Scene, at: Joint, size: number): void {
  scene.plate(
    at,
    [
      [size * 0.5, -1],
      [-size * 0.45, size],
      [-size * 0.5, -1],
    ],
    1.2,
    HORN,
  );
}

function head(scene: Scene, at: Joint, pose: WyrmPose, { scales, belly }: WyrmColors): void {
  const jaw = at.move(0, -3.5).pitch(-pose.jaw);
  scene.ball(at, [10, 8.2, 8], scales);
  scene.rod(at.point(6, 0), at.point(18, -0.5), 6.2, 4.6, scales);
  scene.rod(jaw.point(2, -1.5), jaw.point(18, -2), 4.4, 2.4, belly);
  if (pose.jaw > 5)
    scene.rod(
      jaw.point(4, 1.5),
      jaw.point(13, 1),
      3.6,
      1.6,
      pose.fire > 0 ? glow('fire') : matte('rose', -1),
    );
  scene.lathe(
    at.move(19, 2).pitch(-15),
    [
      [2, 0],
      [0, 6],
    ],
    HORN,
  );
  for (const side of SIDES) {
    scene.strand(
      [
        at.point(-3, 5, side * 4.5),
        at.point(-11, 10, side * 6.5),
        at.point(-19, 11, side * 7),
        at.point(-24, 16, side * 6),
      ],
      3,
      0.6,
      HORN,
    );
    scene.rod(at.point(-5, -2, side * 6), at.point(-15, -1, side * 10), 2.4, 0.4, shifted(scales, 1));
    for (const along of [11, 15, 19])
      scene.rod(at.point(along, -4, side * 3.6), at.point(along, -7, side * 3.6), 1, 0.3, flat('bone', 4));
    scene.rod(at.point(1, 5.4, side * 5.4), at.point(8, 3.8, side * 4.4), 1.9, 1.3, shifted(scales, 1));
  }
  scene.spot(at.point(4.5, 1.8, 7), 5, 3, DARK);
  if (!pose.dead) scene.spot(at.point(5, 1.8, 7), 3, 2, flat('fire', 3));
  scene.spot(at.point(20.5, 0.8, 3), 1.5, 1.5, DARK);
  const mouth = at.pitch(-pose.jaw / 2).point(23, -4);
  scene.launchFrom(mouth);
  if (pose.fire > 0.5) sparks(scene, mouth, 14, 'fire', pose.phase);
  if (pose.fire === 1) {
    thrust(scene, add(mouth, [34, 0, 0]), 46, 11 + sin(pose.phase * 3) * 2, 'fire');
    flare(scene, add(mouth, [7, 0, 0]), 7 + sin(pose.phase * 3) * 2, 'fire');
  }
}

export function drawWyrm(scene: Scene, change: Partial<WyrmPose>, colors: WyrmColors): void {
  const pose = { ...RESTING, ...change };
  const { scales, belly } = colors;
  const root = Joint.ground.move(pose.x, 0).yaw(24);
  const trunk = scene
    .snap(root.move(-14, 28 - pose.sink))
    .pitch(pose.rear)
    .move(12, 0);
  const [fleck, seam] = [shifted(scales, -1), shifted(belly, -1)];
  const hide: Paint = ([x, y, z]) =>
    hash(Math.floor((x + z) / 3), Math.floor(y / 2), 1) < 0.1 ? fleck : scales;
  const plated = (along: number): Material =>
    pose.fire > 0 ? glow('fire', wrap(along, 5) < 1.4 ? -1 : 0) : wrap(along, 5) < 1.2 ? seam : belly;
  scene.shadow([pose.x - 6, 0, 0], 48, 17);
  scene.ball(trunk, [28, 18, 17], (point) =>
    point[1] - point[0] * 0.5 < -9 ? plated(point[0] + point[1]) : hide(point),
  );
  for (const along of [-20, -11, -2]) spike(scene, trunk.move(along, 17 - (along * along) / 80), 8);

  const base = trunk.point(17, 5);
  const skull = scene.snap(root.at(base).move(...pose.head)).pitch(pose.nose);
  const bend = add(between(base, skull.origin, 0.5), root.direction(pose.head[0] > 25 ? 0 : -9, 5, 0));
  const neck = series(7, (step) =>
    between(between(base, bend, step / 6), between(bend, skull.point(-4, -1), step / 6), step / 6),
  );
  scene.strand(neck, 12, 6.5, (point) => (point[0] > 2.5 ? plated(point[1]) : scales));
  for (const step of [2, 3, 4, 5])
    spike(
      scene,
      Joint.along(neck[step], neck[step + 1])
        .pitch(90)
        .move(0, 11 - step * 0.9),
      6,
    );
  head(scene, skull.scale(1.15), pose, colors);

  let tail = trunk.move(-20, -1).pitch(8);
  const tailPoints = series(9, (step): Vec3 => {
    if (step > 0)
      tail = tail
        .pitch(step > 2 ? (pose.dead ? -7 : -19) + sin(pose.phase - step * 40) * 5 : 4)
        .yaw(-7)
        .move(-8, 0);
    const [x, y, z] = tail.origin;
    if (step % 2 === 1) spike(scene, tail.move(0, 9.5 - step), 6);
    return [x, Math.max(y, 3), z];
  });
  scene.strand(tailPoints, 11, 1.6, hide);
  scene.plate(
    tail.at(tailPoints[8]),
    [
      [1, 0],
      [3, 6],
      [-12, 0],
      [3, -6],
    ],
    1.5,
    matte(colors.wings),
  );

  for (const side of SIDES) {
    wing(
      scene,
      trunk
        .move(6, 12, side * 9)
        .pitch(-pose.rear + (side > 0 ? 14 : -10))
        .roll(side * pose.wings - (pose.dead ? 4 : 16)),
      62,
      scales,
      flat(colors.wings, side > 0 ? 3 : 2),
    );
    for (const fore of [true, false]) {
      const phase = pose.phase + (fore === side > 0 ? 0 : 180);
      const [stride, lift] = pose.walking ? [cos(phase) * 9, Math.max(0, -sin(phase)) * 7] : [0, 0];
      const hip = trunk.point(fore ? 15 : -13, -4, side * 13);
      const target = root.point((fore ? 20 + pose.sink * 0.6 : -15) + stride, 3 + lift, side * 16);
      const [, knee, ankle] = reach(
        hip,
        target,
        fore ? 31 : 29,
        root.direction(fore ? -1 : 1, 0, side * 0.3),
      );
      scene.rod(hip, knee, fore ? 7.5 : 11, fore ? 5 : 6.5, hide);
      scene.rod(knee, ankle, 5, 4, scales);
      const paw = root.at(ankle).move(3, 0);
      scene.ball(paw, [7, 3.6, 5.6], scales);
      for (const toe of [-3.5, 0, 3.5])
        scene.rod(paw.point(5, 0, toe), paw.point(10, -2, toe * 1.2), 1.5, 0.5, HORN);
    }
  }
  if (pose.landed !== undefined) dust(scene, [pose.x, 0, 26], 44, pose.landed);
}
