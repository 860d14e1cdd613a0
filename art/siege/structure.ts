import { dust, flare, hoop, sparks } from '../model/light.js';
import { flat, matte, metal, shifted, type Material } from '../model/material.js';
import { masonry } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { angleOf, cos, Joint, series, sin, type Vec3 } from '../model/space.js';
import { seeded, wrap } from '../raster/noise.js';
import { figure, type Clip, type Figure } from '../sheet/figure.js';
import { LARGE_CANVAS } from './canvases.js';

export interface StructurePose {
  /** Of the idle loop; it repeats at 1. */
  phase: number;
  /** The crystal's charge, from 0 to 1. At 1 it fires. */
  power: number;
  /** From 0, whole, to 1, rubble. */
  ruin: number;
}

export interface StructureDesign {
  id: string;
  radius: number;
  /** Of the walls, which is how far they have to sink. */
  height: number;
  stone: Material;
  crystal: { y: number; size: number };
  shoots: boolean;
  /** Everything between the plinth and the crystal. */
  walls(scene: Scene, at: Joint, pose: StructurePose): void;
}

/** `count` joints on a circle, each with x pointing outward. Quarter turns put one toward the viewer. */
export function around(at: Joint, count: number, radius: number, y: number, first = 90): Joint[] {
  return series(count, (index) => at.yaw(first + (index * 360) / count).move(radius, y));
}

/** A swallow-tailed banner in the team's colour, hung from a joint whose x points out of the wall. */
export function banner(scene: Scene, at: Joint, width: number, length: number, phase: number): void {
  const [cloth, gold] = [matte('team'), flat('gold', 3)];
  const grid = series(7, (row) =>
    series(5, (column): Vec3 => {
      const ripple = (sin(row * 60 + column * 70 - phase * 360) * row) / 6;
      return [1.5 + ripple, (-row * length) / 6, (column / 4 - 0.5) * width + ripple * 0.7];
    }),
  );
  scene.surface(at, grid, ([, y, z]) => {
    const aboveHem = y + length - (width / 2 - Math.abs(z)) * 0.9;
    const emblem = Math.abs(z) / (width * 0.24) + Math.abs(y + length * 0.38) / (width * 0.36);
    return aboveHem < 0 ? undefined : aboveHem < 1.6 || emblem < 1 ? gold : cloth;
  });
  scene.rod(at.point(2, 0, -width / 2 - 1), at.point(2, 0, width / 2 + 1), 1.2, 1.2, metal('gold'));
}

/** A cut gem in the team's colour. */
export function crystal(scene: Scene, at: Joint, size: number, turn: number, bright = false): void {
  const profile = [
    [0, -1.6],
    [0.85, -0.35],
    [0.85, 0.55],
    [0, 1.7],
  ];
  scene.lathe(
    at.yaw(turn),
    profile.map(([radius, y]) => [radius * size, y * size]),
    ([x, y, z]) => {
      const facet = Math.floor(wrap(angleOf(x, z), 360) / 60) * 60 + 30 + turn;
      const band = y > size * 0.55 ? 1 : y < -size * 0.35 ? -1 : 0;
      const lit = cos(facet - 115);
      const shade = 1 + Number(lit > 0.3) + Number(lit > 0.85) + band + Number(bright);
      return flat('team', Math.max(1, Math.min(4, shade)));
    },
    6,
  );
}

function plinth(scene: Scene, radius: number, stone: Material, ruin: number): void {
  const step = (outer: number, y: number): void =>
    scene.lathe(
      Joint.ground.move(0, y).yaw(15),
      [
        [outer, 0],
        [outer, 5],
        [outer - 1.5, 6],
        [0, 6],
      ],
      masonry(stone, 12, 9),
      12,
    );
  scene.shadow([4, 0, 4], radius + 6, radius * 0.5);
  step(radius, 0);
  step(radius - 7, 6);
  if (ruin > 0.5)
    scene.rock(Joint.ground.move(0, 12), [radius * 0.7, 9, radius * 0.7], shifted(stone, -2), 5);
}

function rubble(scene: Scene, { radius, stone }: StructureDesign, ruin: number): void {
  const random = seeded(radius);
  for (let index = 0; index < radius * 0.7; index++) {
    const [angle, out, size] = [index * 137.5, Math.sqrt(random(0, 0.9)), random(5, 10)];
    const lands = random(0.25, 0.8);
    const rest = 12 + (1 - out) * 17 - Math.max(0, out - 0.8) * 50;
    const falling = Math.max(0, lands - ruin) * 170;
    const at = Joint.ground.yaw(angle).move(out * radius * (1 - falling / 300), rest + falling);
    if (index % 6 === 5) crystal(scene, at.move(0, 3).pitch(angle), size * 0.42, angle);
    else if (index % 2) scene.box(at.pitch(angle + falling), [size * 1.5, size * 0.9, size], stone);
    else scene.rock(at.pitch(angle + falling), [size, size * 0.7, size], stone, index);
  }
}

function draw(design: StructureDesign, scene: Scene, pose: StructurePose): void {
  const { radius, height, stone } = design;
  const { phase, power, ruin } = pose;
  const sunk = ruin ** 1.6 * height * 1.5;
  const at = Joint.ground.move(ruin > 0 ? sin(ruin * 1300) * 2 : 0, -sunk).pitch(-ruin * 16);
  const heart = scene.snap(at.move(0, design.crystal.y + sin(phase * 360) * 2));
  const { size } = design.crystal;
  plinth(scene, radius, stone, ruin);
  if (ruin < 0.8) design.walls(scene, at, pose);
  if (ruin < 0.1) crystal(scene, heart, size, phase * 60, power > 0.3 || ruin > 0);
  if (ruin > 0.2) rubble(scene, design, ruin);
  if (ruin > 0.2 && ruin < 1) dust(scene, [0, 0, radius * 0.7], radius * 0.85, (ruin - 0.25) * 1.5, 'bone');
  if (ruin > 0.1 && ruin < 0.2) flare(scene, heart.origin, size * 1.3, 'team');
  if (ruin > 0.1 && ruin < 0.45) sparks(scene, heart.origin, size + ruin * 90, 'team', 4);
  if (ruin === 0) sparks(scene, heart.origin, size * (2.3 - power), 'team', phase * 4 + power * 10);
  if (power > 0.6) flare(scene, heart.origin, size * (power === 1 ? 1.2 : 0.55), 'team');
  if (power === 1) hoop(scene, heart.origin, size * 3, 0.4, 'team');
  scene.launchFrom(heart.origin);
}

/** A building that holds up a crystal, and that falls into rubble. */
export function structure(design: StructureDesign): Figure {
  const whole: StructurePose = { phase: 0, power: 0, ruin: 0 };
  const attack: Clip<StructurePose> = {
    frameSeconds: 0.1,
    poses: [0.2, 0.5, 0.8, 1, 0.35].map((power) => ({ ...whole, power })),
    marks: { 3: 'projectile' },
  };
  return figure<StructurePose>({
    id: design.id,
    canvas: LARGE_CANVAS,
    zoom: 1,
    draw: (scene, pose) => draw(design, scene, pose),
    clips: {
      idle: { frameSeconds: 0.2, poses: series(4, (frame) => ({ ...whole, phase: frame / 4 })) },
      ...(design.shoots && { attack }),
      death: {
        frameSeconds: 0.125,
        poses: [0.05, 0.15, 0.3, 0.44, 0.58, 0.72, 0.87, 1].map((ruin) => ({ ...whole, ruin })),
      },
    },
  });
}
