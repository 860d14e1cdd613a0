import { ConnectionError, type Connection, type JoinOptions } from './connection.js';
import { Dialer } from './dialer.js';
import { reserveSeat, type RoomChoice, type Ticket } from './matchmaking.js';
import { RemoteConnection } from './remote.js';
import { TicketStore, type TicketStorage } from './ticket-store.js';

export interface ConnectOptions<State extends object, GameEvent>
  extends JoinOptions<State, GameEvent>, RoomChoice {
  /** The server's address. The page's own origin by default. */
  url?: string;
  /** Where the way back to a seat is kept across a reload: `sessionStorage` by default, or null for nowhere. */
  storage?: TicketStorage | null;
  /** For the room's `onAuth`. */
  authToken?: string;
}

/** A room learns that it is out of seats only when it turns someone away, so a quick match may need a second try. */
const QUICK_MATCH_TRIES = 3;

/** Takes a place in a room, and resolves once its stream has begun. Rejects with a `ConnectionError`. */
export async function connect<State extends object = Record<string, unknown>, GameEvent = unknown>(
  settings: ConnectOptions<State, GameEvent>,
): Promise<Connection<State, GameEvent>> {
  const { url, roomId, name, spectate, options, quickMatch } = settings;
  if (url === undefined && typeof window === 'undefined')
    throw new TypeError('connect() needs a url outside a page');
  const client = new Dialer(url);
  if (settings.authToken) client.http.authToken = settings.authToken;
  const tickets = new TicketStore(spectate ? null : settings.storage);

  const open = (ticket: Ticket): Promise<RemoteConnection<State, GameEvent>> =>
    new RemoteConnection(client, ticket, tickets, settings).open();

  const held = roomId ? tickets.load(roomId) : undefined;
  if (held) {
    try {
      return (await open(held)).reportTo(settings.onStatus);
    } catch (error) {
      if (error instanceof ConnectionError && error.reason === 'incompatible') throw error;
    }
  }

  for (let tries = 1; ; tries++) {
    const connection = await open(await reserveSeat(client, settings, { name, spectate, options }));
    const turnedAway = quickMatch && !roomId && !spectate && connection.spectator;
    if (!turnedAway || tries === QUICK_MATCH_TRIES) return connection.reportTo(settings.onStatus);
    connection.leave();
  }
}
