import type { Vector } from 'hitframe';
import { fillSystem } from '../crowd/hitframe.js';
import { type Rapier, RAPIER_BUILDS, rapierWorld } from '../crowd/rapier.js';
import { type Crowd, makeCrowd, type Shapes } from '../crowd/scene.js';
import { race } from '../race.js';
import { seeded } from '../random.js';
import { atLeast, formatTime, type Row, type Suite } from '../suite.js';

type Cast = { from: Vector; to: Vector; path: Vector; radius: number };

const CASTS = 1000;
const SEEDS = [1, 7, 42];

function makeCasts({ side }: Crowd, seed: number): Cast[] {
  const random = seeded(seed + 1);
  return Array.from({ length: CASTS }, () => {
    const from = { x: random(0, side), y: random(0, side) };
    const heading = random(0, 2 * Math.PI);
    const length = random(20, 100);
    const path = { x: length * Math.cos(heading), y: length * Math.sin(heading) };
    return { from, to: { x: from.x + path.x, y: from.y + path.y }, path, radius: random(4, 12) };
  });
}

/** Each returns a function that makes every cast and counts the hits. */
function hitframeCasts(crowd: Crowd, casts: Cast[]): () => number {
  const system = fillSystem(crowd);
  return () => {
    let hits = 0;
    for (const { from, to, radius } of casts) if (system.castCircle(from, to, radius)) hits++;
    return hits;
  };
}

function rapierCasts(RAPIER: Rapier, crowd: Crowd, casts: Cast[]): () => number {
  const world = rapierWorld(RAPIER, crowd);
  // Rapier files its bodies in a step. One that takes no time leaves them where they are.
  world.timestep = 0;
  world.step();
  const shaped = casts.map(({ from, path, radius }) => ({ from, path, ball: new RAPIER.Ball(radius) }));
  return () => {
    let hits = 0;
    for (const { from, path, ball } of shaped) if (world.castShape(from, 0, path, ball, 0, 1, true)) hits++;
    return hits;
  };
}

function measure(shapes: Shapes, seed: number, rounds: number): Row {
  const crowd = makeCrowd(2000, shapes, seed);
  const casts = makeCasts(crowd, seed);
  const contenders = {
    Hitframe: hitframeCasts(crowd, casts),
    simd: rapierCasts(RAPIER_BUILDS.simd, crowd, casts),
    plain: rapierCasts(RAPIER_BUILDS.plain, crowd, casts),
  };
  const { Hitframe, simd, plain } = race(contenders, { warmUp: 40, rounds, calls: 5 });
  return {
    work: `among 2,000 ${shapes}, seed ${seed}`,
    figures: {
      Hitframe: `${formatTime(Hitframe.median)}, ${contenders.Hitframe()} hits`,
      'Rapier SIMD': `${formatTime(simd.median)}, ${contenders.simd()} hits`,
      'Rapier plain': `${formatTime(plain.median)}, ${contenders.plain()} hits`,
    },
    targets: [atLeast('times the faster Rapier', Math.min(simd.median, plain.median) / Hitframe.median, 16)],
  };
}

export default {
  title: '1,000 circle casts (median time for all)',
  *run({ quick }) {
    for (const seed of quick ? SEEDS.slice(0, 2) : SEEDS) {
      for (const shapes of ['circles', 'mixed'] as const) yield measure(shapes, seed, quick ? 10 : 40);
    }
  },
} satisfies Suite;
