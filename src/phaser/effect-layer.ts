import Phaser from 'phaser';
import type { EffectBlendMode } from '../catalog/index.js';
import { type Atlas, type Brush, QuadList, type Surface } from '../stage/index.js';
import { QuadDrawer } from './quad-drawer.js';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Context = Phaser.Renderer.WebGL.DrawingContext;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Source = Phaser.Textures.TextureSource;

const BLEND_MODES = { screen: Phaser.BlendModes.SCREEN, add: Phaser.BlendModes.ADD };

/** One game object for any number of effects, with a draw call for each image and blend mode. */
export class EffectLayer extends Phaser.GameObjects.Extern implements Surface {
  readonly #paint: (surface: Surface) => void;
  readonly #sourceOf: (atlas: Atlas) => Source;
  #batches: { atlas: Atlas; blendMode: EffectBlendMode; quads: QuadList }[] = [];

  constructor(scene: Phaser.Scene, paint: (surface: Surface) => void, sourceOf: (atlas: Atlas) => Source) {
    super(scene);
    this.#paint = paint;
    this.#sourceOf = sourceOf;
  }

  /** Phaser calls this without `this`. */
  renderWebGL(renderer: Renderer, layer: EffectLayer, context: Context, parent: Matrix): void {
    layer.#paint(layer);
    for (const { atlas, blendMode, quads } of layer.#batches) {
      // Art whose image the game has destroyed is no longer drawn.
      const texture = quads.count > 0 && layer.#sourceOf(atlas).glTexture;
      if (texture) {
        renderer.renderNodes.startStandAloneRender();
        const { calc } = Phaser.GameObjects.GetCalcMatrix(layer, context.camera!, parent, !context.useCanvas);
        const blended = blendMode === 'normal' ? context : lit(context, BLEND_MODES[blendMode]);
        QuadDrawer.of(renderer).draw(blended, calc, texture, quads);
        if (blended !== context) blended.release();
      }
      quads.restart();
    }
  }

  brush(atlas: Atlas, blendMode: EffectBlendMode): Brush {
    const batches = this.#batches;
    for (let at = 0; at < batches.length; at++) {
      if (batches[at].atlas === atlas && batches[at].blendMode === blendMode) return batches[at].quads;
    }
    const quads = new QuadList();
    batches.push({ atlas, blendMode, quads });
    // Light goes over paint, whichever came first.
    batches.sort((a, b) => Number(a.blendMode !== 'normal') - Number(b.blendMode !== 'normal'));
    return quads;
  }

  release(atlas: Atlas): void {
    this.#batches = this.#batches.filter((batch) => batch.atlas !== atlas);
  }
}

function lit(context: Context, blendMode: number): Context {
  const copy = context.getClone();
  copy.setBlendMode(blendMode);
  copy.use();
  return copy;
}
