import { CanvasSource, Texture } from 'pixi.js';

/** A texture for each page of an atlas, made when it is first drawn. */
export class PageTextures {
  readonly smooth: boolean;
  readonly #textures = new Map<HTMLCanvasElement, Texture>();

  constructor(smooth: boolean) {
    this.smooth = smooth;
  }

  of(page: HTMLCanvasElement): Texture {
    let texture = this.#textures.get(page);
    if (!texture) {
      const source = new CanvasSource({
        resource: page,
        resolution: 1,
        scaleMode: this.smooth ? 'linear' : 'nearest',
      });
      this.#textures.set(page, (texture = new Texture({ source, label: 'map' })));
    }
    return texture;
  }

  destroy(): void {
    for (const texture of this.#textures.values()) {
      // Unloaded and not destroyed: Pixi's one mesh shader holds the source that it drew last, and would complain.
      texture.source.unload();
      texture.destroy();
    }
    this.#textures.clear();
  }
}
