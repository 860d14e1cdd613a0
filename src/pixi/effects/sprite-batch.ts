import {
  type CanvasRenderer,
  Container,
  Rectangle,
  RenderContainer,
  Sprite,
  Texture,
  type TextureSource,
} from 'pixi.js';
import type { EffectBlendMode } from '../../catalog/index.js';
import { type Brush, type Frame, type Pose, unpackColor } from '../../stage/index.js';
import type { Batch } from './batch.js';

/** A sprite for each frame added: Pixi's canvas renderer draws no meshes. */
export class SpriteBatch implements Batch, Brush {
  readonly brush: Brush = this;
  readonly view = new Container();
  readonly #sprites = this.view.addChild(new Container<Sprite>());
  readonly #source: TextureSource;
  readonly #textures = new Map<Frame, Texture>();
  #count = 0;

  constructor(source: TextureSource, blendMode: EffectBlendMode) {
    this.#source = source;
    this.#sprites.blendMode = blendMode;
    // If a `Graphics` came next, Pixi would lose track of the blend mode, and keep this one for the whole frame.
    this.view.addChild(
      new RenderContainer((renderer) => (renderer as CanvasRenderer).canvasContext.setBlendMode('normal')),
    );
  }

  add(frame: Frame, { x, y, cos, sin, color }: Pose): void {
    const sprite = this.#sprites.children[this.#count++] ?? this.#sprites.addChild(new Sprite());
    sprite.texture = this.#textures.get(frame) ?? this.#cut(frame);
    sprite.pivot.set(-frame.left, -frame.top);
    sprite.position.set(x, y);
    sprite.rotation = Math.atan2(sin, cos);
    sprite.scale.set(Math.hypot(cos, sin));
    sprite.tint = unpackColor(color);
    sprite.alpha = (color >>> 24) / 255;
  }

  flush(): void {
    const { children } = this.#sprites;
    if (children.length > this.#count) {
      for (const sprite of this.#sprites.removeChildren(this.#count)) sprite.destroy();
    }
    this.#count = 0;
  }

  destroy(): void {
    this.view.destroy({ children: true });
    for (const texture of this.#textures.values()) texture.destroy();
  }

  #cut(frame: Frame): Texture {
    const { left, top, right, bottom, region, rotate } = frame;
    const orig = new Rectangle(0, 0, right - left, bottom - top);
    const texture = new Texture({
      source: this.#source,
      frame: new Rectangle(region.x, region.y, region.width, region.height),
      orig,
      rotate,
    });
    this.#textures.set(frame, texture);
    return texture;
  }
}
