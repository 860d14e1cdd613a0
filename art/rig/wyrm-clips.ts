import { cos, lerp, series, sin } from '../model/space.js';
import type { Clip } from '../sheet/figure.js';
import type { WyrmPose } from './wyrm.js';

type WyrmClip = Clip<Partial<WyrmPose>>;

export const WYRM_IDLE: WyrmClip = {
  frameSeconds: 0.2,
  poses: series(4, (frame) => ({
    phase: frame * 90,
    sink: 1 - cos(frame * 90),
    wings: 26 - sin(frame * 90) * 9,
    head: [17, 33 - sin(frame * 90)],
  })),
};

export const wyrmWalk = (frames: number): WyrmClip => ({
  frameSeconds: 0.1,
  poses: series(frames, (frame) => {
    const phase = (frame * 360) / frames;
    return {
      phase,
      walking: true,
      rear: 10,
      sink: 1 + cos(phase * 2),
      wings: 30 + sin(phase) * 16,
      head: [23 + sin(phase) * 2, 28],
    };
  }),
});

/** Rears back as its throat lights, then breathes from `keyframe` for `held` frames. */
export function wyrmBreath(frames: number, keyframe: number, held: number): Partial<WyrmPose>[] {
  return series(frames, (frame): Partial<WyrmPose> => {
    const phase = frame * 50;
    if (frame < keyframe) {
      const t = sin(((frame + 1) / keyframe) * 90);
      return {
        phase,
        x: -6 * t,
        rear: lerp(16, 38, t),
        head: [lerp(17, 0, t), 33 + 4 * t],
        nose: lerp(-8, 32, t),
        jaw: 14 * t,
        wings: lerp(30, 4, t),
        fire: t > 0.6 ? t * 0.9 : 0,
      };
    }
    if (frame < keyframe + held)
      return {
        phase,
        x: 6 - (frame % 2),
        sink: 3,
        rear: 6,
        head: [29, 19],
        nose: 14,
        jaw: 44,
        wings: 52 - (frame % 2) * 6,
        fire: 1,
      };
    const t = (frame - keyframe - held + 1) / (frames - keyframe - held + 1);
    return {
      phase,
      x: 6 * (1 - t),
      rear: lerp(6, 16, t),
      head: [lerp(29, 17, t), lerp(19, 33, t)],
      jaw: 26 * (1 - t),
      wings: lerp(52, 22, t),
    };
  });
}

export function wyrmDeath(frames: 6 | 8): WyrmClip {
  const fallen: Partial<WyrmPose> = { dead: true, sink: 15, rear: -2, head: [32, -10], nose: -4, jaw: 8 };
  const poses: Partial<WyrmPose>[] = [
    { x: -4, rear: 34, head: [4, 37], nose: 48, jaw: 38, wings: 4 },
    { x: -5, rear: 40, head: [0, 38], nose: 62, jaw: 44, wings: 14 },
    { dead: true, x: -2, rear: 20, sink: 5, head: [16, 30], nose: 20, jaw: 28, wings: 30 },
    { dead: true, rear: 6, sink: 11, head: [28, 16], nose: 0, jaw: 20, wings: 44 },
    { ...fallen, head: [33, 2], wings: 62, landed: 0.15 },
    { ...fallen, wings: 78, landed: 0.5 },
    { ...fallen, head: [32, -8], wings: 94, landed: 0.85 },
    { ...fallen, wings: 102 },
  ];
  return frames === 8
    ? { frameSeconds: 0.125, poses }
    : { frameSeconds: 0.1, poses: [0, 2, 3, 4, 6, 7].map((index) => poses[index]) };
}
