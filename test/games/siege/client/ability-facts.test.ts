import { World } from 'hitframe';
import { expect, test } from 'vitest';
import { abilityCosts, abilityFacts } from '../../../../games/siege/client/hud/ability-facts.js';
import { SLOTS } from '../../../../games/siege/rules/protocol.js';
import { CHAMPIONS } from '../../../../games/siege/units/index.js';

const dummy = { id: 'dummy', collision: { type: 'circle', radius: 45 }, baseStats: { health: 1e6 } } as const;

const abilities = CHAMPIONS.flatMap((champion) =>
  SLOTS.map((slot) => ({ champion, slot, ...champion.abilities[slot] })),
);

test.each(abilities.filter(({ damage, channel }) => damage && !channel))(
  'the damage that the tooltip of $name states is the damage that it deals',
  ({ champion, slot, dash, range }) => {
    const world = new World({ units: [champion, dummy] });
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
