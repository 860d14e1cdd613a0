import * as z from 'zod/mini';

const KEY = 'hex-battle';
const VERSION = 1;

export const SPEEDS = [1, 2, 4, 0.25];

const savedRound = z.object({
  stars: z.catch(z.int().check(z.minimum(0), z.maximum(3)), 0),
  /** A creature's side is that of its hex. */
  army: z.catch(z.array(z.object({ creature: z.string(), column: z.int(), row: z.int() })), () => []),
});

/** A field that is damaged or missing takes its default, and the others are kept. */
const savedGame = z.object({
  version: z.literal(VERSION),
  /** The id of the round on the board. */
  round: z.catch(z.string(), ''),
  rounds: z.catch(z.record(z.string(), z.catch(z.optional(savedRound), undefined)), () => ({})),
  sound: z.catch(z.boolean(), true),
  /** Until the player chooses, it follows the system's own setting. */
  reducedMotion: z.catch(z.optional(z.boolean()), undefined),
  speed: z.catch(z.literal(SPEEDS), 1),
});
const laterGame = z.object({ version: z.int().check(z.gt(VERSION)) });

export type SavedGame = z.infer<typeof savedGame>;
export type SavedRound = z.infer<typeof savedRound>;
export type Store = Pick<Storage, 'getItem' | 'setItem'>;

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** What outlasts a reload. Where it cannot be stored, it lasts as long as the page. */
export class Progress {
  /** False if the browser refuses storage, or holds the save of a later version, which is left alone. */
  isKept = true;
  #saved: SavedGame = savedGame.parse({ version: VERSION });
  readonly #store: () => Store;

  /** `store` is a function, because even naming `localStorage` may throw. */
  constructor(store: () => Store) {
    this.#store = store;
    this.refresh();
  }

  get saved(): Readonly<SavedGame> {
    return this.#saved;
  }

  /** It reads before it writes, so as to keep what another tab has won meanwhile. */
  change(edit: (saved: SavedGame) => void): void {
    this.refresh();
    edit(this.#saved);
    try {
      if (this.isKept) this.#store().setItem(KEY, JSON.stringify(this.#saved));
    } catch {
      this.isKept = false;
    }
  }

  /** Takes up what is stored now. */
  refresh(): void {
    if (!this.isKept) return;
    try {
      const stored = parseJson(this.#store().getItem(KEY));
      this.#saved = savedGame.safeParse(stored).data ?? this.#saved;
      this.isKept = !laterGame.safeParse(stored).success;
    } catch {
      this.isKept = false;
    }
  }
}
