import type { Vector } from 'hitframe';

/** A rectangle, by its top-left corner. */
export interface Box extends Vector {
  width: number;
  height: number;
}

/** The board with the heads of its back row, in art pixels. */
const BOARD: Box = { x: -424, y: -232, width: 848, height: 444 };
/** One side's hexes and a little more. */
const SIDE_WIDTH = 380;
/** Below this zoom, a hex is too small for a finger, and the camera shows a part of the board. */
const CRAMPED = 0.56;
const GLIDE_RATE = 9;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
const zoomToFit = (subject: Box, opening: Box): number =>
  Math.max(1 / 16, Math.min(opening.width / subject.width, opening.height / subject.height));

function around(feet: readonly Vector[]): Box {
  const [xs, ys] = [feet.map(({ x }) => x), feet.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 44, Math.min(...ys) - 110];
  return { x, y, width: Math.max(...xs) + 44 - x, height: Math.max(...ys) + 40 - y };
}

/** Frames the board in the opening that the HUD leaves. Its points are art pixels, and the page's are CSS pixels. */
export class Camera {
  zoom = 1;
  /** Where the middle of the board is on the page. */
  readonly origin: Vector = { x: 0, y: 0 };
  /** The zoom that it is gliding to. */
  restingZoom = 1;
  /** How far it may pan to either side. It is 0 while the whole board is in view. */
  panLimit = 0;
  #pan = -Infinity;
  #isPlaced = false;

  /** The x that it looks at, when it cannot show the whole board. It stops at the board's ends. */
  get pan(): number {
    return clamp(this.#pan, -this.panLimit, this.panLimit);
  }

  set pan(x: number) {
    this.#pan = x;
  }

  toPage({ x, y }: Vector): Vector {
    return { x: this.origin.x + x * this.zoom, y: this.origin.y + y * this.zoom };
  }

  toBoard({ x, y }: Vector): Vector {
    return { x: (x - this.origin.x) / this.zoom, y: (y - this.origin.y) / this.zoom };
  }

  /** Glides for that long. In a cramped opening it follows `action`, or without any it shows one side. */
  update(seconds: number, opening: Box, pixelRatio: number, action?: readonly Vector[]): void {
    const close = action ? around(action) : { ...BOARD, width: SIDE_WIDTH };
    const wholeFit = zoomToFit(BOARD, opening);
    // Hiding a side from the player who is placing must gain enough to be worth it.
    const isCramped =
      wholeFit < CRAMPED && (action !== undefined || zoomToFit(close, opening) > 1.3 * wholeFit);
    const subject = isCramped ? close : BOARD;
    const fit = Math.min(zoomToFit(subject, opening), isCramped ? 1 : Infinity);
    // A whole number of device pixels to an art pixel is crispest, and worth a little room.
    const whole = Math.floor(fit * pixelRatio) / pixelRatio;
    const zoom = (this.restingZoom = whole > 0.88 * fit ? whole : Math.floor(fit * 64) / 64);

    this.panLimit = action || !isCramped ? 0 : Math.max(0, (BOARD.width - opening.width / zoom) / 2);
    const middle = {
      x: action ? subject.x + subject.width / 2 : this.pan,
      y: subject.y + subject.height / 2,
    };
    const origin = {
      x: opening.x + opening.width / 2 - middle.x * zoom,
      y: opening.y + opening.height / 2 - middle.y * zoom,
    };
    const kept = this.#isPlaced ? Math.exp(-GLIDE_RATE * seconds) : 0;
    const glide = (from: number, to: number, near: number): number =>
      Math.abs(from - to) < near ? to : to + (from - to) * kept;
    this.zoom = glide(this.zoom, zoom, 0.001);
    this.origin.x = glide(this.origin.x, origin.x, 0.5);
    this.origin.y = glide(this.origin.y, origin.y, 0.5);
    this.#isPlaced = true;
  }
}
