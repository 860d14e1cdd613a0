import { Replica } from 'hitframe/sync';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SHORT_ABSENCE_SECONDS } from '../../../games/siege/rules/bots/bot.js';
import { distance, offset } from '../../../games/siege/rules/geometry.js';
import { createSiege, type SiegeMatch } from '../../../games/siege/rules/index.js';
import { REMATCH_WAIT_SECONDS } from '../../../games/siege/rules/lobby.js';
import type { SiegeState } from '../../../games/siege/rules/protocol.js';
import { joinRoom, startCable, until } from '../../support/clients.js';
import { startServer } from '../../support/game-server.js';
import { fakePlayer, keyOf, MIDDLE, raze, stage } from './staging.js';

test('those who sit in the picker hold no seat', () => {
  const game = stage();
  game.join('first', 'warrior');
  for (let tab = 0; tab < 12; tab++) game.match.setAway(game.arrive(`tab-${tab}`), true);
  expect(game.join('friend', 'vex').seat).toMatchObject({ name: 'friend', driver: 'player' });
});

describe('a player in a new tab', () => {
  test('has their own champion again, even in a full match, and the old tab has none', () => {
    const game = stage({ teamSize: 1 });
    game.join('other', 'vex', 0);
    const { player, seat } = game.join('first', 'warrior', 1);
    const { unitId } = seat;
    game.match.setAway(player, true);

    const again = game.arrive('first');
    expect([again.controls, again.sight, player.controls]).toEqual([[unitId], 1, []]);
    game.match.leave(player);
    expect(game.published().seats.map(({ name, driver }) => [name, driver])).toEqual([
      ['other', 'player'],
      ['first', 'player'],
    ]);
  });

  test('who died and left finds the timer and the score as they were, whatever they pick', () => {
    const game = stage();
    const { player, seat } = game.join('first', 'warrior');
    game.kill(seat.unitId);
    const { record, unitId } = seat;
    game.match.leave(player);
    expect(game.join('first', 'vex').seat).toBe(seat);
    expect([seat.record, seat.unitId, seat.name]).toEqual([record, unitId, 'first']);
    expect(game.unit(unitId).alive).toBe(false);
  });

  test('is a second player while the first tab plays on', () => {
    const game = stage();
    const first = game.join('first', 'warrior');
    expect(game.join('first', 'vex').seat).not.toBe(first.seat);
    expect(first.player.controls).toEqual([first.seat.unitId]);
  });

  test('has their own champion on picking, if the old tab was not yet missed when they came', () => {
    const game = stage();
    const { player, seat } = game.join('first', 'warrior');
    const again = game.arrive('first');
    game.match.setAway(player, true);
    game.match.command(again, { type: 'pick', champion: 'vex' });
    expect(again.controls).toEqual([seat.unitId]);
  });

  test('cannot take back a seat that has gone to someone else', () => {
    const game = stage();
    const { player, seat } = game.join('first', 'warrior');
    game.match.leave(player);
    const heir = game.join('heir', 'warrior');
    expect(heir.seat).toBe(seat);
    game.match.setAway(heir.player, true);
    expect(game.arrive('first').controls).toEqual([]);
  });
});

test("an absent player's seat goes to nobody with another key, or with none", () => {
  const game = stage({ teamSize: 1 });
  game.join('other', 'vex');
  const [keyless, stranger] = [fakePlayer('keyless'), fakePlayer('stranger')];
  game.match.seat(keyless);
  game.match.command(keyless, { type: 'pick', champion: 'vex' });
  game.match.setAway(keyless, true);
  game.match.seat(stranger);
  game.match.command(stranger, { type: 'pick', champion: 'vex' });
  expect([stranger.controls, game.join('guesser', 'vex').player.controls]).toEqual([[], []]);
});

test('whoever takes over a dead seat waits out its timer, and its death counts once', () => {
  const game = stage({ teamSize: 1 });
  const { player, seat } = game.join('first', 'warrior');
  game.kill(seat.unitId);
  const { respawnAt } = seat;
  game.match.leave(player);
  game.join('newcomer', 'vex');
  game.run(6);
  expect(game.unit(seat.unitId)).toMatchObject({ type: 'vex', alive: false });
  expect(seat).toMatchObject({ deaths: 1, respawnAt });
  game.run(3);
  expect([game.unit(seat.unitId).alive, seat.deaths]).toEqual([true, 1]);
  expect(game.announced().filter(({ type }) => type === 'championKilled')).toHaveLength(1);
});

describe('a stand-in', () => {
  function dropOut() {
    const game = stage({ bots: true, teamSize: 1 });
    const { player, seat } = game.join('first', 'warrior', 0);
    const foe = game.join('foe', 'vex', 1).seat;
    seat.gainExperience(600);
    game.world.teleport(seat.unitId, MIDDLE);
    game.match.setAway(player, true);
    return { ...game, player, seat, foe, strayed: () => distance(game.unit(seat.unitId).position, MIDDLE) };
  }

  test('waits out a short absence, plays through a long one, and spends no point in either', () => {
    const { run, strayed, seat, published } = dropOut();
    run(SHORT_ABSENCE_SECONDS - 1);
    expect([strayed(), published().seats[seat.index].driver]).toEqual([0, 'away']);
    run(3);
    expect(strayed()).toBeGreaterThan(100);
    expect(seat.rankPoints).toBe(2);
  });

  test('walks home from an enemy, casts nothing, and stops when the player is back', () => {
    const { world, match, run, unit, player, seat, foe } = dropOut();
    world.teleport(foe.unitId, offset(MIDDLE, 120, 0));
    expect(run(1).filter(({ type }) => type === 'ABILITY_CAST' || type === 'BASIC_ATTACK')).toEqual([]);
    const { x } = unit(seat.unitId).position;
    expect(x).toBeLessThan(MIDDLE.x - 200);
    match.setAway(player, false);
    run(1);
    expect(unit(seat.unitId).position.x).toBeCloseTo(x);
  });
});

describe('a rematch', () => {
  function rematchOfTwo() {
    const before = stage();
    const { player } = before.join('first', 'warrior');
    raze(before, 1);
    before.match.command(player, { type: 'rematch' });
    const game = stage({}, before.rematch.mock.calls[0][0]);
    const [first, second] = [game.arrive('first'), game.arrive('second')];
    const pick = (who: typeof first, champion: string) => game.match.command(who, { type: 'pick', champion });
    return { ...game, before, first, second, pick };
  }

  function previousAt({ host }: SiegeMatch) {
    const replica = new Replica<SiegeState>({ send: () => {} });
    host.step();
    host.connect({ send: (bytes) => replica.receive(bytes, 0) });
    for (let tick = 0; tick < 30; tick++) host.step();
    return replica.sample(1).state.previous;
  }

  test('carries the result of the match before, which a room cannot be given by its creator', () => {
    const { match, before } = rematchOfTwo();
    const previous = previousAt(match);
    expect(previous).toMatchObject({ winner: 0, score: before.match.score });
    expect(previous!.seats.map(({ name }) => name)).toEqual(before.match.seats.map(({ name }) => name));
    expect(previousAt(stage({}, { previous }).match)).toBeUndefined();
  });

  test('starts when all have picked, and until then a pick may be changed', () => {
    const { match, run, pick, first, second, unit } = rematchOfTwo();
    pick(first, 'vex');
    run(5);
    pick(first, 'elara');
    expect(match.progress).toEqual({
      phase: 'picking',
      countdown: { startsAt: REMATCH_WAIT_SECONDS, ready: ['first'], awaited: 1 },
    });
    pick(second, 'magnus');
    expect(match.progress.phase).toBe('playing');
    expect([first, second].map(({ controls }) => unit(controls[0]).type)).toEqual(['elara', 'magnus']);
  });

  test('waits only so long, and the latecomer can still join', () => {
    const { match, run, pick, first, second } = rematchOfTwo();
    run(5);
    pick(first, 'vex');
    run(REMATCH_WAIT_SECONDS + 1);
    expect(match.progress).toEqual({
      phase: 'playing',
      startedAt: expect.closeTo(5 + REMATCH_WAIT_SECONDS, 1),
    });
    pick(second, 'magnus');
    expect(second.controls).toHaveLength(1);
  });

  test('does not wait for a tab that has closed, or start for a player who has left', () => {
    const closed = rematchOfTwo();
    closed.pick(closed.first, 'vex');
    closed.match.setAway(closed.second, true);
    const left = rematchOfTwo();
    left.pick(left.first, 'vex');
    left.match.leave(left.first);
    for (const { run } of [closed, left]) run(0.1);
    expect([closed.match.progress.phase, left.match.progress]).toEqual(['playing', { phase: 'picking' }]);
  });
});

test('over a real server, a key leads back to the champion, and is in nothing that is sent, recorded or logged', async () => {
  const siege = createSiege({ teamSize: 1 });
  const told: unknown[] = [];
  const server = await startServer({
    name: 'siege',
    createMatch(setup) {
      const match = siege.createMatch(setup);
      // Streams and replays alike are made of these.
      for (const method of ['setState', 'emit'] as const) told.push(vi.spyOn(match.host, method).mock.calls);
      return match;
    },
  });
  onTestFinished(() => server.close());
  const key = keyOf('player');
  const open = async (url: string, roomId?: string) => {
    const { connection } = await joinRoom<SiegeState>(url, { game: 'siege', roomId });
    connection.command({ type: 'identify', key });
    return connection;
  };

  const cable = await startCable(server.url);
  const first = await open(cable.url);
  first.command({ type: 'pick', champion: 'vex' });
  const hero = await until(() => first.replica.controls[0]);
  cable.cut();
  await until(() => server.logs.some(({ msg }) => msg === 'dropped'));
  const again = await open(server.url, first.roomId);
  expect(await until(() => again.replica.controls[0])).toBe(hero);
  expect(JSON.stringify(told)).toContain('seatTaken');
  expect(JSON.stringify([told, server.logs])).not.toContain(key);
});
