import type { Container } from 'pixi.js';

/** Catches a container that is passed bare, or not at all. */
export function requireContainer(owner: string, options: { container: Container }): void {
  if (typeof options?.container?.addChild === 'function') return;
  throw new TypeError(`new ${owner} takes { container }: the Pixi container to draw in`);
}
