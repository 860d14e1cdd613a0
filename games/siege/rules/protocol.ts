// What Siege adds to the library's stream: its state and events going out, and commands coming in.
import type { Vector } from 'hitframe';
import type { Chart } from './chart.js';
import type { Team } from './teams.js';

export const SLOTS = ['Q', 'W', 'E', 'R'] as const;
export type Slot = (typeof SLOTS)[number];

/** The first pick starts the match. A rematch is a new match, so it opens on `picking` too. Times are world times. */
export type Progress =
  | { phase: 'picking' }
  | { phase: 'playing'; startedAt: number }
  | { phase: 'ended'; startedAt: number; endedAt: number; winner: Team };

export interface SeatIdentity {
  team: Team;
  /** Typed by a player: show it as text, never as markup. */
  name: string;
  /** `away` is a player who has dropped out. A bot stands in until they return. */
  driver: 'player' | 'bot' | 'away';
  /** The id of its definition. */
  champion: string;
  /** The same through death and respawn. A client's own seat is the one whose unit it controls. */
  unitId: number;
}

export interface SeatRecord {
  level: number;
  /** Ability ranks earned and not yet spent. */
  rankPoints: number;
  kills: number;
  deaths: number;
  assists: number;
  /** The world time at which it returns, or 0 while it lives. */
  respawnAt: number;
}

export interface SeatState extends SeatIdentity, SeatRecord {
  /** Gained since the last level. */
  experience: number;
  lastHits: number;
}

export interface TeamScore {
  kills: number;
  towers: number;
  dragons: number;
}

/** A key is sent whole when it changes, so the seats are split by how often each part does. `readSeats` joins them. */
export type SiegeState = {
  /** Sent once. The earliest replays have none. */
  map?: Chart;
  progress: Progress;
  /** By team. */
  score: [TeamScore, TeamScore];
  seats: SeatIdentity[];
  records: SeatRecord[];
  experience: number[];
  lastHits: number[];
};

/** Empty until the match starts. */
export function readSeats(state: Readonly<Partial<SiegeState>>): SeatState[] {
  const { seats, records, experience, lastHits } = state;
  if (!seats || !records || !experience || !lastHits) return [];
  return seats.map((identity, seat) => ({
    ...identity,
    ...records[seat],
    experience: experience[seat],
    lastHits: lastHits[seat],
  }));
}

/** `seat`, `killer`, `victim` and `assists` index the seats. `team` is the side that did the deed. */
export type SiegeEvent =
  | { type: 'matchStarted' }
  /** From now on, each team's outermost structure is `crumbling`: it loses health by itself. */
  | { type: 'overtime' }
  | { type: 'matchEnded'; winner: Team }
  | { type: 'seatTaken'; seat: number }
  /** `killer` is null when no champion had a hand in it. */
  | { type: 'championKilled'; victim: number; killer: number | null; assists: number[] }
  | { type: 'towerDestroyed'; team: Team; tier: number; position: Vector }
  | { type: 'dragonSlain'; team: Team }
  | { type: 'lastHit'; seat: number; experience: number; position: Vector }
  | { type: 'levelUp'; seat: number; level: number };

export type SiegeCommand =
  /** Takes over a bot's seat: on `team` if it has one free, else beside the other players. */
  | { type: 'pick'; champion: string; team?: Team; name?: string }
  | { type: 'rankUp'; slot: Slot }
  | { type: 'rematch' };

const LONGEST_NAME = 24;

/** One short line, with no control or invisible characters. */
function cleanName(name: string): string {
  const visible = name.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
  return Array.from(visible).slice(0, LONGEST_NAME).join('');
}

/** Commands come from the network, so anything may arrive. Undefined for whatever is not a command. */
export function parseCommand(input: unknown): SiegeCommand | undefined {
  if (typeof input !== 'object' || input === null) return undefined;
  const { type, champion, team, name, slot } = input as Record<string, unknown>;
  switch (type) {
    case 'pick':
      if (typeof champion !== 'string') return undefined;
      if (team !== undefined && team !== 0 && team !== 1) return undefined;
      if (name !== undefined && typeof name !== 'string') return undefined;
      return { type, champion, team, name: name && cleanName(name) };
    case 'rankUp': {
      const known = SLOTS.find((each) => each === slot);
      return known && { type, slot: known };
    }
    case 'rematch':
      return { type };
    default:
      return undefined;
  }
}

/** Tells every client of an event. */
export type Announce = (event: SiegeEvent) => void;
