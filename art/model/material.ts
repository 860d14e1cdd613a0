import type { RampName } from '../raster/palette.js';
import { clamp, dot, unit, type Vec3 } from './space.js';

/** `team` becomes the wearer's colour when a scene is developed. */
export type Hue = RampName | 'team';

export interface Material {
  hue: Hue;
  finish: 'matte' | 'metal' | 'rough' | 'glow' | 'flat';
  /** Steps along the ramp, added to what the light gives. */
  shift: number;
}

/** A material, or a pattern over the part's own coordinates. A pattern leaves a hole where it gives none. */
export type Paint = Material | ((point: Vec3) => Material | undefined);

export const matte = (hue: Hue, shift = 0): Material => ({ hue, finish: 'matte', shift });
export const metal = (hue: Hue, shift = 0): Material => ({ hue, finish: 'metal', shift });
/** Catches more light than matte, and has a seam wherever another part touches it. */
export const rough = (hue: Hue, shift = 0): Material => ({ hue, finish: 'rough', shift });
/** Brightest where it faces the viewer, and never in shadow. */
export const glow = (hue: Hue, shift = 0): Material => ({ hue, finish: 'glow', shift });
/** One shade of the ramp, from 0 to 4, whatever the light. */
export const flat = (hue: Hue, shade: number): Material => ({ hue, finish: 'flat', shift: shade });
export const shifted = (material: Material, steps: number): Material => ({
  ...material,
  shift: material.shift + steps,
});

export const DARK = flat('night', 0);

/** From above and a little to the left, in the viewer's axes. */
const LIGHT = unit([-0.36, 0.58, 0.73]);

/** How squarely a surface must face the light to reach each shade above its shadow. */
const THRESHOLDS = {
  matte: [0.33, 0.8],
  metal: [0.25, 0.68, 0.95],
  rough: [0.22, 0.66, 0.96],
  glow: [-1, 0.5, 0.85],
};

/** The shade, from 0 to 4, of a surface whose unit `normal` is given in the viewer's axes. */
export function shadeOf({ finish, shift }: Material, normal: Vec3): number {
  if (finish === 'flat') return shift;
  const lit = finish === 'glow' ? normal[2] : dot(normal, LIGHT);
  let shade = 1 + shift;
  for (const threshold of THRESHOLDS[finish]) if (lit > threshold) shade++;
  return clamp(shade, 0, 4);
}
