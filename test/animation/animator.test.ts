import fc from 'fast-check';
import { type AnimationKeyframe, SpriteAnimator } from 'hitframe';
import { expect, test } from 'vitest';
import { clip, damage, playThrough, seed, sound, steps, timedClips } from './clips.js';

const animations = {
  swing: clip([
    [3, damage],
    [3, sound('hit')],
    [5, sound('rest')],
  ]),
  idle: clip([[0, sound('breath')]], { id: 'breathing', loop: true }),
};

function playing(name: string, handle?: (animator: SpriteAnimator) => void) {
  const fired: string[] = [];
  const animator: SpriteAnimator = new SpriteAnimator(animations, {
    onKeyframe(keyframe, animation) {
      fired.push(`${animation} ${keyframe.frame} on ${animator.currentFrame}`);
      handle?.(animator);
    },
  });
  animator.playAnimation(name);
  return { animator, fired };
}

test('however time is divided, every keyframe fires once and the last gameplay frame crossed is the one shown', () => {
  fc.assert(
    fc.property(timedClips, steps, ({ animation, speed, frameMs }, stepsMs) => {
      let fired: AnimationKeyframe[] = [];
      const animator = new SpriteAnimator({ animation }, { onKeyframe: (keyframe) => fired.push(keyframe) });
      animator.playAnimation('animation', { speed });
      let [ms, begun] = [0, 0];
      for (const step of stepsMs) {
        fired = [];
        animator.update(step / 1000);
        const { frames, ended } = playThrough(animation, frameMs, (ms += step));
        const crossed = frames.slice(begun).flatMap(({ keyframes }) => keyframes);
        const held = crossed.findLast(({ trigger }) => trigger.type === 'effect');
        begun = frames.length;
        expect(fired).toEqual(crossed);
        expect(animator.currentFrame).toBe((held ?? frames.at(-1)!).frame);
        expect(animator.isPlaying).toBe(!ended || held !== undefined);
      }
    }),
    seed,
  );
});

test('a hitch past the end shows the hit, and the next update rests on the last frame', () => {
  const { animator, fired } = playing('swing');
  animator.update(5);
  expect([animator.currentFrame, animator.isPlaying]).toEqual([3, true]);
  animator.update(0);
  expect([animator.currentFrame, animator.isPlaying, animator.currentAnimation]).toEqual([5, false, 'swing']);
  expect(fired).toEqual(['swing 3 on 3', 'swing 3 on 3', 'swing 5 on 5']);
});

test.each([10, 30, 60, 240])(
  'at %i frames a second the hit comes on the update that reaches 0.3 s',
  (rate) => {
    const { animator, fired } = playing('swing');
    let updates = 0;
    for (; fired.length === 0; updates++) animator.update(1 / rate);
    expect(updates).toBe((rate * 3) / 10);
  },
);

test('a clip that a handler plays starts at frame 0, and the old one fires no more', () => {
  const { animator, fired } = playing('swing', (self) => self.playAnimation('idle'));
  animator.update(5);
  expect([fired, animator.currentFrame]).toEqual([['swing 3 on 3'], 0]);
  animator.update(0);
  expect(fired).toEqual(['swing 3 on 3', 'idle 0 on 0']);
});

test('stop rests on the current frame and drops what is pending', () => {
  const { animator, fired } = playing('swing', (self) => self.stop());
  animator.update(5);
  animator.update(5);
  expect([fired.length, animator.currentFrame, animator.isPlaying]).toEqual([1, 3, false]);
});

test('playing a clip again restarts it', () => {
  const { animator, fired } = playing('swing');
  animator.update(0.25);
  animator.playAnimation('swing');
  animator.update(0.25);
  expect([fired, animator.currentFrame]).toEqual([[], 2]);
});

test('a bad call throws and leaves the clip playing', () => {
  const { animator } = playing('swing');
  expect(() => animator.playAnimation('toString')).toThrow(
    'Unknown animation "toString" (known: swing, idle)',
  );
  expect(() => animator.playAnimation('idle', { speed: 0 })).toThrow(
    'speed must be positive and finite, but is 0',
  );
  for (const delta of [NaN, -1, Infinity])
    expect(() => animator.update(delta)).toThrow(`of at least 0, but is ${delta}`);
  animator.update(0.1);
  expect([animator.currentAnimation, animator.currentFrame]).toEqual(['swing', 1]);
});
