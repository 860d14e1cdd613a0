import { defineUnit, type UnitClip } from 'hitframe';
import { expect, test } from 'vitest';
import { Bout } from '../../studio/duel/bout.js';

const clip = (id: string, frame: number): UnitClip => ({
  id,
  totalFrames: 5,
  baseFrameDuration: 0.1,
  loop: false,
  keyframes: [{ frame, trigger: { type: 'damage' } }],
});
const collision = { type: 'circle', radius: 5 } as const;
const dummy = defineUnit({ id: 'dummy', collision, baseStats: { health: 100 } });

function run({ frame = 3, rate = 60, roundTrip = 0, slot = undefined as string | undefined }) {
  const cost = { targetType: 'unit', range: 50, manaCost: 10, cooldown: 60 } as const;
  const unit = defineUnit({
    id: 'knight',
    collision,
    baseStats: { health: 100, mana: 10, attackDamage: 20, attackRange: 20 },
    abilities: {
      Q: { id: 'smite', ...cost, damage: { type: 'true', amount: 60 } },
      W: { id: 'mend', ...cost, heal: { amount: 5 } },
    },
    animations: {
      attack: clip('attack', frame),
      abilities: { smite: clip('smite', frame), mend: clip('mend', frame) },
    },
  });
  const bout = new Bout({ unit, dummy, dummyAt: { x: 25, y: 0 }, slot });
  bout.roundTrip = roundTrip;
  const events = Array.from({ length: 20 * rate }, () => [...bout.advance(1 / rate).events]).flat();
  return {
    response: bout.response,
    count: (type: string) => events.filter((event) => event.type === type).length,
  };
}

test.each([10, 60])(
  'at %i frames a second, an order takes its wind-up and the round trip to show its hit',
  (rate) => {
    for (const [frame, roundTrip] of [
      [0, 0],
      [3, 0],
      [3, 0.4],
    ]) {
      const least = frame * 0.1 + roundTrip;
      const { response } = run({ frame, rate, roundTrip });
      expect(response).toBeGreaterThanOrEqual(least - 1e-6);
      expect(response).toBeLessThan(least + 0.12 + 1 / rate);
    }
  },
);

test('round follows round, with no swing cut short and no death', () => {
  const { count } = run({});
  expect(count('DAMAGE')).toBeGreaterThan(12);
  expect([count('ACTION_CANCELLED'), count('DEATH')]).toEqual([0, 0]);
});

test.each(['Q', 'W'])(
  'ability %s is cast again and again, whatever it costs and whomever it may target',
  (slot) => {
    expect(run({ slot }).count('ABILITY_CAST')).toBeGreaterThan(8);
  },
);
