import type { Cel } from '../model/film.js';
import { Scene } from '../model/scene.js';
import { series } from '../model/space.js';
import { Bitmap } from '../raster/bitmap.js';
import { type Color, mix, type Ramp, type RampName, RAMPS, type Team } from '../raster/palette.js';
import { type Sheet, stills } from '../sheet/aseprite.js';
import { clearing, grass, paving } from '../terrain/ground.js';
import { broadleaf, bush, deadTree, flowers, mushrooms, pine, tuft } from '../terrain/plants.js';
import {
  bones,
  boulder,
  brazier,
  log,
  pebbles,
  pillar,
  ruinedWall,
  standard,
  stump,
} from '../terrain/props.js';
import { hexagon } from './hexagon.js';

function once(draw: (scene: Scene) => void, team: Team = 'blue'): () => Cel {
  let cel: Cel | undefined;
  return () => {
    if (cel) return cel;
    const scene = new Scene();
    draw(scene);
    return (cel = scene.film.develop(team));
  };
}

const PROPS = {
  oak: once((scene) => broadleaf(scene, 'leaf', 0.9, 1)),
  maple: once((scene) => broadleaf(scene, 'autumn', 0.85, 7)),
  pine: once((scene) => pine(scene, 5, 0)),
  fir: once((scene) => pine(scene, 4, 1)),
  snag: once(deadTree),
  pillar: once((scene) => pillar(scene, false)),
  crag: once((scene) => boulder(scene, 33, 3)),
  rock: once((scene) => boulder(scene, 17, 1)),
  bush: once((scene) => bush(scene, undefined, 0)),
  ruin: once(ruinedWall),
  plinth: once((scene) => pillar(scene, true)),
  log: once(log),
  stump: once(stump),
  flame: once(brazier, 'red'),
  tuft: once((scene) => tuft(scene, 1)),
  flowers: once((scene) => flowers(scene, 'gold', 1)),
  daisies: once((scene) => flowers(scene, 'linen', 0)),
  mushrooms: once(mushrooms),
  pebbles: once((scene) => pebbles(scene, 1)),
  bones: once(bones),
};

/** One ground and one set of props, in each land's own colours. */
interface Land {
  turf: Ramp;
  soil: Ramp;
  stone: Ramp;
  /** The ramps that its props wear in place of their own. */
  swaps: Partial<Record<RampName, Ramp>>;
  /** Tall ones stand well back from the board, middling ones about it, and litter anywhere. */
  props: Record<'tall' | 'middling' | 'litter', (keyof typeof PROPS)[]>;
}

const STRAW: Ramp = [0x45402c, 0x6e6a34, 0x87803a, 0x9f9445, 0xc9b45a];
const SNOW: Ramp = [0x5a6c9c, 0x9db2d4, 0xbccde4, 0xd5e2f0, 0xf6f8fc];
const HEATH: Ramp = [0x14162a, 0x243650, 0x2c465c, 0x37586a, 0x528486];
const ASH: Ramp = [0x1a1226, 0x33252f, 0x423037, 0x523c3e, 0xb8502e];

const LANDS: Record<string, Land> = {
  meadow: {
    turf: RAMPS.grass,
    soil: RAMPS.earth,
    stone: RAMPS.sandstone,
    swaps: {},
    props: {
      tall: ['oak', 'pine', 'fir'],
      middling: ['bush', 'rock', 'log', 'stump'],
      litter: ['tuft', 'flowers', 'daisies'],
    },
  },
  autumn: {
    turf: STRAW,
    soil: RAMPS.earth,
    stone: RAMPS.sandstone,
    swaps: { grass: STRAW, leaf: RAMPS.wine },
    props: {
      tall: ['maple', 'oak', 'fir', 'crag'],
      middling: ['bush', 'rock', 'ruin', 'log'],
      litter: ['tuft', 'mushrooms', 'pebbles'],
    },
  },
  snow: {
    turf: SNOW,
    soil: [0x3c3448, 0x7c7484, 0x948c98, 0xaaa6b0, 0xe8f0f8],
    stone: RAMPS.steel,
    swaps: { pine: [0x0f212e, 0x1c4a52, 0xa9c0dc, 0xe8f0f8, 0xfffdf2], moss: SNOW, grass: SNOW },
    props: { tall: ['pine', 'fir'], middling: ['rock', 'stump', 'plinth'], litter: ['tuft', 'pebbles'] },
  },
  dusk: {
    turf: HEATH,
    soil: [0x1d1630, 0x3d3050, 0x4e3e60, 0x5f4c70, 0x83699e],
    stone: RAMPS.crypt,
    swaps: { grass: HEATH, leaf: RAMPS.violet, sandstone: RAMPS.crypt, stone: RAMPS.crypt, moss: RAMPS.teal },
    props: {
      tall: ['oak', 'snag', 'fir', 'pillar'],
      middling: ['plinth', 'rock', 'ruin'],
      litter: ['tuft', 'mushrooms'],
    },
  },
  ash: {
    turf: ASH,
    soil: [0x2a1028, 0x55282c, 0x6c3630, 0x824634, 0xe0782a],
    stone: RAMPS.iron,
    swaps: { stone: RAMPS.iron, sandstone: RAMPS.iron, moss: RAMPS.wine, grass: RAMPS.fire },
    props: {
      tall: ['crag', 'snag', 'pillar'],
      middling: ['flame', 'rock', 'plinth', 'bones'],
      litter: ['tuft', 'pebbles'],
    },
  },
};

function recolored(source: Bitmap, change: (color: Color) => Color): Bitmap {
  const bitmap = new Bitmap(source.width, source.height);
  for (let y = 0; y < source.height; y++)
    for (let x = 0; x < source.width; x++)
      bitmap.plot(x, y, change(source.colorAt(x, y)), source.alphaAt(x, y));
  return bitmap;
}

const lightOf = (color: Color): number => 3 * (color >> 16) + 6 * ((color >> 8) & 255) + (color & 255);

/** Ground has half steps, so each pixel takes the place on `to` that its lightness has on `from`. */
function regraded(ground: Bitmap, from: Ramp, to: Ramp): Bitmap {
  const lights = from.map(lightOf);
  return recolored(ground, (color) => {
    const light = Math.min(lights[4], Math.max(lights[0], lightOf(color)));
    const step = lights.findLastIndex((each, index) => index < 4 && each <= light);
    return mix(to[step], to[step + 1], (light - lights[step]) / (lights[step + 1] - lights[step]));
  });
}

function dressed(cel: Cel, swaps: Land['swaps']): Cel {
  const colors = new Map<Color, Color>(
    Object.entries(swaps).flatMap(([name, to]) =>
      RAMPS[name as RampName].map((from, step) => [from, to[step]] as const),
    ),
  );
  return { ...cel, bitmap: recolored(cel.bitmap, (color) => colors.get(color) ?? color) };
}

/** Tags are `LAND_KIND_N`. The pivot is the ground's top-left corner, a hex's middle, and a prop's foot. */
export function landSheet(folder: string): Sheet {
  const [grasses, clearings, pavings] = [series(3, grass), series(2, clearing), series(2, paving)];
  const pieces = Object.entries(LANDS).flatMap(([land, { turf, soil, stone, swaps, props }]) => {
    const grounds = grasses.map((ground) => regraded(ground, RAMPS.grass, turf));
    const standing = (names: (keyof typeof PROPS)[]): Cel[] =>
      names.map((name) => dressed(PROPS[name](), swaps));
    return Object.entries({
      ground: grounds.map((bitmap) => ({ bitmap, x: 0, y: 0 })),
      turf: grounds.map((ground) => hexagon(ground, soil)),
      soil: clearings.map((ground) => hexagon(regraded(ground, RAMPS.earth, soil), soil)),
      stone: pavings.map((ground) => hexagon(regraded(ground, RAMPS.sandstone, stone), soil)),
      tall: standing(props.tall),
      middling: standing(props.middling),
      litter: standing(props.litter),
    }).flatMap(([kind, cels]) => cels.map((cel, index): [string, Cel] => [`${land}_${kind}_${index}`, cel]));
  });
  for (const team of ['blue', 'red'] as const)
    pieces.push([`banner_${team}`, once(standard, team)()], [`brazier_${team}`, once(brazier, team)()]);
  return stills(`${folder}/lands`, { width: 272, height: 304, pivot: [136, 168] }, pieces);
}
