/** A second click this soon and this near is half of a double click. */
const MILLISECONDS = 350;
const PIXELS = 16;

/**
 * Makes a double click one action, so that it never reaches the control that its first half uncovered.
 * Only a label, or a control of the class `repeats`, takes both halves.
 */
export function ignoreDoubleClicks(): void {
  let last: { event: MouseEvent; repeater: Element | null } | undefined;
  const judge = (event: MouseEvent): void => {
    // A click that a key made has no count, and no place.
    if (event.detail === 0) return;
    const repeater = (event.target as Element).closest('label, .repeats');
    const isSecond =
      last !== undefined &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < PIXELS &&
      (event.detail > 1 || event.timeStamp - last.event.timeStamp < MILLISECONDS);
    if (isSecond && !(repeater && repeater === last?.repeater)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, repeater };
  };
  addEventListener('click', judge, { capture: true });
}
