import { IncomingMessage, type Server } from 'node:http';
import { Transport } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../session/index.js';
import { GameSocket } from './game-socket.js';
import { metrics } from './metrics.js';
import { TWO_COPIES } from './one-colyseus.js';
import type { OriginCheck } from './origins.js';

const ROOM_ADDRESS = /^(\/[\w-]+){2,}\?(.*&)?sessionId=[\w-]+(&|$)/;

/**
 * Node gives every request that offers an upgrade to the WebSocket listener, and never to the routes. Some
 * clients offer HTTP/2 with each request. `shouldUpgradeCallback` would do this job, but Node 20 lacks it.
 */
export class UpgradableRequest extends IncomingMessage {
  /** Not a private field, because the base constructor sets it. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** npm may share the project's transport with us, though it is bound to another copy of Colyseus. */
export function checkTransport(): void {
  if (!(WebSocketTransport.prototype instanceof Transport)) throw new Error(TWO_COPIES);
}

function turnAway({ socket }: IncomingMessage, status: string): false {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
  return false;
}

/** WebSockets on `server`, for those who come with a seat in a room. */
export function attachTransport(server: Server, allowsOrigin: OriginCheck): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    perMessageDeflate: false,
    WebSocket: GameSocket as typeof WebSocket,
  });
  return transport.attachToServer(server, {
    filter(request) {
      if (allowsOrigin(request))
        return ROOM_ADDRESS.test(request.url ?? '') || turnAway(request, '404 Not Found');
      metrics.refusals.inc({ reason: 'origin' });
      return turnAway(request, '403 Forbidden');
    },
  });
}
