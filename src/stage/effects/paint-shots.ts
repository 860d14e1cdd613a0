import { builtInArt } from './built-in-art.js';
import { type AddLayer, type Layer, Pose, type Surface } from './surface.js';
import { isReducedMotion } from './reduced-motion.js';
import { COLOR, HEADING_X, HEADING_Y, LIFT, type ShotTable, STRIDE, X, Y } from './shot-table.js';

/** Shots fly at about chest height, so the ground is this far below their line. */
const SHADOW_DROP = 18;
/** The lift at which a shadow is half its size. */
const SHADOW_HALVING_LIFT = 140;

const pose = new Pose();
const shadowPose = new Pose();

export function addShotLayers(addLayer: AddLayer, table: ShotTable): Layer[] {
  return [
    addLayer('shadows', (surface) => paintShadows(table, surface)),
    addLayer('projectiles', (surface) => paintShots(table, surface)),
  ];
}

function paintShots(table: ShotTable, surface: Surface): void {
  for (let row = 0; row < table.looks.length;) row = paintRun(table, row, surface);
}

/** Paints the rows from `first` on that share its look, which is read once for all. Returns the row after them. */
function paintRun(table: ShotTable, first: number, surface: Surface): number {
  const { looks, numbers } = table;
  const look = looks[first];
  const { art, scale, framesPerSecond } = look;
  const { frames } = art;
  const brush = surface.brush(art.atlas, 'normal');
  const still = framesPerSecond === 0 || (look.flashes && isReducedMotion());
  const tumbles = look.radiansPerSecond !== 0;
  let row = first;
  for (; row < looks.length && looks[row] === look; row++) {
    const at = row * STRIDE;
    pose.x = numbers[at + X];
    pose.y = numbers[at + Y] - numbers[at + LIFT];
    pose.cos = scale * (tumbles ? Math.cos(table.spin(row)) : numbers[at + HEADING_X]);
    pose.sin = scale * (tumbles ? Math.sin(table.spin(row)) : numbers[at + HEADING_Y]);
    pose.color = numbers[at + COLOR] | 0;
    brush.add(frames[still ? 0 : Math.floor(table.age(row) * framesPerSecond + 1e-6) % frames.length], pose);
  }
  return row;
}

function paintShadows({ looks, numbers, arcing }: ShotTable, surface: Surface): void {
  if (arcing === 0) return;
  const { atlas, frames, width } = builtInArt('shadow');
  const brush = surface.brush(atlas, 'normal');
  for (let row = 0; row < looks.length; row++) {
    if (looks[row].arc === 0) continue;
    const at = row * STRIDE;
    shadowPose.x = numbers[at + X];
    shadowPose.y = numbers[at + Y] + SHADOW_DROP;
    shadowPose.cos = looks[row].row.size / width / (1 + numbers[at + LIFT] / SHADOW_HALVING_LIFT);
    brush.add(frames[0], shadowPose);
  }
}
