import type { Vector } from 'hitframe';

export interface Drag {
  /** `offset` is from where the pointer went down, in CSS pixels. */
  move?(offset: Vector, event: PointerEvent): void;
  /** `completed` is false when the browser took the pointer away. */
  end?(completed: boolean): void;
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
    element.addEventListener(type, ({ pointerId }) => {
      drags.get(pointerId)?.drag.end?.(type === 'pointerup');
      drags.delete(pointerId);
    });
  }
}
