import type { Frame } from './art.js';
import type { Brush, Pose, Poses } from './surface.js';

/** Each corner has an x and a y in one array, and packed texture coordinates and a colour in the other. */
export const QUAD_WORDS = 8;
const MIN_CAPACITY = 256;
const DRAWS_BEFORE_SHRINKING = 300;

/**
 * The quads of one atlas and blend mode, written afresh for each drawn frame, ready for one draw call.
 * Instances would be half the bytes, but save no time, and take twelve times as long to draw in software.
 */
export class QuadList implements Brush {
  /** Both arrays are replaced when the list grows or shrinks. */
  corners = new Float32Array(MIN_CAPACITY * QUAD_WORDS);
  /** Rewritten only when a quad's frame or colour differs from the last in its place, which sets `repainted`. */
  paint = new Int32Array(MIN_CAPACITY * QUAD_WORDS);
  repainted = false;
  count = 0;
  readonly #frames: (Frame | undefined)[] = [];
  #colors = new Int32Array(MIN_CAPACITY);
  #sparseDraws = 0;

  add(frame: Frame, { x, y, cos, sin, color }: Pose): void {
    const quad = this.#reserve(1);
    if (this.#frames[quad] !== frame || this.#colors[quad] !== color) this.#repaint(quad, frame, color);

    const at = quad * QUAD_WORDS;
    const corners = this.corners;
    const { left, top, right, bottom } = frame;
    const topX = x - top * sin;
    const topY = y + top * cos;
    const bottomX = x - bottom * sin;
    const bottomY = y + bottom * cos;
    corners[at] = topX + left * cos;
    corners[at + 1] = topY + left * sin;
    corners[at + 2] = topX + right * cos;
    corners[at + 3] = topY + right * sin;
    corners[at + 4] = bottomX + right * cos;
    corners[at + 5] = bottomY + right * sin;
    corners[at + 6] = bottomX + left * cos;
    corners[at + 7] = bottomY + left * sin;
  }

  addRun(frame: Frame, scale: number, poses: Poses, first: number, end: number): void {
    const { x, y, lift, headingX, headingY, color } = poses;
    const shift = this.#reserve(end - first) - first;
    for (let row = this.#findStale(frame, color, first, end, shift); row < end;) {
      this.#repaint(row + shift, frame, color[row]);
      row = this.#findStale(frame, color, row + 1, end, shift);
    }
    const { corners } = this;
    const { left, top, right, bottom } = frame;
    for (let row = first, at = (first + shift) * QUAD_WORDS; row < end; row++, at += QUAD_WORDS) {
      const cos = scale * headingX[row];
      const sin = scale * headingY[row];
      const pivotX = x[row];
      const pivotY = y[row] - lift[row];
      // As in `add`. Called from here, a shared function would read the frame again for each row.
      const topX = pivotX - top * sin;
      const topY = pivotY + top * cos;
      const bottomX = pivotX - bottom * sin;
      const bottomY = pivotY + bottom * cos;
      corners[at] = topX + left * cos;
      corners[at + 1] = topY + left * sin;
      corners[at + 2] = topX + right * cos;
      corners[at + 3] = topY + right * sin;
      corners[at + 4] = bottomX + right * cos;
      corners[at + 5] = bottomY + right * sin;
      corners[at + 6] = bottomX + left * cos;
      corners[at + 7] = bottomY + left * sin;
    }
  }

  /** Call it once the quads have been drawn. */
  restart(): void {
    // Only so much was uploaded, so what lies beyond must count as unpainted.
    this.#frames.fill(undefined, this.count);
    const capacity = this.#colors.length;
    const sparse = capacity > MIN_CAPACITY && this.count * 8 < capacity;
    this.#sparseDraws = sparse ? this.#sparseDraws + 1 : 0;
    this.count = 0;
    this.repainted = false;
    if (this.#sparseDraws >= DRAWS_BEFORE_SHRINKING) this.#resize(capacity / 2);
  }

  /** Returns the first of so many new quads. */
  #reserve(quads: number): number {
    const first = this.count;
    while (first + quads > this.#colors.length) this.#resize(2 * this.#colors.length);
    this.count += quads;
    return first;
  }

  /** The first row whose quad, `shift` further on, has another frame or colour. */
  #findStale(frame: Frame, color: Int32Array, first: number, end: number, shift: number): number {
    const frames = this.#frames;
    const colors = this.#colors;
    let row = first;
    while (row < end && frames[row + shift] === frame && colors[row + shift] === color[row]) row++;
    return row;
  }

  #repaint(quad: number, frame: Frame, color: number): void {
    const paint = this.paint;
    const at = quad * QUAD_WORDS;
    paint[at] = frame.uv0;
    paint[at + 2] = frame.uv1;
    paint[at + 4] = frame.uv2;
    paint[at + 6] = frame.uv3;
    paint[at + 1] = paint[at + 3] = paint[at + 5] = paint[at + 7] = color;
    this.#frames[quad] = frame;
    this.#colors[quad] = color;
    this.repainted = true;
  }

  #resize(capacity: number): void {
    const count = this.count;
    const corners = this.corners.subarray(0, count * QUAD_WORDS);
    const paint = this.paint.subarray(0, count * QUAD_WORDS);
    const colors = this.#colors.subarray(0, count);
    this.corners = new Float32Array(capacity * QUAD_WORDS);
    this.corners.set(corners);
    this.paint = new Int32Array(capacity * QUAD_WORDS);
    this.paint.set(paint);
    this.#colors = new Int32Array(capacity);
    this.#colors.set(colors);
    this.#frames.length = count;
  }
}

/** Fills an index buffer with two triangles for each quad. */
export function indexQuads<Indices extends Uint16Array | Uint32Array>(indices: Indices): Indices {
  const triangles = [0, 1, 2, 0, 2, 3];
  for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + triangles[at % 6];
  return indices;
}
