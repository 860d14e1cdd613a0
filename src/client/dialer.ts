import { Client, type Room } from '@colyseus/sdk';
import { writeClaim } from '../session/index.js';
import { ConnectionError } from './connection.js';
import type { Ticket } from './matchmaking.js';

/** Colyseus's client, with a way to give up on a socket that does not open. */
export class Dialer extends Client {
  /** The SDK hands a room over only once it is open. */
  #newest: Room | undefined;

  /** Opens a socket to the ticket's seat. The SDK's own retries cannot be stopped, and so stay off. */
  dial(ticket: Ticket, seconds: number): Promise<Room> {
    const { reconnectionToken: token, dials = 0 } = ticket;
    const opening = this.consumeSeatReservation({
      ...ticket,
      reconnectionToken: token && writeClaim(token, dials),
    });
    const room = this.#newest!;
    room.reconnection.enabled = false;
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => {
        reject(new ConnectionError('unreachable'));
        // A browser opens one socket to a host at a time, so this one would hold up the next.
        room.connection.close();
      }, seconds * 1000);
      void opening.then(resolve, reject).finally(() => clearTimeout(timeout));
    });
  }

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name);
    this.#newest = room;
    return room;
  }
}
