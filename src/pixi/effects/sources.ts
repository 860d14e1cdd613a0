import { BufferImageSource, type TextureSource } from 'pixi.js';
import type { Atlas } from '../../stage/index.js';

const opened = new WeakMap<Atlas, { source: TextureSource; readers: number }>();

/** An atlas holds pixels only while someone has it open. Pixi uploads them again after a lost context. */
export function openAtlas(atlas: Atlas): TextureSource {
  if ('image' in atlas) return atlas.image as TextureSource;
  const { label, width, height } = atlas;
  const open = opened.get(atlas) ?? {
    readers: 0,
    source: new BufferImageSource({
      label,
      resource: atlas.pixels(),
      width,
      height,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
      scaleMode: 'nearest',
    }),
  };
  opened.set(atlas, open);
  open.readers++;
  return open.source;
}

export function closeAtlas(atlas: Atlas): void {
  const open = opened.get(atlas);
  if (!open || --open.readers > 0) return;
  opened.delete(atlas);
  open.source.destroy();
}
