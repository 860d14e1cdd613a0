import type { RampName } from '../raster/palette.js';
import { clamp, dot, unit, type Vec3 } from './space.js';

/** `team` becomes blue or red when a scene is developed. */
export type Hue = RampName | 'team';

export interface Material {
  hue: Hue;
  finish: 'matte' | 'metal' | 'glow' | 'flat';
  /** Steps along the ramp, added to what the light gives. */
  shift: number;
}

/** A material, or a pattern over the part's own coordinates. A pattern leaves a hole where it gives none. */
export type Paint = Material | ((point: Vec3) => Material | undefined);

export const matte = (hue: Hue, shift = 0): Material => ({ hue, finish: 'matte', shift });
export const metal = (hue: Hue, shift = 0): Material => ({ hue, finish: 'metal', shift });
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

/** The shade, from 0 to 4, of a surface whose unit `normal` is given in the viewer's axes. */
export function shadeOf({ finish, shift }: Material, normal: Vec3): number {
  if (finish === 'flat') return shift;
  const lit = dot(normal, LIGHT);
  const steps =
    finish === 'glow'
      ? 1 + Number(normal[2] > 0.5) + Number(normal[2] > 0.85)
      : finish === 'metal'
        ? Number(lit > 0.25) + Number(lit > 0.68) + Number(lit > 0.95)
        : Number(lit > 0.33) + Number(lit > 0.8);
  return clamp(1 + steps + shift, 0, 4);
}
