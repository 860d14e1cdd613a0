import type { Texture } from 'pixi.js';
import type { Vector } from '../../collision/index.js';
import { fetchFile, loadSheet } from '../../sheets/index.js';
import type { LoadedSheet, Sheet, Size } from '../../sheets/internal.js';
import { frameTexture, Page } from './page.js';

export interface SpriteSheetOptions {
  /** Gives the URL for the path of a sheet or of an image that it names. Default: the path is the URL. */
  url?: (path: string) => string | undefined;
  /** The path of the sheet's image, where the sheet does not name it rightly. */
  image?: string;
  /** The cell size, when the sheet is a plain image. */
  grid?: Size;
}

/** A sheet's frames as textures, each upright and at its untrimmed size. */
export interface SpriteSheet {
  /** As `hitframe/sheets` read it: frames, clips, slices and images. */
  readonly data: LoadedSheet;
  readonly frames: readonly Texture[];
  /** One pass of a clip, in play order. Throws for a name that the sheet lacks. */
  clip(name: string): Texture[];
  destroy(): void;
}

/** Loads a sheet in any format that `hitframe/sheets` reads. */
export function loadSpriteSheet(path: string, options: SpriteSheetOptions = {}): Promise<SpriteSheet> {
  return loadPagedSheet(path, options);
}

export async function loadPagedSheet(path: string, options: SpriteSheetOptions): Promise<PagedSheet> {
  const { url = (same) => same, image, grid } = options;
  const read = async (file: string): Promise<Uint8Array> => {
    const address = url(file);
    if (address === undefined) throw new Error(`the url option gave no URL for ${file}`);
    return fetchFile(address);
  };
  const sheet = await loadSheet(path, read, { image, grid });
  return new PagedSheet(sheet, await Promise.all(sheet.images.map((each) => Page.decode(each))));
}

/** A `SpriteSheet` with what the view renderer needs besides. */
export class PagedSheet implements SpriteSheet {
  readonly data: LoadedSheet;
  readonly frames: readonly Texture[];
  /** Each is called as the sheet is destroyed, to stop drawing from it. */
  readonly wearers = new Set<() => void>();
  destroyed = false;
  private readonly pages: readonly Page[];
  private readonly silhouettes = new Map<number, Texture>();

  constructor(sheet: LoadedSheet, pages: readonly Page[]) {
    this.data = sheet;
    this.pages = pages;
    this.frames = sheet.frames.map((frame, index) =>
      frameTexture(pages[frame.page].source, frame, frame.pivot ?? slicePivot(sheet, index)),
    );
  }

  clip(name: string): Texture[] {
    const { clips, path } = this.data;
    const clip = clips.get(name);
    if (!clip) throw new RangeError(`${path} has no clip "${name}". It has: ${[...clips.keys()].join(', ')}`);
    return clip.frames.map((index) => this.frames[index]);
  }

  silhouette(index: number): Texture {
    let texture = this.silhouettes.get(index);
    if (!texture) {
      const frame = this.data.frames[index];
      texture = frameTexture(this.pages[frame.page].silhouette, frame);
      this.silhouettes.set(index, texture);
    }
    return texture;
  }

  /** Whether the frame has a solid pixel within `reach` of this point of it, along each axis. */
  isSolidNear(index: number, x: number, y: number, reach: number): boolean {
    const frame = this.data.frames[index];
    const page = this.pages[frame.page];
    const right = Math.min(x + reach, frame.width - 1);
    const bottom = Math.min(y + reach, frame.height - 1);
    for (let row = Math.max(0, Math.floor(y - reach)); row <= Math.floor(bottom); row++) {
      for (let column = Math.max(0, Math.floor(x - reach)); column <= Math.floor(right); column++) {
        if (page.isSolid(frame, column, row)) return true;
      }
    }
    return false;
  }

  /** The first row of the frame that has a solid pixel, or its height if none has. */
  solidTop(index: number): number {
    const frame = this.data.frames[index];
    const page = this.pages[frame.page];
    for (let row = frame.offset.y; row < frame.height; row++) {
      for (let column = frame.offset.x; column < frame.width; column++) {
        if (page.isSolid(frame, column, row)) return row;
      }
    }
    return frame.height;
  }

  destroy(): void {
    this.destroyed = true;
    for (const takeOff of this.wearers) takeOff();
    for (const texture of [...this.frames, ...this.silhouettes.values()]) texture.destroy();
    for (const page of this.pages) page.destroy();
    this.silhouettes.clear();
  }
}

/** The point that a slice named `pivot` marks on a frame. */
function slicePivot(sheet: Sheet, index: number): Vector | undefined {
  const slice = sheet.slices.find(({ name }) => name.toLowerCase() === 'pivot');
  const key = slice?.keys.findLast(({ frame }) => frame <= index);
  if (!key) return undefined;
  const { x, y, width, height } = key.bounds;
  return key.pivot ?? { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}
