import { Container, Matrix } from 'pixi.js';
import { checkedPositive } from '../base/index.js';
import type { Vector } from '../collision/index.js';
import type { EventOf } from '../combat/index.js';
import type { View, ViewUnit } from '../sync/index.js';
import type { Camera } from './camera.js';
import { DebugOverlay } from './debug-overlay.js';
import type { EffectLibrary } from './effects/library.js';
import { isReducedMotion } from './effects/reduced-motion.js';
import { ViewEffects } from './effects/view-effects.js';
import { type Caption, FloatingText } from './hud/floating-text.js';
import { Glyphs } from './hud/glyphs.js';
import { GroundMarks } from './hud/ground-marks.js';
import { BLOCKED, MISSED, numberFor } from './hud/numbers.js';
import { PixelGrid } from './pixel-grid.js';
import { SheetCache } from './sheet/sheet-cache.js';
import type { SoundPlayer } from './sound/sound-board.js';
import { UnitFigures, type UnitLook } from './units/unit-figures.js';
import type { DrawnUnit, Moment } from './units/figure.js';

export interface ViewRendererOptions {
  /** Gives the URL for the path of a sheet or of an image that it names. Default: the path is the URL. */
  url?: (path: string) => string | undefined;
  /** Asked when a unit appears, and again after `restyle`. */
  look?: (unit: ViewUnit) => UnitLook | undefined;
  /** Whether a hit or a heal shows its number. Default: all do. */
  showNumber?: (event: EventOf<'DAMAGE' | 'HEAL'>) => boolean;
  /** The camera whose `world` holds the renderer. It is shaken, and tells the size of a device pixel. */
  camera?: Camera;
  /** The looks of projectiles and effects. Default: the catalog. */
  library?: EffectLibrary;
  /** Default: a `SoundBoard` of its own. False for silence. */
  sound?: SoundPlayer | false;
  /** Told of a sheet that fails to load, or an unknown look or sound, once each. Default: `console.error`. */
  onError?: (error: Error) => void;
}

const transform = new Matrix();

/** Draws a view. It has no loop and no clock: all that moves is a function of `view.time`. */
export class ViewRenderer {
  /** Add this to the stage, or to a camera's `world`. Everything in it is in world units. */
  readonly container = new Container({ label: 'view' });
  /** Yours, under everything: terrain and aiming guides. */
  readonly ground = new Container({ label: 'ground', isRenderGroup: true });
  /** Shared with the units and sorted by depth: give a tree the y of its foot as its `zIndex`. */
  readonly scenery: Container;
  /** Yours, over everything. */
  readonly above = new Container({ label: 'above' });
  /** Shows obstacles, routes, masks, hurt and hit shapes, ranges, projectile paths and each action's timing. */
  debug = false;
  /** Multiplies the size of bars, labels and numbers, which otherwise keep their size on screen at any zoom. */
  hudScale = 1;

  readonly #glyphs = new Glyphs();
  readonly #texts = new FloatingText(this.#glyphs);
  readonly #marks = new GroundMarks();
  readonly #overlay = new DebugOverlay();
  readonly #moment: Moment = { grid: new PixelGrid(), time: NaN, seconds: 0 };
  readonly #options: ViewRendererOptions;
  readonly #sheets: SheetCache;
  readonly #figures: UnitFigures;
  readonly #effects: ViewEffects;

  constructor(options: ViewRendererOptions = {}) {
    const { url, look = () => undefined, library, sound, onError = console.error } = options;
    this.#options = options;
    this.#sheets = new SheetCache(url, onError);
    this.#figures = new UnitFigures(look, this.#sheets, this.#glyphs);
    this.scenery = this.#figures.scenery;
    const ground = new Container({ label: 'ground effects' });
    const air = new Container({ label: 'air effects' });
    this.#effects = new ViewEffects({ air, ground, library, sound, onError });
    this.container.addChild(this.ground, ground, this.#marks.container, this.scenery, air);
    this.container.addChild(this.#overlay.container, this.#figures.bars, this.#texts.container, this.above);
    this.container.on('destroyed', () => this.#free());
  }

  /** Call it once for each sampled view, before the frame is rendered. */
  draw(view: View<unknown>): void {
    if (this.container.destroyed) throw new Error('ViewRenderer: draw was called after destroy');
    const moment = this.#moment;
    const texts = this.#texts;
    const effects = this.#effects;
    const calm = isReducedMotion();
    moment.seconds = !view.jumped && view.time >= moment.time ? view.time - moment.time : Infinity;
    moment.time = view.time;
    this.#measurePixels();

    if (!calm) this.#noteHits(view);
    this.#figures.show(view.units, moment);
    texts.advance(moment.seconds);
    this.#showNumbers(view);
    texts.layOut(moment.grid, calm);
    this.#marks.draw(view.marks, moment.seconds, moment.grid);
    effects.update(view);
    this.#options.camera?.setShake(effects.shake.x, effects.shake.y);
    this.#overlay.container.visible = this.debug;
    if (this.debug) this.#overlay.draw(view, moment.grid, this.#options.camera?.visible);
  }

  /** Resolves when each sheet asked for so far has loaded or failed. The next `draw` shows them. */
  ready(): Promise<void> {
    return this.#sheets.settled();
  }

  /**
   * The frontmost unit whose drawn pixels cover a world point. Failing that, one whose pixels or hurt shape
   * come within `slack` of it. The default filter passes the living.
   */
  pick(
    point: Readonly<Vector>,
    filter: (unit: ViewUnit) => boolean = (unit) => unit.alive,
    slack = 0,
  ): ViewUnit | undefined {
    return this.#figures.pick(point, filter, slack);
  }

  /** Outlines one unit from the next `draw` on. An id of 0 is none. */
  highlight(id: number, color = 0xffffff): void {
    this.#figures.outline.id = id;
    this.#figures.outline.color = color;
  }

  /** Floats a short text up from a world point. The font has digits, A to Z and `+-!?.%`. */
  showText(position: Readonly<Vector>, text: string, color = 0xffffff): void {
    this.#texts.show(position.x, position.y, { text, color, size: 2, pops: false });
    this.#texts.layOut(this.#moment.grid, isReducedMotion());
  }

  /** Plays a vfx or an impact that no keyframe cues, such as a level-up. */
  playEffect(id: string, position: Vector, options?: { direction?: Vector; scale?: number }): void {
    this.#effects.playEffect(id, position, options);
  }

  /** Plays a sound, placed in stereo if it has a position. */
  playSound(id: string, position?: Vector): void {
    this.#effects.playSound(id, position);
  }

  /** Asks `look` about every unit again, in the next `draw`. */
  restyle(): void {
    this.#figures.restyle();
  }

  /** What the last `draw` put on screen for a unit. */
  drawn(id: number): DrawnUnit | undefined {
    return this.#figures.get(id)?.read();
  }

  /** Frees all that it made or loaded. What you added to its layers is taken out, and stays yours. */
  destroy(): void {
    if (this.container.destroyed) return;
    for (const layer of [this.ground, this.scenery, this.above]) layer.removeChildren();
    this.container.destroy({ children: true, context: true });
  }

  /** Runs before Pixi destroys the container's children, perhaps with their textures, some of which are the game's. */
  #free(): void {
    this.#options.camera?.setShake(0, 0);
    this.#figures.clear();
    this.#effects.destroy();
    this.#marks.destroy();
    this.#texts.container.destroy({ children: true });
    this.#overlay.container.destroy({ children: true, context: true });
    this.#sheets.destroy();
    this.#glyphs.destroy();
  }

  #measurePixels(): void {
    checkedPositive(this.hudScale, 'hudScale');
    const { a, b } = this.container.getGlobalTransform(transform, false);
    this.#moment.grid.set(Math.hypot(a, b) || 1, this.#options.camera?.resolution ?? 1, this.hudScale);
  }

  #noteHits(view: View<unknown>): void {
    for (const event of view.events) if (event.type === 'DAMAGE') this.#figures.struck.add(event.targetId);
  }

  #showNumbers(view: View<unknown>): void {
    for (const event of view.events) {
      if (event.type === 'BLOCKED') this.#showOver(event.targetId, BLOCKED);
      else if (event.type === 'ATTACK_MISSED') this.#showOver(event.entityId, MISSED);
      else if (event.type === 'DAMAGE' || event.type === 'HEAL') {
        const wanted = this.#figures.get(event.targetId) && this.#options.showNumber?.(event) !== false;
        if (wanted) this.#showOver(event.targetId, numberFor(event));
      }
    }
  }

  #showOver(id: number, caption: Caption | undefined): void {
    const bar = this.#figures.get(id)?.bar;
    if (bar && caption) this.#texts.show(bar.x, bar.y - bar.clearance * this.#moment.grid.dot, caption);
  }
}
