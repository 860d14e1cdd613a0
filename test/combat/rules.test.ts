import { type Rule, type RuleWorld, World, type WorldOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { circle, dummy, Fight, kael, mage, variant } from './cast.js';

const RATES = [10, 30, 60, 128];
const pure = (amount: number, sourceId = 0) => ({ amount, type: 'true', sourceId }) as const;
const failure = new Error('the rule is broken');

/** Kael (1) attacks a dummy (2): 60 damage at 0.249 s, and every second from then. */
function duel(rules: Rule[], options: Partial<WorldOptions> = {}, target = dummy) {
  const fight = new Fight([kael, target], { rules, ...options });
  fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 100) });
  return fight;
}

function idlers(rules: Rule[], health = 1e6) {
  const fight = new Fight([variant(dummy, { health, mana: 50 })], { rules });
  for (const team of [0, 1]) fight.spawn('dummy', team, team * 100);
  return fight;
}

describe('when handlers run', () => {
  test.each(RATES)('a reaction has the very time of its cause, at %i ticks a second', (tickRate) => {
    const seen: number[] = [];
    const lifesteal: Rule = {
      DAMAGE({ sourceId, amount, cause }, world) {
        if (cause !== 'attack') return;
        seen.push(world.time);
        world.heal(sourceId, { amount: amount * 0.2 });
      },
    };
    const fight = duel([lifesteal], { tickRate });
    fight.world.damage(1, pure(100));
    expect(fight.until(1.5).times('HEAL')).toEqual([0.249, 1.249]);
    expect(fight.all('HEAL').map(({ time }) => time)).toEqual(seen);
    expect(fight.unit(1).health).toBe(504);
  });

  test.each(RATES)('a handler finds walkers where they are then, at %i ticks a second', (tickRate) => {
    const seen: unknown[] = [];
    const look: Rule = {
      SIGNAL(_, world) {
        const near = (x: number) => world.query({ position: { x, y: 0 }, collision: circle(0.1) });
        seen.push(Math.round(world.unit(1)!.position.x * 1e6) / 1e6, near(76.6), near(77));
        world.teleport(1, { x: 500, y: 0 });
      },
    };
    const fight = new Fight([dummy], { tickRate, rules: [look] });
    fight.world.order(fight.spawn('dummy', 0, 0), { type: 'move', position: { x: 1000, y: 0 } });
    fight.world.after(0.333, 'look');
    expect(fight.until(1).unit(1).position.x).toBeCloseTo(500 + 0.667 * 200, 6);
    expect(seen).toEqual([66.6, [1], []]);
  });

  test('each event goes to the rules in their order, never nested, and what they cause joins the end', () => {
    const log: string[] = [];
    const first: Rule = {
      DAMAGE({ amount }, world) {
        log.push(`first ${amount}`);
        if (amount < 3) for (const more of [1, 2]) world.damage(1, pure(amount * 2 + more));
        log.push('done');
      },
    };
    idlers([first, { DAMAGE: ({ amount }) => log.push(`second ${amount}`) }]).world.damage(1, pure(0));
    expect(log).toEqual([0, 1, 2, 3, 4, 5, 6].flatMap((n) => [`first ${n}`, 'done', `second ${n}`]));
  });

  test('handlers run after the expiries, after the hits, after the deaths and after the decisions', () => {
    const log: unknown[] = [];
    const note = ({ type, time }: { type: string; time: number }, world: RuleWorld) => {
      const [victim, attacker] = [world.unit(3), world.unit(4)!];
      if (time > 0.2) log.push([type, victim?.health, victim?.alive, attacker.action]);
    };
    const fight = new Fight([kael, variant(dummy, { health: 100 })], {
      rules: [{ EFFECT_ENDED: note, DAMAGE: note, DEATH: note, BASIC_ATTACK: note }],
    });
    for (const [type, team, x] of [
      ['kael', 0, 0],
      ['kael', 0, 200],
      ['dummy', 1, 100],
      ['kael', 1, -100],
    ] as const)
      fight.spawn(type, team, x);
    for (const id of [1, 2]) fight.world.order(id, { type: 'attack', targetId: 3 });
    fight.world.applyEffect(4, 'stun', { duration: 0.249 });
    fight.world.order(4, { type: 'attack', targetId: 1 });
    fight.until(0.3);
    expect(log).toEqual([
      ['EFFECT_ENDED', 100, true, undefined],
      ['DAMAGE', 0, true, undefined],
      ['DAMAGE', 0, true, undefined],
      ['DEATH', 0, false, undefined],
      ['BASIC_ATTACK', undefined, undefined, 'attack'],
    ]);
  });

  test('a DAMAGE handler heals a unit from 0, however far past that it was hit', () => {
    const cheatDeath: Rule = {
      DAMAGE({ targetId, health }, world) {
        if (health > 0 || world.recall(targetId, 'cheated')) return;
        world.remember(targetId, 'cheated', true);
        world.heal(targetId, { amount: 7 });
      },
    };
    const fight = duel([cheatDeath], {}, variant(dummy, { health: 10 }));
    expect(fight.until(1).unit(2)).toMatchObject({ alive: true, health: 7 });
    expect(fight.until(2).times('DEATH')).toEqual([1.249]);
  });

  test('one that is saved at 0 health does not go on with a blow at a unit that has gone meanwhile', () => {
    const banish: Rule = {
      DAMAGE({ sourceId, targetId }, world) {
        world.remove(sourceId);
        world.heal(targetId, { amount: 5 });
      },
    };
    const fight = duel([banish], { rangeBuffer: 10 }).until(0.1);
    fight.world.damage(1, pure(1000, 2));
    expect(fight.until(1).all('ACTION_CANCELLED')).toMatchObject([{ entityId: 1, reason: 'target-lost' }]);
    expect(fight.unit(1)).toMatchObject({ health: 5, action: undefined });
  });

  test('a DEATH handler can revive a unit that would have left at once', () => {
    const fight = idlers([{ DEATH: ({ entityId }, world) => world.revive(entityId) }], 10);
    fight.world.damage(1, pure(99));
    expect(fight.until(1).unit(1)).toMatchObject({ alive: true, health: 10 });
    expect(fight.all('UNIT_REMOVED')).toEqual([]);
  });

  test('calls between steps reach the rules before they return', () => {
    const heard: string[] = [];
    const hear = ({ type }: { type: string }) => heard.push(type);
    const { world } = idlers([{ UNIT_SPAWNED: hear, ORDER_REFUSED: hear, DEATH: hear, ZONE_ENTERED: hear }]);
    expect(heard.splice(0)).toEqual(['UNIT_SPAWNED', 'UNIT_SPAWNED']);
    world.order(1, { type: 'attack', targetId: 1 });
    expect(heard.splice(0)).toEqual(['ORDER_REFUSED']);
    world.addZone({ position: { x: 0, y: 0 }, area: circle(5) });
    expect(heard.splice(0)).toEqual(['ZONE_ENTERED']);
    world.damage(2, pure(1e7));
    expect(heard).toEqual(['DEATH']);
  });

  test('a rule may be an instance of a class, with members of its own', () => {
    class Thorns {
      share = 0.5;
      DAMAGE: Rule['DAMAGE'] = ({ sourceId, amount, cause }, world) =>
        cause === 'attack' && world.damage(sourceId, pure(this.of(amount)));
      of(amount: number) {
        return amount * this.share;
      }
    }
    expect(duel([new Thorns()]).until(1).unit(1).health).toBe(550);
  });
});

describe('a rule that goes wrong', () => {
  test.each(['step', 'clone', 'hash'] as const)('cannot call %s', (method) => {
    const { world } = idlers([{ DAMAGE: (_, inner) => (inner as World)[method]() }]);
    expect(() => world.damage(1, pure(1))).toThrow(`a rule cannot call ${method}() on its own world`);
    expect(world.time).toBe(0);
  });

  test('throws out of its step, after the other rules have run, and no event is lost', () => {
    const heal: Rule = { DAMAGE: ({ targetId }, world) => world.heal(targetId, { amount: 1 }) };
    const broken: Rule = {
      DAMAGE() {
        throw failure;
      },
    };
    const [sound, faulty] = [duel([heal]), duel([broken, heal])];
    expect(() => faulty.until(1)).toThrow(failure);
    expect(faulty.world.time).toBe(0.25);
    expect(faulty.until(1).events).toEqual(sound.until(1).events);
    expect(faulty.world.hash()).toBe(sound.world.hash());
  });

  test('by being async is told so, and its rejection is not left unhandled', async () => {
    const { world } = idlers([{ DAMAGE: () => Promise.reject(failure) }]);
    expect(() => world.damage(1, pure(1))).toThrow(/DAMAGE handler returned a promise.*world\.after/);
    await new Promise((resolve) => setTimeout(resolve));
  });

  test('by reflecting for ever is cut at 1,000 links, which the error names, and the world goes on', () => {
    const deaths: number[] = [];
    const reflect: Rule = {
      DAMAGE: ({ sourceId, targetId, amount }, world) =>
        sourceId && world.damage(sourceId, pure(amount, targetId)),
      DEATH: ({ entityId }) => deaths.push(entityId),
    };
    const fight = idlers([reflect], 501);
    expect(() => fight.world.damage(2, pure(1, 1))).toThrow(
      'a chain of rules was cut at 1000 links in one instant: … → DAMAGE from 2 to 1 → DAMAGE from 1 to 2 → DAMAGE from 2 to 1 → DAMAGE from 1 to 2 → …',
    );
    expect(fight.until(1).all('DAMAGE')).toHaveLength(1001);
    expect(deaths).toEqual([2]);
    expect(fight.unit(1).health).toBe(1);
  });

  const hurt = (_: unknown, world: RuleWorld) => world.damage(1, pure(0));
  const echo = (_: unknown, world: RuleWorld) => world.after(0, 'echo');
  const chains: [string, Rule[], RegExp][] = [
    ['that doubles', [{ SIGNAL: hurt, DAMAGE: hurt }, { DAMAGE: hurt }], /100000 events.*DAMAGE/],
    [
      'that doubles slowly',
      [{ SIGNAL: (_, world) => [world.after(0.001, 'a'), world.after(0.001, 'b')] }],
      /100000 events.*SIGNAL/,
    ],
    ['of signals', [{ SIGNAL: echo }], /1000 links.*SIGNAL "echo"/],
    ['that creeps forward', [{ SIGNAL: (_, world) => world.after(2e-9, 'echo') }], /1000 links.*SIGNAL/],
    [
      'that sows others',
      [{ SIGNAL: hurt, DAMAGE: hurt }, { DAMAGE: (_, world) => world.random() < 0.01 && echo(0, world) }],
      /1000 links/,
    ],
    [
      'of deaths',
      [
        {
          SIGNAL: (_, world) => world.damage(1, pure(1e7)),
          DEATH: (_, world) => [world.revive(1), world.damage(1, pure(1e7))],
        },
      ],
      /1000 links.*DEATH of 1/,
    ],
    [
      'of zones',
      [
        {
          SIGNAL: hurt,
          DAMAGE: (_, world) =>
            world.addZone({ position: { x: 0, y: 0 }, area: circle(5), damage: { type: 'true', amount: 0 } }),
        },
      ],
      /1000 links.*DAMAGE/,
    ],
  ];
  test.each(chains)('in a chain %s is cut within one step', (_, rules, message) => {
    const fight = idlers(rules);
    fight.world.after(0.105, 'start');
    expect(() => fight.until(1)).toThrow(message);
    expect(fight.world.step().length).toBeLessThan(400_000);
    expect(fight.world.step()).toEqual([]);
  });

  test('is not suspected of a chain for many calls at one time, or for one that ends', () => {
    const fight = idlers([
      { DAMAGE: ({ amount }, world) => amount > 1 && world.damage(1, pure(amount - 1)) },
    ]);
    for (let call = 0; call < 3; call++) fight.world.damage(1, pure(100));
    for (let call = 0; call < 2000; call++) fight.world.damage(2, pure(1));
    fight.world.damage(1, pure(1000));
    expect(fight.unit(1).health).toBe(1e6 - 3 * 5050 - 500_500);
  });
});

describe('state, chance and time', () => {
  test('what is remembered is a copy, and lasts until it is forgotten or its unit leaves', () => {
    const { world } = idlers([]);
    const marks = [1];
    for (const id of [0, 1, 2]) world.remember(id, 'marks', marks);
    marks.push(2);
    world.recall<number[]>(0, 'marks')!.push(3);
    world.remember(1, 'marks', undefined);
    world.remove(2);
    world.remember(2, 'marks', marks);
    expect([0, 1, 2].map((id) => world.recall(id, 'marks'))).toEqual([[1], undefined, undefined]);
  });

  test('a dead unit keeps what is remembered with it through a revival', () => {
    const fight = idlers([]);
    const id = fight.spawn('dummy', 0, 300, 0, { revivable: true });
    fight.world.remember(id, 'souls', 4);
    fight.world.damage(id, pure(1e7));
    fight.until(1).world.revive(id);
    expect(fight.world.recall(id, 'souls')).toBe(4);
  });

  test('memory, chance and signals are hashed, and a clone has its own', () => {
    const changes: ((world: World) => unknown)[] = [
      () => {},
      (world) => world.remember(0, 'a', 1),
      (world) => world.remember(0, 'a', 2),
      (world) => world.remember(0, 'b', 1),
      (world) => world.remember(1, 'a', 1),
      (world) => world.random(),
      (world) => world.after(1, 'a'),
      (world) => world.after(2, 'a'),
      (world) => world.after(1, 'b'),
      (world) => world.after(1, 'a', { data: 1 }),
      (world) => world.after(1, 'a', { targetId: 1 }),
      (world) => world.addZone({ position: { x: 500, y: 0 }, area: circle(5) }),
      (world) => world.addZone({ position: { x: 500, y: 0 }, area: circle(6) }),
      (world) => world.spendMana(1, 1),
    ];
    const { world } = idlers([]);
    const before = world.hash();
    const hashes = changes.map((change) => {
      const clone = world.clone();
      change(clone);
      expect(clone.clone().hash()).toBe(clone.hash());
      return clone.hash();
    });
    expect(new Set(hashes).size).toBe(changes.length);
    expect(world.hash()).toBe(before);
  });

  test('a clone shares its rules, which are given the clone', () => {
    const { world } = idlers([{ DAMAGE: ({ amount }, inner) => inner.remember(0, 'last', amount) }]);
    const clone = world.clone();
    clone.damage(1, pure(5));
    expect([world.recall(0, 'last'), clone.recall(0, 'last')]).toEqual([undefined, 5]);
  });

  test('random is even, from 0 up to 1, and follows the seed', () => {
    const draws = (seed: number) => {
      const world = new World({ units: [], seed });
      return Array.from({ length: 4000 }, () => world.random());
    };
    expect(draws(7)).toEqual(draws(7));
    expect(draws(7)).not.toEqual(draws(8));
    const quarters = [0, 0, 0, 0];
    for (const draw of draws(7)) quarters[Math.floor(draw * 4)]++;
    expect(quarters.map((count) => Math.round(count / 200))).toEqual([5, 5, 5, 5]);
  });

  test.each(RATES)(
    'after raises its signal exactly then, though its units have gone, at %i ticks a second',
    (tickRate) => {
      const fight = duel([], { tickRate });
      const data = { marks: [1] };
      fight.world.after(7.777, 'boom', { entityId: 2, targetId: 1, abilityId: 'bomb', data });
      fight.world.after(7.777, 'bare');
      data.marks.push(2);
      fight.world.remove(2);
      expect(fight.until(8).all('SIGNAL')).toEqual([
        {
          type: 'SIGNAL',
          time: 7.777,
          name: 'boom',
          entityId: 2,
          targetId: 1,
          abilityId: 'bomb',
          position: { x: 100, y: 0 },
          data: { marks: [1] },
        },
        {
          type: 'SIGNAL',
          time: 7.777,
          name: 'bare',
          entityId: 0,
          targetId: 0,
          abilityId: '',
          position: { x: 0, y: 0 },
          data: undefined,
        },
      ]);
    },
  );

  test.each([
    ['point', { x: 40, y: 30 }, 0],
    ['unit', { x: 160, y: 0 }, 2],
  ] as const)(
    'a signal keyframe tells where a cast at a %s is aimed, and is its cast point',
    (targetType, position, targetId) => {
      const caster = mage({ targetType, manaCost: 30, commitAt: 'castPoint' }, [
        [3, { type: 'signal', name: 'blink' }],
      ]);
      const fight = new Fight([caster, dummy]);
      fight.spawn('mage', 0, 0);
      fight.world.order(fight.spawn('dummy', 1, 100), { type: 'move', position: { x: 160, y: 0 } });
      fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2, position: { x: 40, y: 30 } });
      expect(fight.until(0.25).unit(1).mana).toBe(100);
      expect(fight.until(1).all('SIGNAL')).toMatchObject([
        {
          name: 'blink',
          entityId: 1,
          abilityId: 'spell',
          targetId,
          position: { x: expect.closeTo(position.x, 6), y: position.y },
        },
      ]);
      expect([fight.times('SIGNAL'), fight.unit(1).mana]).toEqual([[0.3], 70]);
      expect(fight.all('ABILITY_CAST')[0].castPointFrame).toBe(3);
    },
  );

  test('a cast that is cancelled raises no signal', () => {
    const fight = new Fight([mage({ targetType: 'self' }, [[3, { type: 'signal', name: 'blink' }]])]);
    fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q' });
    fight.until(0.2).world.applyEffect(1, 'silence', { duration: 0.01 });
    expect(fight.until(1).all('SIGNAL')).toEqual([]);
  });
});

test('spendMana pays all or nothing, and the dead pay nothing', () => {
  const fight = idlers([]);
  const { world } = fight;
  expect([30, 30, 20, 0].map((amount) => world.spendMana(1, amount))).toEqual([true, false, true, true]);
  expect(fight.unit(1).mana).toBe(0);
  world.damage(2, pure(1e7));
  expect(world.spendMana(2, 1)).toBe(false);
});

test('query takes any area, aimed along its direction', () => {
  const fight = new Fight([dummy]);
  for (const [x, y] of [
    [100, 0],
    [0, 50],
    [0, 150],
    [60, 100],
  ])
    fight.spawn('dummy', 0, x, y);
  const at = { position: { x: 0, y: 0 }, direction: { x: 0, y: 9 } };
  expect(fight.world.query({ ...at, collision: { type: 'cone', radius: 130, angle: 70 } })).toEqual([2, 4]);
  expect(fight.world.query({ ...at, collision: { type: 'line', length: 200, width: 4 } })).toEqual([2, 3]);
  expect(
    fight.world.query({ position: at.position, collision: { type: 'line', length: 200, width: 4 } }),
  ).toEqual([1]);
});
