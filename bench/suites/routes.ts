import type { Vector } from 'hitframe';
import { race, summarize } from '../race.js';
import { type Grid, makeRooms, makeWoods, readGrids } from '../routes/grids.js';
import { hitframe, jumpPoints, l1, type Planner, recast } from '../routes/planners.js';
import { atLeast, atMost, formatNumber, formatTime, type Row, type Suite } from '../suite.js';

const PLANNERS = { Hitframe: hitframe, Recast: recast, l1, 'jump points': jumpPoints };
type Name = keyof typeof PLANNERS;
/** Jump points take milliseconds, and the copy of their grid more, so they make only one trip in this many. */
const JUMP_POINT_STRIDE = 10;

const distance = (a: Vector, b: Vector): number => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (corners: Vector[]): number =>
  corners.slice(1).reduce((sum, corner, index) => sum + distance(corners[index], corner), 0);

function prepare({ rows }: Grid, rounds: number): { planners: Record<Name, Planner>; row: Row } {
  const planners = {} as Record<Name, Planner>;
  const contenders = {} as Record<Name, () => void>;
  for (const name of Object.keys(PLANNERS) as Name[]) {
    contenders[name] = () => {
      planners[name]?.free?.();
      planners[name] = PLANNERS[name](rows);
    };
  }
  const times = race(contenders, { warmUp: 0, rounds, calls: 1 });
  const row = {
    work: '  preparing it',
    figures: Object.fromEntries(
      Object.entries(times).map(([name, { median }]) => [name, formatTime(median)]),
    ),
    targets: [atLeast('times Recast', times.Recast.median / times.Hitframe.median, 1)],
  };
  return { planners, row };
}

function timeJumpPoints(planner: Planner, { trips }: Grid): number {
  const samples = trips
    .filter((_, index) => index % JUMP_POINT_STRIDE === JUMP_POINT_STRIDE / 2)
    .map((trip) => {
      planner.ready!();
      const start = performance.now();
      planner.search(trip);
      return (performance.now() - start) / 1000;
    });
  return summarize(samples).mean;
}

function route(grid: Grid, planners: Record<Name, Planner>, rounds: number): Row {
  const { name, rows, trips } = grid;
  const everyTrip = (planner: Planner) => () => trips.forEach((trip) => planner.search(trip));
  const times = race(
    {
      Hitframe: everyTrip(planners.Hitframe),
      Recast: everyTrip(planners.Recast),
      l1: everyTrip(planners.l1),
    },
    { warmUp: 5, rounds, calls: 1 },
  );
  const lengths = trips.map((trip) => lengthOf(planners.Hitframe.corners(trip)));
  const figure = (peer: keyof typeof times): string => {
    const ratios = trips.flatMap((trip, index) => {
      const corners = planners[peer].corners(trip);
      const arrives = corners.length > 0 && distance(corners.at(-1)!, trip.to) < 0.5;
      return arrives ? lengthOf(corners) / lengths[index] || 1 : [];
    });
    const notes = [
      ...(peer === 'Hitframe' ? [] : [`${summarize(ratios).mean.toFixed(3)} of the length`]),
      ...(ratios.length < trips.length ? [`${trips.length - ratios.length} stop short`] : []),
    ];
    return [formatTime(times[peer].median / trips.length), ...notes].join(', ');
  };
  return {
    work: `${name}, ${formatNumber(rows[0].length)} × ${formatNumber(rows.length)}`,
    figures: {
      Hitframe: figure('Hitframe'),
      Recast: figure('Recast'),
      l1: figure('l1'),
      'jump points': formatTime(timeJumpPoints(planners['jump points'], grid)),
    },
    targets: [
      atLeast('times Recast', times.Recast.median / times.Hitframe.median, 1),
      ...(name.startsWith('maze')
        ? [atMost("of l1's time", times.Hitframe.median / times.l1.median, 3)]
        : []),
    ],
  };
}

export default {
  title: 'A route on a grid (mean of its trips). HITFRAME_GRIDS=FOLDER takes Moving AI maps instead',
  *run({ quick }) {
    const folder = process.env.HITFRAME_GRIDS;
    const side = quick ? 256 : 512;
    const grids = folder
      ? readGrids(folder)
      : [makeRooms('dungeon', side, 16, 2, 0.6), makeWoods('woods', side), makeRooms('maze', side, 5, 4, 0)];
    for (const grid of grids) {
      const { planners, row } = prepare(grid, quick ? 1 : 3);
      yield route(grid, planners, quick ? 5 : 15);
      yield row;
      planners.Recast.free!();
    }
  },
} satisfies Suite;
