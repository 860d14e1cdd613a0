import { checkedPositive } from '../base/index.js';
import type { Vector } from '../collision/index.js';
import type { EventOf } from '../combat/index.js';
import type { View, ViewUnit } from '../sync/index.js';
import { DebugOverlay } from './debug/overlay.js';
import type { Library } from './effects/library.js';
import { isReducedMotion } from './effects/reduced-motion.js';
import { ViewEffects } from './effects/view-effects.js';
import { hitStopOf, withHitsOnce } from './hits.js';
import { FloatingText } from './hud/floating-text.js';
import { GroundMarks } from './hud/ground-marks.js';
import { captionedBy, captionFor } from './hud/numbers.js';
import type { Lens, Painter, Part } from './painter.js';
import { PixelGrid } from './pixel-grid.js';
import { SheetCache } from './sheet/sheet-cache.js';
import type { SoundPlayer } from './sound/sound-board.js';
import { type Look, UnitFigures } from './units/unit-figures.js';
import type { DrawnUnit, Moment } from './units/figure.js';

export interface StageOptions<UnitLook = Look> {
  /** Gives the URL for the path of a sheet or of an image that it names. Default: the path is the URL. */
  url?: (path: string) => string | undefined;
  /** Asked when a unit appears, and again after `restyle`. */
  look?: (unit: ViewUnit) => UnitLook | undefined;
  /** Whether a hit or a heal shows its number. Default: all do. */
  showNumber?: (event: EventOf<'DAMAGE' | 'HEAL'>) => boolean;
  /** Default: a `SoundBoard` of its own. False for silence. */
  sound?: SoundPlayer | false;
  /** Told of a sheet that fails to load, or an unknown look or sound, once each. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** Decides what a view looks like, for a painter to show. It has no loop and no clock: all that moves follows `view.time`. */
export class Stage {
  /** Shows obstacles, routes, zones, masks, hurt and hit shapes, ranges, projectile paths and each action's timing. */
  debug = false;
  /** Multiplies the size of bars, labels and numbers, which otherwise keep their size on screen at any zoom. */
  hudScale = 1;

  readonly #painter: Painter;
  readonly #showNumber: StageOptions['showNumber'];
  readonly #sheets: SheetCache;
  readonly #figures: UnitFigures;
  readonly #texts: FloatingText;
  readonly #marks: GroundMarks;
  readonly #effects: ViewEffects;
  readonly #overlay: DebugOverlay;
  readonly #lens: Lens = { scale: 1, resolution: 1, visible: undefined };
  readonly #moment: Moment = { grid: new PixelGrid(), time: NaN, seconds: 0 };
  #freed = false;

  /** @internal */
  constructor(painter: Painter, library: Library<unknown>, options: StageOptions) {
    const { url, look = () => undefined, showNumber, sound, onError = console.error } = options;
    this.#painter = painter;
    this.#showNumber = showNumber;
    this.#sheets = new SheetCache(painter, url, onError);
    this.#figures = new UnitFigures(look, this.#sheets, painter);
    this.#texts = new FloatingText(painter);
    this.#marks = new GroundMarks(painter);
    this.#effects = new ViewEffects({ addLayer: painter.addLayer.bind(painter), library, sound, onError });
    this.#overlay = new DebugOverlay(painter);
    painter.groups.debug.visible = false;
  }

  /** Call it once for each sampled view, before the frame is rendered. */
  draw(view: View<unknown>): void {
    if (this.#freed) throw new Error('ViewRenderer: draw was called after destroy');
    const moment = this.#moment;
    const texts = this.#texts;
    const effects = this.#effects;
    const calm = isReducedMotion();
    moment.seconds = !view.jumped && view.time >= moment.time ? view.time - moment.time : Infinity;
    moment.time = view.time;
    this.#painter.readLens(this.#lens);
    moment.grid.set(this.#lens.scale, this.#lens.resolution, checkedPositive(this.hudScale, 'hudScale'));

    const shown = withHitsOnce(view);
    this.#noteHits(shown, calm);
    this.#figures.noteSightings(view.events);
    this.#figures.show(view, moment);
    texts.advance(moment.seconds);
    this.#showCaptions(shown);
    texts.layOut(moment.grid, calm);
    this.#marks.draw(view.marks, moment.seconds, moment.grid);
    effects.update(shown);
    this.#painter.shake(effects.impacts.shake.x, effects.impacts.shake.y);
    this.#painter.groups.debug.visible = this.debug;
    if (this.debug) this.#overlay.draw(view, moment.grid, this.#lens.visible);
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
    this.#effects.impacts.play(id, position, options);
  }

  /** Plays a sound, placed in stereo if it has a position. */
  playSound(id: string, position?: Vector): void {
    this.#effects.impacts.playSound(id, position);
  }

  /** Asks `look` about every unit again, in the next `draw`. */
  restyle(): void {
    this.#figures.restyle();
  }

  /** What the last `draw` put on screen for a unit. */
  drawn(id: number): DrawnUnit | undefined {
    return this.#figures.get(id)?.read();
  }

  /** @internal */
  protected partOf(id: number): Part | undefined {
    return this.#figures.get(id)?.part;
  }

  /** @internal Removes all its parts, and frees what it loaded. */
  protected free(): void {
    if (this.#freed) return;
    this.#freed = true;
    this.#painter.shake(0, 0);
    this.#figures.clear();
    this.#effects.destroy();
    for (const group of Object.values(this.#painter.groups)) this.#painter.remove(group);
    this.#sheets.destroy();
  }

  #noteHits(view: View<unknown>, calm: boolean): void {
    for (const event of view.events) {
      if (event.type !== 'DAMAGE') continue;
      if (!calm) this.#figures.struck.add(event.targetId);
      this.#figures.get(event.targetId)?.stopFor(hitStopOf(event, view));
    }
  }

  #showCaptions(view: View<unknown>): void {
    for (const event of view.events) {
      const bar = this.#figures.get(captionedBy(event))?.bar;
      const caption = bar && captionFor(event, this.#showNumber);
      if (caption)
        this.#texts.show(bar.part.x, bar.part.y - bar.clearance * this.#moment.grid.dot, caption, bar);
    }
  }
}
