/// <reference types="vite/client" />
import type { Vector } from 'hitframe';
import { loadSpriteSheet, type SpriteSheet } from 'hitframe/pixi';
import type { Texture } from 'pixi.js';
import { type Creature, CREATURES } from './creatures.js';
import type { Team } from './rounds.js';

export type ClipName = 'idle' | 'walk' | 'attack' | 'death';

/** One creature in one team's colours. It faces right. */
export interface Costume {
  clips: Record<ClipName, Texture[]>;
  /** Where its shots leave, from between its feet. */
  muzzle: Vector;
  height: number;
}

export interface Assets {
  tiles: SpriteSheet;
  costume(creature: Creature, team: Team): Costume;
}

const URLS = import.meta.glob<string>('./assets/*', { query: '?url', import: 'default', eager: true });

function load(name: string): Promise<SpriteSheet> {
  return loadSpriteSheet(`${name}.json`, { url: (path) => URLS[`./assets/${path}`] });
}

function slicePoint({ data }: SpriteSheet, name: string): Vector {
  const key = data.slices.find((slice) => slice.name === name)?.keys[0];
  if (!key) throw new Error(`${data.path} has no slice named ${name}`);
  return key.pivot ?? key.bounds;
}

function costumeOf(sheet: SpriteSheet): Costume {
  const feet = slicePoint(sheet, 'pivot');
  const muzzle = slicePoint(sheet, 'muzzle');
  const idle = sheet.clip('idle');
  return {
    clips: { idle, walk: sheet.clip('walk'), attack: sheet.clip('attack'), death: sheet.clip('death') },
    muzzle: { x: muzzle.x - feet.x, y: muzzle.y - feet.y },
    height: feet.y - (idle[0].trim?.y ?? 0),
  };
}

export async function loadAssets(): Promise<Assets> {
  const sheetName = ({ id }: Creature, team: Team): string => (team === 0 ? id : `${id}-red`);
  const names = CREATURES.flatMap((creature) => [sheetName(creature, 0), sheetName(creature, 1)]);
  const [tiles, ...sheets] = await Promise.all(['tiles', ...names].map(load));
  const costumes = sheets.map(costumeOf);
  return { tiles, costume: (creature, team) => costumes[names.indexOf(sheetName(creature, team))] };
}
