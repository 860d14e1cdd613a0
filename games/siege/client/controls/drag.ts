import type { Vector } from 'hitframe';

/** A thumb that stays within this many CSS pixels of where it went down is at rest. */
export const REST_RADIUS = 16;
/** A thumb that rests this long on a button is reading it. */
export const LONG_PRESS_MS = 450;

export interface Drag {
  /** `offset` is from where the pointer went down, in CSS pixels. */
  move?(offset: Vector, event: PointerEvent): void;
  /** `completed` is false when the browser took the pointer away. */
  end?(completed: boolean, event: PointerEvent): void;
}

/** Follows each pointer that goes down on `element`, if `start` takes it. Several can be down at once. */
export function onDrag(element: HTMLElement, start: (event: PointerEvent) => Drag | undefined): void {
  const drags = new Map<number, { drag: Drag; from: Vector }>();
  element.addEventListener('pointerdown', (event) => {
    const drag = start(event);
    if (!drag) return;
    element.setPointerCapture(event.pointerId);
    drags.set(event.pointerId, { drag, from: { x: event.clientX, y: event.clientY } });
  });
  element.addEventListener('pointermove', (event) => {
    const held = drags.get(event.pointerId);
    held?.drag.move?.({ x: event.clientX - held.from.x, y: event.clientY - held.from.y }, event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    element.addEventListener(type, (event) => {
      drags.get(event.pointerId)?.drag.end?.(type === 'pointerup', event);
      drags.delete(event.pointerId);
    });
  }
}
