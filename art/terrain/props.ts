import { flame } from '../model/light.js';
import { DARK, matte, metal, rough, type Paint } from '../model/material.js';
import { capped, planks, veined } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { Joint, SIDES } from '../model/space.js';
import { seeded } from '../raster/noise.js';
import { banner } from '../siege/structure.js';
import { BARK } from './plants.js';

const { ground } = Joint;
const [STONE, PALE, MOSS, BONE] = [matte('stone'), matte('sandstone'), matte('moss'), matte('bone')];
const CRAG = veined(rough('stone'), rough('stone', -1), 13);
const RINGS: Paint = ([x, , z]) => matte('wood', Math.hypot(x, z) % 3.4 < 1 ? 0 : 1);

export function boulder(scene: Scene, size: number, seed: number): void {
  const random = seeded(seed);
  scene.shadow([3, 0, 2], size * 1.4);
  const lumps = [
    [0, 0, 1],
    [size * 0.85, size * 0.5, 0.45],
    [-size * 0.55, size * 0.35, 0.66],
    [-size * 0.1, size * 0.95, 0.26],
  ];
  lumps.forEach(([x, z, share], index) => {
    const radius = size * share;
    const at = ground
      .move(x, radius * 0.35, z)
      .yaw(random(0, 90))
      .pitch(random(-14, 14));
    scene.rock(
      at,
      [radius, radius * random(0.8, 1.15), radius * 0.85],
      capped(CRAG, MOSS, radius * 0.66 + 1, seed),
      seed + index,
    );
  });
}

export function pebbles(scene: Scene, seed: number): void {
  const random = seeded(seed);
  for (let index = 0; index < 4; index++) {
    const size = 4.2 - index * 0.7;
    const at = ground.yaw(index * 137 + seed * 50).move(index * random(4, 6), 1);
    scene.shadow(at.origin, size + 2);
    scene.rock(at, [size, size * 0.7, size], STONE, seed + index);
  }
}

export function stump(scene: Scene): void {
  scene.shadow([2, 0, 1], 17);
  scene.lathe(
    ground,
    [
      [14, 0],
      [10, 4],
      [9.5, 13],
    ],
    planks(matte('leather'), 11),
  );
  scene.lathe(
    ground,
    [
      [9.5, 13],
      [0, 13],
    ],
    RINGS,
  );
}

export function log(scene: Scene): void {
  const at = ground.move(0, 7).yaw(24).pitch(-90);
  scene.shadow([0, 0, 1], 32, 10);
  scene.lathe(
    at,
    [
      [7, -27],
      [7.5, 25],
    ],
    BARK,
  );
  scene.lathe(
    at,
    [
      [7.5, 25],
      [0, 25],
    ],
    RINGS,
  );
  scene.rod(at.point(-5, -6), at.point(-14, -2), 2.4, 1.8, matte('leather'));
  scene.ball(at.move(-5, -16, 1), [3.4, 8, 5], MOSS);
}

export function bones(scene: Scene): void {
  const skull = ground.move(-13, 4, 4).yaw(60);
  scene.ball(skull, [5.5, 4.4, 4.6], BONE);
  for (const side of SIDES) {
    scene.spot(skull.point(4.6, 0.5, side * 2.2), 2, 2, DARK);
    scene.strand(
      [skull.point(0, 3, side * 3), skull.point(0, 5, side * 8), skull.point(1, 10, side * 9)],
      1.6,
      0.7,
      BONE,
    );
  }
  for (let rib = 0; rib < 4; rib++) {
    const at = ground.move(rib * 5.5, 0).scale(1 - rib * 0.13);
    scene.strand([at.point(0, 0, 6), at.point(-1.5, 7, 6), at.point(2, 12, 0)], 1.2, 0.8, BONE);
  }
}

export function pillar(scene: Scene, broken: boolean): void {
  const height = broken ? 36 : 72;
  scene.shadow([4, 0, 2], 22);
  scene.box(ground.yaw(20), [26, 7, 26], capped(PALE, MOSS, 9));
  scene.lathe(
    ground,
    [
      [12, 7],
      [12, 10],
      [9.5, 12],
      [8.5, height],
      [0, height],
    ],
    planks(PALE, 12),
  );
  if (broken) {
    scene.rock(ground.move(-2, height).pitch(-25), [8, 6, 8], capped(PALE, MOSS, 3), 2);
    scene.rock(ground.move(21, 3, 12), [7, 5, 6], PALE, 3);
  } else {
    scene.lathe(
      ground.move(0, height),
      [
        [8.5, -4],
        [12, 0],
      ],
      PALE,
    );
    scene.box(ground.move(0, height).yaw(20), [24, 6, 24], capped(PALE, MOSS, 5.5));
  }
}

export function ruinedWall(scene: Scene): void {
  const random = seeded(3);
  scene.shadow([3, 0, 3], 48, 13);
  [5, 4, 3, 2, 1].forEach((blocks, row) => {
    for (let index = 0; index < blocks; index++) {
      const at = ground.yaw(10).move(index * 16.5 - 33 + (row % 2) * 7 + row, row * 9.6, random(-2, 2));
      scene.box(
        at.yaw(random(-5, 5)),
        [15, 8.6, 14],
        capped(matte('sandstone', random(0, 1) < 0.25 ? -1 : 0), MOSS, 9, index + row),
      );
    }
  });
}

export function standard(scene: Scene): void {
  scene.shadow([2, 0, 1], 13);
  scene.rock(ground.move(0, 2), [8, 6, 8], STONE);
  scene.rod([0, 0, 0], [0, 82, 0], 1.7, 1.4, matte('wood'));
  scene.plate(
    ground.move(0, 82),
    [
      [0, 0],
      [-3, 4],
      [0, 12],
      [3, 4],
    ],
    1.5,
    metal('gold'),
  );
  banner(scene, ground.yaw(90).move(2, 77), 22, 48, 0.2);
}

export function brazier(scene: Scene): void {
  scene.shadow([2, 0, 1], 15);
  scene.lathe(
    ground.yaw(10),
    [
      [12, 0],
      [12, 5],
      [7, 6],
      [6, 22],
      [0, 22],
    ],
    PALE,
    4,
  );
  scene.lathe(
    ground.move(0, 22),
    [
      [3, 0],
      [9, 3],
      [11, 8],
      [9, 8],
      [0, 6],
    ],
    metal('gold'),
  );
  flame(scene, [0, 34, 0], 6.5, 'team', 0.1);
}
