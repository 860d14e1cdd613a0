import { once } from 'node:events';
import { connect as connectTcp, createServer, type AddressInfo, type Socket } from 'node:net';
import type { WorldEvent } from 'hitframe';
import { connect, type ConnectOptions } from 'hitframe/client';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { DuelState } from './duel.js';

export const until = <T>(condition: () => T | Promise<T>) =>
  vi.waitUntil(condition, { timeout: 60_000, interval: 5 });

/** A client that draws 100 frames a second, and leaves when the test ends. */
export async function joinRoom<State = DuelState>(
  url: string,
  options: Partial<ConnectOptions<State, unknown>> = {},
) {
  const statuses: string[] = [];
  const connection = await connect<State>({
    game: 'duel',
    url,
    onStatus: ({ status }) => statuses.push(status),
    ...options,
  });
  const client = { connection, statuses, view: connection.sample(), events: [] as WorldEvent[] };
  const frames = setInterval(() => {
    client.view = connection.sample();
    client.events.push(...client.view.events);
  }, 10);
  onTestFinished(() => {
    clearInterval(frames);
    connection.leave();
  });
  return client;
}

/** Resolves once the client has seen its match go on for another tenth of a second. */
export async function stillPlaying(client: { view: { time: number } }) {
  const { time } = client.view;
  await until(() => client.view.time > time + 0.1);
}

export function matchmake(url: string, path: string, body: unknown = {}, headers = {}) {
  return fetch(`${url}matchmake/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

export const JOIN_ROOM = 10;
export const ROOM_DATA = 13;
export const ROOM_DATA_BYTES = 17;

/** Takes a seat on a bare socket, which sends whatever a test likes. */
export async function joinRaw(url: string, roomId: string) {
  const seat = await (await matchmake(url, `joinById/${roomId}`)).json();
  const address = `${url.replace('http', 'ws')}${seat.processId}/${roomId}?sessionId=${seat.sessionId}`;
  const socket = new WebSocket(address);
  onTestFinished(() => socket.terminate());
  const closed = new Promise<{ code: number; reason: string }>((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  const [welcome] = await once(socket, 'message');
  const token = String(welcome.subarray(2, 2 + welcome[1]));
  socket.send(Uint8Array.of(JOIN_ROOM));
  socket.send(Uint8Array.of(ROOM_DATA_BYTES, 1, 0));
  await once(socket, 'message');
  return { socket, closed, returnAddress: `${address}&reconnectionToken=${token}` };
}

/** The value of one line of a server's /metrics. */
export async function metric(url: string, name: string) {
  const lines = (await (await fetch(`${url}metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** A loopback TCP proxy in front of `url`, standing in for a network that fails. */
export async function startCable(url: string) {
  const sockets = new Set<Socket>();
  const webSockets = new Set<Socket>();
  let plugged = true;
  let holdNext: ((near: Socket) => void) | undefined;
  const proxy = createServer((near) => {
    if (!plugged) return void near.destroy();
    const take = holdNext ?? pass;
    holdNext = undefined;
    take(near);
  });
  function pass(near: Socket) {
    const far = connectTcp(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('error', () => {}).on('close', () => sockets.delete(from) && sockets.has(to) && to.destroy());
      from.pipe(to);
    }
    far.on('data', (bytes) => bytes.includes('HTTP/1.1 101') && webSockets.add(near).add(far));
    return far;
  }
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cable = {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    cut() {
      plugged = false;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      plugged = true;
    },
    /** Keeps the next request back. `deliver` hands it to the server, even if its sender has hung up by then. */
    async hold() {
      const near = await new Promise<Socket>((resolve) => (holdNext = resolve));
      const hungUp = new Promise((resolve) => near.on('close', resolve).on('error', () => {}));
      const [request] = await once(near, 'data');
      const deliver = () => {
        const far = pass(near).resume();
        far.write(request);
        return far;
      };
      return { hungUp, deliver };
    },
    /** The open WebSockets pass nothing more, and neither end is told. */
    silence() {
      for (const socket of webSockets) socket.unpipe().pause();
    },
  };
  onTestFinished(() => {
    cable.cut();
    proxy.close();
  });
  return cable;
}

/** Lets a test run timers that are set from now on, rather than wait for them. */
export function watchTimers() {
  const timeouts = vi.spyOn(globalThis, 'setTimeout');
  const intervals = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => [timeouts, intervals].forEach((spy) => spy.mockRestore()));
  return {
    /** Runs the newest timeout of this many seconds, if there is one. */
    expire: (seconds: number) => timeouts.mock.calls.findLast(([, delay]) => delay === seconds * 1000)?.[0](),
    /** The callbacks that run once a second. */
    everySecond: () => intervals.mock.calls.filter(([, delay]) => delay === 1000).map(([run]) => run),
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export const health = async (url: string) => (await (await fetch(`${url}healthz`)).json()).status;
