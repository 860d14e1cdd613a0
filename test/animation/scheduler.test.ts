import fc from 'fast-check';
import { AnimationScheduler, type ScheduledAction } from 'hitframe';
import { expect, test } from 'vitest';
import { clip, damage, playThrough, seed, sound, steps, timedClips } from './clips.js';

type Action = ScheduledAction<string, null>;

function setUp() {
  const scheduler = new AnimationScheduler<string, null>();
  const fire = (time: number, handle?: (action: Action) => void) => {
    const fired: string[] = [];
    scheduler.update(time, (action) => {
      fired.push(`${action.entityId}@${+action.triggerTime.toFixed(6)}`);
      handle?.(action);
    });
    return fired;
  };
  return { scheduler, fire };
}

const twoHits = clip([
  [1, damage],
  [4, damage],
]);

test('every keyframe fires once, in order and in the step that crosses it, however time is divided', () => {
  fc.assert(
    fc.property(
      timedClips,
      steps,
      fc.constantFrom(0, -5.1, 86_400.1),
      ({ animation, speed, frameMs }, stepsMs, start) => {
        const scheduler = new AnimationScheduler<number, string>();
        scheduler.startAnimation(7, animation, speed, 'context', start);
        const fired: object[] = [];
        let [now, ms] = [start, 0];
        for (const step of stepsMs) {
          ms += step;
          now += step / 1000;
          scheduler.update(now, (action) =>
            fired.push({ ...action, triggerTime: Math.round((action.triggerTime - start) * 1e6) }),
          );
          const { frames, ended } = playThrough(animation, frameMs, ms);
          const expected = frames.flatMap((frame) =>
            frame.keyframes.map(({ trigger }) => ({
              entityId: 7,
              triggerTime: frame.ms * 1000,
              trigger,
              context: 'context',
            })),
          );
          expect(fired.length).toBe(expected.length);
          expect(scheduler.isAnimating(7)).toBe(!ended);
          if (ms === stepsMs.reduce((sum, each) => sum + each)) expect(fired).toEqual(expected);
        }
      },
    ),
    seed,
  );
});

test('many entities, restarted and cancelled at will, fire in time order and in starting order at a tie', () => {
  const calls = fc.array(fc.tuple(fc.nat(30), fc.option(fc.nat(20))), { size: 'large' });
  const animation = clip(
    [
      [1, damage],
      [4, damage],
    ],
    { baseFrameDuration: 1 },
  );
  fc.assert(
    fc.property(calls, (script) => {
      const { scheduler, fire } = setUp();
      const starts = new Map<string, number>();
      for (const [id, start] of script) {
        starts.delete(`${id}`);
        if (start === null) scheduler.cancelAnimation(`${id}`);
        else {
          scheduler.startAnimation(`${id}`, animation, 1, null, start);
          starts.set(`${id}`, start);
        }
      }
      const due = [...starts].flatMap(([id, start]) => [1, 4].map((frame) => ({ id, time: start + frame })));
      expect(fire(100)).toEqual(due.sort((a, b) => a.time - b.time).map(({ id, time }) => `${id}@${time}`));
    }),
    seed,
  );
});

test('a keyframe does not fire a microsecond early, nor again when the clock runs back', () => {
  const { scheduler, fire } = setUp();
  scheduler.startAnimation('a', twoHits, 1, null, 0);
  expect([fire(0.1 - 1e-6), fire(0.1), fire(0), fire(0.1)]).toEqual([[], ['a@0.1'], [], []]);
});

test('a loop keeps exact time after a day', () => {
  const { scheduler } = setUp();
  scheduler.startAnimation('a', clip([[1, damage]], { loop: true }), 1, null, 0);
  let [count, last] = [0, 0];
  scheduler.update(86_400, ({ triggerTime }) => ([count, last] = [count + 1, triggerTime]));
  expect(count).toBe(144_000);
  expect(last).toBeCloseTo(86_399.5, 9);
});

test('what a handler cancels or replaces does not fire, even on the same frame', () => {
  const { scheduler, fire } = setUp();
  for (const id of 'abc')
    scheduler.startAnimation(
      id,
      clip([
        [1, damage],
        [1, sound('hit')],
      ]),
      1,
      null,
      0,
    );
  const fired = fire(1, ({ entityId }) => {
    if (entityId !== 'a') return;
    scheduler.cancelAnimation('a');
    scheduler.cancelAnimation('b');
    scheduler.startAnimation('c', twoHits, 1, null, 0.7);
  });
  expect(fired).toEqual(['a@0.1', 'c@0.8']);
  expect(['a', 'b', 'c'].map((id) => scheduler.isAnimating(id))).toEqual([false, false, true]);
});

test('attacks chained from a handler all fire within one long update', () => {
  const { scheduler, fire } = setUp();
  const swing = clip([[1, damage]]);
  scheduler.startAnimation('a', swing, 1, null, 0);
  const fired = fire(60, ({ triggerTime }) =>
    scheduler.startAnimation('a', swing, 1, null, triggerTime + 0.3),
  );
  expect([fired.length, fired.at(-1)]).toEqual([150, 'a@59.7']);
});

test('a handler that restarts its clip from frame 0 for ever does not hang an update', () => {
  const { scheduler, fire } = setUp();
  const restart = () => scheduler.startAnimation('a', clip([[0, damage]]), 1, null, 0);
  restart();
  expect(fire(0, restart).length).toBeLessThan(100);
  expect(fire(0)).toEqual(['a@0']);
});

test('after a handler throws, nothing is repeated and nothing lost', () => {
  const { scheduler, fire } = setUp();
  scheduler.startAnimation('a', twoHits, 1, null, 0);
  expect(() =>
    fire(1, () => {
      throw new Error('oops');
    }),
  ).toThrow('oops');
  expect(fire(1)).toEqual(['a@0.4']);
});

test('an update does not look at the animations that wait', () => {
  const { scheduler, fire } = setUp();
  let reads = 0;
  const watched = new Proxy(twoHits, { get: (target, key) => (reads++, Reflect.get(target, key)) });
  for (let id = 0; id < 1000; id++) scheduler.startAnimation(`${id}`, watched, 1, null, 10);
  scheduler.startAnimation('a', twoHits, 1, null, 0);
  reads = 0;
  expect([fire(1), reads]).toEqual([['a@0.1', 'a@0.4'], 0]);
});

test('a bad call throws and leaves the running animation alone', () => {
  const { scheduler, fire } = setUp();
  scheduler.startAnimation('a', twoHits, 1, null, 0);
  expect(() => scheduler.startAnimation('a', twoHits, -1, null, 0)).toThrow('speed must be positive');
  expect(() => scheduler.startAnimation('a', twoHits, 1, null, NaN)).toThrow(
    'must be a finite number, but is NaN',
  );
  expect(() => fire(Infinity)).toThrow('currentGameTime must be a finite number, but is Infinity');
  expect(fire(1)).toEqual(['a@0.1', 'a@0.4']);
});
