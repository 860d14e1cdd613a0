import { describe, expect, test } from 'vitest';
import { distance, offset } from '../../../games/siege/rules/geometry.js';
import { MAP } from '../../../games/siege/rules/map.js';
import { SLOTS } from '../../../games/siege/rules/protocol.js';
import { CHAMPIONS, hasEffect } from '../../../games/siege/units/index.js';
import { hits, MIDDLE, stage } from './staging.js';

/** A blue champion, and a red Gorath who stands `gap` away and does nothing. */
function duel(champion: string, gap = 80) {
  const game = stage();
  const seat = game.place(champion, 0, MIDDLE);
  const foe = game.place('gorath', 1, offset(MIDDLE, gap, 0)).unitId;
  const self = seat.unitId;
  const cast = (slot: string, targetId = foe, seconds = 1) => {
    game.world.order(self, { type: 'cast', slot, targetId, position: game.unit(targetId).position });
    return game.run(seconds);
  };
  const wound = (id: number, share: number) => {
    game.world.damage(id, { amount: game.unit(id).stats.health * share, type: 'true' });
    game.match.step();
  };
  return { ...game, seat, self, foe, cast, wound };
}

describe('abilities', () => {
  test.each([
    ['warrior', 'Q', 150, 1, []],
    ['warrior', 'E', 360, 1, ['slow']],
    ['warrior', 'R', 140, 1, []],
    ['magnus', 'Q', 520, 1, []],
    ['magnus', 'W', 400, 1, ['root']],
    ['magnus', 'E', 500, 1, []],
    ['magnus', 'R', 500, 1, []],
    ['elara', 'Q', 560, 1, ['slow']],
    ['elara', 'E', 380, 1, ['silence']],
    ['vex', 'Q', 360, 1, ['damageOverTime']],
    ['vex', 'E', 340, 1, []],
    ['vex', 'R', 80, 3, []],
    ['gorath', 'Q', 280, 1, ['slow']],
    ['gorath', 'E', 440, 1, ['knockback']],
    ['gorath', 'R', 190, 1, ['stun']],
  ])(
    '%s %s, aimed at the feet of a foe %i away, hits %i time(s) and leaves %j',
    (champion, slot, gap, count, effects) => {
      const { cast, self, foe } = duel(champion, gap);
      const events = cast(slot, foe, 1.5);
      const applied = events
        .filter((event) => event.type === 'EFFECT_APPLIED')
        .filter((event) => event.entityId === foe && event.abilityId);
      expect(hits(events, self).filter((hit) => hit.cause === 'ability')).toHaveLength(count);
      expect(applied.map((event) => event.effectType)).toEqual(effects);
    },
  );

  test.each([40, 120, 250])("Kael's Charge at a foe %i away ends beside them, and hits", (gap) => {
    const { cast, unit, self, foe } = duel('warrior', gap);
    expect(hits(cast('E', foe, 0.5), self).map(({ abilityId }) => abilityId)).toEqual(['warrior_charge']);
    expect(distance(unit(self).position, unit(foe).position)).toBeLessThan(50);
  });

  test.each([
    ['magnus', 'Q'],
    ['magnus', 'E'],
    ['elara', 'Q'],
    ['gorath', 'E'],
  ])('%s %s hits a minion that it is aimed at, near or far, all round the compass', (champion, slot) => {
    const { world, self, foe, cast } = duel(champion);
    world.teleport(foe, MAP.bases[1].fountain.position);
    const missed = [];
    for (const gap of [36, 130]) {
      for (let degrees = 0; degrees < 360; degrees += 45) {
        const angle = (degrees * Math.PI) / 180;
        const position = offset(MIDDLE, gap * Math.cos(angle), gap * Math.sin(angle));
        const minion = world.spawn('melee_minion', { team: 1, position });
        world.setCooldown(self, slot, 0);
        world.heal(self, { mana: 100 });
        if (hits(cast(slot, minion), self).length === 0) missed.push({ gap, degrees });
        world.remove(minion);
      }
    }
    expect(missed).toEqual([]);
  });

  test.each(['warrior', 'gorath'])("%s's shield grows with its rank", (champion) => {
    const { cast, self, seat, unit } = duel(champion);
    seat.gainExperience(300);
    seat.rankUp('W');
    cast('W', self);
    expect(unit(self).shield).toBe(140);
  });

  test('Sanctuary heals allies and sears enemies with each pulse, until Elara moves', () => {
    const { cast, self, foe, wound, world, run } = duel('elara');
    wound(self, 0.8);
    const events = cast('R', self, 1.2);
    expect(events.filter((event) => event.type === 'HEAL').map((heal) => heal.targetId)).toEqual([
      self,
      self,
      self,
    ]);
    expect(hits(events, self).map((hit) => hit.targetId)).toEqual([foe, foe, foe]);
    world.order(self, { type: 'move', position: offset(MIDDLE, -20, 0) });
    expect(hits(run(2), self)).toEqual([]);
  });

  test('every champion gives a list one value for each rank', () => {
    for (const { abilities } of CHAMPIONS) {
      for (const slot of SLOTS) {
        const lists = JSON.stringify(abilities[slot]).match(/\[[\d.,]+\]/g) ?? [];
        expect(new Set(lists.map((list) => list.split(',').length))).toEqual(new Set([slot === 'R' ? 3 : 4]));
      }
    }
  });
});

describe('passives', () => {
  test("Kael's next attack after an ability hits is 60% stronger, and only that one", () => {
    const { cast, self, foe, world, run } = duel('warrior');
    cast('Q');
    world.order(self, { type: 'attack', targetId: foe });
    const [first, second] = hits(run(2), self);
    expect(first.amount / second.amount).toBeCloseTo(1.6);
  });

  test("Magnus's abilities burn three times, and his attacks do not", () => {
    const { cast, self, foe, world, run } = duel('magnus');
    expect(hits(cast('W', foe, 8), self).map((hit) => hit.cause)).toEqual([
      'ability',
      'effect',
      'effect',
      'effect',
    ]);
    world.order(self, { type: 'attack', targetId: foe });
    expect(new Set(hits(run(3), self).map((hit) => hit.cause))).toEqual(new Set(['attack']));
  });

  test('a passive acts at the very time of its cause, and in a clone of the world too', () => {
    const { self, foe, world, unit } = duel('magnus');
    world.order(self, { type: 'cast', slot: 'W', position: unit(foe).position });
    const clone = world.clone();
    const events = Array.from({ length: 30 }, () => clone.step()).flat();
    const [{ time }] = hits(events, self);
    expect(events).toContainEqual(
      expect.objectContaining({ type: 'EFFECT_APPLIED', name: 'kindling', time }),
    );
    expect(unit(foe).effects).toEqual([]);
  });

  test('an ally whom Elara heals moves faster', () => {
    const { cast, place, wound, unit } = duel('elara');
    const ally = place('warrior', 0, offset(MIDDLE, -200, 0)).unitId;
    wound(ally, 0.5);
    cast('W', ally);
    expect(unit(ally).stats.movementSpeed).toBeCloseTo(345 * 1.25);
  });

  test('Vex hits the badly wounded harder, and a takedown readies Shadowstep', () => {
    const { cast, self, foe, wound, world, unit, kill } = duel('vex');
    const [healthy] = hits(cast('E'), self);
    wound(foe, 0.55);
    world.setCooldown(self, 'E', 0);
    const [wounded] = hits(cast('E'), self);
    expect(wounded.amount / healthy.amount).toBeCloseTo(1.25);

    expect(unit(self).abilities.E.readyAt).toBeGreaterThan(world.time);
    kill(foe);
    expect(unit(self).abilities.E.readyAt).toBeLessThanOrEqual(world.time);
  });

  test('Gorath regains a fifth of his health when he falls low, but not twice running', () => {
    const { self, wound, run, unit } = duel('gorath');
    const healed = () => run(6).reduce((sum, event) => sum + (event.type === 'HEAL' ? event.amount : 0), 0);
    wound(self, 0.6);
    expect(hasEffect(unit(self), 'bedrock')).toBe(false);
    wound(self, 0.1);
    expect(healed()).toBeCloseTo(680 / 5);
    wound(self, 0.3);
    expect(healed()).toBe(0);
  });
});
