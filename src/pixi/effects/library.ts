import type { Texture, TextureSource } from 'pixi.js';
import { type Art, type Atlas, type Frame, Library, packUv } from '../../stage/index.js';
import { loadStrip } from './sprite-strip.js';

/** The catalog, and a game's own additions to it, whose art may be Pixi textures. */
export class EffectLibrary extends Library<Texture> {
  constructor() {
    super({ fromTextures: artFromTextures, fromStrip: artFromStrip });
  }
}

async function artFromStrip(path: string, frameCount: number, owner: string): Promise<Art> {
  const strip = await loadStrip(path, frameCount, owner);
  const art = artFromTextures(strip, owner);
  for (const texture of strip) texture.destroy();
  return art;
}

// Looks that share an image must share an Atlas, or they could not share a draw call.
const usersAtlases = new WeakMap<TextureSource, Atlas>();

/** Art from a user's textures, which stay the user's to destroy. The pivot is the default anchor, or the centre. */
function artFromTextures(textures: readonly Texture[], owner: string): Art {
  const { source } = textures[0];
  const stray = textures.findIndex((texture) => texture.source !== source);
  if (stray >= 0) throw new RangeError(`${owner}: textures 0 and ${stray} must come from one image`);

  const atlas = usersAtlases.get(source) ?? { image: source };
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
