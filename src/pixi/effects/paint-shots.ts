import { builtInArt } from './built-in-art.js';
import type { EffectLayer } from './effect-layer.js';
import { Pose, type QuadBatch } from './quad-batch.js';
import { isReducedMotion } from './reduced-motion.js';
import { COLOR, HEADING_X, HEADING_Y, LIFT, type ShotTable, STRIDE, X, Y } from './shot-table.js';

/** Shots fly at about chest height, so the ground is this far below their line. */
const SHADOW_DROP = 18;
/** The lift at which a shadow is half its size. */
const SHADOW_HALVING_LIFT = 140;

const pose = new Pose();
const shadowPose = new Pose();

export function paintShots(table: ShotTable, layer: EffectLayer): void {
  const { looks, numbers } = table;
  const reducedMotion = isReducedMotion();
  let batch: QuadBatch | undefined;
  for (let row = 0; row < looks.length; row++) {
    const { art, scale, framesPerSecond, radiansPerSecond, flashes } = looks[row];
    if (batch?.atlas !== art.atlas) batch = layer.batch(art.atlas, 'normal');

    const at = row * STRIDE;
    const still = framesPerSecond === 0 || (reducedMotion && flashes);
    const frame = still ? 0 : Math.floor(table.age(row) * framesPerSecond + 1e-6) % art.frames.length;
    pose.x = numbers[at + X];
    pose.y = numbers[at + Y] - numbers[at + LIFT];
    pose.cos = scale * (radiansPerSecond === 0 ? numbers[at + HEADING_X] : Math.cos(table.spin(row)));
    pose.sin = scale * (radiansPerSecond === 0 ? numbers[at + HEADING_Y] : Math.sin(table.spin(row)));
    pose.color = numbers[at + COLOR] | 0;
    batch.add(art.frames[frame], pose);
  }
}

export function paintShadows({ looks, numbers, arcing }: ShotTable, layer: EffectLayer): void {
  if (arcing === 0) return;
  const { atlas, frames, width } = builtInArt('shadow');
  const batch = layer.batch(atlas, 'normal');
  for (let row = 0; row < looks.length; row++) {
    if (looks[row].arc === 0) continue;
    const at = row * STRIDE;
    shadowPose.x = numbers[at + X];
    shadowPose.y = numbers[at + Y] + SHADOW_DROP;
    shadowPose.cos = looks[row].row.size / width / (1 + numbers[at + LIFT] / SHADOW_HALVING_LIFT);
    batch.add(frames[0], shadowPose);
  }
}
