import type { Rectangle, Texture, TextureSource } from 'pixi.js';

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
  /** The same as a texture tells it: the part of the image, and how it lies there. */
  readonly region: Rectangle;
  readonly rotate: number;
}

/** An image that holds frames. Whoever draws from it opens it, and closes it when done. */
export interface Atlas {
  open(): TextureSource;
  close(): void;
}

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

// Looks that share an image must share an Atlas, or they could not share a draw call.
const usersAtlases = new WeakMap<TextureSource, Atlas>();

/** Art from a user's textures, which stay the user's to destroy. The pivot is the default anchor, or the centre. */
export function artFromTextures(textures: readonly Texture[], owner: string): Art {
  if (textures.length === 0) throw new RangeError(`${owner}: textures is empty`);
  const { source } = textures[0];
  const stray = textures.findIndex((texture) => texture.source !== source);
  if (stray >= 0) throw new RangeError(`${owner}: textures 0 and ${stray} must come from one image`);

  const atlas = usersAtlases.get(source) ?? { open: () => source, close: () => {} };
  usersAtlases.set(source, atlas);
  return { atlas, frames: textures.map(frameOf), width: textures[0].orig.width, quartered: false };
}

function frameOf({ orig, trim, uvs, defaultAnchor, frame, rotate }: Texture): Frame {
  const left = (trim?.x ?? 0) - orig.width * (defaultAnchor?.x ?? 0.5);
  const top = (trim?.y ?? 0) - orig.height * (defaultAnchor?.y ?? 0.5);
  return {
    left,
    top,
    right: left + (trim ?? orig).width,
    bottom: top + (trim ?? orig).height,
    uv0: packUv(uvs.x0, uvs.y0),
    uv1: packUv(uvs.x1, uvs.y1),
    uv2: packUv(uvs.x2, uvs.y2),
    uv3: packUv(uvs.x3, uvs.y3),
    region: frame.clone(),
    rotate,
  };
}
