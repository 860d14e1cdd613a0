/// <reference types="vite/client" />
import type { AbilityDefinition, UnitDefinition, Vector } from 'hitframe';
import { loadSpriteSheet, type SpriteSheet } from 'hitframe/pixi';
import { el } from '../../shared/dom.js';
import type { ChampionDefinition } from '../units/index.js';
import { findChampion } from './cast.js';

const URLS = import.meta.glob<string>('../assets/*.{json,png}', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The bundler renames files, so each is looked up by the name that it has in the assets folder. */
export function assetUrl(path: string): string | undefined {
  return URLS[`../assets/${path.slice(path.lastIndexOf('/') + 1)}`];
}

/** `../assets/warrior.json` gives `warrior`. Empty for a path that is not a sheet's. */
function sheetName(path: string): string {
  return /([^/]+)\.json$/.exec(path)?.[1] ?? '';
}

/** Every sheet in the assets folder, loaded before the first frame so that nothing pops in. */
export class Art {
  readonly #sheets: Map<string, SpriteSheet>;

  private constructor(sheets: Map<string, SpriteSheet>) {
    this.#sheets = sheets;
  }

  static async load(): Promise<Art> {
    const names = Object.keys(URLS).map(sheetName).filter(Boolean);
    const sheets = await Promise.all(names.map((name) => loadSpriteSheet(`${name}.json`, { url: assetUrl })));
    return new Art(new Map(names.map((name, index) => [name, sheets[index]])));
  }

  sheet(name: string): SpriteSheet {
    const sheet = this.#sheets.get(name);
    if (!sheet) throw new Error(`Siege has no sheet named "${name}"`);
    return sheet;
  }

  /** In the team's colours, if the unit wears them. */
  unitSheet(unit: UnitDefinition | undefined, team: number): SpriteSheet | undefined {
    const name = sheetName(unit?.sprite?.sheet ?? '');
    return (team === 1 ? this.#sheets.get(`${name}-red`) : undefined) ?? this.#sheets.get(name);
  }

  portrait(championId: string, team = 0): HTMLCanvasElement {
    const champion = findChampion(championId);
    return this.#icon(
      `${sheetName(champion?.sprite?.sheet ?? '')}_portrait${team === 1 ? '_red' : ''}`,
      champion?.name ?? championId,
    );
  }

  passiveIcon(champion: ChampionDefinition): HTMLCanvasElement {
    return this.#icon(`${champion.id}_passive`, champion.data.passive.name);
  }

  abilityIcon({ id, name = id }: AbilityDefinition): HTMLCanvasElement {
    return this.#icon(id, name);
  }

  /** A tag of the icon sheet. Whatever has no icon yet shows the first letter of its name. */
  #icon(tag: string, name: string): HTMLCanvasElement {
    const sheet = this.#sheets.get('icons');
    const frame = sheet?.data.clips.get(tag)?.frames[0];
    const { width, height } =
      frame === undefined ? { width: 32, height: 32 } : sheet!.data.frames[frame].rect;
    const canvas = Object.assign(el('canvas', 'icon'), { width, height });
    const context = canvas.getContext('2d')!;
    if (frame !== undefined) {
      paintFrame(context, sheet!, frame, { x: 0, y: 0 });
    } else {
      Object.assign(context, { font: '28px "Jersey 10"', textAlign: 'center', fillStyle: '#f4ecd8' });
      context.fillText(name[0], width / 2, 24);
    }
    return canvas;
  }
}

/** Draws the trimmed pixels of one frame onto a 2D canvas. */
export function paintFrame(
  context: CanvasRenderingContext2D,
  sheet: SpriteSheet,
  frame: number,
  to: Vector,
): void {
  const { x, y, width, height } = sheet.data.frames[frame].rect;
  const image = sheet.frames[frame].source.resource as CanvasImageSource;
  context.drawImage(image, x, y, width, height, to.x, to.y, width, height);
}
