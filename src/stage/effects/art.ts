import type { Bounds } from '../../collision/index.js';
import type { PackedFrame } from './packed-atlas.js';

/** One picture of an atlas, ready to be written into a vertex buffer. */
export interface Frame {
  /** Its edges, in art pixels from its pivot. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The corners' texture coordinates, clockwise from top left, each packed by `packUv`. */
  readonly uv0: number;
  readonly uv1: number;
  readonly uv2: number;
  readonly uv3: number;
  /** The part of the image, and how it lies there: 0 is upright, and the rest is the renderer's own. */
  readonly region: Readonly<Bounds>;
  readonly rotate: number;
}

/** An image that is made when a renderer asks for it. */
export interface PixelAtlas {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  /** Premultiplied RGBA bytes, top row first. */
  pixels(): Uint8Array;
}

/** An image that holds frames: one of ours, or one that the game has given to its renderer. */
export type Atlas = PixelAtlas | { readonly image: unknown };

export interface Art {
  readonly atlas: Atlas;
  readonly frames: readonly Frame[];
  /** The width of an untrimmed frame. */
  readonly width: number;
  /** Each frame holds one quarter of the picture, to be drawn four times round the pivot. */
  readonly quartered: boolean;
}

/** Two 16-bit fractions in one word, as the `unorm16x2` vertex format reads them. */
export function packUv(u: number, v: number): number {
  return Math.round(u * 0xffff) | (Math.round(v * 0xffff) << 16);
}

export function plainFrame(
  [x, y, width, height, left, top]: PackedFrame,
  atlas: { width: number; height: number },
): Frame {
  const corner = (across: number, down: number): number =>
    packUv((x + across) / atlas.width, (y + down) / atlas.height);
  return {
    left,
    top,
    right: left + width,
    bottom: top + height,
    uv0: corner(0, 0),
    uv1: corner(width, 0),
    uv2: corner(width, height),
    uv3: corner(0, height),
    region: { x, y, width, height },
    rotate: 0,
  };
}
