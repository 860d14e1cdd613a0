import { flame } from '../model/light.js';
import { DARK, glow, matte, metal, shifted, type Material, type Paint } from '../model/material.js';
import { masonry, planks } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { series, type Joint, type Vec2 } from '../model/space.js';
import { around, banner, structure } from './structure.js';

const [STONE, PALE, WOOD, GOLD] = [matte('stone'), matte('sandstone'), matte('wood'), metal('gold')];
const ROOF = matte('team');

/** A door or window, on a joint whose x points out of the wall. */
function arch(scene: Scene, at: Joint, width: number, height: number, fill: Paint, frame: Material): void {
  const outline = (half: number, top: number): Vec2[] => [
    [-half, 0],
    [-half, top - half],
    [-half * 0.6, top - half * 0.3],
    [0, top],
    [half * 0.6, top - half * 0.3],
    [half, top - half],
    [half, 0],
  ];
  scene.plate(at.yaw(-90), outline(width / 2 + 2, height + 2), 0.2, frame);
  scene.plate(at.move(1, 0).yaw(-90), outline(width / 2, height), 0.2, fill);
}

/** A corbelled parapet with merlons, standing at `y`. */
function battlements(scene: Scene, at: Joint, y: number, radius: number, stone: Material): void {
  for (const corbel of around(at, 14, radius - 4.5, y - 6)) scene.box(corbel, [7, 7, 4], stone);
  scene.lathe(
    at.move(0, y),
    [
      [radius - 6, 0],
      [radius, 0.5],
      [radius, 9],
    ],
    masonry(stone, 14, 9.5),
  );
  scene.lathe(
    at.move(0, y),
    [
      [radius, 9],
      [radius - 5, 9],
    ],
    stone,
  );
  scene.lathe(
    at.move(0, y),
    [
      [radius - 5, 9],
      [radius - 5, 4],
      [0, 4],
    ],
    shifted(stone, -1),
  );
  for (const merlon of around(at, 9, radius - 2.5, y + 9)) scene.box(merlon, [5, 7, radius * 0.38], stone);
}

/** Claws that hold the crystal. */
function cradle(scene: Scene, at: Joint, y: number, size: number, paint: Material): void {
  scene.lathe(
    at.move(0, y),
    [
      [size * 0.8, 0],
      [size * 0.45, size * 0.6],
      [size * 0.75, size],
      [0, size],
    ],
    paint,
  );
  for (const claw of around(at, 4, 0, y + size * 0.8, 25)) {
    const bends = [
      [0.5, 0],
      [1.15, 0.45],
      [1.3, 1.1],
      [1.05, 1.75],
    ];
    scene.strand(
      bends.map(([x, up]) => claw.point(x * size, up * size)),
      size * 0.2,
      0.8,
      paint,
    );
  }
}

const door: Paint = ([x]) => (Math.abs(x) % 4 < 1 ? matte('wood', -1) : WOOD);

/** The outer tower: a timber lookout on a squat stone foot. */
export const outerTower = structure({
  id: 'tower_1',
  radius: 47,
  height: 100,
  stone: STONE,
  crystal: { y: 119, size: 9 },
  shoots: true,
  walls(scene, at, { phase }) {
    scene.lathe(
      at,
      [
        [32, 10],
        [27, 46],
        [29, 46],
        [29, 50],
        [0, 50],
      ],
      masonry(STONE, 13),
    );
    arch(scene, at.yaw(90).move(32, 12), 13, 21, door, matte('stone', 1));
    scene.lathe(
      at,
      [
        [17, 50],
        [17, 78],
      ],
      planks(matte('wood', -1), 14),
    );
    const [feet, heads] = [around(at, 6, 24, 50, 0), around(at, 6, 27, 78, 0)];
    feet.forEach((foot, index) => {
      scene.rod(foot.origin, heads[index].origin, 2.6, 2.6, WOOD);
      scene.rod(foot.origin, heads[(index + 1) % 6].origin, 1.5, 1.5, WOOD);
    });
    scene.lathe(
      at,
      [
        [26, 76],
        [33, 78],
        [33, 92],
        [30.5, 92],
      ],
      planks(WOOD, 30),
    );
    scene.lathe(
      at,
      [
        [30.5, 92],
        [30.5, 84],
        [0, 84],
      ],
      planks(matte('wood', -1), 30),
    );
    scene.lathe(
      at,
      [
        [33.8, 80],
        [33.8, 84],
      ],
      ROOF,
    );
    for (const post of around(at, 6, 33, 76, 0))
      scene.lathe(
        post,
        [
          [0, 0],
          [2.6, 1],
          [2.6, 20],
          [0, 25],
        ],
        WOOD,
      );
    banner(scene, at.yaw(90).move(35, 88), 16, 32, phase);
    cradle(scene, at, 88, 11, metal('iron', 1));
  },
});

/** The inner tower: a round keep with battlements. */
export const innerTower = structure({
  id: 'tower_2',
  radius: 48,
  height: 125,
  stone: STONE,
  crystal: { y: 143, size: 11 },
  shoots: true,
  walls(scene, at, { phase }) {
    scene.lathe(
      at,
      [
        [35, 10],
        [30, 34],
        [28, 60],
        [28, 100],
      ],
      masonry(STONE, 13),
    );
    scene.lathe(
      at,
      [
        [30, 40],
        [32, 41],
        [32, 44],
        [28, 46],
      ],
      matte('stone', 1),
    );
    for (const foot of around(at, 4, 32, 10, 40)) {
      scene.box(foot, [14, 20, 10], STONE);
      scene.box(foot.move(-3, 20), [10, 13, 9], STONE);
    }
    arch(scene, at.yaw(90).move(35, 12), 13, 21, door, matte('stone', 1));
    for (const side of [38, 142]) arch(scene, at.yaw(side).move(28.5, 66), 4, 13, DARK, matte('stone', 1));
    banner(scene, at.yaw(90).move(30, 92), 19, 42, phase);
    battlements(scene, at, 98, 36, STONE);
    cradle(scene, at, 104, 14, GOLD);
  },
});

/** The last tower: pale stone, two turrets and gold. */
export const baseTower = structure({
  id: 'tower_3',
  radius: 48,
  height: 145,
  stone: PALE,
  crystal: { y: 166, size: 13 },
  shoots: true,
  walls(scene, at, { phase, ruin }) {
    scene.lathe(
      at,
      [
        [34, 10],
        [28, 40],
        [25, 116],
      ],
      masonry(PALE, 12),
    );
    for (const y of [42, 100])
      scene.lathe(
        at.move(0, y),
        [
          [27, 0],
          [29.5, 1],
          [29.5, 4],
          [25, 5],
        ],
        GOLD,
      );
    for (const turret of around(at, 2, 33, 0, 0).map(({ origin }) => at.at(origin).move(0, 0, 9))) {
      scene.lathe(
        turret,
        [
          [12, 8],
          [10.5, 66],
          [13, 69],
          [13, 75],
        ],
        masonry(PALE, 6),
      );
      const courses = series(4, (row): Vec2[] => [
        [16 - row * 4, 74 + row * 7],
        [11 - row * 3.6, 82 + row * 7],
      ]);
      for (const course of courses) scene.lathe(turret, course, ROOF);
      scene.ball(turret.move(0, 104), 2.4, GOLD);
      arch(scene, turret.yaw(90).move(11.2, 48), 4, 11, glow('gold', -1), matte('sandstone', -1));
    }
    arch(scene, at.yaw(90).move(34, 12), 15, 25, door, GOLD);
    banner(scene, at.yaw(90).move(30, 97), 20, 48, phase);
    battlements(scene, at, 116, 33, PALE);
    cradle(scene, at, 122, 17, GOLD);
    for (const side of [-1, 1]) {
      const torch = at.move(side * 19, 12, 36);
      scene.lathe(
        torch,
        [
          [3, 0],
          [1.5, 3],
          [1.5, 12],
          [4.5, 16],
          [0, 16],
        ],
        metal('iron'),
      );
      if (ruin === 0) flame(scene, torch.point(0, 19), 3.2, 'fire', phase + side / 4);
    }
  },
});
