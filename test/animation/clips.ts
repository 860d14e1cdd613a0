import fc from 'fast-check';
import type { AnimationData, KeyframeTrigger } from 'hitframe';

export const seed = { seed: 11, numRuns: 300 };

export const damage: KeyframeTrigger = { type: 'damage' };
export const sound = (soundId: string): KeyframeTrigger => ({ type: 'sound', soundId });

/** Six frames of 0.1 s, unless `rest` says otherwise. */
export function clip(
  keyframes: [number, KeyframeTrigger][],
  rest: Partial<AnimationData> = {},
): AnimationData {
  return {
    id: 'swing',
    totalFrames: 6,
    baseFrameDuration: 0.1,
    loop: false,
    keyframes: keyframes.map(([frame, trigger]) => ({ frame, trigger })),
    ...rest,
  };
}

/** A clip with keyframes in any order, timed in whole milliseconds so that the right answer is exact. */
export const timedClips = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 }),
    fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 8 }),
    fc.record({ even: fc.boolean(), loop: fc.boolean(), speed: fc.constantFrom(0.5, 1, 2, 2.5) }),
  )
  .map(([lengths, marks, { even, loop, speed }]) => {
    const tens = even ? lengths.map(() => lengths[0]) : lengths;
    const animation = clip(
      marks.map(([at, gameplay], index) => [
        at % tens.length,
        gameplay ? { type: 'effect', effectId: `${index}` } : sound(`${index}`),
      ]),
      {
        totalFrames: tens.length,
        baseFrameDuration: tens[0] / 100,
        frameDurations: even ? undefined : tens.map((length) => length / 100),
        loop,
      },
    );
    return { animation, speed, frameMs: tens.map((length) => (10 * length) / speed) };
  });

/** Steps in milliseconds: none, ones that end on a frame's edge, and hitches. */
export const steps = fc.array(
  fc.oneof(
    fc.nat(30),
    fc.nat(10).map((tens) => 10 * tens),
    fc.nat(1500),
  ),
  { maxLength: 30 },
);

/** Every frame begun by `untilMs`, by playing the clip one frame at a time. */
export function playThrough(animation: AnimationData, frameMs: number[], untilMs: number) {
  const frames = [];
  let ms = 0;
  for (let count = 0; ms <= untilMs && (animation.loop || count < frameMs.length); count++) {
    const frame = count % frameMs.length;
    frames.push({ frame, ms, keyframes: animation.keyframes.filter((keyframe) => keyframe.frame === frame) });
    ms += frameMs[frame];
  }
  return { frames, ended: ms <= untilMs };
}
