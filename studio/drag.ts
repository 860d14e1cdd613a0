/** Calls `move` as the pointer that went down moves, until it lifts. It outlives a redraw of what was pressed. */
export function drag(down: PointerEvent, move: (event: PointerEvent) => void): void {
  if (down.button > 1) return;
  down.stopPropagation();
  const stop = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: typeof move): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
      signal: stop.signal,
    });
  listen('pointermove', move);
  listen('pointerup', () => stop.abort());
  listen('pointercancel', () => stop.abort());
}
