import { EffectLibrary, ViewRenderer } from 'hitframe/phaser';
import type { View } from 'hitframe/sync';
import Phaser from 'phaser';
import { HEIGHT, WIDTH } from '../projectiles/scene.js';
import { summarize } from '../race.js';
import { Volley } from './volley.js';

type Draw = (view: View) => void;

const WARM_UP_FRAMES = 300;
const FRAMES_A_TURN = 10;
/** Few pixels, because filling them is not the main thread's work, and without a graphics card it is slow. */
const ZOOM = 1 / 8;

const game = new Phaser.Game({
  type: Phaser.WEBGL,
  width: WIDTH * ZOOM,
  height: HEIGHT * ZOOM,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: {},
});
await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_STEP, resolve));
game.loop.stop();
const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
const pixel = new Uint8Array(4);
game.textures.addUint8Array('arrow', new Uint8Array(32 * 10 * 4).fill(255), 32, 10);

/** The catalog's arrow without its impact, since the peer draws none. */
function hitframe(scene: Phaser.Scene): Draw {
  const library = new EffectLibrary();
  void library.registerProjectile({ id: 'arrow', impactEffect: undefined });
  const renderer = new ViewRenderer(scene, { library, sound: false });
  return (view) => renderer.draw(view);
}

/** The least that a game could write: no ids and no easing, and nothing is ever added or removed. */
function pooled(make: () => Phaser.GameObjects.Image | Phaser.GameObjects.Sprite, count: number): Draw {
  const sprites = Array.from({ length: count }, make);
  return ({ projectiles }) => {
    for (let at = 0; at < count; at++) {
      const { position, direction } = projectiles[at];
      sprites[at].setPosition(position.x, position.y).setRotation(Math.atan2(direction.y, direction.x));
    }
  };
}

const CONTENDERS = {
  hitframe,
  sprites: (scene: Phaser.Scene, count: number) => pooled(() => scene.add.sprite(0, 0, 'arrow'), count),
  images: (scene: Phaser.Scene, count: number) => pooled(() => scene.add.image(0, 0, 'arrow'), count),
};
export type Results = Record<keyof typeof CONTENDERS, number>;

/** The main thread's seconds for one frame. It then waits for the GPU, untimed, so that no frame waits for another. */
function timeFrame(volley: Volley, draw: Draw): number {
  const view = volley.next();
  const start = performance.now();
  draw(view);
  game.step(0, 16);
  const seconds = (performance.now() - start) / 1000;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return seconds;
}

/** Median frames with `count` in flight. The contenders take turns, in rotating order, while the other scenes sleep. */
export function raceFrames(count: number, rounds: number): Results {
  const lanes = Object.entries(CONTENDERS).map(([name, make]) => {
    const scene = game.scene.add(name, {}, true)!;
    scene.cameras.main.setZoom(ZOOM).centerOn(WIDTH / 2, HEIGHT / 2);
    const lane = { name, volley: new Volley(count), draw: make(scene, count), samples: [] as number[] };
    for (let frame = 1; frame <= WARM_UP_FRAMES; frame++) {
      if (frame % 15 === 0) timeFrame(lane.volley, lane.draw);
      else lane.draw(lane.volley.next());
    }
    game.scene.sleep(name);
    return lane;
  });
  for (let turn = 0; turn < rounds * lanes.length; turn++) {
    const { name, volley, draw, samples } = lanes[(turn + Math.floor(turn / lanes.length)) % lanes.length];
    game.scene.wake(name);
    for (let frame = 0; frame < FRAMES_A_TURN; frame++) samples.push(timeFrame(volley, draw));
    game.scene.sleep(name);
  }
  for (const { name } of lanes) game.scene.remove(name);
  return Object.fromEntries(lanes.map(({ name, samples }) => [name, summarize(samples).median])) as Results;
}
