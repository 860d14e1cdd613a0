// Abilities that the cookbook lacks, written as a user would write them.
import { type AbilityDefinition, type Rule, type UnitDefinition, type Vector, World } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { Fight } from './cast.js';

const plain: UnitDefinition = {
  id: 'plain',
  collision: { type: 'circle', radius: 10 },
  baseStats: { health: 500, movementSpeed: 100, attackDamage: 80, attackRange: 200 },
};

/** Unit 1 has the ability, which with no clip is delivered at once. Unit 2 is at x = 100, and unit 3 is an enemy. */
function fightWith(ability: AbilityDefinition, rule: Rule, teamOfSecond: number, tickRate = 60) {
  const hero = { ...plain, id: 'hero', abilities: { Q: ability } };
  const fight = new Fight([hero, plain], { rules: [rule], tickRate });
  fight.spawn('hero', 0, 0);
  fight.spawn('plain', teamOfSecond, 100);
  fight.spawn('plain', 1, 0, 150);
  return fight;
}

describe('a tether that stuns after two seconds, unless it is stretched and snaps', () => {
  const ability: AbilityDefinition = {
    id: 'tether',
    targetType: 'unit',
    affects: 'enemies',
    range: 150,
    effects: [{ type: 'modifier', name: 'tethered', duration: 2 }],
  };
  const rule: Rule = {
    EFFECT_APPLIED({ name, sourceId, entityId }, world) {
      if (name !== 'tethered') return;
      const area = { type: 'circle', radius: 200 } as const;
      const zoneId = world.addZone({ sourceId, follow: sourceId, area, affects: 'enemies' });
      world.remember(entityId, 'tether', zoneId);
      world.after(2, 'tighten', { entityId: sourceId, targetId: entityId, data: zoneId });
    },
    ZONE_LEFT({ zoneId, entityId }, world) {
      if (world.recall(entityId, 'tether') !== zoneId) return;
      world.removeZone(zoneId);
      world.removeEffect(entityId, 'tethered');
    },
    SIGNAL({ name, entityId, targetId, data }, world) {
      if (name === 'tighten' && world.removeZone(data as number))
        world.applyEffect(targetId, 'stun', { duration: 1, sourceId: entityId });
    },
  };
  function tether(prepare: (world: World) => void, tickRate?: number) {
    const fight = fightWith(ability, rule, 1, tickRate);
    prepare(fight.world);
    fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
    return fight;
  }
  const stuns = (fight: Fight) => fight.all('EFFECT_APPLIED').filter(({ name }) => name === 'stun');

  test('stuns one who stays', () => {
    expect(stuns(tether(() => {}).until(3))).toMatchObject([{ entityId: 2, time: 2 }]);
  });

  test.each([20, 128])('snaps as a runner passes its length, at %i ticks a second', (tickRate) => {
    const run = (world: World) => world.order(2, { type: 'move', position: { x: 900, y: 0 } });
    const fight = tether(run, tickRate).until(3);
    expect(fight.times('EFFECT_ENDED')).toEqual([expect.closeTo(1.1, 4)]);
    expect(stuns(fight)).toEqual([]);
  });

  test('snaps when its caster dies', () => {
    const fight = tether(() => {}).until(1);
    fight.world.damage(1, { type: 'true', amount: 500 });
    expect(fight.until(3).times('EFFECT_ENDED')).toEqual([1]);
    expect(stuns(fight)).toEqual([]);
  });

  test.each([
    ['block', 1],
    ['invulnerable', 0],
  ])('does not take hold of one who has %s, though it is only a marker', (guard, blocked) => {
    const fight = tether((world) => world.applyEffect(2, guard, { duration: 1 })).until(3);
    expect(fight.all('BLOCKED')).toHaveLength(blocked);
    expect(fight.all('ZONE_ADDED')).toEqual([]);
  });
});

describe('a link by which a guardian takes half of the hits on an ally', () => {
  const ability: AbilityDefinition = {
    id: 'link',
    targetType: 'unit',
    range: 150,
    effects: [{ type: 'modifier', name: 'linked', duration: 2 }],
  };
  function guardianOf(world: Pick<World, 'unit'>, id: number) {
    const link = world.unit(id)?.effects.find(({ name }) => name === 'linked');
    return link && world.unit(link.sourceId)?.alive ? link.sourceId : undefined;
  }
  const rule: Rule = {
    adjustDamage: ({ targetId, amount, cause }, world) =>
      cause !== 'game' && guardianOf(world, targetId) ? amount / 2 : amount,
    DAMAGE({ sourceId, targetId, amount, cause }, world) {
      const guardian = guardianOf(world, targetId);
      if (cause !== 'game' && guardian) world.damage(guardian, { type: 'true', amount, sourceId });
    },
  };

  test('shares each hit in its instant, for as long as it lasts', () => {
    const fight = fightWith(ability, rule, 0);
    fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
    fight.world.order(3, { type: 'attack', targetId: 2 });
    const hits = fight.until(3).all('DAMAGE');
    expect(hits.map(({ targetId, amount }) => [targetId, amount]).join(' ')).toBe('2,40 1,40 2,40 1,40 2,80');
    expect(fight.times('DAMAGE')).toEqual([0.4, 0.4, 1.4, 1.4, 2.4]);
  });
});

describe('a rewind to the place and the health of two seconds ago', () => {
  type Past = { position: Vector; health: number }[];
  const ability: AbilityDefinition = { id: 'rewind', targetType: 'self' };
  const rule: Rule = {
    UNIT_SPAWNED({ entityId, unitType }, world) {
      if (unitType === 'hero') world.after(0, 'note', { entityId });
    },
    SIGNAL({ name, entityId }, world) {
      const unit = world.unit(entityId);
      if (name !== 'note' || !unit) return;
      const past = world.recall<Past>(entityId, 'past') ?? [];
      world.remember(entityId, 'past', [...past.slice(-8), { position: unit.position, health: unit.health }]);
      world.after(0.25, 'note', { entityId });
    },
    ABILITY_CAST({ entityId, abilityId }, world) {
      if (abilityId !== ability.id) return;
      const [{ position, health }] = world.recall<Past>(entityId, 'past')!;
      world.teleport(entityId, position);
      world.heal(entityId, { amount: Math.max(0, health - world.unit(entityId)!.health) });
    },
  };

  test.each([20, 128])('undoes a walk and a wound, at %i ticks a second, and so does a clone', (tickRate) => {
    const fight = fightWith(ability, rule, 0, tickRate);
    fight.world.order(1, { type: 'move', position: { x: -900, y: 0 } });
    fight.until(0.5).world.damage(1, { type: 'true', amount: 50 });
    fight.until(2).world.damage(1, { type: 'true', amount: 300 });
    const worlds = [fight.until(3).world, fight.world.clone()];
    for (const world of worlds) {
      world.order(1, { type: 'cast', slot: 'Q' });
      world.step();
      expect(world.unit(1)).toMatchObject({ health: 450, position: { x: expect.closeTo(-100), y: 0 } });
    }
    expect(worlds[1].hash()).toBe(worlds[0].hash());
  });
});

describe("a rule's adjustDamage", () => {
  const hitFor = (amount: number, rules: Rule[], adjustDamage?: Rule['adjustDamage']) => {
    const world = new World({ units: [plain], rules, adjustDamage });
    world.damage(world.spawn('plain', { team: 0, position: { x: 0, y: 0 } }), { type: 'true', amount });
    return 500 - world.unit(1)!.health;
  };
  const add = (more: number): Rule => ({ adjustDamage: ({ amount }) => amount + more });
  const double: Rule = { adjustDamage: ({ amount }) => amount * 2 };

  test("comes after the world's and those of earlier rules, and never gets less than 0", () => {
    expect(hitFor(10, [double, add(1)], ({ amount }) => amount + 5)).toBe(31);
    expect(hitFor(10, [add(-50), add(3)])).toBe(3);
  });

  test('is refused when it is misspelt, is no function or returns no number', () => {
    expect(() => hitFor(1, [{ adjustDamge: () => 1 } as Rule])).toThrow('did you mean "adjustDamage"');
    expect(() => hitFor(1, [{ adjustDamage: 2 as any }])).toThrow(/rules\[0\]\.adjustDamage.*2/);
    expect(() => hitFor(1, [{ adjustDamage: () => NaN }, { adjustDamage: () => 1 }])).toThrow('returned NaN');
  });
});
