import { flare, paintLight, sparks } from '../model/light.js';
import type { Hue } from '../model/material.js';
import { angleOf, cos, sin } from '../model/space.js';
import { hash, wrap } from '../raster/noise.js';
import type { Pose } from '../rig/skeleton.js';

// The light of Barrow's blows. It is drawn round, as the game's areas are, and turns with the heading.

export type Effect = NonNullable<Pose['effect']>;

/** Pixels above the floor. */
const HEIGHT = 5;

export interface Arc {
  hue: Hue;
  /** Degrees to the figure's right of its heading, at the tail and at the tip. */
  from: number;
  to: number;
  /** Pixels from the unit's position to the outer edge, and across the widest part. */
  reach: number;
  width: number;
  /** Thin and dim, for the frame after the strike. */
  spent?: boolean;
}

/** The crescent of a level swing. */
export const crescent =
  ({ hue, from, to, reach, width, spent }: Arc): Effect =>
  (scene, { pose }) => {
    const { zoom } = scene;
    // Down the picture the weapon is further from the edge, and the light has to bridge the gap.
    const widest = spent ? width : width * (1 - 0.28 * Math.min(0, sin(pose.heading)));
    paintLight(scene, [0, HEIGHT / zoom, 0], reach / zoom, hue, 'behind', (x, y) => {
      const along =
        wrap((pose.heading - angleOf(x, y) - from) * Math.sign(to - from), 360) / Math.abs(to - from);
      const inset = reach - Math.hypot(x, y) * zoom;
      if (along > 1 || inset <= 0) return undefined;
      const fray = 0.8 + 0.3 * hash(Math.floor(inset / 2), 0, 5);
      const across = inset / (widest * sin(along ** 1.7 * 180) ** 0.8 * fray);
      if (!(across <= 1)) return undefined;
      if (spent) return across < 0.5 ? 3 : 2;
      return across < Math.min(0.42, along - 0.15) ? 4 : across < 0.72 ? 3 : across < 0.9 ? 2 : 1;
    });
  };

/** A jagged ring on the floor, `ahead` pixels along the heading. It thins as `age` goes from 0 to 1. */
export const shock =
  (hue: Hue, ahead: number, radius: number, age = 0): Effect =>
  (scene, { pose: { heading } }) => {
    const { zoom } = scene;
    const [centreX, centreY] = [cos(heading) * ahead, sin(heading) * ahead];
    paintLight(scene, [0, 0, 0], (ahead + radius) / zoom, hue, 'behind', (x, y) => {
      const [right, up] = [x * zoom - centreX, (y * zoom - centreY) / 0.85];
      const [spoke, out] = [(angleOf(right, up) + 180) / 24, Math.hypot(right, up) / radius];
      if (age > 0) return out < 1 && out > 0.86 + 0.1 * age && wrap(spoke, 1) > age * 0.7 ? 2 : undefined;
      const spike =
        0.5 + (0.25 + 0.25 * hash(Math.floor(spoke), 0, 2)) * (1 - Math.abs(wrap(spoke, 1) * 2 - 1)) ** 2;
      if (out < spike) return out < spike * 0.6 ? 4 : out < spike * 0.85 ? 3 : 2;
      return out < 1 && out > 0.92 ? 3 : undefined;
    });
  };

/** The glint that warns of an enemy's blow. It swells as the blow nears. */
export const warning: Effect = (scene, { pose }, tip) => {
  flare(scene, tip, 1.8 + pose.flutter * 3.4, 'red');
  sparks(scene, tip, 15 - pose.flutter * 6, 'red', pose.flutter * 5);
};

export const together =
  (...effects: Effect[]): Effect =>
  (...frame) =>
    effects.forEach((effect) => effect(...frame));
