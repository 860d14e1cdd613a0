interface Preferences {
  name: string;
  champion: string;
  muted: boolean;
  reducedMotion: boolean;
  knowsControls: boolean;
  key: string;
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

/** A secret that is the same in every tab of this browser. A match gives a seat back to whoever shows it. */
export function browserKey(): string {
  // A page that is served over plain HTTP has no `randomUUID`.
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  );
  const key = recall('key', fresh.join(''));
  remember('key', key);
  return key;
}
