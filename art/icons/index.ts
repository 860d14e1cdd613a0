import type { Cel } from '../model/film.js';
import { Scene } from '../model/scene.js';
import { add } from '../model/space.js';
import type { RampName } from '../raster/palette.js';
import type { Biped } from '../rig/biped.js';
import { stills, type Sheet } from '../sheet/aseprite.js';
import { elara } from '../siege/elara.js';
import { gorath } from '../siege/gorath.js';
import { kael } from '../siege/kael.js';
import { magnus } from '../siege/magnus.js';
import { vex } from '../siege/vex.js';
import { drawWard } from '../siege/ward.js';
import { ELARA_ICONS } from './elara.js';
import { GORATH_ICONS } from './gorath.js';
import { KAEL_ICONS } from './kael.js';
import { MAGNUS_ICONS } from './magnus.js';
import { drawIcon, plaque } from './plaque.js';
import { VEX_ICONS } from './vex.js';

const PORTRAIT_SIZE = 48;

/** By ability id. A passive's id is its champion's, with `_passive`. */
const ABILITY_ICONS = { ...KAEL_ICONS, ...MAGNUS_ICONS, ...ELARA_ICONS, ...VEX_ICONS, ...GORATH_ICONS };

const SITTERS: [champion: Biped, backdrop: RampName, zoom: number][] = [
  [kael, 'stone', 1.75],
  [magnus, 'night', 1.75],
  [elara, 'teal', 2.1],
  [vex, 'moss', 2],
  [gorath, 'pine', 1.15],
];

/** The champion's own model drawn close up, in each team's colour. */
function portraits(champion: Biped, backdrop: RampName, zoom: number): [name: string, cel: Cel][] {
  const scene = new Scene(zoom);
  const { head } = champion.draw(scene, { twist: 18, lean: 2, nod: -4, offHand: [0.9, -0.5], offAim: 50 });
  const centre = add(head.origin, [-1, -0.5, 0]);
  return [
    [`${champion.id}_portrait`, plaque(scene, centre, PORTRAIT_SIZE, backdrop)],
    [`${champion.id}_portrait_red`, plaque(scene, centre, PORTRAIT_SIZE, backdrop, 'red')],
  ];
}

export function iconSheet(folder: string): Sheet {
  return stills(`${folder}/icons`, { width: PORTRAIT_SIZE, height: PORTRAIT_SIZE, pivot: [0, 0] }, [
    ...Object.entries(ABILITY_ICONS).map(([id, icon]): [string, Cel] => [id, drawIcon(icon)]),
    ...SITTERS.flatMap((sitter) => portraits(...sitter)),
    ['ward', drawIcon(['night', (scene, at) => drawWard(scene, at.move(0, -27), 0)])],
  ]);
}
