import { builtInArt } from './built-in-art.js';
import { type AddLayer, type Layer, Pose, type Surface } from './surface.js';
import { isReducedMotion } from './reduced-motion.js';
import type { ShotTable } from './shot-table.js';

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
  const { looks } = table;
  const look = looks[first];
  const { art, scale, framesPerSecond } = look;
  const { frames } = art;
  const brush = surface.brush(art.atlas, 'normal');
  const still = framesPerSecond === 0 || (look.flashes && isReducedMotion());
  const tumbles = look.radiansPerSecond !== 0;
  let end = first + 1;
  while (end < looks.length && looks[end] === look) end++;
  if (still && !tumbles && brush.addRun) {
    brush.addRun(frames[0], scale, table, first, end);
    return end;
  }
  for (let row = first; row < end; row++) {
    pose.x = table.x[row];
    pose.y = table.y[row] - table.lift[row];
    pose.cos = scale * (tumbles ? Math.cos(table.spin(row)) : table.headingX[row]);
    pose.sin = scale * (tumbles ? Math.sin(table.spin(row)) : table.headingY[row]);
    pose.color = table.color[row];
    brush.add(frames[still ? 0 : Math.floor(table.age(row) * framesPerSecond + 1e-6) % frames.length], pose);
  }
  return end;
}

function paintShadows(table: ShotTable, surface: Surface): void {
  const { looks, arcing } = table;
  if (arcing === 0) return;
  const { atlas, frames, width } = builtInArt('shadow');
  const brush = surface.brush(atlas, 'normal');
  for (let row = 0; row < looks.length; row++) {
    if (looks[row].arc === 0) continue;
    shadowPose.x = table.x[row];
    shadowPose.y = table.y[row] + SHADOW_DROP;
    shadowPose.cos = looks[row].row.size / width / (1 + table.lift[row] / SHADOW_HALVING_LIFT);
    brush.add(frames[0], shadowPose);
  }
}
