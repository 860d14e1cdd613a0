import { type Vector, World } from 'hitframe';
import { Host, Replica } from 'hitframe/sync';
import { siege } from '../../games/siege/rules/index.js';
import { Pilot } from '../../src/sync/replica/pilot/pilot.js';
import { makeBattle } from '../battle/armies.js';
import { fighter } from '../control/fighter.js';
import { summarize, type Timing } from '../race.js';
import { makeRooms, TILE } from '../routes/grids.js';
import { atMost, formatNumber, formatTicks, type Row, type Suite } from '../suite.js';

const TICK_RATE = 60;
/** Each way: a round trip of 300 ms. */
const LATENCY = 0.15;
/** Ten seconds from the order to march, as in the world suite. */
const TICKS = 600;
/** WebSocket's header and mask, and Colyseus's two bytes. */
const FRAMING = 8;

const formatMean = ({ mean, worst }: Timing): string => formatTicks({ median: mean, worst });
const kilobits = (bytes: number, seconds: number): number => (bytes * 8) / seconds / 1000;

/** In virtual time, it turns its stick and its aim on every frame, and swings or shoots twice a second. */
class Player {
  readonly sent: number[] = [];
  private readonly up: [number, Uint8Array][] = [];
  private readonly down: [number, Uint8Array][] = [];
  private readonly replica: Replica;
  private readonly receive: (bytes: Uint8Array) => unknown;
  private readonly unitId: number;
  private now = 0;
  private casts = 0;

  constructor(host: Host, unitId: number) {
    this.unitId = unitId;
    this.replica = new Replica({
      send: (bytes) => {
        this.sent.push(bytes.length);
        this.up.push([this.now + LATENCY, bytes]);
      },
    });
    const peer = host.connect({
      send: (bytes) => this.down.push([this.now + LATENCY, bytes]),
      controls: [unitId],
    });
    this.receive = (bytes) => peer.receive(bytes);
  }

  frame(now: number): void {
    const { up, down, replica, unitId } = this;
    this.now = now;
    while (up[0]?.[0] <= now) this.receive(up.shift()![1]);
    while (down[0]?.[0] <= now) replica.receive(down.shift()![1], now);
    const turned = (angle: number): Vector => ({ x: Math.cos(angle), y: Math.sin(angle) });
    replica.order(unitId, { type: 'steer', direction: turned(now * 3), aim: turned(now * -2) }, now);
    if (now * 2 > this.casts)
      replica.order(unitId, { type: 'cast', slot: this.casts++ % 3 ? 'swing' : 'shoot' }, now);
    replica.sample(now);
  }
}

function upstream(): Row {
  const world = new World({ units: [fighter] });
  const host = new Host(world, { prediction: 'full' });
  const player = new Player(host, world.spawn('fighter', { team: 0, position: { x: 0, y: 0 } }));
  while (world.time < 20) {
    for (let frame = 0; frame < 4; frame++) player.frame(world.time + frame / 240);
    host.step();
  }
  const { sent } = player;
  const bytes = sent.reduce((sum, length) => sum + length);
  return {
    work: 'Steering at 240 fps',
    figures: {
      'messages a second': formatNumber(sent.length / world.time),
      'without framing': `${formatNumber(kilobits(bytes, world.time))} kbit/s`,
    },
    targets: [atMost('kbit/s upstream', kilobits(bytes + FRAMING * sent.length, world.time), 10)],
  };
}

/** Returns a reading of the seconds spent in them so far. */
function timeMethods(target: object, names: string[]): () => number {
  const methods = target as Record<string, (...values: unknown[]) => unknown>;
  let spent = 0;
  for (const name of names) {
    const method = methods[name];
    methods[name] = function (...values): unknown {
      const start = performance.now();
      const result = method.apply(this, values);
      spent += performance.now() - start;
      return result;
    };
  }
  return () => spent / 1000;
}

/** Each tick or frame counts at its quickest of the runs, which all do the same work. */
function atQuickest(runs: number[][]): Timing {
  return summarize(runs[0].map((_, index) => Math.min(...runs.map((run) => run[index]))));
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The player fights where the fronts meet. A frame's cost is too small to tell from the difference of two views. */
function predicting(work: string, makeWorld: () => World, runs: number, spent: () => number): Row {
  const [frames, ticks]: number[][][] = [[], []];
  for (let run = 0; run < runs; run++) {
    const [world, yardstick] = [makeWorld(), makeBattle(200)];
    const host = new Host(world, { prediction: 'full' });
    const player = new Player(host, world.spawn('fighter', { team: 0, position: { x: 0, y: 200 } }));
    frames.push([]);
    for (let tick = 0; tick < TICKS; tick++) {
      host.step();
      const before = spent();
      player.frame(world.time);
      frames[run].push(spent() - before);
    }
    ticks.push(Array.from({ length: TICKS }, () => timed(() => yardstick.step())));
  }
  const [frame, tick] = [frames, ticks].map(atQuickest);
  return {
    work,
    figures: { 'a frame': formatMean(frame), 'a tick of 200': formatMean(tick) },
    targets: [atMost('times that tick', frame.mean / tick.mean, 1)],
  };
}

/** The ticks of each of some simulations, which are made afresh for each run. */
function tickCosts(makeAll: () => { step(): unknown }[], runs: number, ticks: number): Timing[] {
  const times = Array.from({ length: runs }, () =>
    makeAll().map((each) => Array.from({ length: ticks }, () => timed(() => each.step()))),
  );
  return times[0].map((_, lane) => atQuickest(times.map((lanes) => lanes[lane])));
}

function history(): Row {
  const hosted = (prediction: 'movement' | 'full'): Host => new Host(makeBattle(200), { prediction });
  const [without, kept, tick] = tickCosts(
    () => [hosted('movement'), hosted('full'), makeBattle(200)],
    9,
    TICKS,
  );
  return {
    work: "The rewind's history",
    figures: {
      'Host.step with': formatMean(kept),
      without: formatMean(without),
      'World.step': formatMean(tick),
    },
    targets: [atMost('% of World.step', (100 * (kept.mean - without.mean)) / tick.mean, 15)],
  };
}

/** Bots play, so both matches are the same. In one, each of ten clients is told the exact state of a champion. */
function exactStates(): Row {
  const seconds = 20;
  const bytes = [0, 0];
  const open = (lane: number): { step(): unknown } => {
    const match = siege.createMatch({ seed: 1, options: undefined, rematch() {} });
    match.start();
    while (match.world.time < 40) match.step();
    for (const { unitId } of match.seats)
      match.host.connect({ send: ({ length }) => (bytes[lane] += length), controls: lane ? [unitId] : [] });
    bytes[lane] = 0;
    return match;
  };
  const [spectators, players] = tickCosts(() => [0, 1].map(open), 4, seconds * TICK_RATE).map(
    (tick, lane) =>
      `${formatNumber(kilobits(bytes[lane] / 10, seconds))} kbit/s, a tick of ${formatMean(tick)}`,
  );
  return { work: 'Siege, to ten clients', figures: { spectators, players } };
}

export default {
  title: 'Direct control, at a round trip of 300 ms (means)',
  *run({ quick }) {
    yield upstream();
    const spent = timeMethods(Pilot.prototype, ['arrived', 'timingOf', 'ordered', 'advance']);
    const units = [fighter];
    const { rows } = makeRooms('a dungeon', 512, 8, 2, 0.2);
    const obstacles = [
      { position: { x: 2000, y: 0 }, collision: { type: 'tiles', size: TILE, rows } },
    ] as const;
    yield predicting('Predicting among 20', () => makeBattle(20, 'line', { units }), 8, spent);
    yield predicting('Predicting among 200', () => makeBattle(200, 'line', { units }), 8, spent);
    if (!quick)
      yield predicting(
        'Among 5,000, by a dungeon',
        () => makeBattle(5000, 'line', { units, obstacles }),
        3,
        spent,
      );
    yield history();
    yield exactStates();
  },
} satisfies Suite;
