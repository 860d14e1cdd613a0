import type { World, WorldEvent } from 'hitframe';
import { makeBattle, makeMarch, type Formation } from '../battle/armies.js';
import { peerTicks } from '../crowd/peers.js';
import { RAPIER_BUILDS, rapierTick } from '../crowd/rapier.js';
import { makeCrowd } from '../crowd/scene.js';
import { measureGarbage, memoryInUse } from '../garbage.js';
import { race } from '../race.js';
import { atMost, formatNumber, formatTicks, formatTime, type Row, type Suite } from '../suite.js';

/** Ten seconds from the order to march: the approach, the clash and the fight. */
const PLAN = { warmUp: 0, rounds: 20, calls: 30 };
const TICKS = PLAN.rounds * PLAN.calls;

function run(world: World, ticks: number): World {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

/** Kept, as a server's other matches would be: V8 forgets the layouts of objects that have all died. */
const warm: World[] = [];

/**
 * The compiler warms up on battles of its own, so that each measured one is timed from its first tick.
 * It comes after the peers' set-up, whose object layouts make V8 throw compiled code away.
 */
function warmUp(): void {
  for (let battle = 0; battle < 6; battle++)
    warm[battle] = run(makeBattle(300, battle % 2 ? 'line' : 'block'), TICKS);
}

/** Each tick counts at its quickest, which leaves out the machine's stalls and the collector's. */
function worstTick(count: number, formation: Formation): number {
  const quickest = new Float64Array(TICKS).fill(Infinity);
  for (let battle = 0; battle < 3; battle++) {
    const world = makeBattle(count, formation);
    for (let tick = 0; tick < TICKS; tick++) {
      const start = performance.now();
      world.step();
      quickest[tick] = Math.min(quickest[tick], (performance.now() - start) / 1000);
    }
  }
  return Math.max(...quickest);
}

function besidePeers(count: number, formation: Formation): Row {
  const crowd = makeCrowd(count, 'circles');
  const peers = { ...peerTicks(crowd), plain: rapierTick(RAPIER_BUILDS.plain, crowd) };
  race(peers, { warmUp: count > 200 ? 100 : 1000, rounds: 1, calls: 1 });
  warmUp();
  const world = makeBattle(count, formation);
  let hits = 0;
  const step = (): void => {
    for (const event of world.step()) if (event.type === 'DAMAGE') hits++;
  };
  const { Hitframe, check2d, Rapier, plain } = race({ ...peers, Hitframe: step }, PLAN);
  const [peer] = [check2d, Rapier, plain].sort((a, b) => a.median - b.median);
  return {
    work: `${formatNumber(count)} units in ${formation}s, ${formatNumber(hits)} hits`,
    figures: {
      'World.step': formatTicks(Hitframe),
      'its worst at the quickest of 3 runs': formatTime(worstTick(count, formation)),
      mean: formatTime(Hitframe.mean),
      '99th percentile': formatTime(Hitframe.p99),
      'Rapier SIMD': formatTime(Rapier.median),
      'Rapier plain': formatTime(plain.median),
      check2d: formatTime(check2d.median),
    },
    targets: [
      atMost("of the faster peer's time", Hitframe.median / peer.median, 0.5),
      atMost('the same, by means', Hitframe.mean / peer.mean, 0.5),
      ...(count === 200 ? [atMost('ms at the 99th percentile', Hitframe.p99 * 1000, 1)] : []),
    ],
  };
}

function scaling(): Row {
  const [small, large] = [makeBattle(2000), makeBattle(20_000)];
  const times = race({ small: () => small.step(), large: () => large.step() }, PLAN);
  const kept: World[] = [];
  const [smallBytes, largeBytes] = [2000, 20_000].map((count) => {
    const before = memoryInUse();
    kept.push(run(makeBattle(count), 240));
    return memoryInUse() - before;
  });
  return {
    work: '2,000 and 20,000 units',
    figures: {
      time: `${formatTicks(times.small)}; ${formatTicks(times.large)}`,
      memory: `${formatNumber(smallBytes / 1e6)} MB and ${formatNumber(largeBytes / 1e6)} MB`,
    },
    targets: [
      atMost('times the time', times.large.median / times.small.median, 13),
      atMost('times the memory', largeBytes / smallBytes, 13),
    ],
  };
}

/** What a tick allocates, beside what is still in use if its events are kept. */
function garbage(): Row {
  const world = run(makeBattle(200), 6000);
  const ticks = 6000;
  const kept: WorldEvent[][] = Array.from({ length: ticks }, () => []);
  let tick = 0;
  const { bytesPerCall, collections } = measureGarbage(() => (kept[tick++] = world.step()), ticks);
  const events = kept.reduce((sum, list) => sum + list.length, 0);
  const withEvents = memoryInUse();
  kept.fill([]);
  const eventBytes = (withEvents - memoryInUse()) / ticks;
  return {
    work: `200 units in a steady fight, ${formatNumber(ticks)} ticks`,
    figures: {
      allocated: `${formatNumber(bytesPerCall)} B a tick, ${collections} collections`,
      'its events': `${formatNumber(eventBytes)} B a tick, ${formatNumber(events / ticks)} events`,
    },
    targets: [atMost('times the bytes of its events', bytesPerCall / eventBytes, 1.05)],
  };
}

/** The middle of a crossing, in which nobody arrives, so that each tick returns an empty list. */
function garbageOfWalking(): Row {
  const { world, turnBack } = makeMarch(200);
  for (let crossing = 0; crossing < 20; crossing++) {
    turnBack();
    run(world, 540);
  }
  turnBack();
  run(world, 20);
  const { bytesPerCall } = measureGarbage(() => world.step(), 220);
  return {
    work: '200 units that walk through each other',
    figures: { allocated: `${formatNumber(bytesPerCall)} B a tick, of which the empty list of events is 32` },
  };
}

export default {
  title: 'World.step: two armies, half of them ranged, attack-moving and fighting (median time a tick)',
  *run({ quick }) {
    for (const formation of ['line', 'block'] as const) {
      yield besidePeers(200, formation);
      yield besidePeers(2000, formation);
    }
    yield garbage();
    yield garbageOfWalking();
    if (!quick) yield scaling();
  },
} satisfies Suite;
