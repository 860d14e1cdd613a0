/// <reference types="vite/client" />
import { fetchFile, type Level, readMap } from 'hitframe/maps';
import { loadSpriteSheet, SoundBoard, type SpriteSheet } from 'hitframe/pixi';

const URLS = import.meta.glob<string>('../assets/**/*.{json,png,tmx,tsj,wav}', {
  eager: true,
  query: '?url',
  import: 'default',
});

export interface Assets {
  level: Level;
  /** By file name, such as `hero.json`. */
  sheets: Map<string, SpriteSheet>;
  sound: SoundBoard;
}

/** The bundler renames files, so each is looked up by its path in the assets folder. */
export function assetUrl(path: string): string {
  return URLS[`../assets/${path}`];
}

/** Loads it all before the first frame, so that nothing pops in. */
export async function loadAssets(): Promise<Assets> {
  const paths = Object.keys(URLS).map((path) => path.slice('../assets/'.length));
  const ending = (extension: string): string[] => paths.filter((path) => path.endsWith(extension));
  const sound = new SoundBoard({ volume: 0.6 });
  const [level, sheets] = await Promise.all([
    readMap('level/barrow.tmx', (path) => fetchFile(assetUrl(path))),
    Promise.all(
      ending('.json').map(async (path) => [path, await loadSpriteSheet(path, { url: assetUrl })] as const),
    ),
    Promise.all(ending('.wav').map((path) => sound.load(path.slice('sounds/'.length, -4), assetUrl(path)))),
    // Labels are drawn with the font too. Without it they use the system's.
    document.fonts.load('1em "Jersey 10"').catch(() => []),
  ]);
  return { level, sheets: new Map(sheets), sound };
}
