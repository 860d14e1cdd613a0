import { Container, type Rectangle, type Renderer, RendererType, type TextureSource } from 'pixi.js';
import type { EffectBlendMode } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
import {
  type AddLayer,
  type Atlas,
  type Brush,
  DRY_BRUSH,
  isOnGround,
  type Layer,
  type LayerName,
  LAYERS,
  type Surface,
} from '../../stage/index.js';
import type { Batch } from './batch.js';
import { Extent } from './extent.js';
import { QuadBatch } from './quad-batch.js';
import { closeAtlas, openAtlas } from './sources.js';
import { SpriteBatch } from './sprite-batch.js';

/** Above any unit that is sorted by its y, and still leaves room for a game's own overlays. */
const BASE_Z_INDEX = 1e9;

/** Adds layers to `container`, and those that lie under units to `ground`. */
export function layersIn({
  container,
  ground = container,
}: {
  container: Container;
  ground?: Container;
}): AddLayer {
  return (name, paint) => new EffectLayer(isOnGround(name) ? ground : container, name, paint);
}

/** One child of the user's container, which calls `paint` whenever Pixi is about to draw or measure it. */
class EffectLayer implements Layer, Surface {
  readonly container: Container;
  /** The screen that it was last drawn on. */
  #screen: Rectangle | undefined;
  readonly #paint: (surface: Surface) => void;
  /** Holds the batches, which Pixi would measure wrongly: they have last frame's quads, and spare ones. */
  readonly #drawn = new Container();
  readonly #sources = new Map<Atlas, TextureSource>();
  #batches: { atlas: Atlas; blendMode: EffectBlendMode; batch: Batch }[] = [];
  #onCanvas = false;

  constructor(parent: Container, name: LayerName, paint: (surface: Surface) => void) {
    this.#paint = paint;
    this.#drawn.measurable = false;
    this.container = new Container({
      label: `hitframe ${name}`,
      zIndex: BASE_Z_INDEX + LAYERS.indexOf(name),
      eventMode: 'none',
      children: [new Extent(paint), this.#drawn],
      onRender: (renderer) => this.#draw(renderer),
    });
    // This comes before Pixi destroys the children, perhaps with their textures, which others share.
    this.container.on('destroyed', () => this.#closeAll());
    parent.addChild(this.container);
  }

  brush(atlas: Atlas, blendMode: EffectBlendMode): Brush {
    const batches = this.#batches;
    for (let at = 0; at < batches.length; at++) {
      if (batches[at].atlas === atlas && batches[at].blendMode === blendMode) return batches[at].batch.brush;
    }
    return this.#addBatch(atlas, blendMode);
  }

  /** Keeps an atlas open for as long as the layer lives. */
  open(atlas: Atlas): TextureSource {
    let source = this.#sources.get(atlas);
    if (source) return source;
    this.#sources.set(atlas, (source = openAtlas(atlas)));
    // A source that is being destroyed says `change` first, and a shader that still holds it then complains.
    source.on('change', this.#dropDestroyed);
    return source;
  }

  onScreen(position: Readonly<Vector>): Vector | undefined {
    const screen = this.#screen;
    if (!screen || this.container.destroyed || screen.isEmpty()) return undefined;
    const { x, y } = this.container.toGlobal(position);
    return { x: x / screen.width, y: y / screen.height };
  }

  release(atlas: Atlas): void {
    this.#drop((other) => other === atlas);
    this.#sources.get(atlas)?.off('change', this.#dropDestroyed);
    if (this.#sources.delete(atlas)) closeAtlas(atlas);
  }

  destroy(): void {
    this.container.destroy({ children: true });
  }

  #draw({ type, screen }: Renderer): void {
    const onCanvas = type === (RendererType.CANVAS as number);
    if (onCanvas !== this.#onCanvas) this.#drop(() => true);
    this.#onCanvas = onCanvas;
    this.#screen = screen;
    this.#paint(this);
    for (const { batch } of this.#batches) batch.flush();
  }

  #addBatch(atlas: Atlas, blendMode: EffectBlendMode): Brush {
    const source = this.open(atlas);
    if (source.destroyed) return DRY_BRUSH;
    const batch = this.#onCanvas ? new SpriteBatch(source, blendMode) : new QuadBatch(source, blendMode);
    // Light goes over paint, whichever came first.
    batch.view.zIndex = blendMode === 'normal' ? 0 : 1;
    this.#drawn.addChild(batch.view);
    this.#batches.push({ atlas, blendMode, batch });
    return batch.brush;
  }

  #drop(isDone: (atlas: Atlas) => boolean): void {
    for (const { atlas, batch } of this.#batches) if (isDone(atlas)) batch.destroy();
    this.#batches = this.#batches.filter(({ atlas }) => !isDone(atlas));
  }

  readonly #dropDestroyed = (source: TextureSource): void => {
    if (source.destroyed) this.#drop((atlas) => this.#sources.get(atlas) === source);
  };

  #closeAll(): void {
    this.#drop(() => true);
    for (const [atlas, source] of this.#sources) {
      source.off('change', this.#dropDestroyed);
      closeAtlas(atlas);
    }
    this.#sources.clear();
  }
}
