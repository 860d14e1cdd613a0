export const MODES = ['full', 'movement', 'wind-up'] as const;
export type Mode = (typeof MODES)[number];

export const PARTY_SIZE = 4;

export interface Seat {
  playerId: string;
  name: string;
  unitId: number;
  /** From 0 to 3. It picks the hero's colours. */
  colour: number;
  /** Whether its player's connection has dropped. */
  away: boolean;
  /** The id of the ability that last felled its hero. */
  fellTo?: string;
}

/** A hero's damage since the party last began, or began again. */
export interface Tally {
  unitId: number;
  dealt: number;
  taken: number;
}

/** Where a run begins. `seconds` have been played so far, counted from the first wave. */
export interface Checkpoint {
  room: number;
  seconds: number;
}

export type Restart = 'start' | 'room';

export interface BarrowState {
  seats: Seat[];
  /** The first room that is not yet clear. The doors before it are open. */
  room: number;
  /** Those that had been played when that room was reached. */
  seconds: number;
  /** From 1, or 0 until a hero walks in. */
  wave: number;
  result: { won: boolean; seconds: number; tallies: Tally[] };
  /** From the first choice to begin again. It begins at the world time `startsAt`, or once all have chosen. */
  again: { startsAt: number; from: Restart; chosen: Record<string, Restart> };
}

export type Command =
  /** Asks for a hero. `key` is the browser's secret, which leads a new tab back to the hero of a closed one. */
  | { type: 'enter'; key: string }
  /** A player's choice after a run has ended: the first room, or this one. */
  | { type: 'again'; from: Restart }
  | { type: 'mode'; mode: Mode };
