import { Container, Matrix, Rectangle, type Renderer, RendererType } from 'pixi.js';
import type { Bounds } from '../../collision/index.js';
import type { LevelLayer } from '../../maps/index.js';
import type { Atlas } from './art/atlas.js';
import { CanvasPainter } from './canvas-painter.js';
import { MeshPainter } from './mesh-painter.js';
import type { PageTextures } from './page-textures.js';
import { LayerPlan } from './plan/layer-plan.js';

/** One layer of a level on the stage. */
export class LayerView {
  /** The game may move, hide, fade or tint it. */
  readonly container: Container;
  readonly layer: LevelLayer;
  /** Follows the plan's origin. */
  readonly #area = new Container({ boundsArea: new Rectangle(), eventMode: 'none' });
  readonly #transform = new Matrix();
  #plan: LayerPlan | undefined;
  #painter: MeshPainter | CanvasPainter | undefined;
  #isStale = false;

  constructor(layer: LevelLayer) {
    const { name: label, visible, opacity: alpha, tint, blendMode } = layer;
    this.layer = layer;
    this.container = new Container({ label, visible, alpha, tint, children: [this.#area] });
    if (blendMode !== 'normal') this.container.blendMode = blendMode;
  }

  /** Until this, it shows nothing. */
  dress(atlas: Atlas, textures: PageTextures): void {
    if (this.#area.destroyed) return;
    const plan = (this.#plan = new LayerPlan(this.layer, atlas.sizeOf(this.layer.backdrop)));
    // Only a render tells which kind of renderer it is.
    this.#area.onRender = ({ type }: Renderer) => {
      const Painter = type === (RendererType.CANVAS as number) ? CanvasPainter : MeshPainter;
      if (!(this.#painter instanceof Painter)) {
        this.#painter?.view.destroy({ children: true });
        this.#painter = new Painter(plan, atlas, textures);
        this.#area.addChild(this.#painter.view);
        this.#isStale = true;
      }
      if (this.#isStale) this.#painter.paint();
      this.#isStale = false;
    };
  }

  draw(visible: Readonly<Bounds>, time: number): void {
    const plan = this.#plan;
    if (!plan || this.#area.destroyed || !this.container.visible) return;
    const { a, b } = this.container.getGlobalTransform(this.#transform, false);
    if (plan.update(visible, time, Math.hypot(a, b) || 1)) this.#isStale = true;
    this.#area.position.copyFrom(plan.origin);
    this.#area.boundsArea.set(0, 0, plan.size.width, plan.size.height);
  }

  destroy(): void {
    this.#area.destroy({ children: true });
    this.container.destroy();
    this.#plan = this.#painter = undefined;
  }
}
