import type { SpriteDefinition } from '../../combat/index.js';
import { loadPagedSheet, type PagedSheet, type SpriteSheetOptions } from './sprite-sheet.js';

/** A sheet on its way. `sheet` stays undefined if loading fails. */
export interface SheetRequest {
  sheet: PagedSheet | undefined;
  readonly settled: Promise<void>;
}

/** Loads each sheet that a definition names once, and owns it. */
export class SheetCache {
  private readonly requests = new Map<string, SheetRequest>();
  private readonly url: SpriteSheetOptions['url'];
  private readonly onError: (error: Error) => void;
  private destroyed = false;

  constructor(url: SpriteSheetOptions['url'], onError: (error: Error) => void) {
    this.url = url;
    this.onError = onError;
  }

  request({ sheet, image, grid }: SpriteDefinition): SheetRequest {
    const key = JSON.stringify([sheet, image, grid?.width, grid?.height]);
    const known = this.requests.get(key);
    if (known) return known;
    const request: SheetRequest = {
      sheet: undefined,
      settled: loadPagedSheet(sheet, { url: this.url, image, grid }).then(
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
