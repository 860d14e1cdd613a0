import type Phaser from 'phaser';
import type { LoadedSheet } from '../sheets/internal.js';
import { loadPages, type Page, SheetArt, type SpriteSheetOptions } from '../stage/index.js';
import { removeTexture, requireScene, uploadPixels } from './textures.js';

type Frame = Phaser.Textures.Frame;

/** A sheet's frames, each upright and at its untrimmed size. Show one with `image.setFrame(frame)`. */
export interface SpriteSheet {
  /** As `hitframe/sheets` read it: frames, clips, slices and images. */
  readonly data: LoadedSheet;
  readonly frames: readonly Frame[];
  /** One pass of a clip, in play order. Throws for a name that the sheet lacks. */
  clip(name: string): Frame[];
  destroy(): void;
}

/** Loads a sheet in any format that `hitframe/sheets` reads. It serves every scene of the game. */
export async function loadSpriteSheet(
  scene: Phaser.Scene,
  path: string,
  options: SpriteSheetOptions = {},
): Promise<SpriteSheet> {
  requireScene(scene, 'loadSpriteSheet');
  const { game } = scene;
  return new PhaserSheet(game, await loadPages(path, options));
}

export class PhaserSheet extends SheetArt<Frame> implements SpriteSheet {
  readonly frames: readonly Frame[];
  private readonly game: Phaser.Game;
  private readonly textures = new Map<string, Phaser.Textures.Texture>();
  private readonly silhouettes: Frame[] = [];

  constructor(game: Phaser.Game, loaded: { data: LoadedSheet; pages: readonly Page[] }) {
    super(loaded);
    this.game = game;
    this.frames = this.data.frames.map((_, index) => this.cut(index, false));
  }

  silhouette(index: number): Frame {
    return (this.silhouettes[index] ??= this.cut(index, true));
  }

  protected destroyTextures(): void {
    for (const texture of this.textures.values()) removeTexture(texture);
  }

  /** Phaser draws only upright frames, so one that lies rotated is cut from a copy of its page that is turned back. */
  private cut(index: number, white: boolean): Frame {
    const { page, rect, offset, rotated, width, height } = this.data.frames[index];
    const texture = this.textureOf(page, rotated, white);
    const [x, y, across, down] = rotated
      ? [rect.y, this.pages[page].bitmap.width - rect.x - rect.width, rect.height, rect.width]
      : [rect.x, rect.y, rect.width, rect.height];
    const frame = texture.add(index, 0, x, y, across, down)!;
    frame.setTrim(width, height, offset.x, offset.y, across, down);
    const pivot = this.pivotOf(index);
    return pivot
      ? Object.assign(frame, { customPivot: true, pivotX: pivot.x / width, pivotY: pivot.y / height })
      : frame;
  }

  private textureOf(index: number, turned: boolean, white: boolean): Phaser.Textures.Texture {
    const label = `${this.data.images[index].path}${turned ? ', turned' : ''}${white ? ', white' : ''}`;
    const key = `${index} ${label}`;
    const known = this.textures.get(key);
    if (known) return known;
    const page = this.pages[index];
    const { width, height } = page.bitmap;
    const words = white ? page.solidPixels() : new Uint32Array(page.premultipliedPixels().buffer);
    const upright = turned
      ? words.map((_, at) => words[(at % height) * width + width - 1 - Math.floor(at / height)])
      : words;
    const size = turned ? { width: height, height: width } : { width, height };
    const texture = uploadPixels(this.game, { label, ...size, pixels: () => new Uint8Array(upright.buffer) });
    this.textures.set(key, texture);
    return texture;
  }
}
