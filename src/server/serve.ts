import { createServer } from 'node:http';
import { hostname } from 'node:os';
import { LocalDriver, LocalPresence, matchMaker, type Room, Server } from '@colyseus/core';
import { collectDefaultMetrics } from 'prom-client';
import type { Game } from '../session/index.js';
import { within } from './deadline.js';
import { gameRoom, type RoomOptions } from './game-room.js';
import { hostAndPort, listen } from './listen.js';
import { colyseusLogger, createLogger, neverThrowing } from './log.js';
import { metricsRegistry } from './metrics.js';
import { originCheck } from './origins.js';
import { connectRedis, type RedisLink } from './redis.js';
import { createRoutes, type Health } from './routes.js';
import { attachTransport, checkTransport, UpgradableRequest } from './transport.js';

export interface ServeOptions extends RoomOptions {
  /** 2567 by default. 0 takes a free one. */
  port?: number;
  /** 127.0.0.1 by default. */
  host?: string;
  /** Folders of static files, by the path to serve each at. */
  pages?: Readonly<Record<string, string>>;
  /** Other origins whose pages may play here, or `*` for all. */
  allowOrigins?: readonly string[];
  /** The URL of a Redis through which to share rooms with other processes. */
  redis?: string;
  /** Where clients reach this very process, as `host[:port][/path]`. With Redis, its host and port by default. */
  publicAddress?: string;
}

export interface GameServer {
  /** Ends in a slash. */
  readonly url: string;
  /** Takes no new rooms, tells every client, finishes the replays, and lets go of the port. */
  close(): Promise<void>;
}

const EVERY_INTERFACE = new Set(['0.0.0.0', '::']);
const SHUTDOWN_TIMEOUT_MS = 5000;

/** Colyseus keeps its matchmaker in module variables. */
let serving = false;

/** Serves the rooms of a game or of several, their pages, /healthz and /metrics. A process runs one such server at a time. */
export async function serve<State extends object, GameEvent>(
  game: Game<State, GameEvent> | readonly Game<object, unknown>[],
  options: ServeOptions = {},
): Promise<GameServer> {
  if (serving) throw new Error('this process is serving a game already: close that server first');
  serving = true;
  try {
    const logger = neverThrowing(options.logger ?? createLogger());
    const roomClasses = new Map<string, typeof Room>();
    for (const each of [game].flat() as Game<object, unknown>[]) {
      if (roomClasses.has(each.name)) throw new RangeError(`two games are named "${each.name}"`);
      roomClasses.set(each.name, gameRoom(each, { ...options, logger }));
    }
    return await start(roomClasses, { ...options, logger });
  } catch (error) {
    serving = false;
    throw error;
  }
}

async function start(
  roomClasses: ReadonlyMap<string, typeof Room>,
  options: ServeOptions & Required<Pick<ServeOptions, 'logger'>>,
): Promise<GameServer> {
  const { host = '127.0.0.1', pages = {}, allowOrigins = [], logger } = options;
  checkTransport();
  const allowsOrigin = originCheck(allowOrigins);
  const redis = options.redis === undefined ? undefined : await connectRedis(options.redis, logger);

  let phase: Health = 'starting';
  const health = async (): Promise<Health> =>
    phase === 'ok' && redis && !(await redis.works()) ? 'degraded' : phase;
  const http = createServer(
    { requestTimeout: 15_000, IncomingMessage: UpgradableRequest },
    createRoutes({ health, allowsOrigin, pages }),
  );
  const port = await listen(http, host, options.port ?? 2567).catch(async (error: unknown) => {
    await redis?.close();
    throw error;
  });
  // Such as running out of file descriptors, which passes.
  http.on('error', (error) => logger.error({ cause: error.message }, 'cannot accept a connection'));

  const everywhere = EVERY_INTERFACE.has(host);
  // With Redis, the page may be another process's. Its origin was checked where it was given its seat.
  const transport = attachTransport(http, redis ? (): boolean => true : allowsOrigin);
  const colyseus = new Server({
    transport,
    presence: redis?.presence ?? new LocalPresence(),
    driver: redis?.driver ?? new LocalDriver(),
    publicAddress: options.publicAddress ?? (redis && hostAndPort(everywhere ? hostname() : host, port)),
    logger: colyseusLogger(logger),
    gracefullyShutdown: false,
  });
  const rooms = new Set<Room>();
  for (const [name, roomClass] of roomClasses) {
    colyseus
      .define(name, roomClass)
      .on('create', (room) => {
        rooms.add(room);
        // Colyseus would tell the others a second later, and a burst of new rooms would all land on one process.
        void matchMaker.stats.persist(true);
      })
      .on('dispose', (room) => rooms.delete(room));
  }
  await matchMaker.accept();
  if (!metricsRegistry.getSingleMetric('process_cpu_seconds_total'))
    collectDefaultMetrics({ register: metricsRegistry });
  phase = 'ok';

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    phase = 'stopping';
    await endRooms(rooms, redis);
    transport.shutdown();
    await within(1000, new Promise((resolve) => http.close(resolve)));
    http.closeAllConnections();
    for (const socket of transport['wss'].clients) socket.terminate();
    serving = false;
  }
  return {
    url: `http://${hostAndPort(everywhere ? 'localhost' : host, port)}/`,
    close: () => (closing ??= close()),
  };
}

/** Colyseus's shutdown begins with a call to Redis, which may be gone, so the rooms are ended beside it. */
async function endRooms(rooms: ReadonlySet<Room>, redis: RedisLink | undefined): Promise<void> {
  const deregistered = matchMaker.gracefullyShutdown();
  await Promise.all(
    [...rooms].map(async (room) => {
      room.onBeforeShutdown();
      await room.onDispose?.();
    }),
  );
  await within(redis?.isConnected() === false ? 0 : SHUTDOWN_TIMEOUT_MS, deregistered);
  matchMaker.stats.clearAutoPersistInterval();
  if (redis) await redis.close();
  else matchMaker.presence.shutdown();
}
