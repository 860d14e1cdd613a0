import type { Vector } from 'hitframe';
import type { Container } from 'pixi.js';

/** What a tab draws on the canvas. Its origin goes in the middle. */
export interface Tab {
  readonly container: Container;
  /** The room it needs, in art pixels. */
  readonly size: { width: number; height: number };
  readonly shake: Readonly<Vector>;
  update(seconds: number): void;
}

export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
