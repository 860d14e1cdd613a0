import { cos, series, sin, type Vec2, type Vec3 } from './space.js';

/** Rows of points. Each four neighbours make a face. */
export type Grid = readonly (readonly Vec3[])[];

/** A profile of radius and height, turned about y. */
export function revolve(profile: readonly Vec2[], sides: number): Grid {
  const around = series(sides + 1, (side): Vec2 => [cos((side * 360) / sides), sin((side * 360) / sides)]);
  return profile.map(([radius, y]) => around.map(([x, z]): Vec3 => [radius * x, y, radius * z]));
}

export function ellipsoid([x, y, z]: Vec3, sides: number): Grid {
  const rings = Math.ceil(sides / 2);
  const profile = series(rings + 1, (ring): Vec2 => [sin((ring * 180) / rings), -cos((ring * 180) / rings)]);
  return revolve(profile, sides).map((row) => row.map((p): Vec3 => [p[0] * x, p[1] * y, p[2] * z]));
}

/** From the origin up y, with round ends. */
export function capsule(length: number, from: number, to: number): Grid {
  const cap = [0, 45, 85];
  return revolve(
    [
      ...cap.map((angle): Vec2 => [from * sin(angle), -from * cos(angle)]),
      ...cap.toReversed().map((angle): Vec2 => [to * sin(angle), length + to * cos(angle)]),
    ],
    8,
  );
}

/** Standing on the origin. */
export function block([x, y, z]: Vec3): Grid {
  const ring = (size: number, height: number): Vec3[] =>
    [1, 3, 5, 7, 1].map((eighth) => [
      (Math.sign(cos(eighth * 45)) * size * x) / 2,
      height,
      (Math.sign(sin(eighth * 45)) * size * z) / 2,
    ]);
  return [ring(0, 0), ring(1, 0), ring(1, y), ring(0, y)];
}

/** An outline in x and y, raised on both faces to a peak over `centre`, from which all of it must be in sight. */
export function pyramids(outline: readonly Vec2[], [x, y]: Vec2, thickness: number): Grid {
  const rim = [...outline, outline[0]];
  return [
    rim.map((): Vec3 => [x, y, thickness]),
    rim.map((p): Vec3 => [p[0], p[1], 0]),
    rim.map((): Vec3 => [x, y, -thickness]),
  ];
}
