import type { SpriteDefinition } from '../../combat/index.js';
import type { Painter } from '../painter.js';
import type { SheetArt, SpriteSheetOptions } from './sheet-art.js';

/** A sheet on its way. `sheet` stays undefined if loading fails. */
export interface SheetRequest {
  sheet: SheetArt | undefined;
  readonly settled: Promise<void>;
}

/** Loads each sheet that a definition names once, and owns it. */
export class SheetCache {
  private readonly requests = new Map<string, SheetRequest>();
  private readonly painter: Painter;
  private readonly url: SpriteSheetOptions['url'];
  private readonly onError: (error: Error) => void;
  private destroyed = false;

  constructor(painter: Painter, url: SpriteSheetOptions['url'], onError: (error: Error) => void) {
    this.painter = painter;
    this.url = url;
    this.onError = onError;
  }

  request({ sheet, image, grid }: SpriteDefinition): SheetRequest {
    const key = JSON.stringify([sheet, image, grid?.width, grid?.height]);
    const known = this.requests.get(key);
    if (known) return known;
    const request: SheetRequest = {
      sheet: undefined,
      settled: this.painter.loadSheet(sheet, { url: this.url, image, grid }).then(
        (loaded) => {
          if (this.destroyed) loaded.destroy();
          else request.sheet = loaded;
        },
        (error: Error) => {
          if (!this.destroyed) this.onError(error);
        },
      ),
    };
    this.requests.set(key, request);
    return request;
  }

  async settled(): Promise<void> {
    await Promise.all(Array.from(this.requests.values(), (request) => request.settled));
  }

  destroy(): void {
    this.destroyed = true;
    for (const { sheet } of this.requests.values()) sheet?.destroy();
    this.requests.clear();
  }
}
