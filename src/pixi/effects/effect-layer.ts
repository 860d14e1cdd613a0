import { Container, type Rectangle, RendererType } from 'pixi.js';
import type { EffectBlendMode } from '../../catalog/index.js';
import type { Atlas } from './art.js';
import { QuadBatch } from './quad-batch.js';

/** From the bottom up. */
const LAYERS = ['ground', 'shadows', 'trails', 'projectiles', 'impacts'] as const;
/** Above any unit that is sorted by its y, and still leaves room for a game's own overlays. */
const BASE_Z_INDEX = 1e9;

/** One child of the user's container, which calls `paint` whenever Pixi is about to draw it. */
export class EffectLayer {
  readonly container: Container;
  /** The screen that it was last drawn on. */
  screen: Rectangle | undefined;
  readonly #batches: QuadBatch[] = [];

  constructor(parent: Container, name: (typeof LAYERS)[number], paint: (layer: EffectLayer) => void) {
    this.container = new Container({
      label: `hitframe ${name}`,
      zIndex: BASE_Z_INDEX + LAYERS.indexOf(name),
    });
    this.container.eventMode = 'none';
    this.container.measurable = false;
    this.container.onRender = (renderer) => {
      if (renderer.type === (RendererType.CANVAS as number)) {
        throw new Error("Hitframe's effects need WebGL or WebGPU, but Pixi is using its canvas renderer");
      }
      this.screen = renderer.screen;
      paint(this);
      for (const batch of this.#batches) batch.flush();
    };
    // Destroying the user's stage with its children frees the batches too.
    this.container.on('destroyed', () => this.#destroyBatches());
    parent.addChild(this.container);
  }

  batch(atlas: Atlas, blendMode: EffectBlendMode): QuadBatch {
    const batches = this.#batches;
    for (let at = 0; at < batches.length; at++) {
      if (batches[at].atlas === atlas && batches[at].blendMode === blendMode) return batches[at];
    }
    return this.#addBatch(atlas, blendMode);
  }

  destroy(): void {
    this.#destroyBatches();
    this.container.destroy();
  }

  #addBatch(atlas: Atlas, blendMode: EffectBlendMode): QuadBatch {
    const batch = new QuadBatch(atlas, blendMode);
    // Light goes over paint, whichever came first.
    batch.mesh.zIndex = blendMode === 'normal' ? 0 : 1;
    this.container.addChild(batch.mesh);
    this.#batches.push(batch);
    return batch;
  }

  #destroyBatches(): void {
    for (const batch of this.#batches.splice(0)) batch.destroy();
  }
}
