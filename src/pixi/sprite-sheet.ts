import { BufferImageSource, ImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import type { Vector } from '../collision/index.js';
import type { LoadedSheet, SheetFrame } from '../sheets/internal.js';
import { loadPages, type Page, SheetArt, type SpriteSheetOptions } from '../stage/index.js';

/** Pixi's name for art that lies a quarter turn clockwise. */
const QUARTER_TURN = 2;
const CRISP = { scaleMode: 'nearest', alphaMode: 'premultiplied-alpha' } as const;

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
export async function loadSpriteSheet(path: string, options: SpriteSheetOptions = {}): Promise<SpriteSheet> {
  return new PixiSheet(await loadPages(path, options));
}

export class PixiSheet extends SheetArt<Texture> implements SpriteSheet {
  readonly frames: readonly Texture[];
  /** By page. */
  private readonly sources: TextureSource[];
  private readonly whites = new Map<Page, TextureSource>();
  private readonly silhouettes = new Map<number, Texture>();

  constructor(loaded: { data: LoadedSheet; pages: readonly Page[] }) {
    super(loaded);
    const { images, frames } = this.data;
    this.sources = this.pages.map(
      ({ bitmap }, page) => new ImageSource({ label: images[page].path, resource: bitmap, ...CRISP }),
    );
    this.frames = frames.map((frame, index) =>
      frameTexture(this.sources[frame.page], frame, this.pivotOf(index)),
    );
  }

  silhouette(index: number): Texture {
    let texture = this.silhouettes.get(index);
    if (!texture) {
      const frame = this.data.frames[index];
      this.silhouettes.set(index, (texture = frameTexture(this.whiteOf(this.pages[frame.page]), frame)));
    }
    return texture;
  }

  protected destroyTextures(): void {
    for (const texture of [...this.frames, ...this.silhouettes.values()]) texture.destroy();
    for (const source of [...this.sources, ...this.whites.values()]) source.destroy();
    this.silhouettes.clear();
  }

  private whiteOf(page: Page): TextureSource {
    const { width, height } = page.bitmap;
    const white =
      this.whites.get(page) ??
      new BufferImageSource({
        resource: new Uint8Array(page.solidPixels().buffer),
        width,
        height,
        format: 'rgba8unorm',
        ...CRISP,
      });
    this.whites.set(page, white);
    return white;
  }
}

/** A texture that shows `frame` upright and at its untrimmed size. */
function frameTexture(source: TextureSource, frame: SheetFrame, pivot?: Vector): Texture {
  const { rect, offset, rotated, width, height } = frame;
  return new Texture({
    source,
    label: frame.name,
    frame: new Rectangle(rect.x, rect.y, rect.width, rect.height),
    orig: new Rectangle(0, 0, width, height),
    trim: new Rectangle(
      offset.x,
      offset.y,
      rotated ? rect.height : rect.width,
      rotated ? rect.width : rect.height,
    ),
    rotate: rotated ? QUARTER_TURN : 0,
    defaultAnchor: pivot && { x: pivot.x / width, y: pivot.y / height },
  });
}
