import { PROJECTILE_CATALOG } from 'hitframe';
import { WebGLRenderer } from 'pixi.js';
import { summarize } from '../race.js';
import { hitframe, PLAIN_ARROW } from './hitframe.js';
import { bareParticles, pooledSprites } from './peers.js';
import { type Contender, HEIGHT, Scene, WIDTH } from './scene.js';

const CONTENDERS = {
  hitframe: (scene: Scene, count: number) => hitframe(scene, count, [PLAIN_ARROW]),
  withImpacts: (scene: Scene, count: number) => hitframe(scene, count, ['arrow']),
  sprites: pooledSprites,
  particles: bareParticles,
};
export type Results = Record<keyof typeof CONTENDERS, { seconds: number; landed: number }>;

const EVERY_TYPE = Object.keys(PROJECTILE_CATALOG);
/** Long enough for the first volley to spread out into a steady stream. */
const WARM_UP_FRAMES = 300;
const FRAMES_A_TURN = 10;

// Few pixels, because filling them is not the main thread's work, and without a graphics card it is slow.
const renderer = new WebGLRenderer();
await renderer.init({ width: WIDTH, height: HEIGHT, resolution: 1 / 8 });
const { gl } = renderer;
const pixel = new Uint8Array(4);

/** The main thread's seconds for one frame. It then waits for the GPU, untimed, so that no frame waits for another. */
function timeFrame({ stage, fly }: Contender, first?: () => void): number {
  const start = performance.now();
  first?.();
  fly();
  renderer.render(stage);
  const seconds = (performance.now() - start) / 1000;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return seconds;
}

function warmUp(scene: Scene, contender: Contender, drawEvery: number): void {
  for (let frame = 1; frame <= WARM_UP_FRAMES; frame++) {
    scene.walk();
    if (frame % drawEvery === 0) timeFrame(contender);
    else contender.fly();
  }
}

/** Median frames with `count` in flight. The contenders take turns, in rotating order. */
export function raceFrames(count: number, rounds: number): Results {
  const lanes = Object.entries(CONTENDERS).map(([name, make]) => {
    const scene = new Scene();
    const contender = make(scene, count);
    warmUp(scene, contender, count > 1000 ? 15 : 1);
    return { name, scene, contender, samples: [] as number[] };
  });
  for (let turn = 0; turn < rounds * lanes.length; turn++) {
    const { scene, contender, samples } = lanes[(turn + Math.floor(turn / lanes.length)) % lanes.length];
    for (let frame = 0; frame < FRAMES_A_TURN; frame++) {
      scene.walk();
      samples.push(timeFrame(contender));
    }
  }
  for (const { contender } of lanes) contender.destroy();
  const results = lanes.map(({ name, scene, samples }) => [
    name,
    { seconds: summarize(samples).median, landed: scene.landed },
  ]);
  return Object.fromEntries(results) as Results;
}

/** The median frame that spawns 20 projectiles of every type, and the median empty frame. */
export function timeVolley(rounds: number): { volley: number; empty: number } {
  const volleys = hitframe(new Scene(), 0, EVERY_TYPE);
  const samples = Array.from({ length: rounds }, () => {
    volleys.clear();
    return { empty: timeFrame(volleys), volley: timeFrame(volleys, () => volleys.shoot(20)) };
  });
  volleys.destroy();
  const median = (key: 'volley' | 'empty'): number => summarize(samples.map((sample) => sample[key])).median;
  return { volley: median('volley'), empty: median('empty') };
}

/** The most draw calls in a frame with `count` projectiles of every type, their trails, shadows and impacts. */
export function countDrawCalls(count: number, frames: number): number {
  const scene = new Scene();
  const volleys = hitframe(scene, count, EVERY_TYPE);
  warmUp(scene, volleys, WARM_UP_FRAMES);
  const drawElements = gl.drawElements.bind(gl);
  let calls = 0;
  let most = 0;
  gl.drawElements = (...parameters) => {
    calls++;
    drawElements(...parameters);
  };
  for (let frame = 0; frame < frames; frame++) {
    for (let skipped = 0; skipped < 5; skipped++) volleys.fly();
    calls = 0;
    timeFrame(volleys);
    most = Math.max(most, calls);
  }
  Reflect.deleteProperty(gl, 'drawElements');
  volleys.destroy();
  return most;
}
