import { expect, test } from 'vitest';
import { dummy, Fight, mage, tower } from './cast.js';

/** A dummy (1) that has set out along x at 200 a second. */
function walker(options = {}) {
  const fight = new Fight([dummy, tower], { tickRate: 10, ...options });
  fight.world.order(fight.spawn('dummy', 0, 0), { type: 'move', position: { x: 5000, y: 0 } });
  return fight;
}

const xAt = (fight: Fight, time: number) => Math.round(fight.until(time).unit(1).position.x * 1e6) / 1e6;

test.each(['stun', 'root'])('a %s stops a walk for exactly its duration', (effect) => {
  const fight = walker().until(0.5);
  fight.world.applyEffect(1, effect, { duration: 0.333 });
  expect([xAt(fight, 0.8), xAt(fight, 1)]).toEqual([100, 133.4]);
  expect(fight.times('EFFECT_ENDED')).toEqual([0.833]);
});

test('overlapping stuns end with the last', () => {
  const fight = walker();
  for (const duration of [1, 0.2]) fight.world.applyEffect(1, 'stun', { duration });
  expect(xAt(fight, 1.5)).toBe(100);
});

test('the strongest slow applies', () => {
  const fight = walker();
  fight.world.applyEffect(1, 'slow', { duration: 2, amount: 0.25 });
  fight.world.applyEffect(1, 'slow', { duration: 1, amount: 0.5 });
  expect([1, 2, 3].map((time) => xAt(fight, time))).toEqual([100, 250, 450]);
});

test('a shield takes damage first, and ends when it is spent or its time is up', () => {
  const fight = walker();
  fight.world.applyEffect(1, 'shield', { duration: 9, amount: 50 });
  fight.world.applyEffect(1, 'shield', { duration: 1, amount: 30 });
  fight.world.damage(1, { amount: 60, type: 'true' });
  expect(fight.unit(1)).toMatchObject({ health: 1e6, shield: 20, effects: [{ endsAt: 1 }] });
  fight.until(1).world.damage(1, { amount: 60, type: 'true' });
  expect(fight.until(2).all('DAMAGE')).toMatchObject([
    { amount: 60, absorbed: 60 },
    { absorbed: 0, health: 1e6 - 60 },
  ]);
});

test('damage and healing over time pulse at their interval, the last on the very end', () => {
  const fight = walker();
  fight.world.applyEffect(1, 'damageOverTime', {
    duration: 0.9,
    interval: 0.3,
    amount: 10,
    damageType: 'physical',
  });
  fight.world.applyEffect(1, 'healOverTime', { duration: 2.5, amount: 20 });
  expect(fight.until(4).times('DAMAGE')).toEqual([0.3, 0.6, 0.9]);
  expect(fight.all('DAMAGE')[0]).toMatchObject({ damageType: 'physical', cause: 'effect' });
  expect(fight.times('HEAL')).toEqual([1, 2]);
  expect(fight.all('HEAL')).toMatchObject([{ amount: 20 }, { amount: 10 }]);
  expect(fight.times('EFFECT_ENDED')).toEqual([0.9, 2.5]);
});

test('a knock-back moves the unit away from its source, and then the unit resumes', () => {
  const fight = walker();
  const sourceId = fight.spawn('dummy', 1, 2000);
  fight.world.applyEffect(1, 'knockback', { duration: 0.25, distance: 100, sourceId });
  expect([xAt(fight, 0.2), xAt(fight, 0.5)]).toEqual([-80, -50]);
});

test('a knock-back stops at structures and the bounds, and does not move a structure', () => {
  const fight = walker();
  const structure = fight.spawn('tower', 1, -200);
  for (const id of [1, structure])
    fight.world.applyEffect(id, 'knockback', { duration: 0.5, distance: 5000 });
  expect(xAt(fight, 0.4)).toBe(-142);
  expect(fight.unit(structure).position).toEqual({ x: -200, y: 0 });

  const fenced = walker({ bounds: { x: -100, y: -100, width: 900, height: 200 } });
  fenced.world.applyEffect(1, 'knockback', { duration: 0.5, distance: 5000 });
  expect(xAt(fenced, 0.4)).toBe(-90);
});

test('an unstoppable unit ignores every disable, but not damage', () => {
  const fight = walker();
  fight.world.applyEffect(1, 'unstoppable', { duration: 0.5 });
  for (const effect of ['stun', 'root', 'silence']) fight.world.applyEffect(1, effect, { duration: 5 });
  fight.world.applyEffect(1, 'slow', { duration: 5, amount: 0.5 });
  fight.world.applyEffect(1, 'knockback', { duration: 5, distance: 50 });
  fight.world.applyEffect(1, 'damageOverTime', { duration: 1, amount: 5 });
  expect(xAt(fight, 1)).toBe(200);
  expect(fight.all('DAMAGE')).toHaveLength(1);
});

test('unstoppable from a keyframe lasts to the end of that action, even one that is cut short', () => {
  const charge = () => {
    const triggers: [number, any][] = [
      [0, { type: 'effect', effectId: 'unstoppable' }],
      [3, 'damage'],
    ];
    const fight = new Fight([mage({ damage: { type: 'true', amount: 1 } }, triggers), dummy], {
      tickRate: 10,
    });
    fight.world.order(fight.spawn('mage', 0, 0), {
      type: 'cast',
      slot: 'Q',
      targetId: fight.spawn('dummy', 1, 99),
    });
    fight.world.applyEffect(1, 'stun', { duration: 5 });
    return fight.until(0.4);
  };
  expect(charge().times('DAMAGE')).toEqual([0.3]);
  expect(charge().until(1).times('EFFECT_ENDED')).toEqual([0.6]);
  const cut = charge();
  cut.world.order(1, { type: 'stop' });
  expect(cut.until(1).times('EFFECT_ENDED')).toEqual([0.4]);
});

test('a named effect works from an ability, a keyframe or a call, and replaces itself', () => {
  const effects = {
    chill: [
      { type: 'slow', duration: 2, amount: [0.1, 0.4] },
      { type: 'modifier', duration: 2, add: { armor: -10 } },
    ],
  } as any;
  const caster = mage(
    { effects: ['chill'] },
    [
      [1, { type: 'effect', effectId: 'chill' }],
      [3, 'damage'],
    ],
    { effects },
  );
  const fight = new Fight([caster, dummy]);
  const [a, b] = [fight.spawn('mage', 0, 0, 0, { ranks: { Q: 2 } }), fight.spawn('dummy', 1, 99)];
  fight.world.order(a, { type: 'cast', slot: 'Q', targetId: b });
  expect(fight.until(1).unit(a).stats).toMatchObject({ armor: -10, movementSpeed: 180 });
  expect(fight.unit(b).stats).toMatchObject({ armor: -10, movementSpeed: 120 });

  fight.world.applyEffect(b, 'chill', { duration: Infinity });
  expect(fight.until(9).unit(b).stats).toMatchObject({ armor: -10, movementSpeed: 180 });
  fight.world.removeEffect(b, 'chill');
  expect(fight.unit(b)).toMatchObject({ effects: [], stats: { armor: 0, movementSpeed: 200 } });
});

test('selfEffects go to the caster once, at the first keyframe', () => {
  const caster = mage({ targetType: 'self', selfEffects: [{ type: 'shield', duration: 5, amount: 40 }] }, [
    [2, 'damage'],
    [4, 'damage'],
  ]);
  const fight = new Fight([caster]);
  fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q' });
  expect(fight.until(1).times('EFFECT_APPLIED')).toEqual([0.2]);
  expect(fight.unit(1).shield).toBe(40);
});
