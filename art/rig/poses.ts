import { dust } from '../model/light.js';
import type { Hue } from '../model/material.js';
import { cos, lerp, series, sin, type Vec2 } from '../model/space.js';
import type { Clip } from '../sheet/figure.js';
import type { Pose } from './skeleton.js';

/** What a pose changes from the figure's stance. */
export type Move = Partial<Pose>;

export const STANDING: Pose = {
  x: 0,
  y: 0,
  fall: 0,
  spin: 0,
  heading: 0,
  crouch: 0.07,
  lean: 2,
  twist: 0,
  nod: 0,
  hand: [0.05, -0.85],
  offHand: [0.25, -0.8],
  aim: 40,
  offAim: 90,
  swing: 0,
  offSwing: 0,
  foot: [-0.27, 0],
  offFoot: [0.27, 0],
  wind: 0.1,
  flutter: 0,
  power: 0,
  released: false,
  eyesShut: false,
};

// Footwork, to be spread into a pose.
export const COILED: Move = { crouch: 0.2, lean: -10, twist: 28, foot: [-0.36, 0], offFoot: [0.42, 0] };
export const BRACED: Move = { crouch: 0.17, lean: 10, foot: [-0.45, 0], offFoot: [0.4, 0], wind: 0.35 };
export const LUNGING: Move = {
  crouch: 0.36,
  lean: 30,
  twist: -58,
  foot: [0.5, 0],
  offFoot: [-0.72, 0],
  wind: 0.95,
  flutter: 0.3,
};
export const LEAPING: Move = {
  crouch: 0.1,
  foot: [0.35, 0.38],
  offFoot: [-0.65, 0.15],
  wind: 0.7,
  flutter: 0.6,
};
export const RISING: Move = {
  crouch: 0.01,
  lean: -8,
  nod: -12,
  foot: [-0.18, 0],
  offFoot: [0.18, 0],
  wind: 0.45,
};

const nudged = ([x, y]: Vec2, right: number, up: number): Vec2 => [x + right, y + up];

/** The pose part of the way from one to another, for a figure that stands as `stance`. */
export function tween(stance: Move, from: Move, to: Move, t: number): Move {
  const start: Pose = { ...STANDING, ...stance, ...from };
  const end: Pose = { ...STANDING, ...stance, ...to };
  const blend = (a: unknown, b: unknown): unknown => {
    if (Array.isArray(a) && Array.isArray(b)) return a.map((value, axis) => blend(value, b[axis]));
    return typeof a === 'number' && typeof b === 'number' ? lerp(a, b, t) : t < 0.5 ? a : b;
  };
  const keys = (Object.keys(STANDING) as (keyof Pose)[]).map((key) => [key, blend(start[key], end[key])]);
  return Object.fromEntries(keys) as Move;
}

/** The three drawings that make an action. The rest are in-betweens. */
export interface Beats {
  /** The wind-up at its fullest. Its effect shows on the last two frames before the strike. */
  coil: Move;
  strike: Move;
  follow: Move;
}

/** Eases into the coil, snaps to the strike on `keyframe`, follows through, and returns to the stance. */
export function action(
  stance: Move,
  frames: number,
  keyframe: number,
  { coil, strike, follow }: Beats,
): Move[] {
  return series(frames, (frame): Move => {
    if (frame === keyframe) return strike;
    if (frame === keyframe + 1) return { flutter: 0.65, ...follow };
    if (frame > keyframe)
      return tween(stance, follow, {}, (frame - keyframe - 1) / (frames - keyframe - 1.4));
    const eased = sin(((frame + 1) / keyframe) * 90);
    return {
      ...tween(stance, {}, coil, eased),
      flutter: frame / 5,
      effect: eased > 0.8 ? coil.effect : undefined,
    };
  });
}

export function idle(stance: Move, frameSeconds = 0.2): Clip<Move> {
  const { crouch, hand, offHand, aim, wind } = { ...STANDING, ...stance };
  const poses = [0, 0.5, 1, 0.5].map((breath, frame): Move => {
    // The hands and cloth trail the chest by a frame.
    const late = [0.5, 0, 0.5, 1][frame];
    return {
      crouch: crouch + breath * 0.075,
      hand: nudged(hand, 0, (breath - late) * 0.04),
      offHand: nudged(offHand, 0, (breath - late) * 0.05),
      aim: aim - late * 2,
      wind: wind + late * 0.07,
      flutter: frame / 4,
    };
  });
  return { frameSeconds, poses };
}

export interface Gait {
  frames: number;
  /** Half a step, in lengths of the leg. */
  stride?: number;
  /** How far each hand swings, in lengths of the arm. */
  swing?: Vec2;
  /** What differs from the stance while on the move. */
  carry?: Move;
}

export function walk(stance: Move, { frames, stride = 0.55, swing = [0.16, 0.35], carry }: Gait): Clip<Move> {
  const { hand, offHand, aim, lean, crouch } = { ...STANDING, ...stance, ...carry };
  const step = (angle: number): Vec2 => [
    cos(angle) * stride - 0.05,
    Math.max(0, -sin(angle + 25)) * stride * 0.75,
  ];
  const poses = series(frames, (frame): Move => {
    const angle = (frame * 360) / frames;
    return {
      ...carry,
      lean: lean + 9,
      crouch: Math.min(crouch, 0.16) + 0.04 + 0.055 * cos(2 * angle - 60),
      twist: 10 * cos(angle) - 6,
      foot: step(angle),
      offFoot: step(angle + 180),
      hand: nudged(hand, -cos(angle) * swing[0], 0.04),
      offHand: nudged(offHand, cos(angle) * swing[1], 0.08),
      aim: aim - 4 * cos(angle),
      wind: 0.55,
      flutter: (frame * 2) / frames,
    };
  });
  return { frameSeconds: 0.1, poses };
}

/** Struck, staggered, thrown onto its back, and still. `height` is in model units, and `floor` colours the dust. */
export function death(frames: 6 | 8, height: number, floor?: Hue): Clip<Move> {
  const limp: Move = { eyesShut: true, lean: 0, twist: 0, wind: 0, crouch: 0.04 };
  const flung: Move = { ...limp, hand: [0.6, 0.3], offHand: [0.8, 0.4], aim: 100, offAim: 70 };
  const down: Move = { ...limp, x: height * 0.3, y: height * 0.08, fall: 88, aim: 272, offAim: 100 };
  const landed =
    (age: number): Pose['effect'] =>
    (scene) =>
      dust(scene, [-height * 0.15, 0, 9], height * 0.4, age, floor);
  const poses: Move[] = [
    {
      eyesShut: true,
      x: -2,
      lean: -20,
      nod: -24,
      hand: [-0.5, -0.4],
      offHand: [0.7, 0.1],
      aim: 80,
      wind: 0.3,
    },
    { ...limp, x: -4, lean: 22, nod: 26, crouch: 0.3, hand: [0.1, -0.9], offHand: [0, -0.6], aim: -5 },
    { ...flung, x: -2, fall: 20, crouch: 0.24, nod: -16, offFoot: [0.45, 0.15] },
    {
      ...flung,
      x: height * 0.14,
      y: 4,
      fall: 54,
      crouch: 0.14,
      foot: [0.2, 0.1],
      offFoot: [0.5, 0.25],
      aim: 160,
    },
    {
      ...down,
      hand: [0.5, -0.6],
      offHand: [0.8, 0],
      foot: [0.3, 0.1],
      offFoot: [0.5, 0.2],
      aim: 240,
      effect: landed(0),
    },
    {
      ...down,
      y: height * 0.12,
      hand: [0.3, -0.8],
      offHand: [0.4, -0.4],
      foot: [0.15, 0],
      effect: landed(0.5),
    },
    {
      ...down,
      hand: [0.25, -0.6],
      offHand: [0, -0.7],
      foot: [0, 0],
      offFoot: [0.05, 0.2],
      effect: landed(0.95),
    },
    { ...down, hand: [0.2, -0.6], offHand: [-0.1, -0.8], foot: [0, 0], offFoot: [0, 0.12], nod: -8 },
  ];
  if (frames === 8) return { frameSeconds: 0.125, poses, marks: { 7: 'sound:death' } };
  return { frameSeconds: 0.1, poses: [0, 2, 3, 4, 6, 7].map((index) => poses[index]) };
}
