type Child = Node | string;

/** Strings become text nodes, so a player's name is never read as markup. */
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

export function button(text: string, onClick: () => void, className = ''): HTMLButtonElement {
  const element = el('button', `button ${className}`, text);
  element.addEventListener('click', onClick);
  // It must not take the focus, or the space bar would press it again in mid-fight.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets the style sheet's `--fill`, from 0 to 1. */
export function setFill(element: HTMLElement, share: number): void {
  element.style.setProperty('--fill', Math.min(1, Math.max(0, share)).toFixed(3));
}

/** Covers the game with a heading and what follows it. There is one such screen at a time. */
export function showScreen(title: string, ...children: Child[]): void {
  const screen = document.getElementById('screen')!;
  screen.replaceChildren(el('h1', '', title), ...children);
  screen.hidden = false;
}

export function hideScreen(): void {
  const screen = document.getElementById('screen')!;
  screen.replaceChildren();
  screen.hidden = true;
}

/** The screen's highlighted choice. */
export function primaryButton(): HTMLElement | null {
  return document.querySelector('#screen .primary');
}
