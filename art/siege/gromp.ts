import { dust, thrust } from '../model/light.js';
import { DARK, flat, glow, matte, type Material } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { Joint, SIDES, sin, type Vec3 } from '../model/space.js';
import { noise } from '../raster/noise.js';
import { figure } from '../sheet/figure.js';
import { SMALL_CANVAS } from './canvases.js';

interface ToadPose {
  x?: number;
  /** Off the ground; the hind legs trail by as much. */
  hop?: number;
  /** Height over width: under 1 it squats. */
  stretch?: number;
  rear?: number;
  /** Degrees of gape. */
  mouth?: number;
  throat?: number;
  /** How far from its position the tongue ends. */
  tongue?: number;
  /** Its eyes are shut and its tongue lolls. */
  dead?: boolean;
  /** The age of a puff of dust. */
  landed?: number;
}

const [HIDE, WART, BELLY, TONGUE] = [matte('teal'), matte('teal', -1), matte('bone', 1), matte('rose')];
const warty = ([x, y, z]: Vec3): Material =>
  noise((x + z) / 3.2 + 9, (y - z) / 3.2, 2) < 0.27 ? WART : HIDE;

function leg(scene: Scene, points: Vec3[], girth: number, facing: Joint): void {
  const foot = facing.at(points[points.length - 1]);
  scene.strand(points, girth, girth * 0.6, HIDE);
  for (const toe of [-3.5, 0, 3.5])
    scene.rod(foot.origin, foot.point(6 - Math.abs(toe) / 3, -0.6, toe), 1.5, 1.5, matte('teal', 1));
}

function draw(scene: Scene, pose: ToadPose): void {
  const { x = 0, hop = 0, stretch = 1, rear = 0, mouth = 0, throat = 0, tongue, dead, landed } = pose;
  const root = scene.snap(Joint.ground.move(x, hop)).yaw(32);
  const trunk = root
    .scale(1 / Math.sqrt(stretch), stretch, 1)
    .move(-3, 15)
    .pitch(18 + rear);
  const jaw = trunk.move(6, 3).pitch(-18);
  const skull = jaw.pitch(mouth);
  scene.shadow([x, 0, 0], 27, 11);
  scene.ball(trunk, [19, 14.5, 17], (point) => (point[1] < -5 && point[0] > 0 ? BELLY : warty(point)));
  scene.ball(jaw.move(6, -5), [10 + throat, 7 + throat, 12 + throat], BELLY);
  scene.ball(jaw.move(5, 0), [14.5, 6, 15], ([, y]) =>
    y > 0 ? undefined : y > -2 ? matte('teal', 1) : BELLY,
  );
  scene.ball(jaw.move(5, 0), [14, 1, 14.5], flat('wine', mouth > 0 ? 1 : 0));
  scene.ball(skull.move(5, 1), [14.8, 9.5, 15.2], (point) =>
    point[1] < -0.4 ? undefined : point[1] < 0.9 ? DARK : HIDE,
  );
  for (const side of SIDES) {
    const eye = skull.move(7, 10, side * 8.5);
    scene.ball(eye, 5.2, HIDE);
    scene.ball(eye.move(2, 0.3, 1.4), 3.8, dead ? HIDE : glow('gold'));
    scene.spot(eye.point(4.6, dead ? 3 : 1.4, 3.4), 4, dead ? 1 : 2, DARK);
    scene.spot(skull.point(17.5, 5.4, side * 2.5), 1, 1, DARK);
    scene.ball(trunk.move(-7, -4, side * 15).pitch(10 + hop * 3), [10.5, 8, 5.5], warty);
    leg(
      scene,
      [trunk.point(-12, -5, side * 17), root.point(-8 - hop * 1.8, 2 - hop * 0.45, side * 19)],
      4,
      root.pitch(-hop * 6),
    );
    leg(
      scene,
      [
        trunk.point(8, -5, side * 12),
        trunk.point(7, -11, side * 16),
        root.point(12 + hop * 0.5, 2 + Math.max(0, rear) * 0.3, side * (dead ? 24 : 13)),
      ],
      4,
      root,
    );
  }
  for (const [along, side, size] of [
    [-6, 3, 6],
    [-14, 8, 4.2],
    [-10, -8, 4.6],
  ]) {
    const stalk = trunk.move(along, 14 + along * 0.2 - Math.abs(side) * 0.2, side).pitch(-along - 12);
    scene.rod(stalk.origin, stalk.point(0, size), 1.7, 1.4, BELLY);
    scene.ball(stalk.move(0, size + 1), [size, size * 0.55, size], ([u, , w]) =>
      sin(u * 80) * sin(w * 80) > 0.5 ? matte('bone', 1) : matte('autumn'),
    );
  }
  if (tongue !== undefined) {
    const [from, tip]: Vec3[] = [jaw.point(8, 2), [tongue - 4, 19, 6]];
    scene.rod(from, tip, 2.8, 1.8, TONGUE);
    scene.ball(Joint.ground.at(tip), [4.6, 3.8, 3.8], TONGUE);
    if (tongue > 50) thrust(scene, [tongue + 6, 19, 6], 44, 9, 'linen');
  }
  if (dead) scene.strand([jaw.point(12, 1.5), jaw.point(22, 0), jaw.point(28, -13)], 2.2, 3, TONGUE);
  if (landed !== undefined) dust(scene, [x, 0, 20], 22, landed);
}

/** A giant toad with mushrooms on its back, which strikes with its tongue. */
export const gromp = figure<ToadPose>({
  id: 'gromp',
  canvas: SMALL_CANVAS,
  zoom: 1.15,
  neutral: true,
  draw,
  clips: {
    idle: {
      frameSeconds: 0.2,
      poses: [{}, { throat: 1.5, stretch: 1.02 }, { throat: 3, stretch: 1.05 }, { throat: 1, stretch: 1.02 }],
    },
    walk: {
      frameSeconds: 0.12,
      poses: [
        { stretch: 0.86, x: -2 },
        { hop: 4, rear: 14, stretch: 1.06 },
        { hop: 10, rear: 6, x: 2 },
        { hop: 7, rear: -10, x: 3 },
        { stretch: 0.84, rear: -6, x: 2 },
        { stretch: 0.97 },
      ],
    },
    attack: {
      frameSeconds: 0.12,
      poses: [
        { x: -2, stretch: 0.9, throat: 2 },
        { x: -4, rear: 12, throat: 4 },
        { x: -6, rear: 20, stretch: 1.08, throat: 6 },
        { x: 6, rear: -6, stretch: 0.92, mouth: 38, tongue: 57 },
        { x: 3, mouth: 18, tongue: 38 },
      ],
      marks: { 3: 'damage' },
    },
    death: {
      frameSeconds: 0.1,
      poses: [
        { x: -3, rear: 20, mouth: 34, stretch: 1.1 },
        { x: -4, hop: 6, rear: 30, mouth: 26, dead: true },
        { x: -3, hop: 3, rear: 4, mouth: 20, dead: true },
        { x: -2, rear: -14, stretch: 0.6, mouth: 8, dead: true, landed: 0.3 },
        { x: -2, rear: -10, stretch: 0.72, mouth: 10, dead: true, landed: 0.8 },
        { x: -2, rear: -14, stretch: 0.62, mouth: 6, dead: true },
      ],
    },
  },
});
