// What Siege adds to the library's stream: its state and events going out, and commands coming in.
import type { DamageCause, Vector } from 'hitframe';
import type { Chart } from './chart.js';
import { enemyOf, type Team } from './teams.js';

export const SLOTS = ['Q', 'W', 'E', 'R'] as const;
export type Slot = (typeof SLOTS)[number];
/** With the ward's, which has no ranks. */
export const CAST_SLOTS = [...SLOTS, 'T'] as const;
export type CastSlot = (typeof CAST_SLOTS)[number];

/** From the first pick for a rematch. It starts at `startsAt`, or sooner if nobody is awaited. */
export interface Countdown {
  startsAt: number;
  /** The ids of the players who have picked. */
  ready: string[];
  /** How many who are connected have not. */
  awaited: number;
}

/** The first pick starts a room's first match. A rematch opens on `picking` too, and waits. Times are world times. */
export type Progress =
  | { phase: 'picking'; countdown?: Countdown }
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

/** The blow that killed a champion. */
export interface FatalBlow {
  /** The id of the attacker's definition, and its seat if it has one. */
  unitType: string;
  seat?: number;
  cause: DamageCause;
  abilityId: string;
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
  /** While it is dead, and for its own team alone. */
  slainBy?: FatalBlow;
}

export interface SeatState extends SeatIdentity, SeatRecord {
  /** Gained since the last level. */
  experience: number;
  /** Null for an enemy's, until the match ends. */
  lastHits: number | null;
}

export interface TeamScore {
  kills: number;
  towers: number;
  dragons: number;
}

/** How a match ended. */
export interface Outcome {
  winner: Team;
  seconds: number;
  /** By team. */
  score: readonly TeamScore[];
  seats: readonly SeatState[];
}

/** The standings. A key is sent whole when it changes, so they are split by how often each part does. */
export type Report = {
  /** By team. */
  score: [TeamScore, TeamScore];
  /** These go by seat. */
  records: SeatRecord[];
  experience: number[];
  lastHits: SeatState['lastHits'][];
};

/** What each team knows, which it alone is sent: `score0` is the score as blue knows it. */
type TeamReports = { [Key in keyof Report as `${Key}${Team}`]: Report[Key] };

/** The true `Report` is public once the match has ended. Replays from before the fog have it throughout. */
export type SiegeState = Report &
  TeamReports & {
    /** Sent once. The earliest replays have none. */
    map?: Chart;
    progress: Progress;
    /** In a rematch, for those who are still reading the result of the match before. */
    previous?: Outcome;
    seats: SeatIdentity[];
  };

type KnownState = Readonly<Partial<SiegeState>>;

/** The best word on `team` that the state has: the public one, the team's own, or else its enemy's. */
function reportOn<Key extends keyof Report>(
  team: Team,
  key: Key,
  state: KnownState,
): Report[Key] | undefined {
  return (state[key] ?? state[`${key}${team}`] ?? state[`${key}${enemyOf(team)}`]) as Report[Key] | undefined;
}

export function readScore(state: KnownState, team: Team): TeamScore {
  return reportOn(team, 'score', state)?.[team] ?? { kills: 0, towers: 0, dragons: 0 };
}

/** Empty for a client that is on no team, and in the replay of another game. */
export function readSeats(state: KnownState): SeatState[] {
  if (!state.seats || !reportOn(0, 'records', state)) return [];
  return state.seats.map((identity, seat) => ({
    ...identity,
    ...reportOn(identity.team, 'records', state)![seat],
    experience: reportOn(identity.team, 'experience', state)?.[seat] ?? 0,
    lastHits: reportOn(identity.team, 'lastHits', state)?.[seat] ?? null,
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
  /** Shows the browser's secret key, and so returns to the seat that was last taken with it. */
  | { type: 'identify'; key: string }
  /** Takes over a bot's seat: on `team` if it has one free, else beside the other players. */
  | { type: 'pick'; champion: string; team?: Team; name?: string }
  | { type: 'rankUp'; slot: Slot }
  | { type: 'rematch' };

const LONGEST_NAME = 24;
/** Too long to guess. */
const KEY = /^[\w-]{16,64}$/;

/** One short line, with no control or invisible characters. */
function cleanName(name: string): string {
  const visible = name.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
  return Array.from(visible).slice(0, LONGEST_NAME).join('');
}

/** Commands come from the network, so anything may arrive. Undefined for whatever is not a command. */
export function parseCommand(input: unknown): SiegeCommand | undefined {
  if (typeof input !== 'object' || input === null) return undefined;
  const { type, champion, team, name, slot, key } = input as Record<string, unknown>;
  switch (type) {
    case 'identify':
      return typeof key === 'string' && KEY.test(key) ? { type, key } : undefined;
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

/** Tells those teams of an event. Default: everyone. */
export type Announce = (event: SiegeEvent, teams?: readonly Team[]) => void;
