import type { Container, TextStyleOptions } from 'pixi.js';
import { type Look, Stage, type StageOptions } from '../stage/index.js';
import type { Camera } from './camera.js';
import { EffectLibrary } from './effects/library.js';
import { PixiPainter } from './painter.js';
import type { SpriteSheet } from './sprite-sheet.js';

/** How one unit is drawn. Every field has a default. */
export interface UnitLook extends Look<SpriteSheet, TextStyleOptions> {}

export interface ViewRendererOptions extends StageOptions<UnitLook> {
  /** The camera whose `world` holds the renderer. It is shaken, and tells the size of a device pixel. */
  camera?: Camera;
  /** The looks of projectiles, zones and effects. Default: the catalog. */
  library?: EffectLibrary;
}

/** Draws a view with PixiJS. It has no loop and no clock: all that moves is a function of `view.time`. */
export class ViewRenderer extends Stage {
  /** Add this to the stage, or to a camera's `world`. Everything in it is in world units. */
  readonly container: Container;
  /** Yours, under everything: terrain and aiming guides. */
  readonly ground: Container;
  /** Shared with the units and sorted by depth: give a tree the y of its foot as its `zIndex`. */
  readonly scenery: Container;
  /** Yours, over everything. */
  readonly above: Container;

  constructor(options: ViewRendererOptions = {}) {
    const painter = new PixiPainter(options.camera);
    super(painter, options.library ?? new EffectLibrary(), options);
    this.container = painter.container;
    this.ground = painter.ground;
    this.scenery = painter.scenery;
    this.above = painter.above;
    // This comes before Pixi destroys the children, perhaps with their textures, some of which are the game's.
    this.container.on('destroyed', () => {
      this.free();
      painter.destroy();
    });
  }

  /** Frees all that it made or loaded. What you added to its layers is taken out, and stays yours. */
  destroy(): void {
    if (this.container.destroyed) return;
    for (const layer of [this.ground, this.scenery, this.above]) layer.removeChildren();
    this.container.destroy({ children: true, context: true });
  }
}
