import { World } from 'hitframe';
import { Host, Replica } from 'hitframe/sync';
import { describe, expect, test } from 'vitest';
import { brawl } from '../combat/brawl.js';
import { archer, circle, clip, dummy, kael, mage, variant } from '../combat/cast.js';
import { ATTACK, carrying, duel, frames, pictures } from './duel.js';
import { Session } from './link.js';

test('a view is empty before any data', () => {
  expect(new Replica({ send: () => {} }).sample(5)).toMatchObject({ units: [], projectiles: [], events: [] });
});

test('a spectator sees every frame of a swing, and the hit, the health and the sound on frame 3', () => {
  const session = duel();
  const client = session.join({ latency: 0.15, jitter: 0.03 });
  session.until(1).world.order(1, ATTACK);
  session.until(2.1);
  expect(pictures(client.views)).toEqual(['idle', ...frames('attack', 0, 5), 'idle']);
  const hit = client.views.find(
    (view) => view.unit(1)?.animationId === 'attack' && view.unit(1)!.frame === 3,
  )!;
  expect(carrying(client.views, 'DAMAGE')).toEqual([hit]);
  expect(client.views.find((view) => view.unit(2) && view.unit(2)!.health < 1e6)).toBe(hit);
  expect(hit.cues).toMatchObject([
    { type: 'sound', id: 'sword_hit', entityId: 1, position: { x: 100, y: 0 } },
  ]);
  expect(client.cues).toEqual(['sword_swing', 'sword_hit']);
});

test('a slow display still shows the hit frame, even when the backswing is cut straight after', () => {
  const session = duel(variant(kael, { attackSpeed: 3 }));
  const client = session.join({ fps: 4 });
  session.until(1).world.order(1, ATTACK);
  session.until(1.1).world.order(1, { type: 'move', position: { x: -999, y: 0 } });
  session.until(2);
  expect(pictures(client.views)).toEqual(['idle', 'attack 3', 'walk']);
});

test('a hit frame is shown although an instant ability starts in the same view', () => {
  const caster = mage({ damage: { type: 'true', amount: 1 } });
  caster.abilities!.W = { id: 'shout', targetType: 'self' };
  caster.animations!.abilities!.shout = clip('shout', 2, 0.1);
  const session = duel(caster);
  const client = session.join();
  session.world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
  session.world.order(1, { type: 'cast', slot: 'W' });
  session.until(1);
  expect(pictures(client.views)).toEqual([
    'idle',
    ...frames('spell', 0, 3),
    ...frames('shout', 0, 1),
    'idle',
  ]);
});

test('a cancelled attack never shows its hit frame, and a miss plays no onHit cue', () => {
  const session = duel(kael, { rangeBuffer: 0, tickRate: 240 });
  const client = session.join({ fps: 240 });
  session.until(1).world.order(1, ATTACK);
  session.until(1.246).world.order(1, { type: 'stop' });
  session.until(2).world.order(1, ATTACK);
  expect(pictures(client.views)).toEqual(['idle', ...frames('attack', 0, 2), 'idle']);
  session.until(2.1).world.teleport(2, { x: 900, y: 0 });
  session.until(2.5);
  expect(carrying(client.views, 'ATTACK_MISSED')[0].unit(1)!.frame).toBe(3);
  expect(client.cues).toEqual(['sword_swing', 'sword_swing']);
});

test('a unit with no death clip stays for the view that carries its last hit', () => {
  const session = duel(kael, {}, variant(dummy, { health: 60 }));
  const client = session.join();
  session.world.order(1, ATTACK);
  session.until(1);
  const [last] = carrying(client.views, 'DAMAGE');
  expect(last.unit(2)).toMatchObject({ health: 0, alive: false });
  expect(client.views[client.views.indexOf(last) + 1].unit(2)).toBeUndefined();
});

test('a death clip plays to its end, with its cues', () => {
  const session = duel();
  const client = session.join();
  session.until(0.5).world.damage(1, { amount: 1e4, type: 'true' });
  session.until(2);
  expect(pictures(client.views)).toEqual(['idle', ...frames('death', 0, 7)]);
  expect(client.cues).toEqual(['death']);
});

test('a cue in a looping clip plays once a lap at any frame rate', () => {
  const walk = clip('walk', 4, 0.05, [[0, { type: 'sound', soundId: 'step' }]]);
  for (const fps of [3, 240]) {
    const session = duel({ ...kael, animations: { walk } });
    const client = session.join({ fps });
    session.until(1).world.order(1, { type: 'move', position: { x: -345 * 1.1, y: 0 } });
    session.until(3);
    expect(client.cues).toHaveLength(6);
  }
});

test('a channel shows its gameplay frame with each pulse, and an active area while it strikes', () => {
  const session = duel(
    mage({
      damage: { type: 'true', amount: 1 },
      area: circle(20),
      channel: { duration: 0.8, interval: 0.4 },
    }),
  );
  const client = session.join();
  session.until(0.5).world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
  session.until(3);
  const lap = frames('spell', 3, 4);
  expect(pictures(client.views)).toEqual([
    'idle',
    ...frames('spell', 0, 2),
    ...lap,
    ...lap,
    ...frames('spell', 3, 5),
    'idle',
  ]);
  const pulses = carrying(client.views, 'DAMAGE').map((view) => view.unit(1)!);
  expect(pulses).toMatchObject(
    Array.from({ length: 3 }, () => ({ frame: 3, action: { areas: [{ origin: { x: 100, y: 0 } }] } })),
  );
});

test('a projectile is drawn on its path from its release frame to the view that carries its damage', () => {
  const session = duel({ ...archer, attackProjectile: { type: 'arrow', speed: 200 } });
  const client = session.join({ latency: 0.1 });
  session.world.order(1, ATTACK);
  session.until(1.4);
  const flying = client.views.filter((view) => view.projectiles.length > 0);
  expect(flying[0]).toBe(carrying(client.views, 'PROJECTILE_SPAWNED')[0]);
  expect(flying[0].unit(1)!.frame).toBe(8);
  expect(client.views[client.views.indexOf(flying.at(-1)!) + 1]).toBe(carrying(client.views, 'DAMAGE')[0]);
  for (const { time, projectiles } of flying)
    expect(projectiles[0].position.x).toBeCloseTo(200 * (time - 8 / 15), 3);
});

test('positions, health, mana, cooldowns and effects match the world’s at each send', () => {
  const session = new Session(brawl());
  const chunks: Uint8Array[] = [];
  session.host.connect({ send: (bytes) => chunks.push(bytes) });
  for (const [index, slot] of ['Q', 'R', 'W', 'E', 'D', 'Q'].entries()) {
    session.at(index * 0.7, () =>
      session.world.order(1, { type: 'cast', slot, targetId: 2, position: { x: 60, y: 0 } }),
    );
  }
  session.until(5);

  const replica = new Replica({ send: () => {} });
  for (const [index, bytes] of chunks.entries()) {
    replica.receive(bytes, index);
    const view = replica.sample(index + 0.9);
    expect(view.time).toBe(index / 30);
    for (const truth of session.history[index * 2] ?? []) {
      const unit = view.unit(truth.id)!;
      const errors = [
        unit.position.x - truth.position.x,
        unit.position.y - truth.position.y,
        unit.health - truth.health,
        unit.mana - truth.mana,
        unit.shield - truth.shield,
      ];
      expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1 / 8);
      expect([unit.stats, unit.abilities, unit.alive]).toEqual([truth.stats, truth.abilities, truth.alive]);
      expect(unit.effects.map(({ name }) => name)).toEqual(truth.effects.map(({ name }) => name));
    }
  }
});

test('a teleported unit is never drawn on the way', () => {
  const session = duel();
  const client = session.join({ fps: 240 });
  session.world.order(1, { type: 'move', position: { x: -1e4, y: 0 } });
  session.until(0.52).world.teleport(1, { x: -5000, y: 0 });
  session.until(1);
  const xs = client.views.map((view) => view.unit(1)!.position.x);
  expect(xs.filter((x) => x < -200 && x > -5000)).toEqual([]);
  expect(xs.at(-1)).toBeLessThan(-5100);
});

test('a host made in mid-fight shows what is under way, and the events not yet returned', () => {
  const world = new World({ units: [archer, dummy] });
  const a = world.spawn('archer', { team: 0, position: { x: 0, y: 0 } });
  world.order(a, { type: 'attack', targetId: world.spawn('dummy', { team: 1, position: { x: 400, y: 0 } }) });
  for (let tick = 0; tick < 39; tick++) world.step();
  world.applyEffect(2, 'slow', { duration: Infinity, amount: 0.5 });
  const session = new Session(world);
  const client = session.join();
  session.until(0.5);
  expect(client.views[0].unit(a)).toMatchObject({ animationId: 'attack', frame: 9 });
  expect(client.views[0].projectiles[0].position.x).toBeCloseTo(105, 0);
  expect(client.events.slice(0, 2)).toMatchObject([
    { type: 'EFFECT_APPLIED', duration: Infinity },
    { type: 'DAMAGE' },
  ]);
});

describe('the game’s own data', () => {
  test('state and events show on the view’s clock, in the view of the hit that caused them', () => {
    const session = duel();
    const client = session.join({ latency: 0.2 });
    session.host.setState({ score: 0, title: 'é🙂', gone: 1 });
    session.until(1).world.damage(2, { amount: 1, type: 'true' });
    session.host.setState({ score: 1, gone: undefined });
    session.host.emit({ cheer: true });
    const late = session.until(2).join();
    session.until(2.1);
    const [hit] = carrying(client.views, 'DAMAGE');
    expect(client.views[client.views.indexOf(hit) - 1].state).toEqual({ score: 0, title: 'é🙂', gone: 1 });
    expect(hit.state).toEqual({ score: 1, title: 'é🙂' });
    expect(client.views.filter((view) => view.gameEvents.length > 0)).toEqual([hit]);
    expect(late.views[0].state).toEqual(hit.state);
  });

  test('commands reach the peer, and one that is too long or not JSON is an error', () => {
    const session = duel();
    const client = session.join({ latency: 0.1 });
    client.replica.command({ pick: 'kael' }, 0);
    expect(() => client.replica.command('x'.repeat(5000), 0)).toThrow('may take 4000 bytes');
    expect(() => client.replica.command(undefined, 0)).toThrow('must be JSON');
    session.until(1);
    expect(client.commands).toEqual([{ pick: 'kael' }]);
  });
});

describe('sending', () => {
  test.each([
    [60, 30, 30],
    [60, 25, 25],
    [10, 30, 10],
  ])('at %i ticks and a send rate of %i there are %i sends a second', (tickRate, sendRate, sends) => {
    const host = new Host(new World({ units: [], tickRate }), { sendRate });
    const received: Uint8Array[][] = [[], []];
    for (const list of received) host.connect({ send: (bytes) => list.push(bytes) });
    for (let tick = 0; tick < tickRate; tick++) host.step();
    expect(received[0]).toHaveLength(1 + sends);
    expect(received[0][3]).toBe(received[1][3]);
  });

  test('a peer whose send throws does not cost the others a message', () => {
    const session = duel();
    let calls = 0;
    session.host.connect({
      send: () => {
        if (++calls === 2) throw new Error('socket gone');
      },
    });
    const client = session.join();
    session.host.step();
    expect(() => session.host.step()).toThrow('socket gone');
    expect(client.down.messages).toBe(2);
  });
});
