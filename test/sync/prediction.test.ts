import { describe, expect, test } from 'vitest';
import { clip, kael, mage } from '../combat/cast.js';
import { ATTACK, carrying, duel, frames, pictures } from './duel.js';
import type { Conditions } from './link.js';

const CAST = { type: 'cast', slot: 'Q', targetId: 2 };
const caster = (
  more = {},
  triggers: [number, any][] = [
    [1, { type: 'sound', soundId: 'chant' }],
    [3, 'damage'],
  ],
) => mage({ damage: { type: 'true', amount: 5 }, manaCost: 60, ...more }, triggers);

/** A player who has been connected for a second, and the views from then on. */
function play(fighter: any = kael, conditions: Conditions = { latency: 0.15 }) {
  const session = duel(fighter);
  const client = session.join({ ...conditions, controls: [1] });
  session.until(1);
  client.views = [];
  return { session, client };
}

describe.each([0, 0.05, 0.15, 0.3])('at a latency of %d s', (latency) => {
  test('the very next view shows the wind-up, which runs on into the true hit frame', () => {
    const { session, client } = play(kael, { latency, jitter: latency / 3 });
    client.order(1, ATTACK);
    expect(client.sample().unit(1)).toMatchObject({
      animationId: 'attack',
      frame: 0,
      action: { predicted: true },
    });
    session.until(1.95 + latency * 2);
    expect(pictures(client.views)).toEqual([...frames('attack', 0, 5), 'idle']);
    expect(carrying(client.views, 'DAMAGE')).toEqual([
      client.views.find((view) => view.unit(1)!.frame === 3),
    ]);
    expect(client.views.find((view) => view.unit(2)!.health < 1e6)).toBe(carrying(client.views, 'DAMAGE')[0]);
    expect(client.cues).toEqual(['sword_swing', 'sword_hit']);
  });

  test('a cast is predicted likewise, and no cue plays twice', () => {
    const { session, client } = play(caster(), { latency });
    client.order(1, CAST);
    client.sample();
    session.until(3);
    expect(pictures(client.views)).toEqual([...frames('spell', 0, 5), 'idle']);
    expect(client.cues).toEqual(['chant']);
  });

  test('clicking again and again neither restarts the swing nor repeats its sound', () => {
    const { session, client } = play(kael, { latency });
    for (let click = 0; click < 25; click++) session.at(1 + click * 0.07, () => client.order(1, ATTACK));
    session.until(2.9 + latency * 2);
    const swing = [...frames('attack', 0, 5), 'idle'];
    expect(pictures(client.views)).toEqual([...swing, ...swing]);
    expect(client.cues).toEqual(['sword_swing', 'sword_hit', 'sword_swing', 'sword_hit']);
  });

  test.each(['start', 'castPoint'])(
    'a second press of the key does not restart a cast that commits at %s',
    (commitAt) => {
      for (const delay of [0.05, 0.2, 0.35, 0.5]) {
        const { session, client } = play(caster({ commitAt, cooldown: 5, manaCost: 0 }), { latency });
        client.order(1, CAST);
        session.until(1 + delay);
        client.order(1, CAST);
        session.until(3);
        expect(pictures(client.views)).toEqual([...frames('spell', 0, 5), 'idle']);
        expect(client.cues).toEqual(['chant']);
      }
    },
  );

  test('a change of target in the wind-up starts a new one at once', () => {
    const { session, client } = play(kael, { latency });
    client.order(1, ATTACK);
    session.until(1.15);
    client.views = [];
    client.order(1, { type: 'attack', targetId: 3 });
    expect(client.sample().unit(1)).toMatchObject({ frame: 0, facing: { x: 0, y: 1 } });
    session.until(2.1 + latency * 2);
    expect(pictures(client.views)).toEqual([...frames('attack', 0, 5), 'idle']);
    expect(client.cues).toEqual(['sword_swing', 'sword_hit']);
  });

  test('a move in the wind-up ends it at once, for good', () => {
    const { session, client } = play(kael, { latency });
    client.order(1, ATTACK);
    session.until(1.1);
    client.views = [];
    client.order(1, { type: 'move', position: { x: -900, y: 0 } });
    session.until(2.5);
    expect(pictures(client.views)).toEqual(['idle', 'walk']);
    expect(client.cues).toEqual([]);
  });

  test('if the server cancels it, the unit returns to the truth with no hit frame', () => {
    const { session, client } = play(kael, { latency });
    client.order(1, ATTACK);
    session.until(1.2 + latency).world.applyEffect(1, 'stun', { duration: 9 });
    session.until(3);
    expect(pictures(client.views).join()).toMatch(/^attack 0,attack 1,(attack 2,)?idle$/);
    expect(client.cues).toEqual(['sword_swing']);
  });
});

test('once the round trip is known, the wind-up is spread evenly over the delay', () => {
  const { session, client } = play(kael, { latency: 0.15 });
  client.order(1, { type: 'stop' });
  session.until(2);
  expect(client.replica.roundTrip).toBeCloseTo(0.32, 1);
  client.views = [];
  client.order(1, ATTACK);
  session.until(2.9);
  const lengths = [0, 1, 2].map(
    (frame) => client.views.filter((view) => view.unit(1)!.action && view.unit(1)!.frame === frame).length,
  );
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(3);
});

test('if the server refuses, the wind-up ends with no hit frame', () => {
  const { session, client } = play(caster());
  client.order(1, CAST);
  session.world.setCooldown(1, 'Q', 9);
  session.until(3);
  expect(pictures(client.views).join()).toMatch(/^spell 0,(spell [12],)*idle$/);
  expect(client.events).toMatchObject([{ type: 'ORDER_REFUSED', reason: 'cooldown' }]);
});

test('an unanswered wind-up holds on its last frame, and is dropped after the round trip plus a second', () => {
  const { session, client } = play(kael, { latency: 0.02 });
  client.up.open = false;
  client.order(1, ATTACK);
  session.until(2);
  expect(pictures(client.views)).toEqual(frames('attack', 0, 2));
  session.until(2.1);
  expect(pictures(client.views).at(-1)).toBe('idle');
});

test.each<[string, any, any, ((world: any) => unknown)?]>([
  ['out of range', kael, ATTACK, (world) => world.teleport(2, { x: 900, y: 0 })],
  ['stunned', kael, ATTACK, (world) => world.applyEffect(1, 'stun', { duration: 5 })],
  ['aimed at itself', kael, { type: 'attack', targetId: 1 }],
  ['with no wind-up', { ...kael, animations: { attack: clip('attack', 4, 0.1, [[0, 'damage']]) } }, ATTACK],
  ['silenced', caster(), CAST, (world) => world.applyEffect(1, 'silence', { duration: 5 })],
  ['on cooldown', caster(), CAST, (world) => world.setCooldown(1, 'Q', 5)],
  ['short of mana', caster({ manaCost: 101 }), CAST],
  ['with the target too far', caster({ range: 50 }), CAST],
])('an action is not predicted %s', (_, fighter, order, prepare) => {
  const { session, client } = play(fighter);
  prepare?.(session.world);
  session.until(1.5);
  client.order(1, order);
  expect(client.sample().unit(1)!.action).toBeUndefined();
});

test('with prediction off, the wind-up waits for the server', () => {
  const { client } = play();
  client.replica.predict = false;
  client.order(1, ATTACK);
  expect(client.sample().unit(1)!.animationId).toBe('idle');
});

test('a swing that will land before a move arrives plays on unturned, and the unit turns straight after', () => {
  const { session, client } = play();
  client.order(1, ATTACK);
  session.until(2.4);
  client.views = [];
  client.order(1, { type: 'move', position: { x: -500, y: 0 } });
  session.until(3.2);
  expect(pictures(client.views)).toEqual([...frames('attack', 0, 3), 'idle', 'walk']);
  for (const view of client.views)
    expect(view.unit(1)!.mirrored).toBe(view.unit(1)!.animationId !== 'attack');
});

test('a swing that a move has cut short stays cut, whatever is ordered next', () => {
  const { session, client } = play(kael, { latency: 0.3 });
  client.order(1, ATTACK);
  session.until(1.49);
  client.order(1, { type: 'move', position: { x: -20, y: 0 } });
  session.until(1.99);
  client.order(1, { type: 'attack', targetId: 1 });
  session.until(3);
  expect(pictures(client.views).filter((picture) => picture.startsWith('attack'))).toEqual(
    frames('attack', 0, 3),
  );
});

test('a move order turns the unit and marks the ground at once, and it never turns back', () => {
  const { session, client } = play();
  client.order(1, { type: 'move', position: { x: -500, y: 0 } });
  const view = client.sample();
  expect(view.marks).toEqual([{ type: 'move', position: { x: -500, y: 0 } }]);
  expect(view.unit(1)).toMatchObject({ position: { x: 0, y: 0 }, facing: { x: -1, y: 0 } });
  session.until(2);
  expect(client.views.every((later) => later.unit(1)!.mirrored)).toBe(true);
  expect(client.views.flatMap((later) => later.marks)).toHaveLength(1);
});

test('a stop and then a cast, during a channel, show in the next view', () => {
  const fighter = caster({ manaCost: 0, channel: { duration: 3, interval: 1 } });
  const { session, client } = play(fighter);
  client.order(1, CAST);
  session.until(2);
  client.order(1, { type: 'stop' });
  client.order(1, CAST);
  expect(client.sample().unit(1)).toMatchObject({
    animationId: 'spell',
    frame: 0,
    action: { predicted: true },
  });
});

test("a cast in a direction, while walking, is shown with the server's aim", () => {
  const { session, client } = play(caster({ targetType: 'direction' }));
  client.order(1, { type: 'move', position: { x: -2000, y: 0 } });
  session.until(2);
  client.order(1, { type: 'cast', slot: 'Q', position: { x: -300, y: -120 } });
  const shown = client.sample().unit(1)!.facing;
  session.until(2.3);
  const truth = session.world.unit(1)!.facing;
  expect((Math.acos(Math.min(shown.x * truth.x + shown.y * truth.y, 1)) * 180) / Math.PI).toBeLessThan(3);
});

test.each([0.05, 0.2, 0.35, 0.5])(
  'a second cast ordered %d s into the first never makes the drawn action step back',
  (after) => {
    const first = caster({ manaCost: 0 });
    const { session, client } = play({
      ...first,
      abilities: { ...first.abilities, W: { ...first.abilities!.Q, id: 'other' } },
      animations: {
        abilities: { ...first.animations!.abilities, other: clip('other', 6, 0.1, [[3, 'damage']]) },
      },
    });
    client.order(1, CAST);
    session.until(1 + after);
    client.order(1, { ...CAST, slot: 'W' });
    session.until(3);
    const shown = pictures(client.views).filter((picture) => !['spell 4', 'spell 5'].includes(picture));
    expect(shown).toEqual([...frames('spell', 0, 3), ...frames('other', 0, 5), 'idle']);
  },
);

test.each([0.6, 1.2])('a first order at a latency of %d s is predicted up to its hit', (latency) => {
  const { session, client } = play(kael, { latency });
  session.until(latency + 0.5);
  client.views = [];
  client.order(1, ATTACK);
  session.until(latency * 3 + 1.1);
  expect(pictures(client.views).slice(0, 4)).toEqual(frames('attack', 0, 3));
});
