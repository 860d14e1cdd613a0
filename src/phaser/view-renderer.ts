import Phaser from 'phaser';
import { type Look, Stage, type StageOptions } from '../stage/index.js';
import type { View } from '../sync/index.js';
import { EffectLibrary } from './library.js';
import { PhaserPainter } from './painter.js';
import type { SpriteSheet } from './sprite-sheet.js';
import { requireScene } from './textures.js';

const { SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
const JUST_ABOVE = 1e-3;

/** How one unit is drawn. Every field has a default. */
export interface UnitLook extends Look<SpriteSheet, Phaser.Types.GameObjects.Text.TextStyle> {}

export interface ViewRendererOptions extends StageOptions<UnitLook> {
  /** It is shaken, sizes the bars and places the sound. Default: the scene's main camera. */
  camera?: Phaser.Cameras.Scene2D.Camera;
  /** The looks of projectiles, zones and effects. Default: the catalog. */
  library?: EffectLibrary;
}

/** Draws a view in a Phaser scene. Each unit is a container in the scene, whose depth is its y. */
export class ViewRenderer extends Stage {
  /** The depth of zones, shadows and marks. While a unit has a lower one, they lie just under that unit. */
  groundDepth = JUST_ABOVE;

  readonly #painter: PhaserPainter;
  readonly #events: Phaser.Events.EventEmitter;

  constructor(scene: Phaser.Scene, options: ViewRendererOptions = {}) {
    requireScene(scene, 'new ViewRenderer');
    const { camera = scene.cameras.main, library = new EffectLibrary() } = options;
    if (!(camera instanceof Phaser.Cameras.Scene2D.Camera))
      throw new TypeError("new ViewRenderer: camera must be one of Phaser's");
    if (!(library instanceof EffectLibrary))
      throw new TypeError('new ViewRenderer: library must be an EffectLibrary from hitframe/phaser');
    const painter = new PhaserPainter(scene, camera);
    super(painter, library, options);
    this.#painter = painter;
    this.#events = scene.events.on(SHUTDOWN, this.#destroy).on(DESTROY, this.#destroy);
    painter.ground.depth = this.groundDepth;
  }

  override draw(view: View<unknown>): void {
    const painter = this.#painter;
    painter.lowest = Infinity;
    super.draw(view);
    painter.setDepth(painter.ground, Math.min(this.groundDepth, painter.lowest - JUST_ABOVE));
  }

  /** The container that shows a unit, to follow or to add to. A `restyle` makes a new one. */
  object(id: number): Phaser.GameObjects.Container | undefined {
    return this.partOf(id) as Phaser.GameObjects.Container | undefined;
  }

  /** Frees all that it made or loaded. So does the end of its scene. */
  destroy(): void {
    this.#events.off(SHUTDOWN, this.#destroy).off(DESTROY, this.#destroy);
    this.free();
    this.#painter.destroy();
  }

  readonly #destroy = (): void => this.destroy();
}
