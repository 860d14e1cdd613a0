import { Camera, ViewRenderer, type ViewRendererOptions } from 'hitframe/pixi';
import type { View, ViewUnit } from 'hitframe/sync';
import { Application, type Container } from 'pixi.js';
import { viewOf } from '../../support/views.js';

export * as hitframe from 'hitframe';
export * as drawing from 'hitframe/pixi';
export * as sync from 'hitframe/sync';
export { Graphics, Sprite } from 'pixi.js';
export * from '../../support/views.js';

export const SIZE = 200;

let app: Application | undefined;
let current: ViewRenderer | undefined;

/** A black screen of SIZE by SIZE CSS pixels with the world's origin at its centre. It replaces the last. */
export async function open({
  zoom = 1,
  resolution = 1,
  ...options
}: ViewRendererOptions & { zoom?: number; resolution?: number } = {}) {
  if (!app) {
    app = new Application();
    await app.init({ autoStart: false, background: 0, preserveDrawingBuffer: true });
    document.body.append(app.canvas);
  }
  const pixi = app;
  current?.destroy();
  pixi.stage.removeChildren();
  pixi.renderer.resize(SIZE, SIZE, resolution);
  const camera = new Camera({ zoom });
  camera.resize(SIZE, SIZE, resolution);
  const renderer = (current = new ViewRenderer({
    camera,
    sound: false,
    url: (path) => `/art/${path}`,
    ...options,
  }));
  pixi.stage.addChild(camera.world).addChild(renderer.container);

  const draw = (units: ViewUnit[], fields?: Partial<View>) => renderer.draw(viewOf(units, fields));

  /** Renders, and gives the device pixels of a rectangle of the world, row by row, as `r,g,b`. */
  function read(x: number, y: number, width = 1, height = 1) {
    pixi.render();
    const corner = camera.worldToScreen({ x, y });
    const [across, down] = [width, height].map((length) =>
      Math.max(1, Math.round(length * camera.scale * resolution)),
    );
    const copy = new OffscreenCanvas(across, down).getContext('2d')!;
    copy.drawImage(pixi.canvas, -Math.round(corner.x * resolution), -Math.round(corner.y * resolution));
    const { data } = copy.getImageData(0, 0, across, down);
    return Array.from({ length: across * down }, (_, at) => data.subarray(at * 4, at * 4 + 3).join());
  }

  return {
    app: pixi,
    camera,
    renderer,
    draw,
    read,
    /** Draws twice, with the sheets loaded in between. */
    load: async (units: ViewUnit[]) => {
      draw(units);
      await renderer.ready();
      draw(units);
    },
    /** How many device pixels of the screen have this colour. */
    count: (color: number) => {
      const { x, y, width, height } = camera.visible;
      const rgb = [color >> 16, (color >> 8) & 255, color & 255].join();
      return read(x, y, width, height).filter((each) => each === rgb).length;
    },
    find: (...labels: string[]) =>
      labels.reduce<Container>(
        (parent, label) => parent?.getChildByLabel(label, true) as Container,
        renderer.container,
      ),
    /** The labels of a layer's visible children. */
    shown: (label: string) =>
      renderer.container
        .getChildByLabel(label, true)!
        .children.filter((child) => child.visible)
        .map((child) => child.label),
  };
}

export function countObjects(container: Container): number {
  return container.children.reduce((sum, child) => sum + countObjects(child), 1);
}
