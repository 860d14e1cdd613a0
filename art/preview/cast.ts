import { Bitmap } from '../raster/bitmap.js';
import { hash } from '../raster/noise.js';
import type { Sheet } from '../sheet/aseprite.js';
import { TILE } from '../terrain/ground.js';
import { letter, LETTER_WIDTH } from './lettering.js';

const [WIDTH, HEIGHT] = [900, 590];
const ROAD_TOP = 200;

/** A sheet's name, where it stands, and its caption. */
type Place = [sheet: string, x: number, y: number, caption: string];

const row = (y: number, ...places: [sheet: string, x: number, caption?: string][]): Place[] =>
  places.map(([sheet, x, caption]) => [sheet, x, y, caption ?? sheet.replace('-red', '')]);

const PLACES: Place[] = [
  ...row(212, ['nexus', 95], ['tower_3', 240], ['tower_2', 355], ['tower_1-red', 470]),
  ...row(212, ['dragon', 635], ['gromp', 755], ['spider', 840]),
  ...row(328, ['warrior', 50, 'kael'], ['magnus', 160], ['elara', 235], ['vex', 315], ['gorath', 400]),
  ...row(328, ['melee_minion', 485, 'minions'], ['caster_minion', 520, '']),
  ...row(550, ['goblin', 36], ['frost_sprite', 88], ['apprentice', 142], ['archer', 198], ['arbalist', 256]),
  ...row(550, ['skirmisher', 318], ['pyromancer', 380], ['stormcaller', 442], ['necromancer', 504]),
  ...row(550, ['drake-red', 602], ['ice_golem-red', 686], ['cyclops-red', 762], ['demon-red', 842]),
];

/** A sheet's name, a clip, its frame, and where it is drawn. */
const STRIKES = [
  ['warrior-red', 'attack', 3, -4, 445],
  ['magnus-red', 'attack', 3, 195, 445],
  ['elara-red', 'elara_piercing_arrow', 4, 310, 445],
  ['vex-red', 'attack', 3, 395, 445],
  ['gorath-red', 'attack', 4, 525, 445],
  ['melee_minion-red', 'attack', 2, 645, 445],
  ['caster_minion-red', 'attack', 3, 715, 445],
  ['gromp', 'attack', 3, 790, 445],
] as const;

const TREES = ['oak_0', 'pine_0', 'oak_1', 'autumn_0', 'pine_2', 'oak_2', 'pine_1'];

/** The units of both games on Siege's ground, with the champions' portraits. */
export function castPicture(sheets: readonly Sheet[]): Bitmap {
  const picture = new Bitmap(WIDTH, HEIGHT);
  const put = (sheet: string, tag: string, frame: number, x: number, y: number): void => {
    const tags = sheets.find(({ path }) => path.endsWith(`/${sheet}`))?.tags;
    const cel = tags?.find(({ name }) => name === tag)?.frames[frame]?.cel;
    if (!cel) throw new RangeError(`there is no frame ${frame} of "${tag}" in the sheet "${sheet}"`);
    picture.draw(cel.bitmap, x + cel.x, y + cel.y);
  };
  for (let x = 0; x < WIDTH; x += TILE) {
    const variant = (y: number): number => Math.floor(hash(x, y, 1) * 4);
    for (let y = 0; y < HEIGHT; y += TILE) put('terrain', `grass_${variant(y)}`, 0, x, y);
    put('terrain', `road_top_${variant(1)}`, 0, x, ROAD_TOP);

    put('terrain', `road_bottom_${variant(3)}`, 0, x, ROAD_TOP + 190);
    put('terrain', `road_${variant(2)}`, 0, x, ROAD_TOP + 100);
  }
  for (let index = 0; index < 16; index++)
    put('terrain', TREES[index % TREES.length], 0, index * 60, 72 + (index % 2) * 26);
  ['bush_1', 'stone_1', 'flowers_1', 'flowers_2'].forEach((prop, index) =>
    put('terrain', prop, 0, 740 + index * 42, 124 + (index % 2) * 18),
  );
  for (const [sheet, x, y, caption] of PLACES) {
    put(sheet, 'idle', 0, x, y);
    const below = sheet === 'nexus' ? 36 : sheet.startsWith('tower') ? 25 : 15;
    letter(picture, caption, x - (caption.length * LETTER_WIDTH) / 2, y + below);
  }
  for (const [sheet, clip, frame, x, y] of STRIKES) put(sheet, clip, frame, x, y);
  ['warrior', 'magnus', 'elara', 'vex', 'gorath'].forEach((id, index) =>
    put('icons', `${id}_portrait`, 0, 600 + index * 56, 280),
  );
  return picture;
}
