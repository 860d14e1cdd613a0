import { builtInArt } from './built-in-art.js';
import type { EffectLayer } from './effect-layer.js';
import { packColor, type QuadBatch } from './quad-batch.js';
import { isReducedMotion } from './reduced-motion.js';
import type { Shot } from './shot.js';

/** Shots fly at about chest height, so the ground is this far below their line. */
const SHADOW_DROP = 18;
/** The lift at which a shadow is half its size. */
const SHADOW_HALVING_LIFT = 140;

export function paintShots(shots: readonly Shot[], layer: EffectLayer): void {
  const reducedMotion = isReducedMotion();
  let batch: QuadBatch | undefined;
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at];
    const { look } = shot;
    const { atlas, frames } = look.art;
    if (batch?.atlas !== atlas) batch = layer.batch(atlas, 'normal');

    const still = look.framesPerSecond === 0 || (reducedMotion && look.flashes);
    const frame = frames[still ? 0 : Math.floor(shot.age * look.framesPerSecond + 1e-6) % frames.length];
    const tumbles = look.radiansPerSecond !== 0;
    const cos = tumbles ? Math.cos(shot.spin) : shot.headingX;
    const sin = tumbles ? Math.sin(shot.spin) : shot.headingY;
    batch.add(frame, shot.x, shot.y - shot.lift, cos * look.scale, sin * look.scale, packColor(shot.tint, 1));
  }
}

export function paintShadows(shots: readonly Shot[], layer: EffectLayer): void {
  const { atlas, frames, width } = builtInArt('shadow');
  const color = packColor(0xffffff, 1);
  for (let at = 0; at < shots.length; at++) {
    const { look, x, y, lift } = shots[at];
    if (look.arc === 0) continue;
    const scale = look.row.size / width / (1 + lift / SHADOW_HALVING_LIFT);
    layer.batch(atlas, 'normal').add(frames[0], x, y + SHADOW_DROP, scale, 0, color);
  }
}
