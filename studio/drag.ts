/** Calls `move` as the pointer that went down moves, until it lifts. It outlives a redraw of what was pressed. */
export function drag(down: PointerEvent, move: (event: PointerEvent) => void): void {
  if (down.button > 1) return;
  down.stopPropagation();
  // A touch, unlike a click, would leave a field open with its text of before the drag.
  document.querySelector<HTMLElement>('input:focus')?.blur();
  const stop = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: typeof move): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
      signal: stop.signal,
    });
  // The lift goes unheard if a menu or another window takes it.
  listen('pointermove', (event) => (event.buttons === 0 ? stop.abort() : move(event)));
  listen('pointerup', () => stop.abort());
  listen('pointercancel', () => stop.abort());
}
