import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import type { RoomKind, Usage } from './server.js';

export const CLIENTS_A_ROOM = 10;

export interface Measurement {
  rooms: number;
  /** Of one core. */
  share: number;
  /** Of the event loop's time. */
  busy: number;
  /** 1 when every room runs every tick on time. */
  pace: number;
  /** Bytes a second to each client, without TCP's and WebSocket's headers. */
  bandwidth: number;
  resident: number;
}

/** A server in another process, and real sockets on loopback that read all it sends and decode none of it. */
export class Load {
  rooms = 0;

  readonly #kind: RoomKind;
  readonly #server: ChildProcess;
  readonly #url: Promise<string>;
  readonly #sockets: WebSocket[] = [];
  #received = 0;

  constructor(kind: RoomKind) {
    this.#kind = kind;
    this.#server = fork(new URL('server.js', import.meta.url), [kind]);
    this.#url = once(this.#server, 'message').then(([url]) => url as string);
  }

  async growTo(rooms: number): Promise<void> {
    for (; this.rooms < rooms; this.rooms++) {
      const roomId = await this.#join(`create/${this.#kind}`);
      await Promise.all(Array.from({ length: CLIENTS_A_ROOM - 1 }, () => this.#join(`joinById/${roomId}`)));
    }
  }

  async measure(seconds: number): Promise<Measurement> {
    // Lets the rooms make up the ticks that they lost while others were being made.
    await sleep(2000);
    const before = await this.#usage();
    this.#received = 0;
    await sleep(seconds * 1000);
    const after = await this.#usage();
    if (this.#sockets.some((socket) => socket.readyState !== WebSocket.OPEN))
      throw new Error('a client was dropped');
    const wall = after.wall - before.wall;
    return {
      rooms: this.rooms,
      share: (after.processor - before.processor) / wall,
      busy: (after.busy - before.busy) / wall,
      pace: (after.simulated - before.simulated) / wall / this.rooms,
      bandwidth: this.#received / wall / this.#sockets.length,
      resident: after.resident,
    };
  }

  async close(): Promise<void> {
    this.#server.disconnect();
    await once(this.#server, 'exit');
    for (const socket of this.#sockets) socket.terminate();
  }

  async #usage(): Promise<Usage> {
    this.#server.send('usage');
    return (await once(this.#server, 'message'))[0] as Usage;
  }

  async #join(path: string): Promise<string> {
    const url = await this.#url;
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    const seat = (await (await fetch(`${url}matchmake/${path}`, request)).json()) as Record<string, string>;
    const socket = new WebSocket(
      `${url.replace('http', 'ws')}${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
    );
    this.#sockets.push(socket);
    await once(socket, 'message');
    socket.on('error', () => {}).on('message', (bytes: Buffer) => (this.#received += bytes.length));
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    // The session's hello.
    socket.send(Uint8Array.of(Protocol.ROOM_DATA_BYTES, 1, 0));
    return seat.roomId;
  }
}
