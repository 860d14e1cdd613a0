import { columnsTick, hitframeTick, remainingOverlaps } from '../crowd/hitframe.js';
import { peerTicks } from '../crowd/peers.js';
import { RAPIER_BUILDS, rapierTick } from '../crowd/rapier.js';
import { makeCrowd, type Shapes } from '../crowd/scene.js';
import { measureGarbage } from '../garbage.js';
import { race, type Timing } from '../race.js';
import { atLeast, atMost, formatNumber, formatTime, type Row, type Suite } from '../suite.js';

const SIZES = [
  { count: 200, warmUp: 1000, rounds: 20, calls: 100 },
  { count: 2000, warmUp: 200, rounds: 10, calls: 40 },
  { count: 20_000, warmUp: 60, rounds: 6, calls: 15 },
];

function measure({ count, ...plan }: (typeof SIZES)[number], shapes: Shapes): Row {
  const crowd = makeCrowd(count, shapes);
  const contenders = {
    ...peerTicks(crowd),
    plain: rapierTick(RAPIER_BUILDS.plain, crowd),
    columns: columnsTick(crowd),
    Hitframe: hitframeTick(crowd),
  };
  const samples: number[][] = [];
  const { Hitframe, columns, check2d, Rapier, plain } = race(contenders, {
    ...plan,
    afterRound: () => samples.push(remainingOverlaps(crowd)),
  });
  const overlaps = samples.flat();
  const garbage = measureGarbage(contenders.Hitframe, plan.rounds * plan.calls);
  const peer = Math.min(check2d.median, Rapier.median, plain.median);
  const beside = ({ median }: Timing): string =>
    `${formatTime(median)} (${formatNumber(median / Hitframe.median)}×)`;
  return {
    work: `${formatNumber(count)} ${shapes}`,
    figures: {
      Hitframe: formatTime(Hitframe.median),
      'in typed arrays': formatTime(columns.median),
      'Rapier SIMD': beside(Rapier),
      'Rapier plain': beside(plain),
      check2d: beside(check2d),
      garbage: `${formatNumber(garbage.bytesPerCall)} B a tick, ${garbage.collections} collections`,
    },
    targets: [
      atLeast('times the faster peer', peer / Hitframe.median, count < 20_000 ? 5 : 10),
      atLeast('in typed arrays', peer / columns.median, 8),
      atMost('mean overlap left', overlaps.reduce((sum, depth) => sum + depth, 0) / overlaps.length, 2),
    ],
  };
}

export default {
  title: 'Crowd: move every body, then resolve (median time a tick)',
  *run({ quick }) {
    for (const shapes of ['circles', 'mixed'] as const) {
      for (const size of quick ? SIZES.slice(0, 2) : SIZES) yield measure(size, shapes);
    }
  },
} satisfies Suite;
