import { checkedPositive, refuse } from '../base/index.js';
import type { Vector } from '../collision/index.js';
import type { Order } from '../combat/index.js';

export interface SteerInputOptions {
  /** The element in which a finger or a pen starts a stick. Give it `touch-action: none`. */
  touchArea?: EventTarget;
  /** CSS pixels of drag for full speed. Default 48. */
  touchRadius?: number;
  /** The share of a stick's travel that counts as rest. Default 0.2. */
  deadZone?: number;
}

const KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
};
const CODES = new Set(Object.values(KEYS).flat());
const TAKES_NO_LETTERS = new Set(['button', 'checkbox', 'radio', 'range', 'reset', 'submit']);

/** Turns WASD, the arrow keys, a gamepad and a touch stick into a `steer`. It has no loop: `read` it once a frame. */
export class SteerInput {
  readonly #held = new Set<string>();
  readonly #listening = new AbortController();
  readonly #touchRadius: number;
  readonly #deadZone: number;
  #finger: { id: number; origin: Vector; offset: Vector } | undefined;

  constructor({ touchArea, touchRadius = 48, deadZone = 0.2 }: SteerInputOptions = {}) {
    if (!(deadZone >= 0 && deadZone < 1)) refuse('deadZone', 'at least 0 and under 1', deadZone);
    this.#touchRadius = checkedPositive(touchRadius, 'touchRadius');
    this.#deadZone = deadZone;
    const { signal } = this.#listening;
    const lift = ({ pointerId }: PointerEvent): void => {
      if (pointerId === this.#finger?.id) this.#finger = undefined;
    };
    // What ends a press is caught on its way down, where no other listener can stop it.
    const first = { signal, capture: true };
    window.addEventListener('keydown', (event) => this.#press(event), { signal });
    window.addEventListener('keyup', ({ code }) => this.#held.delete(code), first);
    window.addEventListener('blur', () => this.#releaseAll(), { signal });
    touchArea?.addEventListener('pointerdown', (event) => this.#touch(event as PointerEvent), { signal });
    window.addEventListener('pointermove', (event) => this.#drag(event), first);
    window.addEventListener('pointerup', lift, first);
    window.addEventListener('pointercancel', lift, first);
  }

  /** For drawing, while a finger is down: the stick's centre in the window, and its knob from there, in CSS pixels. */
  get touchStick(): { readonly origin: Readonly<Vector>; readonly offset: Readonly<Vector> } | undefined {
    return this.#finger && { origin: this.#finger.origin, offset: this.#finger.offset };
  }

  /** Keys outrank a finger, and that a gamepad. `aim` is there only while a right stick is pushed. */
  read(): Extract<Order, { type: 'steer' }> {
    const direction = this.#keyDirection() ?? this.#touchDirection() ?? this.#padStick(0) ?? { x: 0, y: 0 };
    const aim = this.#padStick(2);
    return aim ? { type: 'steer', direction, aim } : { type: 'steer', direction };
  }

  destroy(): void {
    this.#listening.abort();
    this.#releaseAll();
  }

  #releaseAll(): void {
    this.#held.clear();
    this.#finger = undefined;
  }

  #press(event: KeyboardEvent): void {
    // macOS sends no keyup while Command is down.
    if (event.metaKey) return this.#held.clear();
    if (!CODES.has(event.code) || event.ctrlKey || event.altKey || belongsToField(event)) return;
    event.preventDefault();
    this.#held.add(event.code);
  }

  #touch({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
    if (pointerType === 'mouse') return;
    this.#finger ??= { id: pointerId, origin: { x: clientX, y: clientY }, offset: { x: 0, y: 0 } };
  }

  /** The centre trails a finger that goes past the rim, so that turning back takes no longer drag. */
  #drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = this.#finger;
    if (pointerId !== finger?.id) return;
    const [x, y] = [clientX - finger.origin.x, clientY - finger.origin.y];
    const share = Math.min(1, this.#touchRadius / Math.hypot(x, y));
    finger.offset = { x: x * share, y: y * share };
    finger.origin = { x: clientX - finger.offset.x, y: clientY - finger.offset.y };
  }

  #keyDirection(): Vector | undefined {
    const down = (codes: string[]): number => Number(codes.some((code) => this.#held.has(code)));
    return this.#tilt(down(KEYS.right) - down(KEYS.left), down(KEYS.down) - down(KEYS.up));
  }

  #touchDirection(): Vector | undefined {
    const offset = this.#finger?.offset;
    return offset && this.#tilt(offset.x / this.#touchRadius, offset.y / this.#touchRadius);
  }

  #padStick(axis: number): Vector | undefined {
    for (const pad of gamepads()) {
      // Other layouts may have a trigger there, which rests at -1.
      if (!pad || (axis > 0 && pad.mapping !== 'standard')) continue;
      const tilt = this.#tilt(pad.axes[axis] ?? 0, pad.axes[axis + 1] ?? 0);
      if (tilt) return tilt;
    }
    return undefined;
  }

  /** Its length grows from 0 at the edge of the dead zone to 1 at the rim. */
  #tilt(x: number, y: number): Vector | undefined {
    const length = Math.hypot(x, y);
    if (!(length > this.#deadZone)) return undefined;
    const scale = Math.min(1, (length - this.#deadZone) / (1 - this.#deadZone)) / length;
    return { x: x * scale, y: y * scale };
  }
}

function belongsToField(event: KeyboardEvent): boolean {
  const { tagName, type = '', isContentEditable } = event.composedPath()[0] as Partial<HTMLInputElement>;
  if (tagName === 'INPUT') return !TAKES_NO_LETTERS.has(type) || event.code.startsWith('Arrow');
  return tagName === 'TEXTAREA' || tagName === 'SELECT' || isContentEditable === true;
}

/** A page on plain HTTP may lack the call, and a frame may be forbidden it. */
function gamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
