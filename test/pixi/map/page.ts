import { memoryFiles, readMap } from 'hitframe/maps';
import { Camera, MapLayer, type MapLayerOptions, ViewRenderer } from 'hitframe/pixi';
import { Application, type RendererPreference } from 'pixi.js';

export * as pixi from 'pixi.js';

const SIZE = 64;
const INKS = { r: '#f00', g: '#0f0', b: '#00f', w: '#fff', m: '#f0f', '.': '#000', h: '#800000' };
const preference = location.hash.slice(1) as RendererPreference;

/** An image of a letter for each square of 8 pixels. */
function image(...rows: string[]) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0].length * 8,
    height: rows.length * 8,
  });
  const context = canvas.getContext('2d')!;
  rows.forEach((row, y) =>
    row.split('').forEach((letter, x) => {
      context.fillStyle = INKS[letter as keyof typeof INKS];
      context.fillRect(x * 8, y * 8, 8, 8);
    }),
  );
  return canvas.toDataURL();
}

/** Tile 1 has a red top left and a green top right. Tile 6 is green, and all round it is red. */
const URLS: Record<string, string> = {
  'dungeon.png': image('rgrrrrww', 'bbrrrrww', 'rrggrrmm', 'rrggrrmb', 'rrrrrrrr', 'rrrrrrrr'),
  'post.png': image('w', 'w', 'b'),
};

let app: Application | undefined;

/** A level, read from memory, under a camera and a view's renderer. */
export async function show(file: unknown, options: MapLayerOptions = {}) {
  if (!app)
    await (app = new Application()).init({
      preference,
      width: SIZE,
      height: SIZE,
      antialias: true,
      autoStart: false,
    });
  if (app.renderer.name !== preference) throw new Error(`Pixi chose ${app.renderer.name} for ${preference}`);
  const { stage, canvas } = app;
  stage.removeChildren();
  const errors: string[] = [];
  const level = await readMap('level', memoryFiles({ level: file }));
  const map = new MapLayer(level, {
    url: (path) => URLS[path],
    onError: ({ message }) => errors.push(message),
    ...options,
  });
  const camera = new Camera({ crisp: false });
  camera.resize(SIZE, SIZE);
  camera.moveTo({ x: SIZE / 2, y: SIZE / 2 });
  const renderer = new ViewRenderer({ camera, sound: false });
  stage.addChild(camera.world).addChild(renderer.container);
  renderer.ground.addChild(map.container);
  renderer.above.addChild(map.above);
  await map.ready();

  /** A letter for the colour at the middle of each square of `step` pixels, or `?`. */
  function look({ rows = 2, step = 8, time = 0 } = {}) {
    if (!map.container.destroyed) map.draw(camera.visible, time);
    app!.render();
    const copy = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, SIZE, SIZE);
    const inks = Object.entries(INKS).map(([letter, color]) => {
      copy.fillStyle = color;
      return { letter, rgb: parseInt(copy.fillStyle.slice(1), 16) };
    });
    const letterAt = (at: number) =>
      inks.find(({ rgb }) =>
        [16, 8, 0].every((shift, channel) => Math.abs(((rgb >> shift) & 255) - data[at + channel]) < 4),
      )?.letter ?? '?';
    return Array.from({ length: rows }, (_, y) =>
      Array.from({ length: SIZE / step }, (_, x) =>
        letterAt(((y * step + (step >> 1)) * SIZE + x * step + (step >> 1)) * 4),
      ).join(''),
    );
  }
  return { map, camera, renderer, errors, look };
}
