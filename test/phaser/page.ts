import * as inPhaser from 'hitframe/phaser';
import * as inPixi from 'hitframe/pixi';
import Phaser from 'phaser';
import { Application } from 'pixi.js';

export * as hitframe from 'hitframe';
export * as sync from 'hitframe/sync';
export * from '../support/views.js';
export { inPhaser, Phaser };

export const SIZE = 300;
const GRASS = 0x305030;

type Options = Omit<inPixi.ViewRendererOptions, 'camera' | 'library' | 'look'> & {
  zoom?: number;
  look?: () => { barWidth?: number; color?: number; showLevel?: boolean; label?: string };
};

/** Each pixel as 0xRRGGBB, row by row. */
function copy(canvas: HTMLCanvasElement) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, SIZE, SIZE);
  return Array.from(
    { length: SIZE * SIZE },
    (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
  );
}

/** A game whose loop is stopped. */
export async function startGame(type = Phaser.WEBGL) {
  const game = new Phaser.Game({
    type,
    width: SIZE,
    height: SIZE,
    backgroundColor: GRASS,
    pixelArt: true,
    roundPixels: false,
    banner: false,
    audio: { noAudio: true },
    render: { maxTextures: 4 },
    scene: { key: 'play' },
  });
  await new Promise((resolve) => game.events.once('poststep', resolve));
  game.loop.stop();
  return game;
}

const game = await startGame();
const app = new Application();
await app.init({ width: SIZE, height: SIZE, autoStart: false, background: GRASS });
app.renderer.limits.maxBatchableTextures = 4;
const url = (path: string) => `/art/${path}`;

/** The scene, begun afresh, with the world's origin at its centre. */
export function openPhaser({ zoom = 1, ...options }: inPhaser.ViewRendererOptions & { zoom?: number } = {}) {
  game.scene.start('play');
  const scene = game.scene.getScene('play');
  scene.cameras.main.setZoom(zoom).centerOn(0, 0);
  const renderer = new inPhaser.ViewRenderer(scene, { sound: false, url, ...options });
  const photograph = () => (game.step(0, 0), copy(game.canvas));
  const colorAt = (x: number, y: number) => photograph()[(SIZE / 2 + y * zoom) * SIZE + SIZE / 2 + x * zoom];
  game.step(0, 0);
  return { game, scene, renderer, photograph, colorAt };
}

export function openPixi({ zoom = 1, ...options }: Options = {}) {
  for (const child of app.stage.removeChildren()) child.destroy({ children: true });
  const camera = new inPixi.Camera({ zoom });
  camera.resize(SIZE, SIZE);
  const renderer = new inPixi.ViewRenderer({ camera, sound: false, url, ...options });
  app.stage.addChild(camera.world).addChild(renderer.container);
  app.render();
  return { renderer, photograph: () => (app.render(), copy(app.canvas)) };
}

export const openBoth = (options?: Options) => [openPixi(options), openPhaser(options)];

/** How many pixels are drawn in the first, and how many differ by more than rounding from the other's, at each of `steps`. */
export function compare(one: number[], other: number[], steps = [0]) {
  const differ = (a: number, b: number) =>
    [0, 8, 16].some((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > 6);
  const wrong = one.filter((color, at) => steps.every((step) => differ(color, other[at + step]))).length;
  return { drawn: one.filter((color) => color !== GRASS).length, wrong };
}
