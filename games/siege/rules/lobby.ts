import type { Player } from 'hitframe/server';
import type { Countdown } from './protocol.js';
import type { Choice } from './seating.js';

/** How long the first to pick for a rematch waits for the rest. */
export const REMATCH_WAIT_SECONDS = 30;

/** The choices that are made before a match starts. */
export class Lobby {
  /** In the order in which they were first made. A player may choose again. */
  readonly choices = new Map<Player, Choice>();
  readonly #patience: number;
  #startsAt = Infinity;

  /** `patience` is the most seconds from the first choice to the start. */
  constructor(patience: number) {
    this.#patience = patience;
  }

  choose(player: Player, choice: Choice, time: number): void {
    if (this.choices.size === 0) this.#startsAt = time + this.#patience;
    this.choices.set(player, choice);
  }

  /** Undefined until someone has chosen. */
  countdown(present: readonly Player[]): Countdown | undefined {
    if (this.choices.size === 0) return undefined;
    return {
      startsAt: this.#startsAt,
      ready: [...this.choices.keys()].map(({ id }) => id),
      awaited: present.filter((player) => !this.choices.has(player)).length,
    };
  }
}
