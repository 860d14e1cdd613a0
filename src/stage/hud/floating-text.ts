import type { Painter } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { GlyphLine } from './glyph-line.js';
import { GLYPH_HEIGHT } from './glyphs.js';

const CAPACITY = 96;
const LIFETIME = 0.9;
const POP_SECONDS = 0.07;
/** In dots. */
const RISE = 26;
/** Texts take these sideways drifts in turn, in dots, so that quick hits on one unit stay legible. */
const DRIFTS = [-14, 18, -30, 34, 2];
/** Two texts on one line that are nearer than this, in dots, would read as one. */
const SPACE = 10;

export interface Caption {
  text: string;
  color: number;
  /** Dots for each pixel of the font. */
  size: number;
  /** Whether it is larger for its first moment. */
  pops: boolean;
}

class Floater extends GlyphLine {
  readonly start = { x: 0, y: 0 };
  age = 0;
  drift = 0;
  size = 1;
  pops = false;
  owner: object | undefined;
  /** In dots: how far newer texts have pushed it up, and its box as last laid out, from `start`. */
  lift = 0;
  middle = 0;
  reach = 0;
  bottom = 0;
  height = 0;

  overlaps(other: Floater, dot: number): boolean {
    const apart = Math.abs((this.start.x - other.start.x) / dot + this.middle - other.middle);
    const above = this.above(other, dot);
    return apart < this.reach + other.reach + SPACE && above < other.height - 1e-6 && above > -this.height;
  }

  /** From the other's bottom edge up to its own, in dots. */
  above(other: Floater, dot: number): number {
    return (other.start.y - this.start.y) / dot + this.bottom - other.bottom;
  }
}

/** Numbers and words that rise and fade. The pool is bounded, and recycles the oldest. */
export class FloatingText {
  private readonly painter: Painter;
  /** In order of age. */
  private readonly floaters: Floater[] = [];
  private shown = 0;

  constructor(painter: Painter) {
    this.painter = painter;
  }

  /** The text appears at the next `layOut`. Those of one `owner` keep clear of each other. */
  show(x: number, y: number, { text, color, size, pops }: Caption, owner?: object): void {
    const floater = this.take();
    floater.write(text, color);
    floater.start.x = x;
    floater.start.y = y;
    floater.size = size;
    floater.pops = pops;
    floater.owner = owner;
    floater.age = floater.lift = 0;
    floater.drift = DRIFTS[this.shown++ % DRIFTS.length];
    floater.part.visible = true;
  }

  advance(seconds: number): void {
    for (const floater of this.floaters) {
      floater.age += seconds;
      if (floater.age >= LIFETIME) floater.part.visible = false;
    }
  }

  layOut(grid: PixelGrid, reducedMotion: boolean): void {
    for (let nth = this.floaters.length - 1; nth >= 0; nth--) {
      const floater = this.floaters[nth];
      if (!floater.part.visible) continue;
      const { part, start, age, drift, size } = floater;
      const left = 1 - age / LIFETIME;
      const travelled = 1 - left * left * left;
      const pop = floater.pops && age < POP_SECONDS && !reducedMotion ? 1 : 0;
      const scale = (size + pop) * grid.dot;
      this.painter.setScale(part, scale, scale);
      floater.middle = drift * (0.4 + 0.6 * travelled);
      floater.reach = floater.halfWidth * (size + pop);
      floater.bottom = RISE * travelled + floater.lift;
      floater.height = GLYPH_HEIGHT * (size + pop);
      if (floater.owner) this.makeWay(nth, grid.dot);
      part.x = grid.snap(start.x + floater.middle * grid.dot);
      part.y = grid.snap(start.y - floater.bottom * grid.dot);
      part.alpha = Math.min(1, left * 3);
    }
  }

  /** Lifts a text over the newer ones of its owner. */
  private makeWay(nth: number, dot: number): void {
    const { floaters } = this;
    const floater = floaters[nth];
    for (let newer = nth + 1; newer < floaters.length; newer++) {
      const other = floaters[newer];
      if (other.owner !== floater.owner || !floater.overlaps(other, dot)) continue;
      const push = other.height - floater.above(other, dot);
      floater.lift += push;
      floater.bottom += push;
      // Up there it may meet one that it was clear of.
      newer = nth;
    }
  }

  /** An idle text, a new one or the oldest, moved to the front. */
  private take(): Floater {
    const { floaters, painter } = this;
    const reuse = floaters.length === CAPACITY || floaters[0]?.part.visible === false;
    const floater = reuse ? floaters.shift()! : new Floater(painter, painter.groups.numbers);
    floaters.push(floater);
    painter.restack(floater.part, 'front');
    return floater;
  }
}
