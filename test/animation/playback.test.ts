import { calculateAnimationPlayback, getAttackAnimationSpeed } from 'hitframe';
import { expect, test } from 'vitest';
import { clip, damage, sound } from './clips.js';

test('playback gives the length, the mean frame and each keyframe’s time at a speed', () => {
  const animation = clip(
    [
      [3, damage],
      [0, sound('a')],
      [3, sound('b')],
    ],
    { baseFrameDuration: 0.25 },
  );
  const { triggerTimes, ...rest } = calculateAnimationPlayback(animation, 2);
  expect(rest).toEqual({ animation, speedMultiplier: 2, totalDuration: 0.75, frameDuration: 0.125 });
  expect([...triggerTimes]).toEqual([
    [0, 0],
    [3, 0.375],
  ]);
});

test('frameDurations override baseFrameDuration', () => {
  const playback = calculateAnimationPlayback(
    clip([[2, damage]], { totalFrames: 3, frameDurations: [1, 0.25, 0.25] }),
  );
  expect(playback).toMatchObject({
    totalDuration: 1.5,
    frameDuration: 0.5,
    triggerTimes: new Map([[2, 1.25]]),
  });
});

test('an attack clip follows attack speed until it would last under 0.15 s', () => {
  expect(getAttackAnimationSpeed(0.5)).toBe(0.5);
  expect(getAttackAnimationSpeed(2.5)).toBe(2.5);
  expect(getAttackAnimationSpeed(10)).toBe(0.5 / 0.15);
  expect(getAttackAnimationSpeed(10, 0.6)).toBe(4);
  expect(() => getAttackAnimationSpeed(NaN)).toThrow('attackSpeed must be 0 or more, but is NaN');
  expect(() => getAttackAnimationSpeed(1, 0)).toThrow(
    'baseDuration must be a finite number above 0, but is 0',
  );
});

test.each([
  [clip([[6, damage]]), 1, 'Animation "swing": keyframe at frame 6, but the clip has 6 frames (0 to 5)'],
  [clip([[1.5, damage]]), 1, 'keyframe at frame 1.5'],
  [clip([[1, undefined as any]]), 1, 'the keyframe at frame 1 has no trigger'],
  [clip([], { totalFrames: 0 }), 1, 'totalFrames must be a whole number from 1, but is 0'],
  [clip([], { baseFrameDuration: 0 }), 1, 'baseFrameDuration must be positive and finite, but is 0'],
  [clip([], { frameDurations: [1] }), 1, 'frameDurations has 1 entries, but the clip has 6 frames'],
  [
    clip([], { totalFrames: 2, frameDurations: [1, NaN] }),
    1,
    'frameDurations[1] must be positive and finite, but is NaN',
  ],
  [clip([], { keyframes: undefined }), 1, 'keyframes must be a list, but is undefined'],
  [clip([]), 0, 'speed must be positive and finite, but is 0'],
  [clip([]), Infinity, 'speed must be positive and finite, but is Infinity'],
  [undefined as any, 1, 'An animation must be an object, but is undefined'],
])('bad clip or speed %# is named with its value', (animation, speed, message) => {
  expect(() => calculateAnimationPlayback(animation, speed)).toThrow(message);
});
