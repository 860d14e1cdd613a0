import Phaser from 'phaser';
import type { PixelAtlas } from '../stage/index.js';

type Texture = Phaser.Textures.Texture;

let made = 0;

/** Refuses what is no running scene, and a game that draws without WebGL. */
export function requireScene(scene: Phaser.Scene, caller: string): void {
  if (!scene?.sys?.game) throw new TypeError(`${caller} takes a Phaser scene first, once that has started`);
  if (scene.game.renderer?.type !== Phaser.WEBGL)
    throw new Error(`${caller} needs WebGL, and this game draws without it`);
}

/** Phaser keeps the bytes, and uploads them again after a lost context. */
export function uploadPixels(game: Phaser.Game, atlas: PixelAtlas): Texture {
  const { label, width, height } = atlas;
  const uploaded = (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).createUint8ArrayTexture(
    atlas.pixels(),
    width,
    height,
    false,
    true,
  );
  return game.textures.addGLTexture(`${label} (hitframe ${++made})`, uploaded)!;
}

export function removeTexture(texture: Texture): void {
  // A game that is destroyed takes its textures with it.
  texture.manager?.remove(texture);
}
