// All that knows of Phaser.
import { ViewRenderer } from 'hitframe/phaser';
import Phaser from 'phaser';
import { level, levelText } from './level.js';
import { assetUrl, type Screen, zoomToFit } from './page.js';

/** Resolves to a scene that shows the level. */
function startScene(): Promise<Phaser.Scene> {
  const tiled = JSON.parse(levelText) as { tilesets: { name: string; image: string }[] };
  return new Promise((resolve) => {
    class Level extends Phaser.Scene {
      preload(): void {
        this.load.tilemapTiledJSON('level', tiled);
        for (const { name, image } of tiled.tilesets) this.load.image(name, assetUrl(`../assets/${image}`));
      }

      create(): void {
        const map = this.make.tilemap({ key: 'level' });
        for (const { name } of map.tilesets) map.addTilesetImage(name);
        for (const { name } of map.layers) map.createLayer(name, map.tilesets);
        resolve(this);
      }
    }
    const scale = { mode: Phaser.Scale.RESIZE };
    new Phaser.Game({ type: Phaser.WEBGL, scale, pixelArt: true, backgroundColor: 0x0d0b14, scene: Level });
  });
}

export async function openScreen(): Promise<Screen> {
  const scene = await startScene();
  const camera = scene.cameras.main;
  const renderer = new ViewRenderer(scene, { url: assetUrl });

  return {
    canvas: scene.game.canvas,
    onFrame: (callback) => scene.events.on(Phaser.Scenes.Events.UPDATE, callback),
    draw(view, focus) {
      camera.setZoom(zoomToFit());
      // A level that is smaller than the window stands in its middle.
      const { x, y, width, height } = level.bounds;
      const spareX = Math.max(0, camera.displayWidth - width);
      const spareY = Math.max(0, camera.displayHeight - height);
      camera.setBounds(x - spareX / 2, y - spareY / 2, width + spareX, height + spareY);
      if (focus) camera.centerOn(focus.x, focus.y);
      renderer.draw(view);
    },
    toWorld(point) {
      const { x, y } = camera.getWorldPoint(point.x, point.y);
      return { x, y };
    },
    pick: (point, filter) => renderer.pick(point, filter),
  };
}
