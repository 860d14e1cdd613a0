// A small fighter in flat colours, to make packs of.

import { encode } from 'fast-png';
import type { Pixels } from '../../../src/sheets/index.js';
import type { Box } from './art.js';
import { asepriteFile, cel, layer } from './aseprite-file.js';
import { gifFile } from './image-files.js';

type Colour = [red: number, green: number, blue: number];
/** Boxes from the point between the feet, looking right. */
export type Pose = [Box, Colour][];

const STEEL: Colour = [150, 160, 180];
const WHITE: Colour = [255, 255, 255];

const body = (bob = 0, stride = 0): Pose => [
  [
    [-4, -14 + bob, 8, 9 - bob],
    [40, 80, 200],
  ],
  [
    [-3, -20 + bob, 6, 6],
    [240, 190, 140],
  ],
  [
    [1, -18 + bob, 2, 1],
    [0, 0, 0],
  ],
  [
    [-4 - stride, -5, 3, 5],
    [90, 50, 20],
  ],
  [
    [1 + stride, -5, 3, 5],
    [90, 50, 20],
  ],
];
const sword = (x: number, y: number, length: number): Pose => [[[x, y, length, 2], STEEL]];

export const IDLE = [0, 1, 1, 0].map((bob) => [...body(bob), ...sword(4, -10, 3)]);
export const RUN = [0, 1, 2, 1, 0, -1].map((stride) => [...body(stride & 1, stride), ...sword(4, -10, 3)]);
/** It winds up on 1, and strikes with a trail on 2. */
export const ATTACK: Pose[] = [
  IDLE[0],
  [...body(), ...sword(-13, -13, 9)],
  [...body(), ...sword(4, -10, 12), [[9, -20, 7, 10], WHITE]],
  [...body(), ...sword(4, -8, 11), [[13, -14, 2, 6], WHITE]],
  [...body(1), ...sword(4, -9, 5)],
];
export const DEATH: Pose[] = [
  body(),
  body(3),
  [
    [
      [-8, -5, 12, 5],
      [40, 80, 200],
    ],
  ],
];
export const CLIPS = { Idle: IDLE, Run: RUN, Attack: ATTACK, Death: DEATH };

export const mirrored = (poses: Pose[]) =>
  poses.map((pose): Pose => pose.map(([[x, y, w, h], colour]) => [[-x - w, y, w, h], colour]));
export const recoloured = (poses: Pose[]) =>
  poses.map((pose): Pose => pose.map(([box, [red, green, blue]]) => [box, [green ^ 64, blue, red]]));

export interface Cell {
  width?: number;
  height?: number;
  /** Where the feet are. */
  x?: number;
  y?: number;
  scale?: number;
  background?: Colour;
}

/** Rows of cells. */
export function draw(rows: Pose[][], cell: Cell = {}): Pixels {
  const { width = 40, height = 28, x = width >> 1, y = height - 2, scale = 1, background } = cell;
  const [across, down] = [
    Math.max(...rows.map((row) => row.length)) * width * scale,
    rows.length * height * scale,
  ];
  const data = new Uint8Array(across * down * 4);
  const fill = ([left, top, w, h]: Box, colour: Colour) => {
    for (let v = top * scale; v < (top + h) * scale; v++)
      for (let u = left * scale; u < (left + w) * scale; u++)
        data.set([...colour, 255], (v * across + u) * 4);
  };
  if (background) fill([0, 0, across / scale, down / scale], background);
  rows.forEach((poses, row) =>
    poses.forEach((pose, column) => {
      for (const [[left, top, w, h], colour] of pose)
        fill([column * width + x + left, row * height + y + top, w, h], colour);
    }),
  );
  return { width: across, height: down, data };
}

export const grid = (rows: Pose[][], cell?: Cell) => encode(draw(rows, cell));
export const strip = (poses: Pose[], cell?: Cell) => grid([poses], cell);

export const gif = (poses: Pose[], ms = 100, cell?: Cell) =>
  gifFile(poses.map((pose) => ({ pixels: draw([[pose]], cell), ms })));

export function aseprite(poses: Pose[], ms = 100, extra: Record<number, Uint8Array[]> = {}) {
  const frames = poses.map((pose, frame) => [
    ...(frame === 0 ? [layer('art')] : []),
    cel(0, 40, 28, draw([[pose]]).data),
    ...(extra[frame] ?? []),
  ]);
  return asepriteFile(frames, { width: 40, height: 28, durations: poses.map(() => ms) });
}

/** A file for each clip. */
export const perClip = (name: (clip: string) => string, content: (poses: Pose[]) => Uint8Array = strip) =>
  Object.fromEntries(Object.entries(CLIPS).map(([clip, poses]) => [name(clip), content(poses)]));

/** A file for each frame. */
export const perFrame = (
  name: (clip: string, frame: number) => string,
  clips: Record<string, Pose[]> = CLIPS,
) =>
  Object.fromEntries(
    Object.entries(clips).flatMap(([clip, poses]) =>
      poses.map((pose, frame) => [name(clip, frame), strip([pose])]),
    ),
  );
