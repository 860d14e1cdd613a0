import type { AbilityDefinition, Area, Order } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { circle, dummy, Fight, mage, tower, variant } from './cast.js';

const damage = { type: 'magic', amount: 50 } as const;
const atDummy: Order = { type: 'cast', slot: 'Q', targetId: 2 };
const at = (x: number, y = 0): Order => ({ type: 'cast', slot: 'Q', position: { x, y } });

/** A mage (1) at the origin, and an enemy dummy (2) 100 to its right. */
function scene(ability: Partial<AbilityDefinition>, triggers?: [number, any][], fields = {}) {
  const fight = new Fight([mage(ability, triggers, fields), dummy, tower], { tickRate: 100 });
  fight.spawn('mage', 0, 0);
  fight.spawn('dummy', 1, 100);
  return fight;
}

function cast(fight: Fight, order: Order = atDummy) {
  fight.world.order(1, order);
  return fight;
}

const victims = (fight: Fight) => fight.all('DAMAGE').map(({ targetId }) => targetId);

describe('checks and costs', () => {
  test.each<[string, (fight: Fight) => unknown, Order?]>([
    ['disabled', ({ world }) => world.applyEffect(1, 'stun', { duration: 1 })],
    ['disabled', ({ world }) => world.applyEffect(1, 'silence', { duration: 1 })],
    ['mana', ({ world }) => world.setRank(1, 'Q', 2)],
    ['cooldown', ({ world }) => world.setCooldown(1, 'Q', 0.01)],
    ['target', ({ world }) => world.remove(2)],
    ['target', (fight) => fight.spawn('dummy', 0, -50), { ...atDummy, targetId: 3 } as Order],
    ['target', () => {}, at(100)],
    ['ability', ({ world }) => world.setRank(1, 'Q', 0)],
    ['ability', () => {}, { ...atDummy, slot: 'W' } as Order],
  ])('a cast is refused for %s, and costs nothing', (reason, prepare, order) => {
    const fight = scene({ damage, manaCost: [100, 101], cooldown: 5 });
    prepare(fight);
    expect(cast(fight, order).until(2).all('ORDER_REFUSED')).toMatchObject([{ entityId: 1, reason }]);
    expect(fight.all('ABILITY_CAST')).toEqual([]);
    expect(fight.unit(1).mana).toBe(100);
    expect(fight.unit(1).abilities.Q.readyAt).toBeLessThan(1);
  });

  test('a dead unit’s cast is refused', () => {
    const fight = scene({ damage });
    fight.world.damage(1, { amount: 1e9, type: 'true' });
    expect(cast(fight).until(1).all('ORDER_REFUSED')).toMatchObject([{ reason: 'dead' }]);
  });

  test('a cast plays at speed 1 and delivers on its keyframe, with the values of its rank', () => {
    const fight = scene({
      damage: { type: 'magic', amount: [50, 80], scaling: { attackDamage: 0.5 } },
      manaCost: [10, 30],
      cooldown: [6, 5],
    });
    fight.world.setRank(1, 'Q', 7);
    fight.world.applyEffect(1, 'modifier', { duration: 9, multiply: { attackSpeed: 3 } });
    expect(cast(fight).unit(1)).toMatchObject({ mana: 70, abilities: { Q: { rank: 7, readyAt: 5 } } });
    expect(fight.until(1).times('DAMAGE')).toEqual([0.3]);
    expect(fight.all('DAMAGE')).toMatchObject([{ amount: 85, damageType: 'magic', abilityId: 'spell' }]);
    expect(fight.all('ABILITY_CAST')).toMatchObject([
      { abilityId: 'spell', targetX: 100, targetY: 0, castPointFrame: 3, totalFrames: 6 },
    ]);
    expect(cast(fight.until(5)).until(6).times('ABILITY_CAST')).toEqual([0, 5]);
  });

  test.each([
    ['start', 60, 5],
    ['castPoint', 100, 0],
  ] as const)(
    'with commitAt %s, a cancelled cast leaves %i mana and is ready at %i',
    (commitAt, mana, readyAt) => {
      const fight = cast(scene({ damage, manaCost: 40, cooldown: 5, commitAt })).until(0.2);
      cast(fight, { type: 'stop' });
      expect(fight.until(1).unit(1)).toMatchObject({ mana, abilities: { Q: { readyAt } } });
    },
  );

  test('with commitAt castPoint, the cooldown runs from the first keyframe', () => {
    const fight = cast(
      scene({ damage, manaCost: 40, cooldown: 5, commitAt: 'castPoint' }, [
        [2, 'damage'],
        [4, 'damage'],
      ]),
    ).until(1);
    expect(fight.unit(1)).toMatchObject({ mana: 60, abilities: { Q: { readyAt: 5.2 } } });
  });

  test.each<[AbilityDefinition['targetType'], Order, number]>([
    ['unit', atDummy, 0.1],
    ['point', at(90), 0.1],
  ])('a %s target out of range is walked to', (targetType, order, time) => {
    expect(
      cast(scene({ damage, targetType, range: 50 }), order)
        .until(1)
        .times('ABILITY_CAST'),
    ).toEqual([time]);
  });

  test('an ability with no gameplay keyframe, or no clip, takes effect at once', () => {
    for (const fields of [{}, { animations: {} }]) {
      const fight = cast(cast(scene({ damage }, [], fields)), { type: 'stop' }).until(1);
      expect(fight.times('DAMAGE')).toEqual([0]);
    }
  });

  test('a cast replaces the standing order, and cancels an attack’s wind-up', () => {
    const fight = scene({ damage });
    fight.world.teleport(2, { x: 60, y: 0 });
    cast(cast(fight, { type: 'attack', targetId: 2 }).until(0.1)).until(3);
    expect(fight.all('ACTION_CANCELLED')).toMatchObject([{ reason: 'order' }]);
    expect(fight.all('DAMAGE')).toMatchObject([{ cause: 'ability' }]);
  });
});

describe('until the last gameplay keyframe', () => {
  const twoHits: [number, any][] = [
    [1, 'damage'],
    [4, 'damage'],
  ];

  test.each<[string, (fight: Fight) => unknown]>([
    ['disabled', ({ world }) => world.applyEffect(1, 'stun', { duration: 0.01 })],
    ['disabled', ({ world }) => world.applyEffect(1, 'silence', { duration: 0.01 })],
    ['death', ({ world }) => world.damage(1, { amount: 1e9, type: 'true' })],
    ['order', ({ world }) => world.order(1, { type: 'stop' })],
    ['target-lost', ({ world }) => world.remove(2)],
  ])('a cast is cancelled for %s', (reason, interrupt) => {
    const fight = cast(scene({ damage }, twoHits)).until(0.2);
    interrupt(fight);
    expect(fight.until(1).all('ACTION_CANCELLED')).toMatchObject([{ reason, time: 0.2 }]);
    expect(victims(fight).filter((id) => id === 2)).toEqual([2]);
  });

  test('other orders wait, the newest replacing the older, and start at that keyframe', () => {
    const fight = cast(scene({ damage }, twoHits)).until(0.2);
    cast(fight, { type: 'move', position: { x: -500, y: 0 } });
    cast(fight, { type: 'move', position: { x: 0, y: 500 } });
    expect(fight.until(0.4).unit(1).position).toEqual({ x: 0, y: 0 });
    expect(fight.until(0.5).unit(1).position.y).toBeCloseTo(30, 6);
    expect(fight.times('DAMAGE')).toEqual([0.1, 0.4]);
  });

  test('an order that waited is checked again', () => {
    const fight = cast(cast(scene({ damage, manaCost: 60, commitAt: 'castPoint' }))).until(1);
    expect(fight.times('ABILITY_CAST')).toEqual([0]);
    expect(fight.all('ORDER_REFUSED')).toMatchObject([{ reason: 'mana' }]);
    expect(fight.times('ORDER_REFUSED')).toEqual([0.3]);
  });

  test('stop drops the order that waited', () => {
    const fight = cast(cast(scene({ damage })), { type: 'move', position: { x: 0, y: 500 } });
    expect(cast(fight, { type: 'stop' }).until(1).unit(1).position).toEqual({ x: 0, y: 0 });
  });
});

describe('areas', () => {
  /** Whether a dummy of radius 10 at (x, y) of the aim's own frame is struck, for aims all round. */
  function isStruck(area: Area, x: number, y: number) {
    const results = [0, 0.7, Math.PI / 2, 2.5, Math.PI, -1].map((angle) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const fight = scene({ damage, targetType: 'direction', area });
      fight.world.teleport(2, { x: x * cos - y * sin, y: x * sin + y * cos });
      return victims(cast(fight, at(cos, sin)).until(0.4)).length === 1;
    });
    expect(new Set(results).size).toBe(1);
    return results[0];
  }

  test('a mask’s offset turns with the aim, through any angle', () => {
    const area = { ...circle(20), offset: { x: 100, y: 40 } };
    expect([isStruck(area, 129.9, 40), isStruck(area, 130.1, 40), isStruck(area, 100, -40)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('a cone strikes what touches its arc or its edges', () => {
    const cone: Area = { type: 'cone', radius: 150, angle: 90 };
    const beside = (gap: number) => isStruck(cone, (100 - gap) * Math.SQRT1_2, (100 + gap) * Math.SQRT1_2);
    expect([
      isStruck(cone, 159.9, 0),
      isStruck(cone, 160.1, 0),
      beside(9.9),
      beside(10.1),
      isStruck(cone, -50, 0),
    ]).toEqual([true, false, true, false, false]);
    expect([isStruck({ ...cone, angle: 300 }, -50, 50), isStruck({ ...cone, angle: 300 }, -50, 0)]).toEqual([
      true,
      false,
    ]);
  });

  test('a line turns whole', () => {
    const line: Area = { type: 'line', length: 200, width: 80 };
    const places = [
      [100, 0],
      [100, 49.9],
      [100, 50.1],
      [209.9, 0],
      [210.1, 0],
      [208, 48],
    ];
    expect(places.map(([x, y]) => isStruck(line, x, y))).toEqual([true, true, false, true, false, false]);
  });

  test('an area at a point strikes enemies nearest first, by their hurt shapes, and spares allies', () => {
    const tall = {
      ...variant(dummy, {}, { hurtShape: { ...circle(10), offset: { x: 0, y: -100 } } }),
      id: 'tall',
    };
    const fight = new Fight([mage({ damage, targetType: 'point', area: circle(50) }), dummy, tall]);
    fight.spawn('mage', 0, 0);
    const [far, near] = [fight.spawn('dummy', 1, 255), fight.spawn('tall', 1, 200, 110)];
    fight.spawn('dummy', 0, 170);
    fight.spawn('tall', 1, 200, -20);
    expect(victims(cast(fight, at(200)).until(1))).toEqual([near, far]);
  });

  test('a hurt shape’s offset mirrors with facing, and a collision mask’s does not', () => {
    const offset = { x: 30, y: 0 };
    const fight = new Fight([
      variant(dummy, {}, { collision: { ...circle(10), offset }, hurtShape: { ...circle(5), offset } }),
    ]);
    const a = fight.spawn('dummy', 0, 0, 0, { facing: { x: -1, y: 0 } });
    const hurtAt = (x: number) => fight.world.query({ position: { x, y: 0 }, collision: circle(1) });
    expect([hurtAt(-30), hurtAt(30)]).toEqual([[a], []]);
    fight.spawn('dummy', 0, 10);
    expect(fight.until(0.1).unit(a).position.x).toBeCloseTo(-5, 6);
  });

  test('with affects all, allies get the help and enemies the harm', () => {
    const fight = scene({
      damage,
      heal: { amount: 30 },
      affects: 'all',
      targetType: 'self',
      area: circle(200),
    });
    fight.world.damage(1, { amount: 20, type: 'true' });
    expect(victims(cast(fight).until(1))).toEqual([1, 2]);
    expect(fight.all('HEAL')).toMatchObject([{ targetId: 1, amount: 20, health: 500 }]);
  });

  test('an ability that only helps is for allies, the caster included', () => {
    const fight = scene({ heal: { amount: 30 } });
    expect(cast(fight).until(1).all('ORDER_REFUSED')).toMatchObject([{ reason: 'target' }]);
    expect(cast(fight, { type: 'cast', slot: 'Q', targetId: 1 }).until(2).all('HEAL')).toMatchObject([
      { targetId: 1 },
    ]);
  });

  test('an ability that neither harms nor helps may be cast on anyone', () => {
    const fight = scene({});
    for (const targetId of [2, fight.spawn('dummy', 0, -50)])
      cast(fight, { type: 'cast', slot: 'Q', targetId });
    expect(fight.until(1).all('ABILITY_CAST')).toHaveLength(2);
  });

  test('a unit that ignores abilities is neither targeted nor struck by them', () => {
    for (const targetType of ['unit', 'self'] as const) {
      const fight = new Fight([
        mage({ damage, targetType, area: circle(300) }),
        { ...tower, ignoresAbilities: true },
      ]);
      fight.spawn('mage', 0, 0);
      fight.spawn('tower', 1, 100);
      expect(victims(cast(fight).until(1))).toEqual([]);
      expect(fight.all('ORDER_REFUSED')).toHaveLength(targetType === 'unit' ? 1 : 0);
    }
  });
});

describe('active frames', () => {
  const spin = () =>
    cast(
      scene({ damage, targetType: 'self' }, [[1, { type: 'damage', shape: circle(120), activeFrames: 3 }]]),
    );

  test('hit each unit once, and those who come in during the span, but not after it', () => {
    const fight = spin();
    const during = fight.until(0.35).spawn('dummy', 1, -100);
    fight.until(0.4).spawn('dummy', 1, 0, 100);
    expect(victims(fight.until(1))).toEqual([2, during]);
  });

  test('end when the cast is cancelled', () => {
    const fight = cast(spin().until(0.2), { type: 'stop' });
    fight.spawn('dummy', 1, -100);
    expect(victims(fight.until(1))).toEqual([2]);
  });
});

describe('a dash', () => {
  const dash = { fromFrame: 1, toFrame: 3 };

  test('moves the caster over its frames, through other units', () => {
    const fight = cast(scene({ targetType: 'direction', range: 300, dash }), at(1));
    expect([0.1, 0.2, 0.3, 1].map((time) => Math.round(fight.until(time).unit(1).position.x))).toEqual([
      0, 150, 300, 300,
    ]);
    expect(fight.unit(2).position).toEqual({ x: 100, y: 0 });
  });

  test('ends at its point, or touching its target', () => {
    expect(
      cast(scene({ targetType: 'point', dash }), at(0, 70))
        .until(1)
        .unit(1).position.y,
    ).toBeCloseTo(70, 6);
    expect(cast(scene({ damage, dash })).until(1).unit(1).position.x).toBeCloseTo(80, 6);
  });

  test('stops at a structure', () => {
    const fight = scene({ targetType: 'direction', range: 3000, dash });
    fight.spawn('tower', 1, -200);
    expect(cast(fight, at(-1)).until(1).unit(1).position.x).toBeCloseTo(-142, 6);
  });

  test('stops where it is when the caster is stunned or rooted, and a rooted caster cannot begin one', () => {
    for (const effect of ['stun', 'root']) {
      const fight = cast(scene({ targetType: 'direction', range: 300, dash }), at(-1)).until(0.2);
      fight.world.applyEffect(1, effect, { duration: 5 });
      expect(fight.until(1).unit(1).position.x).toBeCloseTo(-150, 6);
      expect(cast(fight, at(-500)).until(2).all('ORDER_REFUSED')).toMatchObject([{ reason: 'disabled' }]);
    }
  });
});

describe('a channel', () => {
  const drain = () => cast(scene({ damage, channel: { duration: 1.5, interval: 0.5 } }));

  test('repeats at its interval until it ends', () => {
    const fight = drain().until(4);
    expect(fight.times('DAMAGE')).toEqual([0.3, 0.8, 1.3, 1.8]);
    expect(fight.all('ABILITY_CAST')[0].animationDuration).toBeCloseTo(2.1, 9);
  });

  test.each<[string, (fight: Fight) => unknown]>([
    ['order', (fight) => cast(fight, { type: 'move', position: { x: 0, y: 9 } })],
    ['disabled', ({ world }) => world.applyEffect(1, 'stun', { duration: 0.1 })],
    ['disabled', ({ world }) => world.applyEffect(1, 'silence', { duration: 0.1 })],
    ['disabled', ({ world }) => world.applyEffect(1, 'knockback', { duration: 0.1, distance: 5 })],
  ])('is broken for %s', (reason, interrupt) => {
    const fight = drain().until(1);
    interrupt(fight);
    expect(fight.until(4).times('DAMAGE')).toEqual([0.3, 0.8]);
    expect(fight.all('ACTION_CANCELLED')).toMatchObject([{ reason }]);
  });
});
