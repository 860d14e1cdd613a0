type Child = Node | string;

/** Makes an element. Strings become text nodes, so a player's name is never read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = el('button', className, ...children);
  element.type = 'button';
  element.addEventListener('click', onClick);
  // A clicked button must not take the focus, or the space bar would press it again in mid-fight.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}

/** Names an element for screen readers and for the browser's own tooltip. */
export function named<Target extends HTMLElement>(name: string, element: Target): Target {
  element.title = name;
  element.setAttribute('aria-label', name);
  return element;
}

export function slider(
  name: string,
  range: { min: number; max: number; step: number | 'any' },
): HTMLInputElement {
  const input = Object.assign(el('input'), { type: 'range', ariaLabel: name });
  for (const [limit, value] of Object.entries(range)) input.setAttribute(limit, String(value));
  return input;
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = Object.assign(el('input'), { type: 'checkbox', checked });
  input.addEventListener('change', () => onChange(input.checked));
  return el('label', 'switch', input, label);
}

// The HUD calls these every frame. They write only on a change, so a quiet frame costs no layout.

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setShown(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown;
}

/** Sets the style sheet's `--fill`, from 0 to 1. */
export function setFill(element: HTMLElement, fraction: number): void {
  const value = Math.min(1, Math.max(0, fraction || 0)).toFixed(3);
  if (element.style.getPropertyValue('--fill') !== value) element.style.setProperty('--fill', value);
}

/** Whether a key press belongs to a form field rather than to the game. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** The key's lower-case name. On a layout without Latin letters, that of the QWERTY key in its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  const foreign = key.length === 1 && key > '~' && code.startsWith('Key');
  return (foreign ? code.slice(3) : key).toLowerCase();
}

/** Calls `action` when the key is pressed on its own, outside a form field. `name` is as `keyName` gives it. */
export function onKey(name: string, action: () => void, { repeats = false } = {}): void {
  addEventListener('keydown', (event) => {
    if (keyName(event) !== name || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (repeats || !event.repeat) action();
  });
}

export function link(className: string, href: string, text: string): HTMLElement {
  return Object.assign(el('a', className, text), { href });
}

/** Calls `draw` before each paint with the seconds since the last, until it throws. A hidden tab is not painted. */
export function everyFrame(draw: (deltaSeconds: number) => void, onError: (error: unknown) => void): void {
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    try {
      draw((now - (last ?? now)) / 1000);
      last = now;
      requestAnimationFrame(frame);
    } catch (error) {
      onError(error);
    }
  });
}
