let chosen: boolean | 'system' = 'system';
let preference: MediaQueryList | undefined;

/** Turns all camera shake and flashing off or on. `system`, the default, follows `prefers-reduced-motion`. */
export function setReducedMotion(reduced: boolean | 'system'): void {
  chosen = reduced;
}

export function isReducedMotion(): boolean {
  if (chosen !== 'system') return chosen;
  // A worker has no matchMedia.
  preference ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return preference?.matches ?? false;
}
