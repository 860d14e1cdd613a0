import type Phaser from 'phaser';
import { fetchFile } from '../sheets/index.js';
import { type Art, type Atlas, Library, Page, plainFrame } from '../stage/index.js';

type Frame = Phaser.Textures.Frame;

/** The catalog, and a game's own additions to it, whose `textures` are Phaser frames. */
export class EffectLibrary extends Library<Frame> {
  constructor() {
    super({ fromTextures: artFromFrames, fromStrip: artFromStrip });
  }
}

// Looks that share an image must share an Atlas, or they could not share a draw call.
const usersAtlases = new WeakMap<Phaser.Textures.TextureSource, Atlas>();

/** The frames stay the game's to destroy. The pivot is a frame's own, or its centre. */
function artFromFrames(frames: readonly Frame[], owner: string): Art {
  const { source } = frames[0];
  const cut = frames.map((frame, nth) => {
    if (!frame?.source?.glTexture)
      throw new TypeError(`${owner}: texture ${nth} must be a Phaser frame, as textures.getFrame gives`);
    if (frame.source !== source)
      throw new RangeError(`${owner}: textures 0 and ${nth} must come from one image`);
    if (frame.rotated)
      throw new RangeError(`${owner}: texture ${nth} lies rotated on its image, and must be upright`);
    const left = frame.x - frame.realWidth * (frame.customPivot ? frame.pivotX : 0.5);
    const top = frame.y - frame.realHeight * (frame.customPivot ? frame.pivotY : 0.5);
    return plainFrame([frame.cutX, frame.cutY, frame.cutWidth, frame.cutHeight, left, top], source);
  });
  const atlas = usersAtlases.get(source) ?? { image: source };
  usersAtlases.set(source, atlas);
  return { atlas, frames: cut, width: frames[0].realWidth, quartered: false };
}

async function artFromStrip(path: string, frameCount: number, owner: string): Promise<Art> {
  const page = await fetchFile(path)
    .then((bytes) => Page.decodeFile(bytes))
    .catch((cause) => {
      throw new Error(`${owner}: could not load an image from ${path}`, { cause });
    });
  const { width: whole, height } = page.bitmap;
  const pixels = page.premultipliedPixels();
  page.destroy();
  const width = whole / frameCount;
  if (!Number.isInteger(width))
    throw new RangeError(`${owner}: ${path} is ${whole} px wide, which is not ${frameCount} equal frames`);
  const atlas = { label: path, width: whole, height, pixels: () => pixels } satisfies Atlas;
  const frames = Array.from({ length: frameCount }, (_, nth) =>
    plainFrame([nth * width, 0, width, height, -width / 2, -height / 2], atlas),
  );
  return { atlas, frames, width, quartered: false };
}
