import type { Bounds, Vector } from '../../collision/index.js';
import { fetchFile, loadSheet } from '../../sheets/index.js';
import type { LoadedSheet, SheetSlice, Size } from '../../sheets/internal.js';
import { Page } from './page.js';

export interface SpriteSheetOptions {
  /** Gives the URL for the path of a sheet or of an image that it names. Default: the path is the URL. */
  url?: (path: string) => string | undefined;
  /** The path of the sheet's image, where the sheet does not name it rightly. */
  image?: string;
  /** The cell size, when the sheet is a plain image. */
  grid?: Size;
}

export async function loadPages(
  path: string,
  options: SpriteSheetOptions,
): Promise<{ data: LoadedSheet; pages: Page[] }> {
  const { url = (same) => same, image, grid } = options;
  const read = async (file: string): Promise<Uint8Array> => {
    const address = url(file);
    if (address === undefined) throw new Error(`the url option gave no URL for ${file}`);
    return fetchFile(address);
  };
  const sheet = await loadSheet(path, read, { image, grid });
  return { data: sheet, pages: await Promise.all(sheet.images.map((each) => Page.decode(each))) };
}

/** A loaded sheet and its pixels. Each renderer adds its own kind of `Texture` for the frames. */
export abstract class SheetArt<Texture = unknown> {
  readonly data: LoadedSheet;
  abstract readonly frames: readonly Texture[];
  /** Each is called as the sheet is destroyed, to stop drawing from it. */
  readonly wearers = new Set<() => void>();
  destroyed = false;
  protected readonly pages: readonly Page[];

  constructor({ data, pages }: { data: LoadedSheet; pages: readonly Page[] }) {
    this.data = data;
    this.pages = pages;
  }

  clip(name: string): Texture[] {
    const { clips, path } = this.data;
    const clip = clips.get(name);
    if (!clip) throw new RangeError(`${path} has no clip "${name}". It has: ${[...clips.keys()].join(', ')}`);
    return clip.frames.map((index) => this.frames[index]);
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

  /** Where the figure's feet are on a frame that has carried it off its pivot: the middle of a slice named `lunge`. */
  lungeOf(index: number): Vector | undefined {
    const bounds = this.#keyOf('lunge', index)?.bounds;
    return bounds?.width && bounds.height ? middleOf(bounds) : undefined;
  }

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    for (const takeOff of this.wearers) takeOff();
    this.destroyTextures();
    for (const page of this.pages) page.destroy();
  }

  protected abstract destroyTextures(): void;

  /** The frame's own pivot, or the point that a slice named `pivot` marks on it. */
  protected pivotOf(index: number): Vector | undefined {
    const key = this.#keyOf('pivot', index);
    return this.data.frames[index].pivot ?? key?.pivot ?? (key && middleOf(key.bounds));
  }

  #keyOf(sliceName: string, index: number): SheetSlice['keys'][number] | undefined {
    const slice = this.data.slices.find(({ name }) => name.toLowerCase() === sliceName);
    return slice?.keys.findLast(({ frame }) => frame <= index);
  }
}

function middleOf({ x, y, width, height }: Bounds): Vector {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}
