export const SLOTS = ['sword', 'bow', 'dodge', 'raise'] as const;
export type Slot = (typeof SLOTS)[number];

const KEYS: Partial<Record<string, Slot>> = {
  KeyJ: 'sword',
  KeyK: 'bow',
  KeyL: 'dodge',
  Space: 'dodge',
  KeyE: 'raise',
};
const MOUSE: Partial<Record<number, Slot>> = { 0: 'sword', 2: 'bow' };
/** By a standard gamepad's index: A, B, X, Y, then the bumpers and the triggers. */
const PAD: Slot[] = ['dodge', 'raise', 'sword', 'bow', 'dodge', 'sword', 'bow', 'sword'];
const START = 9;

export type Device = 'keys' | 'mouse' | 'pad' | 'touch';

function gamepads(): Gamepad[] {
  // A page on plain HTTP may have no such call.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** Which of the hero's four buttons are down, on whatever the player has in hand. */
export class Buttons {
  /** What last pressed one. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** The mouse's place in the window. */
  pointer = { x: 0, y: 0 };

  /** By what holds it down. */
  readonly #held = new Map<string, Slot>();
  readonly #onStart: () => void;
  #pressed: Slot[] = [];
  #startWasDown = false;

  /** `onStart` hears Enter, and a gamepad's Start. */
  constructor(canvas: HTMLElement, onStart: () => void) {
    this.#onStart = onStart;
    addEventListener('keydown', (event) => {
      const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
      const isForField = target instanceof HTMLInputElement && target.type === 'text';
      const isForButton =
        target !== document.body &&
        (code === 'Space' || code === 'Enter') &&
        !(target instanceof HTMLInputElement);
      if (ctrlKey || metaKey || altKey || isForButton) return;
      if (code === 'Enter' && !repeat) onStart();
      const slot = KEYS[code];
      if (!slot || isForField) return;
      event.preventDefault();
      // One who fights with the mouse dodges and raises with the other hand.
      const keepsMouse = this.device === 'mouse' && (slot === 'dodge' || slot === 'raise');
      if (!repeat) this.#press(code, slot, keepsMouse ? 'mouse' : 'keys');
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    addEventListener('mousemove', ({ clientX, clientY }) => (this.pointer = { x: clientX, y: clientY }));
    // Pointer events tell of the first mouse button alone.
    let lastClicked: EventTarget | null = null;
    addEventListener('mousedown', ({ button, target, detail }) => {
      // The second half of a double click on a button that has gone is no swing.
      const isStray = detail === 2 && target !== lastClicked;
      lastClicked = target;
      if (target === canvas && !isStray) this.#press(`mouse ${button}`, MOUSE[button], 'mouse');
    });
    addEventListener('mouseup', ({ button }) => this.#held.delete(`mouse ${button}`));
    canvas.addEventListener('pointerdown', (event) => {
      if (event.pointerType === 'mouse') return;
      // Or a tap would be a click as well.
      event.preventDefault();
      this.device = 'touch';
    });
    addEventListener('contextmenu', (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  /** Makes an element on screen one of the buttons. */
  attach(element: HTMLElement, slot: Slot): void {
    element.addEventListener('pointerdown', ({ pointerId, pointerType }) => {
      element.setPointerCapture(pointerId);
      this.#press(`pointer ${pointerId}`, slot, pointerType === 'mouse' ? 'keys' : 'touch');
    });
    for (const end of ['pointerup', 'pointercancel'] as const)
      element.addEventListener(end, ({ pointerId }) => this.#held.delete(`pointer ${pointerId}`));
  }

  isDown(slot: Slot): boolean {
    return [...this.#held.values()].includes(slot);
  }

  /** The presses since the last call, even those that began and ended between two frames. */
  takePresses(): Slot[] {
    const pads = gamepads();
    const isPressed = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    PAD.forEach((slot, index) => {
      if (!isPressed(index)) this.#held.delete(`pad ${index}`);
      else if (!this.#held.has(`pad ${index}`)) this.#press(`pad ${index}`, slot, 'pad');
    });
    if (isPressed(START) && !this.#startWasDown) {
      this.device = 'pad';
      this.#onStart();
    }
    this.#startWasDown = isPressed(START);
    return this.#pressed.splice(0);
  }

  #press(by: string, slot: Slot | undefined, device: Device): void {
    if (!slot) return;
    this.device = device;
    this.#held.set(by, slot);
    this.#pressed.push(slot);
  }
}
