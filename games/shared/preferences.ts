/** What a player chose last time. A browser may forbid storage: the game then plays without. */
export class Preferences<Shape extends { [Name in keyof Shape]: string | number | boolean }> {
  readonly #game: string;

  constructor(game: string) {
    this.#game = game;
  }

  recall<Name extends keyof Shape & string>(name: Name, fallback: Shape[Name]): Shape[Name] {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(`${this.#game}.${name}`) ?? 'null');
      return typeof value === typeof fallback ? (value as Shape[Name]) : fallback;
    } catch {
      return fallback;
    }
  }

  remember<Name extends keyof Shape & string>(name: Name, value: Shape[Name]): void {
    try {
      localStorage.setItem(`${this.#game}.${name}`, JSON.stringify(value));
    } catch {
      // The choice then lasts until the page is closed.
    }
  }

  /** A secret that is the same in every tab of this browser. A match gives a seat back to whoever shows it. */
  browserKey(): string {
    const secrets = new Preferences<{ key: string }>(this.#game);
    // A page that is served over plain HTTP has no `randomUUID`.
    const fresh = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
      part.toString(16).padStart(8, '0'),
    );
    const key = secrets.recall('key', fresh.join(''));
    secrets.remember('key', key);
    return key;
  }
}
