/// <reference types="vite/client" />
import type { Vector } from 'hitframe';
import { loadSpriteSheet, type SpriteSheet } from 'hitframe/pixi';
import type { Texture } from 'pixi.js';
import { type Creature, CREATURES } from './rules/creatures.js';
import type { ClipName } from './rules/figure.js';
import type { Team } from './rules/rounds.js';

/** One creature in one team's colours. It faces right. */
export interface Costume {
  clips: Record<ClipName, Texture[]>;
  /** Where its shots leave, from between its feet. */
  muzzle: Vector;
  height: number;
  /** The middle of its face, from between its feet. */
  face: Vector;
}

export interface Assets {
  /** The pieces of scenery whose tags begin so, such as `snow_tall`. */
  scenery(prefix: string): Texture[];
  costume(creature: Creature, team: Team): Costume;
}

const URLS = import.meta.glob<string>('./assets/*', { query: '?url', import: 'default', eager: true });

/** Every other creature has its face at its top. The drake has a wing there. */
const DRAKE_FACE = { x: 19, y: -48 };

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
  const height = feet.y - (idle[0].trim?.y ?? 0);
  return {
    clips: { idle, walk: sheet.clip('walk'), attack: sheet.clip('attack'), death: sheet.clip('death') },
    muzzle: { x: muzzle.x - feet.x, y: muzzle.y - feet.y },
    height,
    face: sheet.data.path.startsWith('drake') ? DRAKE_FACE : { x: 3, y: 12 - height },
  };
}

export async function loadAssets(): Promise<Assets> {
  const sheetName = ({ id }: Creature, team: Team): string => (team === 0 ? id : `${id}-red`);
  const names = CREATURES.flatMap((creature) => [sheetName(creature, 0), sheetName(creature, 1)]);
  const [lands, ...sheets] = await Promise.all(['lands', ...names].map(load));
  const costumes = sheets.map(costumeOf);
  const tags = [...lands.data.clips.keys()];
  return {
    scenery: (prefix) => tags.filter((tag) => tag.startsWith(prefix)).map((tag) => lands.clip(tag)[0]),
    costume: (creature, team) => costumes[names.indexOf(sheetName(creature, team))],
  };
}
