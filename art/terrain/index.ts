import type { Cel } from '../model/film.js';
import { Scene } from '../model/scene.js';
import type { Bitmap } from '../raster/bitmap.js';
import type { Team } from '../raster/palette.js';
import { stills, type Sheet } from '../sheet/aseprite.js';
import { clearing, grass, paving, pavingRim, road, verge } from './ground.js';
import { broadleaf, bush, deadTree, flowers, mushrooms, pine, reeds, tuft } from './plants.js';
import { bones, boulder, brazier, log, pebbles, pillar, ruinedWall, standard, stump } from './props.js';

type Piece = [name: string, cel: Cel];

const tile = (bitmap: Bitmap): Cel => ({ bitmap, x: 0, y: 0 });
const decal = (bitmap: Bitmap): Cel => ({ bitmap, x: -bitmap.width / 2, y: -bitmap.height / 2 });

function prop(draw: (scene: Scene) => void, team: Team = 'blue'): Cel {
  const scene = new Scene();
  draw(scene);
  return scene.film.develop(team);
}

function variants(name: string, count: number, make: (variant: number) => Cel): Piece[] {
  return Array.from({ length: count }, (_, variant) => [`${name}_${variant}`, make(variant)]);
}

function props(name: string, count: number, draw: (scene: Scene, variant: number) => void): Piece[] {
  return variants(name, count, (variant) => prop((scene) => draw(scene, variant)));
}

/** The pivot is a tile's top-left corner, the middle of what lies flat, and the foot of what stands. */
export function terrainSheet(folder: string): Sheet {
  const pieces: Piece[] = [
    ...variants('grass', 6, (n) => tile(grass(n))),
    ...variants('road', 4, (n) => tile(road(n))),
    ...variants('road_top', 4, (n) => tile(verge('top', n))),
    ...variants('road_bottom', 4, (n) => tile(verge('bottom', n))),
    ...variants('paving', 4, (n) => tile(paving(n))),
    ...['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw'].map((side): Piece => [
      `paving_${side}`,
      tile(pavingRim(side)),
    ]),
    ...variants('clearing', 2, (n) => decal(clearing(n))),
    ...props('flowers', 4, (scene, n) =>
      flowers(scene, (['linen', 'gold', 'rose', 'violet'] as const)[n], n),
    ),
    ...props('tuft', 4, tuft),
    ...props('pebbles', 3, pebbles),
    ...props('mushrooms', 1, mushrooms),
    ...props('bones', 1, bones),
    ...props('oak', 3, (scene, n) => broadleaf(scene, 'leaf', [1, 0.86, 1.08][n], n)),
    ...props('pine', 3, (scene, n) => pine(scene, [5, 4, 6][n], n)),
    ...props('autumn', 2, (scene, n) => broadleaf(scene, 'autumn', [0.95, 0.8][n], n + 7)),
    ...props('dead_tree', 1, deadTree),
    ...props('bush', 3, (scene, n) => bush(scene, ([undefined, 'rose', 'gold'] as const)[n], n)),
    ...props('stone', 4, (scene, n) => boulder(scene, [14, 20, 27, 35][n], n)),
    ...props('stump', 1, stump),
    ...props('log', 1, log),
    ...props('pillar', 2, (scene, n) => pillar(scene, n === 1)),
    ...props('wall', 1, ruinedWall),
    ...(['blue', 'red'] as const).flatMap((team): Piece[] => [
      [`banner_${team}`, prop(standard, team)],
      [`brazier_${team}`, prop(brazier, team)],
    ]),
    ...props('reeds', 3, reeds),
  ];
  return stills(`${folder}/terrain`, { width: 336, height: 320, pivot: [168, 184] }, pieces);
}
