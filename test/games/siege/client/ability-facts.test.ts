import { type AbilityDefinition, type Effect, World } from 'hitframe';
import { expect, test } from 'vitest';
import { abilityCosts, abilityFacts } from '../../../../games/siege/client/hud/ability-facts.js';
import { SLOTS } from '../../../../games/siege/rules/protocol.js';
import { CHAMPIONS, UNITS } from '../../../../games/siege/units/index.js';

const dummy = { id: 'dummy', collision: { type: 'circle', radius: 45 }, baseStats: { health: 1e6 } } as const;

const abilities = CHAMPIONS.flatMap((champion) =>
  SLOTS.map((slot) => ({ champion, slot, ...champion.abilities[slot] })),
);

test.each(abilities.filter(({ damage, channel }) => damage && !channel))(
  'the damage that the tooltip of $name states is the damage that it deals',
  ({ champion, slot, dash, range }) => {
    const world = new World({ units: [...UNITS, dummy] });
    const caster = world.spawn(champion.id, {
      team: 0,
      position: { x: 0, y: 0 },
      level: 7,
      ranks: { [slot]: 2 },
    });
    const position = { x: dash ? Number(range) : 80, y: 0 };
    const targetId = world.spawn('dummy', { team: 1, position });
    const facts = abilityFacts(champion, slot, 2, world.unit(caster)!.stats);

    world.order(caster, { type: 'cast', slot, targetId, position });
    while (world.time < 8) world.step();

    const stated = facts
      .map(({ text }) => /^(\d+) \w+ damage(?:, (\d) times)?/.exec(text))
      .filter((found) => !!found);
    const total = stated.reduce((sum, [, amount, times]) => sum + Number(amount) * Number(times ?? 1), 0);
    expect(Math.abs(1e6 - world.unit(targetId)!.health - total)).toBeLessThanOrEqual(1.5);
  },
);

test.each(abilities)('$name states what it does and costs in plain numbers', ({ champion, slot }) => {
  const lines = abilityFacts(champion, slot, 1, champion.baseStats).map(({ text }) => text);
  expect(lines.length).toBeGreaterThan(0);
  expect([...lines, abilityCosts(champion.abilities[slot], 1)].join()).not.toMatch(/NaN|undefined|\.\d{3}/);
});

const linesOf = (fields: Partial<AbilityDefinition>) => {
  const unit = { ...dummy, abilities: { Q: { id: 'spell', targetType: 'self' as const, ...fields } } };
  return abilityFacts(unit, 'Q', 2, {}).map(({ text }) => text);
};

test.each<[object, string]>([
  [{ type: 'taunt' }, 'Taunts for 2 s'],
  [{ type: 'fear' }, 'Puts to flight for 2 s'],
  [{ type: 'disarm' }, 'Disarms for 2 s'],
  [{ type: 'invulnerable' }, 'Invulnerable for 2 s'],
  [{ type: 'untargetable' }, 'Cannot be targeted for 2 s'],
  [{ type: 'block' }, 'Blocks the next attack or spell, for 2 s'],
  [{ type: 'block', causes: ['ability'], count: [1, 3] }, "Blocks an enemy's spell 3 times, for 2 s"],
  [{ type: 'shield', amount: 50, absorbs: ['magic'] }, 'Shields 50 magic damage for 2 s'],
  [
    { type: 'modifier', add: { abilityPower: 5 }, stacking: 4 },
    '+5 ability power for 2 s, stacking up to 4 times',
  ],
  [{ type: 'modifier' }, 'Marks for 2 s'],
])('the effect %j is put into words', (effect, line) => {
  expect(linesOf({ effects: [{ duration: [1, 2], ...effect } as Effect] })).toEqual([line]);
});

test('so are zones, summons, shots that turn and charges', () => {
  const damage = { type: 'magic', amount: 10 } as const;
  const whileInside = [
    { type: 'slow', amount: 0.3 },
    { type: 'healOverTime', amount: 4 },
  ] as const;
  expect(linesOf({ damage, zone: { delay: 1, interval: 0.5, duration: 4 } })).toEqual([
    '10 magic damage after 1 s, then every 0.5 s for 3 s',
  ]);
  expect(linesOf({ zone: { damage, once: true } })).toEqual(['10 magic damage when an enemy steps in']);
  expect(linesOf({ damage, zone: { whileInside } })).toEqual([
    '10 magic damage',
    'Slows by 30% while inside',
    'Heals 4 every 1 s while inside',
  ]);
  expect(linesOf({ summon: { type: 'dire_wolf', count: [1, 2], lifetime: 9 } })).toEqual([
    'Summons 2 × Dire wolf for 9 s',
  ]);
  expect(
    linesOf({ projectile: { type: 'arrow', count: 3, bounces: { count: 2, range: 9 }, returns: true } }),
  ).toEqual(['Fires 3 shots', 'Bounces to 2 more', 'Flies back']);
  expect(abilityCosts({ id: 'spell', targetType: 'self', cooldown: 5, charges: 2 }, 1)).toBe(
    '0 mana · 5 s cooldown · 2 charges',
  );
});
