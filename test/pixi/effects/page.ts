import { Application, Container } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { type Combatant, ProjectileSystem } from 'hitframe/pixi';

export * as pixi from 'pixi.js';
export * as core from 'hitframe';
export * as sync from 'hitframe/sync';
export * as library from 'hitframe/pixi';
export { ViewEffects } from '../../../src/stage/effects/view-effects.js';
export { layersIn } from '../../../src/pixi/effects/effect-layer.js';

const [WIDTH, HEIGHT] = [480, 300];

export const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, autoStart: false, background: 0 });
export const gl = app.canvas.getContext('webgl2')!;

/** Draws the stage. One word a pixel, top row first, and 0 where nothing is drawn. */
export function pixels() {
  app.render();
  const { width, height } = app.canvas;
  const words = new Uint32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(words.buffer));
  return words.map((_, at) => words[(height - 1 - Math.floor(at / width)) * width + (at % width)] & 0xffffff);
}

/** What is drawn: its box, how many pixels and colours it has, its light, and a hash of it all. */
export function picture() {
  const words = pixels();
  const { width } = app.canvas;
  let [left, top, right, bottom, count, light, hash] = [Infinity, Infinity, 0, 0, 0, 0, 0];
  const colors = new Set<number>();
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    count++;
    light += (word & 255) + ((word >> 8) & 255) + (word >> 16);
    hash = (Math.imul(hash, 31) + Math.imul(word, at + 1)) | 0;
    colors.add(word);
  }
  return { left, top, right, bottom, width: right - left, count, light, hash, colors: colors.size };
}

/** Empties the stage, and sets a new system on it with an archer and a dummy. */
export function range(dummy: Partial<Combatant> = {}) {
  for (const child of app.stage.removeChildren()) child.destroy({ children: true });
  const container = app.stage.addChild(new Container());
  const units = {
    archer: { position: { x: 60, y: 150 } },
    dummy: { position: { x: 400, y: 150 }, ...dummy },
  };
  const system = new ProjectileSystem({
    container,
    getUnit: (id: keyof typeof units) => units[id],
    sound: false,
  });
  const shoot = (projectileType: string, options = {}) =>
    system.spawn({ sourceUnitId: 'archer', targetUnitId: 'dummy', projectileType, ...options })!;
  return { container, units, system, shoot };
}

export function countDrawCalls() {
  let calls = 0;
  gl.drawElements = () => {
    calls++;
  };
  app.render();
  Reflect.deleteProperty(gl, 'drawElements');
  return calls;
}
