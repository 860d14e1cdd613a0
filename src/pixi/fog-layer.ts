import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { checkedPositive, refuse } from '../base/index.js';
import type { Bounds } from '../collision/index.js';
import { TeamSight } from '../stage/index.js';
import type { View } from '../sync/index.js';

/** The side of the fog's picture, in cells. Cells grow when more of the world is on screen than it would cover. */
const CELLS = 256;
/** The cells that lie off screen, so that the picture's own edge never shows. */
const MARGIN = 2;

export interface FogLayerOptions {
  /** Default: a very dark blue. */
  color?: number;
  /** From 0 to 1. Default 0.55. */
  opacity?: number;
  /** About how wide an edge is, in world units. Default 24. */
  softness?: number;
}

/** Darkens what a view's team does not see. A view that has no fog, or that sees all, is left clear. */
export class FogLayer {
  /** Add this over the units, such as to a `ViewRenderer`'s `above`. It is in world units. */
  readonly container: Container = new Container({ label: 'fog' });

  readonly #sight = new TeamSight();
  readonly #context: CanvasRenderingContext2D;
  readonly #sprite: Sprite;
  readonly #smallestCell: number;
  #painted: { outlines: unknown; place: string } | undefined;

  constructor({ color = 0x070a18, opacity = 0.55, softness = 24 }: FogLayerOptions = {}) {
    if (!(opacity >= 0 && opacity <= 1)) refuse('opacity', 'from 0 to 1', opacity);
    this.#smallestCell = checkedPositive(softness, 'softness') / 2;
    const canvas = Object.assign(document.createElement('canvas'), { width: CELLS, height: CELLS });
    this.#context = canvas.getContext('2d')!;
    this.#context.fillStyle = '#fff';
    // Stretching a coarse picture is what softens the edges.
    const source = new CanvasSource({ resource: canvas, resolution: 1, scaleMode: 'linear' });
    const texture = new Texture({ source, label: 'fog' });
    this.#sprite = this.container.addChild(
      new Sprite({ texture, tint: color, alpha: opacity, visible: false }),
    );
    this.container.on('destroyed', () => {
      source.unload();
      texture.destroy();
    });
  }

  /** Call it for each view, once the camera has moved. `visible` is the part of the world on screen. */
  draw(view: View<unknown>, visible: Readonly<Bounds>): void {
    if (this.container.destroyed) throw new Error('FogLayer: draw was called after destroy');
    if (!Number.isFinite(visible?.x + visible?.y + visible?.width + visible?.height))
      refuse('visible', 'bounds, such as camera.visible', visible);
    const sprite = this.#sprite;
    sprite.visible = view.fog === true && view.team !== undefined;
    if (!sprite.visible) return;

    // Cells are fixed to the world, so that edges do not shimmer as the camera moves.
    let cell = this.#smallestCell;
    while (cell * (CELLS - 2 * MARGIN - 1) < Math.max(visible.width, visible.height)) cell *= 2;
    const [x, y] = [visible.x, visible.y].map((edge) => (Math.floor(edge / cell) - MARGIN) * cell);
    const [width, height] = [visible.width, visible.height].map((side) => side + (2 * MARGIN + 1) * cell);
    const outlines = this.#sight.within(view, { x, y, width, height });
    const place = `${x} ${y} ${cell}`;
    if (outlines === this.#painted?.outlines && place === this.#painted.place) return;
    this.#painted = { outlines, place };
    sprite.position.set(x, y);
    sprite.scale.set(cell);
    this.#paint(outlines, x, y, cell);
  }

  destroy(): void {
    this.container.destroy({ children: true });
  }

  #paint(outlines: readonly (readonly number[])[], left: number, top: number, cell: number): void {
    const context = this.#context;
    context.globalCompositeOperation = 'source-over';
    context.fillRect(0, 0, CELLS, CELLS);
    context.globalCompositeOperation = 'destination-out';
    for (const outline of outlines) {
      context.beginPath();
      for (let at = 0; at < outline.length; at += 2)
        context.lineTo((outline[at] - left) / cell, (outline[at + 1] - top) / cell);
      context.fill();
    }
    this.#sprite.texture.source.update();
  }
}
