import { Camera, loadSpriteSheet, ProjectileSystem, type SpriteSheet, ViewRenderer } from 'hitframe/pixi';
import { Application, Container, type RendererPreference } from 'pixi.js';
import { damage, define, unit, viewOf } from '../view/scene.js';
import { SIZE } from './pictures.js';

export * as pixi from 'pixi.js';
export * from './pictures.js';

const preference = location.hash.slice(1) as RendererPreference;

export async function openApp() {
  const app = new Application();
  await app.init({ preference, ...SIZE, autoStart: false });
  if (app.renderer.name !== preference) throw new Error(`Pixi chose ${app.renderer.name} for ${preference}`);
  // Fewer slots make a shader that is far quicker in software. Under WebGPU, Pixi has already built on the limit.
  if (preference === 'webgl') app.renderer.limits.maxBatchableTextures = 4;
  return app;
}

let shared: Application | undefined;

/** An app that tests share, with an empty stage. */
export async function emptyApp() {
  shared ??= await openApp();
  for (const child of shared.stage.removeChildren()) child.destroy({ children: true });
  return shared;
}

/** Draws the stage on black, and gives the red, green and blue of every pixel. */
export function photograph(app: Application) {
  app.render();
  const { width, height } = SIZE;
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  copy.drawImage(app.canvas, 0, 0);
  return copy.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 < 3);
}

/** A system in a parent of its own, away from the parent's origin, which is off screen. */
export function range(app: Application) {
  const parent = app.stage.addChild(new Container({ x: -1000, y: -500 }));
  const system = new ProjectileSystem({ container: parent, getUnit: () => undefined, sound: false });
  const at = (x: number, y: number) => ({ x: 1000 + x, y: 500 + y });
  const fire = (projectileType: string, y: number) =>
    system.spawn({ projectileType, spawnPosition: at(20, y), targetPosition: at(300, y) })!;
  /** Something in every layer. */
  const volley = () => {
    system.get(fire('arrow', 15))!.tint = 0x40ff80;
    fire('fireball', 40);
    fire('boulder', 70);
    system.impacts.play('impact_lightning', at(125, 45));
    system.update(0.125);
  };
  return { parent, system, at, fire, volley };
}

export const loadSheet = () => loadSpriteSheet('/art/strip.png', { grid: { width: 12, height: 10 } });

/** A view with all that a renderer makes: its own sheet, a given one, a stand-in, text, marks, effects, a shake. */
export async function battle(app: Application, sheet: SpriteSheet) {
  const camera = new Camera();
  camera.resize(SIZE.width, SIZE.height);
  const renderer = new ViewRenderer({
    camera,
    sound: false,
    look: ({ id }) => ({ sheet: id === 1 ? sheet : undefined, label: 'Ann', showLevel: true }),
  });
  renderer.debug = true;
  app.stage.addChild(camera.world).addChild(renderer.container);
  const sprite = { sheet: '/art/strip.png', grid: { width: 12, height: 10 } };
  const units = [define(), define({ sprite }), define()].map((definition, nth) =>
    unit(definition, { id: nth + 1, position: { x: 45 * nth - 45, y: 20 } }),
  );
  const draw = (fields = {}) => renderer.draw(viewOf(units, fields));
  draw();
  await renderer.ready();
  renderer.playEffect('explosion_fire', { x: 40, y: -20 });
  const marks = [-20, 20].map((x) => ({ type: 'move', position: { x, y: 35 } }));
  draw({ events: units.map(({ id }) => damage(id, 5)), marks });
  return { camera, renderer, draw };
}

/** A picture of effects, and one of a view. */
export async function gallery() {
  const app = await emptyApp();
  range(app).volley();
  const effects = photograph(app);
  await battle(await emptyApp(), await loadSheet());
  return [effects, photograph(app)];
}
