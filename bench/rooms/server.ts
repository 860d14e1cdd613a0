// The process whose capacity is measured: node server.js siege|empty
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { performance } from 'node:perf_hooks';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { serve } from 'hitframe/server';
import { siege } from '../../games/siege/rules/index.js';

export type RoomKind = 'siege' | 'empty';

/** Totals since the process began. Times are seconds. */
export interface Usage {
  wall: number;
  processor: number;
  /** Time that the event loop was not idle: more than `processor` when other programs compete for the core. */
  busy: number;
  /** Time that rooms have lived through, by their own ticks, summed over them. */
  simulated: number;
  resident: number;
}

const SEND_RATE = 30;
let simulated = 0;

/** Bots play all ten champions, and each match opens in mid-fight, 60 to 90 s in. */
async function serveSiege(): Promise<string> {
  let matches = 0;
  const logger = { info(): void {}, warn: console.error, error: console.error };
  const server = await serve(
    {
      name: 'siege',
      createMatch(setup) {
        const match = siege.createMatch({ ...setup, seed: ++matches });
        match.start();
        while (match.world.time < 60 + ((matches * 7) % 30)) match.step();
        return {
          host: match.host,
          seat: (player) => match.seat(player),
          watch: (player) => match.watch(player),
          step() {
            match.step();
            simulated += 1 / match.world.tickRate;
          },
        };
      },
    },
    { port: 0, maxRooms: 10_000, logger },
  );
  return server.url;
}

/** No state, no simulation and no patches: one byte to each client, as often as Siege sends. */
class EmptyRoom extends Room {
  override onCreate(): void {
    const message = new Uint8Array(1);
    this.onMessage('*', () => {});
    this.patchRate = null;
    // Not `setTimestep`, which loses ticks under load and would make the peer look full long before it is.
    let due = performance.now();
    const send = (): void => {
      for (; due <= performance.now(); due += 1000 / SEND_RATE) {
        this.broadcastBytes(0, message, {});
        simulated += 1 / SEND_RATE;
      }
      setTimeout(send, due - performance.now());
    };
    send();
  }
}

async function serveEmptyRooms(): Promise<string> {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define('empty', EmptyRoom);
  await server.listen(0, '127.0.0.1');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}/`;
}

process.send!(await (process.argv[2] === 'siege' ? serveSiege() : serveEmptyRooms()));
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const wall = performance.now() / 1000;
  process.send!({
    wall,
    processor: (user + system) / 1e6,
    busy: performance.eventLoopUtilization().active / 1000,
    simulated,
    resident: process.memoryUsage.rss(),
  } satisfies Usage);
});
