import type { Painter } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { GlyphLine } from './glyph-line.js';

const CAPACITY = 96;
const LIFETIME = 0.9;
const POP_SECONDS = 0.07;
/** In dots. */
const RISE = 26;
/** Texts take these sideways drifts in turn, in dots, so that quick hits on one unit stay legible. */
const DRIFTS = [-14, 18, -30, 34, 2];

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

  /** The text appears at the next `layOut`. */
  show(x: number, y: number, { text, color, size, pops }: Caption): void {
    const floater = this.take();
    floater.write(text, color);
    floater.start.x = x;
    floater.start.y = y;
    floater.size = size;
    floater.pops = pops;
    floater.age = 0;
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
    for (const floater of this.floaters) {
      if (!floater.part.visible) continue;
      const { part, start, age, drift, size } = floater;
      const left = 1 - age / LIFETIME;
      const travelled = 1 - left * left * left;
      const pop = floater.pops && age < POP_SECONDS && !reducedMotion ? 1 : 0;
      const scale = (size + pop) * grid.dot;
      this.painter.setScale(part, scale, scale);
      part.x = grid.snap(start.x + drift * (0.4 + 0.6 * travelled) * grid.dot);
      part.y = grid.snap(start.y - RISE * travelled * grid.dot);
      part.alpha = Math.min(1, left * 3);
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
