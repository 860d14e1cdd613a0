import { biped, type BipedDesign } from '../rig/biped.js';
import { action, death, idle, walk, type Beats } from '../rig/poses.js';
import type { Build } from '../rig/skeleton.js';
import type { Canvas } from '../sheet/aseprite.js';
import type { Clip, Figure } from '../sheet/figure.js';

export const HEX_CANVAS: Canvas = { width: 160, height: 128, pivot: [80, 100] };

export const SMALL: Build = { leg: 9, torso: 9.5, arm: 10, shoulder: 4.8, hip: 2.4, head: [0.8, 5.5] };
export const MEDIUM: Build = { leg: 16, torso: 14, arm: 14, shoulder: 6, hip: 3, head: [0.6, 6] };
export const LARGE: Build = { leg: 20, torso: 24, arm: 24, shoulder: 13, hip: 5.5, head: [3, 6] };

/** Every attack of the hex battle has 12 frames at 15 a second, and releases on frame 8. */
export function attackClip<Pose>(poses: (frames: number, keyframe: number) => Pose[]): Clip<Pose> {
  return { frameSeconds: 1 / 15, poses: poses(12, 8), marks: { 8: 'projectile' } };
}

type CreatureDesign = Omit<BipedDesign, 'canvas' | 'clips' | 'zoom'> & { zoom?: number; attack: Beats };

export function creature(design: CreatureDesign): Figure {
  const { stance, build, attack } = design;
  return biped({
    zoom: 1,
    ...design,
    canvas: HEX_CANVAS,
    clips: {
      idle: idle(stance),
      walk: walk(stance, { frames: 8, swing: [0.25, 0.15] }),
      attack: attackClip((frames, keyframe) => action(stance, frames, keyframe, attack)),
      death: death(8, build.leg + build.torso + 14),
    },
  });
}
