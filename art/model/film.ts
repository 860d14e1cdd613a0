import { Bitmap } from '../raster/bitmap.js';
import { mix, OUTLINE, RAMPS, type Color, type Ramp, type RampName } from '../raster/palette.js';
import type { Hue, Material } from './material.js';

/** A trimmed picture, and where its corner lies from the unit's position. */
export interface Cel {
  bitmap: Bitmap;
  x: number;
  y: number;
}

const WIDTH = 448;
const HEIGHT = 432;
const ORIGIN = 256 * WIDTH + WIDTH / 2;
const NEIGHBOURS = [-WIDTH, WIDTH, -1, 1];
const SHADOW_ALPHA = 84;
/** A part this much nearer than its neighbour is set off from it by a line. */
const LINE_DEPTH = 2.6;
const HUES = [...Object.keys(RAMPS), 'team'] as Hue[];
const HUE_CODES = new Map(HUES.map((hue, index) => [hue, (index + 1) * 8]));

/** Hue and shade in one byte; 0 is empty. */
const inkOf = (hue: Hue, shade: number): number => HUE_CODES.get(hue)! + shade;
const shadeIn = (ink: number): number => ink & 7;

/** How a solid pixel takes lines: `unlit` ones take only the outline, and `bare` ones not even that. */
const Kind = { lit: 0, seamed: 1, unlit: 2, bare: 3 } as const;
const KINDS = { matte: Kind.lit, metal: Kind.lit, rough: Kind.seamed, glow: Kind.unlit, flat: Kind.unlit };

/**
 * The pixels of one frame before they have colours: depth, part and shade of the solids, with light in
 * front of and behind them, and the ground shadow. Coordinates count from the unit's position.
 */
export class Film {
  private readonly depth = new Float32Array(WIDTH * HEIGHT);
  private readonly part = new Uint16Array(WIDTH * HEIGHT);
  private readonly kind = new Uint8Array(WIDTH * HEIGHT);
  private readonly solid = new Uint8Array(WIDTH * HEIGHT);
  private readonly lights = { front: new Uint8Array(WIDTH * HEIGHT), behind: new Uint8Array(WIDTH * HEIGHT) };
  private readonly shadow = new Uint8Array(WIDTH * HEIGHT);
  private readonly used = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  /** Of the nearest solid so far. Larger is nearer. */
  depthAt(x: number, y: number): number {
    const at = ORIGIN + y * WIDTH + x;
    return this.solid[at] ? this.depth[at] : -Infinity;
  }

  /** Part 0 is for strings and other hairlines. */
  putSolid(x: number, y: number, depth: number, part: number, material: Material, shade: number): void {
    const at = this.claim(x, y, part === 0 ? 0 : 1);

    this.depth[at] = depth;
    this.part[at] = part;
    this.kind[at] = part === 0 ? Kind.bare : KINDS[material.finish];
    this.solid[at] = inkOf(material.hue, shade);
  }

  putLight(x: number, y: number, layer: 'front' | 'behind', hue: Hue, shade: number): void {
    this.lights[layer][this.claim(x, y, 0)] = inkOf(hue, shade);
  }

  putShadow(x: number, y: number): void {
    this.shadow[this.claim(x, y, 0)] = 1;
  }

  develop(team: RampName): Cel {
    const { left, top, right, bottom } = this.used;
    const bitmap = new Bitmap(right - left + 1, bottom - top + 1);
    const rampIn = (ink: number): Ramp => {
      const hue = HUES[(ink >> 3) - 1];
      return RAMPS[hue === 'team' ? team : hue];
    };
    const lightColor = (ink: number): Color | undefined => (ink ? rampIn(ink)[shadeIn(ink)] : undefined);
    const solidColor = (at: number): Color | undefined => {
      if (this.solid[at]) return rampIn(this.solid[at])[this.finalShade(at)];
      const edge = NEIGHBOURS.find((step) => this.solid[at + step] && this.kind[at + step] !== Kind.bare);
      return edge === undefined ? undefined : mix(rampIn(this.solid[at + edge])[0], OUTLINE, 0.7);
    };
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const at = ORIGIN + y * WIDTH + x;
        const color =
          lightColor(this.lights.front[at]) ?? solidColor(at) ?? lightColor(this.lights.behind[at]);
        if (color !== undefined) bitmap.plot(x - left, y - top, color);
        else if (this.shadow[at]) bitmap.plot(x - left, y - top, OUTLINE, SHADOW_ALPHA);
      }
    }
    return { bitmap, x: left, y: top };
  }

  /** What a pixel artist adds by hand: lines between parts, cast shadows, and no stray pixels. */
  private finalShade(at: number): number {
    const { solid } = this;
    if (this.kind[at] >= Kind.unlit) return shadeIn(solid[at]);
    const around = solid[at - 1];
    const stray = around >> 3 === solid[at] >> 3 && NEIGHBOURS.every((step) => solid[at + step] === around);
    const shade = shadeIn(stray ? around : solid[at]);
    const gap = this.kind[at] === Kind.seamed ? 0 : LINE_DEPTH;
    if (NEIGHBOURS.some((step) => this.overhangs(at + step, at, gap))) return shade > 3 ? 1 : 0;
    return shade > 1 && this.overhangs(at - 2 * WIDTH, at, 2) ? shade - 1 : shade;
  }

  private overhangs(other: number, at: number, by: number): boolean {
    return (
      this.part[other] !== 0 && this.part[other] !== this.part[at] && this.depth[other] > this.depth[at] + by
    );
  }

  private claim(x: number, y: number, margin: number): number {
    const at = ORIGIN + y * WIDTH + x;
    if (!(Math.abs(x) < WIDTH / 2 - 2 && at > 3 * WIDTH && at < WIDTH * (HEIGHT - 3))) {
      throw new RangeError(`the pixel at ${x}, ${y} is too far from the figure's feet to be drawn`);
    }
    const { used } = this;
    used.left = Math.min(used.left, x - margin);
    used.right = Math.max(used.right, x + margin);
    used.top = Math.min(used.top, y - margin);
    used.bottom = Math.max(used.bottom, y + margin);
    return at;
  }
}
