import { Container } from 'pixi.js';
import type { PixelGrid } from '../pixel-grid.js';
import { GlyphLine } from './glyph-line.js';
import type { Glyphs } from './glyphs.js';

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
  readonly container = new Container<Floater>({ label: 'numbers' });
  private readonly glyphs: Glyphs;
  private shown = 0;

  constructor(glyphs: Glyphs) {
    this.glyphs = glyphs;
  }

  /** The text appears at the next `layOut`. */
  show(x: number, y: number, { text, color, size, pops }: Caption): void {
    const floater = this.take();
    floater.write(text);
    floater.start.x = x;
    floater.start.y = y;
    floater.tint = color;
    floater.size = size;
    floater.pops = pops;
    floater.age = 0;
    floater.drift = DRIFTS[this.shown++ % DRIFTS.length];
    floater.visible = true;
  }

  advance(seconds: number): void {
    for (const floater of this.container.children) {
      floater.age += seconds;
      if (floater.age >= LIFETIME) floater.visible = false;
    }
  }

  layOut(grid: PixelGrid, reducedMotion: boolean): void {
    for (const floater of this.container.children) {
      if (!floater.visible) continue;
      const { start, age, drift, size } = floater;
      const left = 1 - age / LIFETIME;
      const travelled = 1 - left * left * left;
      const pop = floater.pops && age < POP_SECONDS && !reducedMotion ? 1 : 0;
      floater.scale.set((size + pop) * grid.dot);
      floater.x = grid.snap(start.x + drift * (0.4 + 0.6 * travelled) * grid.dot);
      floater.y = grid.snap(start.y - RISE * travelled * grid.dot);
      floater.alpha = Math.min(1, left * 3);
    }
  }

  /** An idle text, a new one or the oldest, moved to the front. So the children stay in order of age. */
  private take(): Floater {
    const { children } = this.container;
    const reuse = children.length === CAPACITY || children[0]?.visible === false;
    return this.container.addChild(reuse ? children[0] : new Floater(this.glyphs));
  }
}
