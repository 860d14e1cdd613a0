let chosen: boolean | 'system' = 'system';
let preferred: boolean | undefined;

/** Turns all camera shake and flashing off or on. `system`, the default, follows `prefers-reduced-motion`. */
export function setReducedMotion(reduced: boolean | 'system'): void {
  chosen = reduced;
}

export function isReducedMotion(): boolean {
  return chosen === 'system' ? (preferred ??= watchPreference()) : chosen;
}

/** Reading `matches` on every frame would make the browser check its styles each time. */
function watchPreference(): boolean {
  // A worker has no matchMedia.
  const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  query?.addEventListener('change', ({ matches }) => (preferred = matches));
  return query?.matches ?? false;
}
