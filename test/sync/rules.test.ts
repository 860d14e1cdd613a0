import fc from 'fast-check';
import { type Rule, World } from 'hitframe';
import { Host, Replay, Replica, type SampledView } from 'hitframe/sync';
import { describe, expect, test } from 'vitest';
import { circle, dummy, kael, mage, variant } from '../combat/cast.js';
import { mischievousBrawl } from '../combat/mischief.js';
import { ATTACK, carrying, duel } from './duel.js';
import { Session } from './link.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 8);
const damage = { type: 'true', amount: 1 } as const;

function record(host: Host) {
  const chunks: Uint8Array[] = [];
  const recording = host.record((bytes) => chunks.push(bytes));
  return () => (recording.close(), new Replay(new Uint8Array(Buffer.concat(chunks))));
}

describe('zones, summons, turned shots, charges, stacks and custom stats reach', () => {
  const witch = mage(
    { targetType: 'self', charges: 3, cooldown: 30, summon: { type: 'dummy', lifetime: 25 } },
    undefined,
    {
      customStats: { power: 40 },
      effects: { fury: [{ type: 'modifier', add: { power: 2.5 } as object, duration: 25, stacking: 5 }] },
    },
  );
  const cone = { type: 'cone', radius: 80, angle: 60 } as const;

  /** All is under way by 2 s, and lasts past 20 s but for the shots, which give up at 10 s. */
  function underWay() {
    const world = new World({ units: [witch, dummy] });
    world.spawn('mage', { team: 0, position: { x: 0, y: 0 } });
    for (const x of [25, 525]) world.spawn('dummy', { team: 1, position: { x, y: 100 } });
    const begin = () => {
      world.order(1, { type: 'cast', slot: 'Q' });
      for (let stack = 0; stack < 3; stack++) world.applyEffect(1, 'fury');
      world.applyEffect(1, 'block', { duration: 25 });
      world.addZone({
        position: { x: 500, y: 0 },
        direction: { x: 0, y: -3 },
        area: cone,
        type: 'fire',
        delay: 20,
        duration: 25,
        damage,
      });
      world.addZone({
        sourceId: 1,
        abilityId: 'ward',
        follow: 2,
        area: circle(5),
        whileInside: [{ type: 'slow', amount: 0.5 }],
      });
      const from = { x: 5, y: 100 };
      world.launch({
        sourceId: 1,
        from,
        targetId: 2,
        damage,
        projectile: { type: 'spark', speed: 10, bounces: { count: 1, range: 900 } },
      });
      world.launch({
        sourceId: 1,
        from: { x: -510, y: 0 },
        direction: { x: -1, y: 0 },
        range: 10,
        projectile: { type: 'glaive', speed: 10, returns: true },
      });
    };
    return { world, begin };
  }

  function expectAll(view: SampledView) {
    const { time } = view;
    const near = (x: number, y: number) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
    expect(time).toBeGreaterThan(2);
    expect(view.unit(1)).toMatchObject({
      stats: { power: 47.5 },
      abilities: { Q: { charges: 2, nextChargeAt: 30 } },
      effects: [
        { name: 'fury', stacks: 3, endsAt: 25 },
        { type: 'block', endsAt: 25 },
      ],
    });
    expect(view.unit(2)).toMatchObject({
      stats: { movementSpeed: 100 },
      effects: [{ type: 'slow', endsAt: Infinity }],
    });
    expect(view.units.map(({ ownerId }) => ownerId)).toEqual([undefined, undefined, undefined, 1]);
    expect(view.zones).toEqual([
      {
        id: 1,
        type: 'fire',
        sourceId: 0,
        abilityId: '',
        team: undefined,
        area: cone,
        position: { x: 500, y: 0 },
        direction: { x: 0, y: -1 },
        followId: 0,
        elapsed: time,
        delay: 20,
        duration: 25,
        warning: time / 20,
        progress: time / 25,
      },
      {
        id: 2,
        type: 'plain',
        sourceId: 1,
        abilityId: 'ward',
        team: 0,
        area: circle(5),
        position: { x: 25, y: 100 },
        direction: { x: 1, y: 0 },
        followId: 2,
        elapsed: time,
        delay: 0,
        duration: Infinity,
        warning: 1,
        progress: 0,
      },
    ]);
    if (time > 10) return;
    expect(view.projectiles).toMatchObject([
      { id: 1, type: 'spark', sourceId: 1, targetId: 3, position: near(5 + 10 * time, 100) },
      { id: 2, type: 'glaive', sourceId: 1, targetId: 1, position: near(-530 + 10 * time, 0) },
    ]);
  }

  test('a client that was there, one that joins late, and a replay after a seek either way', () => {
    const { world, begin } = underWay();
    const session = new Session(world);
    const finish = record(session.host);
    const early = session.join({ latency: 0.1 });
    begin();
    const late = session.until(3).join({ latency: 0.1 });
    session.until(4);
    for (const client of [early, late]) expectAll(client.views.at(-1)!);
    session.until(26);
    const replay = finish();
    for (const time of [19, 3, 12.5, 9]) expectAll(replay.sample(time));
    for (const view of [early.views.at(-1)!, late.views.at(-1)!, replay.sample(25.9)])
      expect([view.zones.length, view.units.length, view.unit(1)!.stats.power]).toEqual([1, 3, 40]);
  });

  test('the clients and the replay of a Host that is made in mid-fight', () => {
    const { world, begin } = underWay();
    begin();
    while (world.time < 3) world.step();
    const session = new Session(world.clone());
    const finish = record(session.host);
    const client = session.join();
    for (const time of [1, 12]) expectAll((session.until(time), client.views.at(-1)!));
    const replay = finish();
    for (const time of [14, 3]) expectAll(replay.sample(time));
  });
});

test('at 300 ms of ping, each of 100 reactions shares a view with its cause, and no signal is sent', () => {
  const react: Rule = {
    DAMAGE({ sourceId, time }, world) {
      world.heal(sourceId, { amount: 1 });
      world.emit({ time });
      world.after(0, 'secret');
    },
  };
  const session = duel(variant(kael, { attackSpeed: 4.3 }), { rules: [react] });
  const client = session.join({ latency: 0.15, jitter: 0.03, fps: 144 });
  session.until(1).world.order(1, ATTACK);
  session.until(25);
  const views = carrying(client.views, 'DAMAGE').slice(0, 100);
  expect(views).toHaveLength(100);
  for (const { events, gameEvents } of views) {
    const { time } = events.find(({ type }) => type === 'DAMAGE')!;
    expect(events).toContainEqual(expect.objectContaining({ type: 'HEAL', time }));
    expect(gameEvents).toEqual([{ time: expect.closeTo(time, 5) }]);
  }
  expect(
    [session.events, client.events].map((events) => events.some(({ type }) => type === 'SIGNAL')),
  ).toEqual([true, false]);
});

test('what a rule does at a signal keyframe is shown on that frame', () => {
  const blink: Rule = { SIGNAL: ({ entityId, position }, world) => world.teleport(entityId, position) };
  const session = duel(mage({ targetType: 'point' }, [[3, { type: 'signal', name: 'blink' }]]), {
    rules: [blink],
  });
  const client = session.join({ latency: 0.15, controls: [1], fps: 12 });
  session.until(1);
  client.order(1, { type: 'cast', slot: 'Q', position: { x: -300, y: 0 } });
  session.until(3);
  const shown = client.views.flatMap((view) => view.unit(1) ?? []);
  expect(shown.find(({ position }) => position.x !== 0)).toMatchObject({
    position: { x: -300 },
    animationId: 'spell',
    frame: 3,
  });
  expect(shown.find(({ animationId, frame }) => animationId === 'spell' && frame === 3)!.position.x).toBe(
    -300,
  );
});

test('an aura adds no bytes while nobody enters or leaves', () => {
  const [bare, blessed] = [false, true].map((hasAura) => {
    const session = duel();
    const client = session.join();
    if (hasAura)
      session.world.addZone({
        sourceId: 1,
        follow: 1,
        area: circle(900),
        whileInside: [{ type: 'slow', amount: 0.5 }],
      });
    session.until(1).world.order(1, { type: 'move', position: { x: -600, y: 0 } });
    const before = client.down.bytes;
    session.until(4);
    return [client.down.bytes - before, client.views.at(-1)!.unit(2)!.effects.length];
  });
  expect(blessed).toEqual([bare[0], 1]);
});

describe('under a Host, a rule that throws', () => {
  const failure = new Error('the rule is broken');
  const fail = () => {
    throw failure;
  };

  function hosted(rule: Rule) {
    const { world, host } = duel(kael, { rules: [rule] });
    const replica = new Replica({ send: (bytes) => peer.receive(bytes) });
    const peer = host.connect({ send: (bytes) => replica.receive(bytes, world.time), controls: [1] });
    const [errors, events, shown]: [unknown[], string[], string[]] = [[], [], []];
    const run = (ticks: number) => {
      for (let tick = 0; tick < ticks; tick++) {
        try {
          events.push(...host.step().map(({ type }) => type));
        } catch (error) {
          errors.push(error);
        }
        shown.push(...replica.sample(world.time).events.map(({ type }) => type));
      }
    };
    return { world, replica, run, errors, events, shown };
  }

  test('in every tick holds up no client', () => {
    const { world, run, errors, shown } = hosted({
      SIGNAL: (_, inner) => [inner.after(0.01, 'again'), fail()],
    });
    world.after(0.01, 'again');
    world.order(1, ATTACK);
    run(60);
    expect(errors).toEqual(Array(60).fill(failure));
    expect(shown).toContain('DAMAGE');
  });

  test('at a client’s order throws from the next step, and loses neither the order nor an event', () => {
    const { world, replica, run, errors, events, shown } = hosted({
      BASIC_ATTACK: ({ time }) => time < 1 && fail(),
    });
    run(30);
    replica.order(1, ATTACK, world.time);
    run(55);
    expect(errors).toEqual([failure]);
    expect(events.slice(3)).toEqual(['BASIC_ATTACK', 'DAMAGE']);
    expect(shown.slice(-2)).toEqual(['BASIC_ATTACK', 'DAMAGE']);
  });
});

test('whatever rules do, a late joiner, a seek and a Host made late all show what the first client sees', () => {
  const round = (key: string, value: unknown) =>
    key === 'instanceId' ? undefined : typeof value === 'number' ? Math.round(value * 100 + 0.123) : value;
  const status = ({ units, events = [] }: { units: readonly any[]; events?: readonly any[] }) =>
    JSON.parse(
      JSON.stringify(
        units
          // One that has left may linger for the view that tells of it.
          .filter(
            ({ id }) => !events.some(({ type, entityId }) => type === 'UNIT_REMOVED' && entityId === id),
          )
          .map(({ id, alive, ownerId, stats, abilities, effects }) => ({
            id,
            alive,
            ownerId,
            stats,
            abilities,
            effects,
          })),
        round,
      ),
    );
  const things = (view: SampledView) => [
    status(view),
    view.zones.map(({ id, followId, area }) => [id, followId, area]),
    view.projectiles.map(({ id, targetId }) => [id, targetId]),
  ];
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(10, 30, 60),
      fc.integer({ min: 5, max: 35 }),
      (seed, tickRate, tenth) => {
        const session = new Session(mischievousBrawl(tickRate, seed));
        const finish = record(session.host);
        const first = session.join();
        const late = session.until(tenth / 10 + 0.001).join();
        const takenOver = new Session(session.world.clone());
        const finishLate = record(takenOver.host);
        session.until(5);
        takenOver.until(5 - tenth / 10);
        const [whole, part] = [finish(), finishLate()];

        const told = session.events.filter(({ type }) => type !== 'SIGNAL').map(({ type }) => type);
        expect(first.events.map(({ type }) => type)).toEqual(told.slice(0, first.events.length));
        expect(first.events.length).toBeGreaterThan(told.length * 0.7);
        for (const view of [first, late]
          .flatMap(({ views }) => views.filter(({ time }, index) => time > tenth / 10 && index % 25 === 0))
          .toReversed())
          for (const replay of [whole, part]) expect(things(replay.sample(view.time))).toEqual(things(view));
        for (let tick = tickRate; tick < tickRate * 5; tick += tickRate)
          expect(status(whole.sample(tick / tickRate))).toEqual(status({ units: session.history[tick] }));
      },
    ),
    { seed: 6, numRuns: RUNS, endOnFailure: true },
  );
});
