import type { Size } from '../sheet.js';
import { colourBin } from '../image/pixels.js';
import { type Drawing, forEachVisible } from './drawing.js';

// A strip is the same figure again and again: the right cuts pass between figures, and leave cells that look alike.

const COLOUR_BITS = 2;
const COLOURS = 1 << (3 * COLOUR_BITS);
const LEAST_CELL = 8;
/** Cells that score less are no cells. A figure has more gaps from top to toe than from side to side. */
const LEAST_SCORE = { across: 0.22, down: 0.35 };
/** A cell with less than this share of its neighbour's pixels holds a crumb, and no figure. */
const CRUMB_SHARE = 0.04;
const SQUARE_BONUS = 0.08;

export interface Cells extends Size {
  /** From 0 to about 1. It is 0 for a picture that is one cell. */
  score: number;
}

/** Scores the ways to cut one picture. */
export class CellFinder {
  readonly #across: Profile;
  readonly #down: Profile;

  constructor(picture: Drawing) {
    this.#across = new Profile(picture, true);
    this.#down = new Profile(picture, false);
  }

  /** `rows` is their number, if that is known. */
  best(rows?: number): Cells {
    const height = rows ? this.#down.length / rows : this.#down.bestPitch(LEAST_SCORE.down);
    const width = this.#across.bestPitch(LEAST_SCORE.across, height);
    return { width, height, score: this.score({ width, height }) };
  }

  score({ width, height }: Size): number {
    return width < this.#across.length ? this.#across.score(width) : this.#down.score(height);
  }

  /** 0 if every cut passes between figures, and about 1 if they pass through them. */
  damage({ width, height }: Size): number {
    return Math.max(this.#across.damage(width), this.#down.damage(height));
  }
}

/** A picture summed onto one axis. */
class Profile {
  readonly length: number;
  readonly #mass: Uint32Array;
  /** The pixels of each line that touch one in the line before. */
  readonly #joins: Uint32Array;
  /** For each line, the pixels of each colour in all the lines before it. */
  readonly #colours: Uint32Array;
  readonly #usualJoins: number;

  constructor(picture: Drawing, isAcross: boolean) {
    const { data, width } = picture.art;
    const length = (this.length = isAcross ? picture.width : picture.height);
    const mass = (this.#mass = new Uint32Array(length));
    const joins = (this.#joins = new Uint32Array(length));
    const colours = (this.#colours = new Uint32Array((length + 1) * COLOURS));
    const start = isAcross ? picture.offset.x : picture.offset.y;
    forEachVisible(picture, (x, y, at) => {
      const line = isAcross ? x : y;
      mass[line]++;
      colours[(line + 1) * COLOURS + colourBin(data, at, COLOUR_BITS)]++;
      if (line > start && data[at + 3 - (isAcross ? 4 : width * 4)] > 127) joins[line]++;
    });
    for (let at = COLOURS; at < colours.length; at++) colours[at] += colours[at - COLOURS];
    const total = mass.reduce((sum, count) => sum + count, 0);
    this.#usualJoins = mass.reduce((sum, count, line) => sum + count * joins[line], 0) / total || 1;
  }

  /** The whole length, if no cells score well enough. */
  bestPitch(leastScore: number, otherSide?: number): number {
    const pitches = Array.from({ length: (this.length >> 1) + 1 }, (_, pitch) => pitch).slice(LEAST_CELL);
    const even = pitches.filter((pitch) => this.length % pitch === 0);
    // A strip with gaps between its cells, or one that has lost its margin, does not divide evenly.
    const uneven = pitches.filter(
      (pitch) => this.length % pitch > 0 && this.#cellsInUse(pitch) > 2 && this.damage(pitch) < 0.05,
    );
    const [fit, loose] = [even, uneven].map((list) => this.#bestOf(list, otherSide));
    if (loose && loose.score > Math.max(0.5, (fit?.score ?? 0) + 0.3)) return this.#finest(loose, uneven);
    return fit && fit.score >= leastScore ? this.#finest(fit, pitches) : this.length;
  }

  score(pitch: number): number {
    const cells = this.#cellsInUse(pitch);
    if (cells < 2) return 0;
    let likeness = 0;
    for (let cell = 1; cell < cells; cell++) likeness += this.#likeness((cell - 1) * pitch, pitch);
    return likeness / (cells - 1) - this.damage(pitch);
  }

  damage(pitch: number): number {
    const cuts = this.#cellsInUse(pitch) - 1;
    let joins = 0;
    for (let cut = 1; cut <= cuts; cut++) joins += this.#joins[cut * pitch];
    return cuts > 0 ? joins / cuts / this.#usualJoins : 0;
  }

  #bestOf(pitches: readonly number[], otherSide?: number): { pitch: number; score: number } | undefined {
    return pitches
      .map((pitch) => ({ pitch, score: this.score(pitch) + (pitch === otherSide ? SQUARE_BONUS : 0) }))
      .sort((a, b) => b.score - a.score)[0];
  }

  /** Cells of two figures each look alike too. */
  #finest(best: { pitch: number; score: number }, pitches: readonly number[]): number {
    const isAsGood = (pitch: number): boolean =>
      this.score(pitch) >= best.score * 0.55 && this.damage(pitch) <= this.damage(best.pitch) + 0.12;
    return pitches.find((pitch) => best.pitch % pitch === 0 && isAsGood(pitch)) ?? best.pitch;
  }

  #cellsInUse(pitch: number): number {
    return Math.floor(this.#mass.findLastIndex((count) => count > 0) / pitch) + 1;
  }

  /** Of the cell at `start` and the next: how much of the smaller is in the same place, and of the same colours. */
  #likeness(start: number, pitch: number): number {
    let [first, second, inPlace, inColour] = [0, 0, 0, 0];
    for (let line = start; line < start + pitch; line++) {
      const [a, b] = [this.#mass[line], this.#mass[line + pitch] ?? 0];
      first += a;
      second += b;
      inPlace += Math.min(a, b);
    }
    const [smaller, larger] = [Math.min(first, second), Math.max(first, second)];
    if (smaller <= larger * CRUMB_SHARE) return 0;
    const [from, middle, to] = [0, 1, 2].map((cell) => Math.min(this.length, start + cell * pitch) * COLOURS);
    for (let colour = 0; colour < COLOURS; colour++) {
      const before = this.#colours[middle + colour];
      inColour += Math.min(before - this.#colours[from + colour], this.#colours[to + colour] - before);
    }
    return (inPlace / smaller) * (0.4 + (0.6 * inColour) / smaller) * (smaller / larger) ** 0.25;
  }
}
