/// <reference types="vite/client" />
import type { UnitDefinition } from 'hitframe';
import { loadSpriteSheet, type SpriteSheet } from 'hitframe/pixi';

const URLS = import.meta.glob<string>(
  '../siege/assets/{{warrior,vex,magnus,elara,gorath,melee_minion}{,-red},spider,tower_1,terrain}.{json,png}',
  { eager: true, query: '?url', import: 'default' },
);

export interface Art {
  terrain: SpriteSheet;
  /** In the team's colours. */
  sheetOf(unit: UnitDefinition, team: number): SpriteSheet | undefined;
}

const fileOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export async function loadArt(): Promise<Art> {
  const url = (path: string): string => URLS[`../siege/assets/${fileOf(path)}`];
  const files = Object.keys(URLS)
    .map(fileOf)
    .filter((file) => file.endsWith('.json'));
  const sheets = new Map(
    await Promise.all(files.map(async (file) => [file, await loadSpriteSheet(file, { url })] as const)),
  );
  return {
    terrain: sheets.get('terrain.json')!,
    sheetOf: ({ sprite }, team) => sheets.get(fileOf(sprite?.sheet ?? '').replace('.', team ? '-red.' : '.')),
  };
}
