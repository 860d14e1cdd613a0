import { flare, hoop, smear, sparks, streaks } from '../model/light.js';
import type { Hue } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { add, type Vec3 } from '../model/space.js';
import { BRACED, COILED, LUNGING, RISING, type Beats } from './poses.js';

/** A spell that gathers. It swells with `phase`, and stays smaller than the flash of its release. */
function gather(scene: Scene, at: Vec3, hue: Hue, phase: number): void {
  flare(scene, at, 2.8 + phase * 1.4, hue);
  sparks(scene, at, 14 - phase * 4, hue, phase * 5);
}

/** Swings the off hand's staff down from over the shoulder, to point at the target. */
export const staffSwing = (hue: Hue): Beats => ({
  coil: {
    ...COILED,
    x: -2,
    twist: -10,
    offHand: [0.35, 0.8],
    offAim: 122,
    hand: [-0.6, -0.4],
    effect: (scene, { pose }, tip) => gather(scene, tip, hue, pose.flutter),
  },
  strike: {
    ...BRACED,
    x: 4,
    lean: 20,
    twist: 25,
    offHand: [1, -0.1],
    offAim: 24,
    hand: [-0.8, -0.2],
    wind: 0.9,
    effect: (scene, body, tip) => {
      smear(scene, body.chest.point(0, 8), tip, { hue, sweep: 85, width: 0.3 });
      flare(scene, tip, 6.5, hue);
    },
  },
  follow: {
    ...BRACED,
    x: 3,
    lean: 14,
    twist: 18,
    offHand: [0.9, -0.3],
    offAim: 36,
    hand: [-0.6, -0.5],
    wind: 0.5,
    effect: (scene, _, tip) => sparks(scene, tip, 10, hue, 3),
  },
});

/** Gathers a ball of light in the main hand, and hurls it. */
export const hurlSpell = (hue: Hue): Beats => ({
  coil: {
    ...COILED,
    x: -3,
    hand: [-0.85, 0.35],
    offHand: [0.8, -0.2],
    effect: (scene, { grip, pose }) => gather(scene, grip.point(0, 0, 2), hue, pose.flutter),
  },
  strike: {
    ...LUNGING,
    x: 6,
    crouch: 0.26,
    lean: 22,
    hand: [1, 0.1],
    offHand: [-0.7, -0.3],
    offAim: 125,
    effect: (scene, body) => {
      const palm = add(body.grip.origin, [7, 0, 0]);
      smear(scene, body.chest.point(0, 10), palm, { hue, sweep: 130, width: 0.3 });
      flare(scene, palm, 7, hue);
      scene.launchFrom(palm);
    },
  },
  follow: {
    ...LUNGING,
    x: 5,
    crouch: 0.26,
    lean: 24,
    hand: [0.85, -0.35],
    offHand: [-0.5, -0.4],
    offAim: 115,
    wind: 0.5,
    flutter: 0.7,
    effect: (scene, { grip }) => sparks(scene, add(grip.origin, [7, 2, 0]), 9, hue, 2),
  },
});

/** Crouches over the staff, then thrusts it at the sky. */
export const invoke = (hue: Hue): Beats => ({
  coil: {
    crouch: 0.3,
    lean: 18,
    nod: 14,
    offHand: [0.6, -0.5],
    offAim: 80,
    hand: [0.6, -0.4],
    effect: (scene, { pose }, tip) => {
      hoop(scene, [0, 0, 0], 23, 0.4, hue);
      gather(scene, tip, hue, pose.flutter);
    },
  },
  strike: {
    ...RISING,
    y: 5,
    offHand: [0.55, 0.85],
    offAim: 84,
    hand: [-0.8, 0.5],

    wind: 0.9,
    effect: (scene, _, tip) => {
      hoop(scene, [0, 0, 0], 31, 0.4, hue);
      hoop(scene, tip, 21, 0.35, hue);
      flare(scene, tip, 10, hue);
    },
  },
  follow: {
    ...RISING,
    y: 3,
    offHand: [0.6, 0.7],
    offAim: 86,
    hand: [-0.85, 0.2],

    effect: (scene, _, tip) => sparks(scene, tip, 20, hue, 6),
  },
});

/** Draws the bow to the cheek and looses. `force` is the size of the flash at the release. */
export const looseArrow = (hue: Hue, force: number): Beats => ({
  coil: {
    ...COILED,
    crouch: 0.14,
    lean: -6,
    twist: 35,
    offHand: [1, 0.08],
    offAim: 90,
    hand: [0.32, 0.18],
    power: 1,
  },
  strike: {
    ...COILED,
    x: -1,
    crouch: 0.14,
    lean: -9,
    twist: 40,
    offHand: [1, 0.08],
    offAim: 86,
    hand: [-0.75, 0.3],
    wind: 0.85,
    effect: (scene, _, tip) => {
      streaks(scene, add(tip, [force * 3.5, 0, 0]), 18 + force * 4, force * 2, hue);
      if (force > 6) hoop(scene, add(tip, [force, 0, 0]), force * 0.8, 2.4, hue);
      flare(scene, tip, force * 0.8, hue);
    },
  },
  follow: {
    ...COILED,
    x: -1,
    crouch: 0.12,
    lean: -4,
    offHand: [0.95, -0.1],
    offAim: 76,
    hand: [-0.8, -0.1],
    wind: 0.4,
  },
});

/** Throws what the main hand holds, overarm. */
export const overarm = (hue: Hue): Beats => ({
  coil: { ...COILED, x: -3, lean: -16, hand: [-0.8, 0.5], aim: 14, offHand: [0.9, 0.1] },
  strike: {
    ...LUNGING,
    x: 6,
    hand: [1, 0.15],
    offHand: [-0.7, -0.3],
    released: true,
    effect: (scene, body) => {
      const release = add(body.grip.origin, [6, 0, 0]);
      smear(scene, body.chest.point(0, body.build.torso * 0.6), release, { hue, sweep: 140, width: 0.36 });
      scene.launchFrom(release);
    },
  },
  follow: {
    ...LUNGING,
    x: 6,
    lean: 38,
    hand: [0.5, -0.75],
    offHand: [-0.7, 0],
    released: true,
    wind: 0.5,
    flutter: 0.7,
  },
});

/** Lifts what it holds over its head in both hands, and heaves it. */
export const heave = (hue: Hue): Beats => ({
  ...overarm(hue),
  coil: {
    ...COILED,
    x: -3,
    twist: 5,
    lean: -18,
    nod: -10,
    hand: [-0.35, 0.9],
    offHand: [-0.2, 0.9],
    power: 1,
  },
});
