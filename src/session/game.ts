import type { Host } from '../sync/index.js';

/** A person in a room. It is the same object through reconnections and rematches. */
export interface Player {
  /** Unique in the room, and no secret: the client knows it as `connection.playerId`. */
  readonly id: string;
  /** One line of 1 to 24 characters. The player chose it: show it as text, never as markup. */
  readonly name: string;
  /** What the room's `onAuth` returned, if you gave it one. */
  readonly auth?: unknown;
  /** Gives the player these units to order, in place of any before. */
  control(unitIds: readonly number[]): void;
  see?(team: number | 'all'): void;
}

/** A player as a session gives it to a match: with all that one made by hand may leave out. */
export interface JoinedPlayer extends Player {
  /** Shows the player what that team sees or, given `'all'`, everything. Under fog, they see no unit until then. */
  see(team: number | 'all'): void;
}

export interface MatchSetup {
  /** For the world. New for each match. */
  readonly seed: number;
  /** What the room's creator sent, unchecked, or what `rematch` was given. */
  readonly options: unknown;
  /** After this tick, replaces the match with a new one and offers it the same players, in order. */
  readonly rematch: (options?: unknown) => void;
}

/** One match. If a method throws, its room ends with a message, and no other room does. */
export interface Match<State extends object = Record<string, unknown>, GameEvent = unknown> {
  readonly host: Host<State, GameEvent>;
  /** True until the match begins. Its replay starts then, so one that never begins writes none. */
  readonly inLobby?: boolean;
  /** Someone wants to play. Returns false if there is no seat for them: they watch instead. */
  seat(player: Player): boolean;
  /** Someone is watching. Under fog, call their `see` to say what spectators are shown. */
  watch?(player: JoinedPlayer): void;
  /** A seated player's `connection.command(...)`, unchecked. */
  command?(player: Player, command: unknown): void;
  /** A seated player has lost their connection, or is back. The seat is held meanwhile: let a bot stand in. */
  setAway?(player: Player, away: boolean): void;
  /** A seated player has left for good. */
  leave?(player: Player): void;
  /** One tick: calls `host.step()` once, with the game's own rules around it. */
  step(): void;
}

/** A game's rules. They touch no socket and no clock, so they run the same in a server and in a page. */
export interface Game<State extends object = Record<string, unknown>, GameEvent = unknown> {
  /** The name of its rooms, by which clients ask for it. */
  readonly name: string;
  createMatch(setup: MatchSetup): Match<State, GameEvent>;
}
