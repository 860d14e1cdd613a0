import type { Bounds, SpriteDefinition, UnitClip } from 'hitframe';
import type { loadSpriteSheet, SpriteSheet } from 'hitframe/pixi';
import { frameAnchor, type ClipFacing } from 'hitframe/sheets';
import type { ArtListing } from '../protocol.js';
import { withDurations } from './clips.js';

/** It is handed in, since Pixi cannot be imported without a browser and the model is tested in Node. */
export type SheetLoader = typeof loadSpriteSheet;

/** A frame's drawn pixels, and where they lie from the unit's position. */
export interface Picture extends Bounds {
  url: string;
  mirrored: boolean;
}

/** A unit's sheet, as textures for the duel and as images for the rest of the page. */
export class Art {
  readonly sheet: SpriteSheet;
  private readonly cuts = new Map<number, (Bounds & { url: string }) | undefined>();

  static async load(
    { sheet, image, urls }: ArtListing,
    grid: SpriteDefinition['grid'],
    loadSheet: SheetLoader,
  ): Promise<Art> {
    return new Art(await loadSheet(sheet, { image, grid, url: (path) => urls[path] }));
  }

  private constructor(sheet: SpriteSheet) {
    this.sheet = sheet;
  }

  /** Undefined for a frame that is empty or missing. */
  picture(sprite: SpriteDefinition, facing: ClipFacing, clipFrame: number): Picture | undefined {
    const index = facing.frames[clipFrame];
    if (index === undefined) return undefined;
    if (!this.cuts.has(index)) this.cuts.set(index, this.cut(index));
    const cut = this.cuts.get(index);
    if (!cut) return undefined;
    const anchor = frameAnchor(sprite, this.sheet.data.frames[index]);
    const x = facing.mirrored ? anchor.x - cut.x - cut.width : cut.x - anchor.x;
    return { ...cut, x, y: cut.y - anchor.y, mirrored: facing.mirrored };
  }

  /** The frame count and timing that the artist gave these frames. A format with no timing gives only the count. */
  timing(facing: ClipFacing, clip: UnitClip): UnitClip {
    const { frameDurations: _old, ...even } = { ...clip, totalFrames: facing.frames.length };
    const milliseconds = facing.frames.flatMap((index) => this.sheet.data.frames[index].durationMs ?? []);
    if (milliseconds.length === 0) return clip.totalFrames === even.totalFrames ? clip : even;
    const seconds = milliseconds.map((each) => each / 1000);
    return withDurations(even, seconds);
  }

  /** The frame turned upright and cropped to what is drawn. Bounds are in the untrimmed frame. */
  private cut(index: number): (Bounds & { url: string }) | undefined {
    const { rect, rotated, offset } = this.sheet.data.frames[index];
    if (rect.width === 0 || rect.height === 0) return undefined;
    const upright = rotated ? blankCanvas(rect.height, rect.width) : blankCanvas(rect.width, rect.height);
    if (rotated) upright.setTransform(0, -1, 1, 0, 0, rect.width);
    const page = this.sheet.frames[index].source.resource as CanvasImageSource;
    upright.drawImage(page, rect.x, rect.y, rect.width, rect.height, 0, 0, rect.width, rect.height);

    const drawn = drawnBounds(upright.getImageData(0, 0, upright.canvas.width, upright.canvas.height));
    if (!drawn) return undefined;
    const cropped = blankCanvas(drawn.width, drawn.height);
    cropped.drawImage(upright.canvas, -drawn.x, -drawn.y);
    return { ...drawn, x: drawn.x + offset.x, y: drawn.y + offset.y, url: cropped.canvas.toDataURL() };
  }
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** The least bounds that hold all of these, or undefined if there are none. */
export function union(all: readonly (Bounds | undefined)[]): Bounds | undefined {
  const some = all.filter((each) => each !== undefined);
  if (some.length === 0) return undefined;
  const x = Math.min(...some.map((each) => each.x));
  const y = Math.min(...some.map((each) => each.y));
  const right = Math.max(...some.map((each) => each.x + each.width));
  const bottom = Math.max(...some.map((each) => each.y + each.height));
  return { x, y, width: right - x, height: bottom - y };
}

function drawnBounds({ data, width, height }: ImageData): Bounds | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
