import { shootingRange } from './range.js';
import { expect, test } from 'vitest';
import type { KeyframeTrigger } from 'hitframe';
import { FrameEventManager } from 'hitframe/pixi';

const context = { sourceUnitId: 'archer', targetUnitId: 'dummy' };
const BLOW: KeyframeTrigger[] = [
  { type: 'sound', soundId: 'sword_swing' },
  { type: 'damage' },
  { type: 'sound', soundId: 'sword_hit', onHit: true },
  { type: 'vfx', vfxId: 'impact', onHit: true },
];

test("a projectile keyframe spawns the trigger's type, or else the context's", () => {
  const { system, flyAll, landed } = shootingRange();
  const events = new FrameEventManager(system);
  const armed = { ...context, projectileType: 'arrow' };
  events.triggerEvent({ frame: 8, trigger: { type: 'projectile' } }, armed);
  events.triggerEvent({ frame: 8, trigger: { type: 'projectile', projectileType: 'boulder' } }, armed);
  flyAll();
  expect(landed.map(({ projectileType }) => projectileType)).toEqual(['arrow', 'boulder']);
  expect(() => events.triggerEvent({ frame: 8, trigger: { type: 'projectile' } }, context)).toThrow(
    /needs a projectileType/,
  );
});

test.each([
  ['a hit', true, 1],
  ['a killing blow', true, 1],
  ['a miss', false, 1],
  ['a dead target', false, 0],
])('after %s, onHit cues playing is %s', (outcome, plays, calls) => {
  const { system, sounds, units } = shootingRange({ alive: outcome !== 'a dead target' });
  let blows = 0;
  const events = new FrameEventManager(system, {
    onDamage() {
      blows++;
      if (outcome === 'a killing blow') delete units.dummy;
      return outcome !== 'a miss';
    },
  });
  for (const trigger of BLOW) events.triggerEvent({ frame: 3, trigger }, context);
  expect(sounds).toEqual(plays ? ['sword_swing', 'sword_hit'] : ['sword_swing']);
  expect([blows, system.impacts.activeCount]).toEqual([calls, plays ? 1 : 0]);
});

test('an effect keyframe goes to the game', () => {
  const seen: unknown[] = [];
  const events = new FrameEventManager(shootingRange().system, { onEffect: (...call) => seen.push(call) });
  events.triggerEvent({ frame: 0, trigger: { type: 'effect', effectId: 'rage' } }, context);
  expect(seen).toEqual([['rage', context]]);
});
