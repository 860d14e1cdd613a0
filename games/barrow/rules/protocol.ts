export const MODES = ['full', 'movement', 'wind-up'] as const;
export type Mode = (typeof MODES)[number];

export interface Seat {
  playerId: string;
  name: string;
  unitId: number;
  /** From 0 to 3. It picks the hero's colours. */
  colour: number;
}

export interface BarrowState {
  seats: Seat[];
  /** The first room that is not yet clear. The doors before it are open. */
  room: number;
  /** From 1, or 0 until a hero walks in. */
  wave: number;
  /** `seconds` counts from the first wave of the run. */
  result: { won: boolean; seconds: number };
}

/** `again` begins a run that has ended, at the first room or at this one. `mode` begins this room again. */
export type Command = { type: 'again'; from: 'start' | 'room' } | { type: 'mode'; mode: Mode };
