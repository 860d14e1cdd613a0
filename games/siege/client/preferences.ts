interface Preferences {
  name: string;
  champion: string;
  muted: boolean;
  reducedMotion: boolean;
  knowsControls: boolean;
}

/** What the player chose last time, or `fallback`. A browser may forbid storage: the game plays without. */
export function recall<Key extends keyof Preferences>(
  key: Key,
  fallback: Preferences[Key],
): Preferences[Key] {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(`siege.${key}`) ?? 'null');
    return typeof value === typeof fallback ? (value as Preferences[Key]) : fallback;
  } catch {
    return fallback;
  }
}

export function remember<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): void {
  try {
    localStorage.setItem(`siege.${key}`, JSON.stringify(value));
  } catch {
    // The choice then lasts until the page is closed.
  }
}
