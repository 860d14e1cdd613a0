import type { Order, WorldEvent } from '../combat/index.js';
import { CLOSE_MESSAGES, type CloseReason } from '../session/index.js';
import type { Replica, SampledView } from '../sync/index.js';

/** Why a connection ended or never began. `message` is in words for the player. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
  readonly reason: CloseReason;

  constructor(reason: CloseReason, message: string = CLOSE_MESSAGES[reason]) {
    super(message);
    this.reason = reason;
  }
}

/** A place in a room: a Replica, the link that feeds it, and the clock that it is read by. */
export interface Connection<State extends object = Record<string, unknown>, GameEvent = unknown> {
  /** Others join by it. Empty for a local game. */
  readonly roomId: string;
  /** The game knows it as `player.id`. */
  readonly playerId: string;
  /** True for someone who asked to watch, or for whom the match had no seat. */
  readonly spectator: boolean;
  readonly status: 'connected' | 'reconnecting' | 'closed';
  /** Why it closed, once it has. */
  readonly closed: ConnectionError | undefined;
  /** For `controls`, `definitions` and the like. A rematch brings a new one, so do not keep it. */
  readonly replica: Replica<State, GameEvent>;
  /** Seconds added to every message, each way: `latency`, give or take up to `jitter`. Order is kept. */
  delay: { latency: number; jitter: number };
  /** Call once a drawn frame. */
  sample(): SampledView<State, GameEvent>;
  order(unitId: number, order: Order): void;
  /** Sends JSON to the match's `command`. */
  command(command: unknown): void;
  /** Gives up the seat at once. */
  leave(): void;
}

export interface JoinOptions<State extends object, GameEvent> {
  name?: string;
  spectate?: boolean;
  /** JSON for the game's `createMatch`, if this makes a new room. */
  options?: unknown;
  /** Called when an event's bytes arrive, ahead of the picture. */
  onArrival?: (event: WorldEvent) => void;
  /** Called each time `status` changes, after the first connection. */
  onStatus?: (connection: Connection<State, GameEvent>) => void;
}
