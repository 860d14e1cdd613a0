import { type AbilityDefinition, defineUnit, type UnitClip, type UnitDefinition } from 'hitframe';
import { expect, test } from 'vitest';
import { Bout } from '../../studio/duel/bout.js';
import { summonsFor } from '../../studio/duel/summons.js';
import { openingWith } from '../../studio/model/abilities.js';
import { listClips } from '../../studio/model/clips.js';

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
  const bout = new Bout({ unit, summons: [], dummy, dummyAt: { x: 25, y: 0 }, slot, roundTrip });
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

/** Thirty seconds of casting, as the most that was on show at once and a count of the hits by each type of unit. */
function watch(fields: Partial<AbilityDefinition>, others: UnitDefinition[] = []) {
  const unit: UnitDefinition = {
    id: 'witch',
    collision,
    baseStats: { health: 100 },
    abilities: { Q: { id: 'spell', targetType: 'point', range: 50, cooldown: 60, ...fields } },
  };
  const bout = new Bout({
    unit,
    summons: summonsFor(unit, others),
    dummy,
    dummyAt: { x: 25, y: 0 },
    slot: 'Q',
    roundTrip: 0,
  });
  const views = Array.from({ length: 300 }, () => bout.advance(0.1));
  const hitters = views.flatMap((view) =>
    view.events.flatMap((event) => (event.type === 'DAMAGE' ? view.unit(event.sourceId)!.type : [])),
  );
  return {
    units: Math.max(...views.map(({ units }) => units.length)),
    zones: Math.max(...views.map(({ zones }) => zones!.length)),
    hitsBy: (type: string) => hitters.filter((hitter) => hitter === type).length,
  };
}

test('a delayed zone is waited for, an endless one is cleared, and a dummy that dies of one comes back', () => {
  const zone = { area: collision, damage: { type: 'true', amount: 500 }, delay: 4 } as const;
  expect(watch({ zone }).hitsBy('witch')).toBe(5);
  expect(watch({ zone: { ...zone, delay: 0, interval: 1 } }).zones).toBe(1);
});

test('an open unit is summoned and fights, one that is not open gets a stand-in, and neither piles up', () => {
  const wolf: UnitDefinition = {
    id: 'wolf',
    collision,
    baseStats: { health: 9, attackDamage: 1, attackRange: 30, movementSpeed: 50 },
    abilities: { Q: { id: 'howl', targetType: 'self', summon: { type: 'cub' } } },
    animations: { attack: clip('attack', 2), abilities: { howl: clip('howl', 2) } },
  };
  const summon = { type: 'wolf', count: 2 };
  const [open, missing] = [watch({ summon }, [wolf]), watch({ summon })];
  expect([open.units, missing.units, missing.hitsBy('wolf')]).toEqual([4, 4, 0]);
  expect(open.hitsBy('wolf')).toBeGreaterThan(30);
});

test("a follow-up's clip is tuned with its own ability, and the duel casts that one", () => {
  const blow = (id: string, amount: number) =>
    ({ id, targetType: 'unit', range: 50, damage: { type: 'true', amount } }) as const;
  const unit = defineUnit({
    id: 'knight',
    collision,
    baseStats: { health: 100 },
    abilities: { Q: { ...blow('cut', 5), followUp: { within: 0.2, ability: blow('cleave', 9) } } },
    animations: { abilities: { cut: clip('cut', 1), cleave: clip('cleave', 2) } },
  });
  const { slot, ability, abilityPath } = listClips(unit)[1];
  expect(abilityPath).toEqual(['abilities', 'Q', 'followUp', 'ability']);
  const opened = openingWith(unit, ability?.id);
  const bout = new Bout({ unit: opened, summons: [], dummy, dummyAt: { x: 25, y: 0 }, slot, roundTrip: 0 });
  const events = Array.from({ length: 120 }, () => [...bout.advance(1 / 60).events]).flat();
  expect(events.find(({ type }) => type === 'DAMAGE')).toMatchObject({ abilityId: 'cleave', amount: 9 });
});
