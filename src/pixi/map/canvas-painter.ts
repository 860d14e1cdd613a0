import { bgr2rgb, type CanvasRenderer, canvasUtils, multiplyHexColors, RenderContainer } from 'pixi.js';
import type { Atlas } from './art/atlas.js';
import type { PageTextures } from './page-textures.js';
import type { LayerPlan } from './plan/layer-plan.js';

/** Paints a layer's quads one by one: Pixi's canvas renderer draws no meshes. */
export class CanvasPainter {
  readonly view = new RenderContainer((renderer) => this.#render(renderer as CanvasRenderer));
  readonly #plan: LayerPlan;
  readonly #atlas: Atlas;
  readonly #textures: PageTextures;

  constructor(plan: LayerPlan, atlas: Atlas, textures: PageTextures) {
    this.#plan = plan;
    this.#atlas = atlas;
    this.#textures = textures;
  }

  /** It keeps nothing between frames. */
  paint(): void {}

  #render({ canvasContext, globalUniforms, renderTarget }: CanvasRenderer): void {
    const { count, pictures, opacities, transforms } = this.#plan.quads;
    const context = canvasContext.activeContext;
    const { worldColor } = globalUniforms.globalUniformData;
    const tint = bgr2rgb(multiplyHexColors(this.view.groupColor, worldColor & 0xffffff));
    canvasContext.setBlendMode(this.view.groupBlendMode);
    context.save();
    canvasContext.setContextTransform(this.view.groupTransform);
    context.globalAlpha = (this.view.groupAlpha * (worldColor >>> 24)) / 255;
    context.imageSmoothingEnabled = this.#textures.smooth;
    const { a, b, c, d, e, f } = context.getTransform();
    const screen = renderTarget.renderTarget;
    // A canvas smooths an edge that is inside a pixel, which would show as a seam.
    const place = b === 0 && c === 0 ? Math.round : Number;
    for (let quad = 0; quad < count; quad++) {
      const at = quad * 6;
      const corner = (across: number, down: number): [number, number] => {
        const x = transforms[at] * across + transforms[at + 2] * down + transforms[at + 4];
        const y = transforms[at + 1] * across + transforms[at + 3] * down + transforms[at + 5];
        return [place(a * x + c * y + e), place(b * x + d * y + f)];
      };
      const [[x, y], [rightX, rightY], [downX, downY]] = [corner(0, 0), corner(1, 0), corner(0, 1)];
      const reach = Math.abs(rightX - x) + Math.abs(downX - x) + Math.abs(rightY - y) + Math.abs(downY - y);
      if (x < -reach || y < -reach || x > screen.pixelWidth + reach || y > screen.pixelHeight + reach)
        continue;
      const region = this.#atlas.region(pictures[quad], opacities[quad]);
      const page =
        tint === 0xffffff
          ? region.page
          : canvasUtils.getTintedCanvas({ texture: this.#textures.of(region.page) }, tint);
      context.setTransform(rightX - x, rightY - y, downX - x, downY - y, x, y);
      context.drawImage(
        page as CanvasImageSource,
        region.x,
        region.y,
        region.width,
        region.height,
        0,
        0,
        1,
        1,
      );
    }
    context.restore();
    canvasContext.setBlendMode('normal');
  }
}
