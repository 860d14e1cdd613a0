import { DARK, flat, matte, metal, type Material, type Paint } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { angleOf, between, cos, Joint, series, SIDES, sin, type Vec3 } from '../model/space.js';
import { TURN, type Skeleton } from './skeleton.js';

/** The zoom from which there are pixels enough for fine detail. */
const CLOSE_UP = 1.5;

export interface LimbWear {
  /** The radius of the upper bone. */
  girth: number;
  upper: Material;
  lower: Material;
  /** The glove or boot. */
  end: Material;
  /** A knee or elbow guard. */
  guard?: Material;
}

export function legs(scene: Scene, body: Skeleton, { girth, upper, lower, end, guard }: LimbWear): void {
  body.legs.forEach(([hip, knee, ankle], far) => {
    scene.rod(hip, knee, girth, girth * 0.8, upper);
    scene.rod(knee, ankle, girth * 0.88, girth * 0.74, lower);
    if (guard) scene.ball(body.root.at(knee).move(1, 0.4, 0.6), girth * 0.85, guard);
    const lift = (far ? body.pose.offFoot : body.pose.foot)[1];
    const foot = body.root
      .at(ankle)
      .pitch(-lift * 110)
      .yaw(far ? 10 : 35);
    scene.ball(foot.move(girth * 0.5, -0.7), [girth * 1.35, girth * 0.68, girth * 0.8], end);
  });
}

/** `cuff` is the forearm's radius at the wrist, as a share of `girth`. */
export function arms(scene: Scene, body: Skeleton, wear: LimbWear, cuff = 0.9): void {
  const { girth, upper, lower, end, guard } = wear;
  for (const [shoulder, elbow, hand] of body.arms) {
    scene.rod(shoulder, elbow, girth, girth * 0.85, upper);
    scene.rod(elbow, between(elbow, hand, cuff > 1 ? 0.45 : 0.7), girth * 0.85, girth * cuff, lower);
    if (guard) scene.ball(body.root.at(elbow), girth * 1.02, guard);
    scene.ball(body.root.at(hand).move(0, 0, 0.8), girth * 0.92, end);
  }
}

/** The trunk, from radii at the waist and the chest. A pattern's y runs from the pelvis to the neck. */
export function torso(scene: Scene, body: Skeleton, waist: number, chest: number, paint: Paint): void {
  const height = body.build.torso;
  scene.lathe(
    body.chest.scale(0.8, 1, 1),
    [
      [0, -3],
      [waist, -1],
      [waist, height * 0.2],
      [chest, height * 0.58],
      [chest * 0.94, height * 0.82],
      [chest * 0.5, height],
      [0, height + 1],
    ],
    paint,
  );
}

export function belt(scene: Scene, body: Skeleton, radius: number, strap = matte('leather')): void {
  const at = body.chest.move(0, 1.5).scale(0.82, 1, 1);
  scene.lathe(
    at,
    [
      [radius, 0],
      [radius, 3],
    ],
    strap,
  );
  scene.ball(at.move(radius, 1.5), [1.4, 2, 2], metal('gold'));
}

export interface Garment {
  length: number;
  /** Radii at the top and at the hem. */
  top: number;
  bottom: number;
  cloth: Material;
  hem?: Material;
}

/** A robe or tunic from the waist down, which the feet push about. `front` is a panel down its middle. */
export function skirt(scene: Scene, body: Skeleton, garment: Garment & { front?: Material }): void {
  const { length, top, bottom, cloth, hem, front } = garment;
  const { foot, offFoot, wind, flutter, crouch } = body.pose;
  const { leg } = body.build;
  const drop = Math.min(length, leg * (1 - crouch) + 2);
  const spread = (Math.abs(foot[0] - offFoot[0]) * length * 0.22) / bottom;
  const hips = body.root.at(body.pelvis.origin).move(0, 2);
  const grid = series(5, (row) =>
    series(25, (column): Vec3 => {
      const [down, angle] = [row / 4, column * 15 + 270];
      const radius = top + (bottom - top) * down ** 0.8 + sin(angle * 6 + flutter * 360) * down * 0.7;
      const x = cos(angle) * radius * (0.86 + spread * down) - wind * down * down * length * 0.16;
      return [x, -down * drop, sin(angle) * radius];
    }),
  );
  scene.surface(hips, grid, ([x, y, z]) => {
    const offCentre = Math.abs(angleOf(x, z) - TURN - 6);
    if (hem && (y < 2.2 - drop || (front && offCentre > 19 && offCentre < 27))) return hem;
    return front && offCentre <= 19 ? front : cloth;
  });
}

/** Hangs from the shoulders and streams out with the pose's wind. */
export function cape(scene: Scene, body: Skeleton, { length, top, bottom, cloth, hem }: Garment): void {
  const { wind, flutter, lean, fall } = body.pose;
  const rows = 8;
  let spine = body.root.at(body.chest.point(-1, body.build.torso - 1));
  const grid = series(rows + 1, (row) => {
    const down = row / rows;
    const ring = spine.yaw(TURN * 0.6);
    const lift = Math.max(lean * 0.9, 0) * (1 - down) + (fall > 40 ? 0 : 7) + wind * 68 * Math.sqrt(down);
    const hang = body.root
      .at(spine.origin)
      .pitch(-lift - sin(down * 400 - flutter * 360) * (4 + wind * 16) * down);
    spine = hang.move(0, -length / rows);
    return series(15, (column): Vec3 => {
      const angle = 180 + (column / 7 - 1) * 88;
      const radius = top + (bottom - top) * down + sin(column * 103 + 40) * down * 2.4;
      const [x, y, z] = ring.point(cos(angle) * radius * 0.95, 0, sin(angle) * radius);
      return [x, Math.max(y, 0.3), z];
    });
  });
  scene.surface(Joint.ground, grid, cloth);
  if (hem) scene.strand(grid[rows], 0.9, 0.9, hem);
}

/** Domed shoulder plates with a rim. */
export function pauldrons(
  scene: Scene,
  body: Skeleton,
  radius: number,
  plate: Material,
  rim: Material,
): void {
  for (const side of SIDES) {
    const at = body.chest.move(0, body.build.torso - 3, side * (body.build.shoulder + 0.6)).roll(side * 28);
    scene.ball(at, [radius, radius * 0.85, radius], ([, y]) =>
      y < -radius * 0.35 ? undefined : y < radius * 0.02 ? rim : plate,
    );
  }
}

/** Two eyes on a head of this radius. They shut when the pose says so. */
export function eyes(scene: Scene, body: Skeleton, radius: number, iris: Material, height = 2): void {
  for (const side of SIDES) {
    const at = body.head.point(radius * 0.9, 0, side * radius * 0.4);
    if (body.pose.eyesShut) scene.spot(at, 2, 1, DARK);
    else scene.spot(at, iris.shift > 2 ? 2 : 1, height, iris);
  }
}

/** A bare head. Drawn close up, it gains lashes, irises and a blush. */
export function face(scene: Scene, body: Skeleton, radius: number, skin = matte('skin', 1)): void {
  const { head, pose } = body;
  const feature = (y: number, z: number, width: number, height: number, material: Material): void =>
    scene.spot(head.point(Math.sqrt(radius ** 2 - y * y - z * z), y, z), width, height, material);
  const eye = radius * 0.4;
  scene.ball(head, [radius, radius, radius * 0.95], skin);
  if (!pose.eyesShut) for (const side of SIDES) feature(0, side * (eye + 0.9), 1, 2, flat('linen', 4));
  eyes(scene, body, radius, flat('night', 1));
  feature(-radius * 0.52, 0, 2, 0.5, flat(skin.hue, 1));
  if (scene.zoom < CLOSE_UP) return;
  for (const side of SIDES) {
    feature(-0.3, side * eye, 1.4, 1.4, flat('teal', 2));
    feature(0.2, side * eye, 0.5, 1, DARK);
    feature(1.1, side * (eye + 0.4), 3, 0.5, DARK);
    feature(-1.9, side * (eye + 0.7), 1.5, 0.5, flat('rose', 3));
  }
  feature(-1.6, -0.2, 0.5, 1, flat(skin.hue, 1));
  feature(-radius * 0.52, 0, 2, 0.5, flat('rose', 1));
}

/** A cowl that is open at the front, with a peak that hangs behind. */
export function hood(scene: Scene, body: Skeleton, radius: number, cloth: Material, trim = cloth): void {
  const { head, pose } = body;
  scene.ball(head.move(-0.6, 0.6), radius, ([x, y, z]) => {
    const opening = x > 0 ? Math.hypot((y + radius * 0.16) / 0.62, z / 0.72) / radius : 2;
    return opening < 1 ? undefined : opening < 1.2 ? trim : cloth;
  });
  const back = body.root.at(head.origin).pitch(-pose.nod).scale(radius);
  const peak = [back.point(-0.2, 0.45), back.point(-0.9, 0.55), back.point(-1.6, pose.wind * 0.7 - 0.1)];
  scene.strand(peak, radius * 0.66, 0.8, cloth);
}

/** Points of something that hangs from `from` and waves in the pose's wind: hair, a plume, a scarf. */
export function trailing(body: Skeleton, from: Vec3, length: number, startAngle: number): Vec3[] {
  const { wind, flutter } = body.pose;
  let point = from;
  return series(6, (index) => {
    const along = index / 5;
    const settled = 262 - wind * 80;
    const angle =
      startAngle + (settled - startAngle) * along + sin(along * 330 - flutter * 360) * (7 + wind * 16);
    if (index > 0)
      point = body.root
        .at(point)
        .pitch(angle)
        .point(length / 5, 0);
    return point;
  });
}
