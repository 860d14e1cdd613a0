// All that knows of PixiJS.
import { Camera, MapLayer, ViewRenderer } from 'hitframe/pixi';
import { Application } from 'pixi.js';
import { level } from './level.js';
import { assetUrl, type Screen, zoomToFit } from './page.js';

export async function openScreen(): Promise<Screen> {
  const app = new Application();
  await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true, background: 0x0d0b14 });
  document.body.prepend(app.canvas);

  const camera = new Camera({ bounds: level.bounds });
  const renderer = new ViewRenderer({ camera, url: assetUrl });
  app.stage.addChild(camera.world).addChild(renderer.container);
  const map = new MapLayer(level, { url: assetUrl });
  renderer.ground.addChild(map.container);
  await map.ready();

  return {
    canvas: app.canvas,
    onFrame: (callback) => app.ticker.add(callback),
    draw(view, focus = camera.position) {
      camera.zoom = zoomToFit();
      camera.resize(app.screen.width, app.screen.height, app.renderer.resolution);
      camera.moveTo(focus);
      map.draw(camera.visible, view.time);
      renderer.draw(view);
    },
    toWorld: (point) => camera.screenToWorld(point),
    pick: (point, filter) => renderer.pick(point, filter),
  };
}
