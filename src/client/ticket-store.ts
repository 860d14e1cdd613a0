import type { Ticket } from './matchmaking.js';

export interface TicketStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Keeps tickets across a page reload. Storage may be missing, full or forbidden: the game then plays without. */
export class TicketStore {
  readonly #given: TicketStorage | null | undefined;

  constructor(storage: TicketStorage | null | undefined) {
    this.#given = storage;
  }

  load(roomId: string): Ticket | undefined {
    return this.#use(
      roomId,
      (storage, key) => (JSON.parse(storage.getItem(key) ?? 'null') as Ticket | null) ?? undefined,
    );
  }

  save(ticket: Ticket): void {
    this.#use(ticket.roomId, (storage, key) => storage.setItem(key, JSON.stringify(ticket)));
  }

  forget(roomId: string): void {
    this.#use(roomId, (storage, key) => storage.removeItem(key));
  }

  #use<Result>(roomId: string, action: (storage: TicketStorage, key: string) => Result): Result | undefined {
    try {
      // Newer Node has a sessionStorage too, but there it would hand one client's seat to the next.
      const fallback = typeof window === 'undefined' ? null : window.sessionStorage;
      const storage = this.#given === undefined ? fallback : this.#given;
      return storage ? action(storage, `hitframe:${roomId}`) : undefined;
    } catch {
      return undefined;
    }
  }
}
