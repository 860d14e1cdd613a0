import type { Order } from 'hitframe';
import { Replica } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { offset } from '../../../games/siege/rules/geometry.js';
import { createSiege } from '../../../games/siege/rules/index.js';
import {
  parseCommand,
  readScore,
  readSeats,
  type SiegeEvent,
  type SiegeState,
} from '../../../games/siege/rules/protocol.js';
import { fakePlayer, MIDDLE, raze, stage } from './staging.js';

test('nothing happens until the first pick, which starts the match at once', () => {
  const game = stage({ bots: true, waves: true });
  expect(
    game.run(3).filter((event) => event.type !== 'UNIT_SPAWNED' && event.type !== 'EFFECT_APPLIED'),
  ).toEqual([]);

  const { seat } = game.join('first', 'vex');
  game.run(0.1);
  expect(game.match.progress).toEqual({ phase: 'playing', startedAt: expect.closeTo(3) });
  expect(game.unit(seat.unitId)).toMatchObject({ type: 'vex', team: 0, alive: true });
  expect(game.living('melee_minion')).toHaveLength(6);
});

test('a friend takes over the bot with their champion, on the same team, with its level and its points to spend', () => {
  const game = stage();
  game.join('first', 'vex', 1);
  const bot = game.place('elara', 1, MIDDLE);
  const botUnit = bot.unitId;
  bot.gainExperience(600);
  bot.rankUp('Q');

  const { seat } = game.join('friend', 'elara');
  expect(seat).toBe(bot);
  expect(seat).toMatchObject({ name: 'friend', driver: 'player', level: 3, rankPoints: 2 });
  expect(game.unit(seat.unitId)).toMatchObject({
    level: 3,
    position: seat.spawnPoint,
    abilities: { Q: { rank: 1 } },
  });
  expect(game.world.unit(botUnit)).toBeUndefined();
});

test('a full team sends the next player to the other, and a full match seats nobody until someone leaves', () => {
  const game = stage({ teamSize: 1 });
  const first = game.join('first', 'warrior', 0);
  expect(game.join('second', 'warrior', 0).seat.team).toBe(1);
  expect(game.match.seat(fakePlayer('third'))).toBe(false);

  game.match.leave(first.player);
  expect(first.seat).toMatchObject({ driver: 'bot', name: 'Azure Kael' });
  expect(game.join('third', 'magnus').seat).toBe(first.seat);
});

test('a rank costs a point and needs its level', () => {
  const game = stage();
  const { player, seat } = game.join('first', 'warrior');
  const rankUp = (slot: string) => {
    game.match.command(player, { type: 'rankUp', slot });
    return game.unit(seat.unitId).abilities[slot].rank;
  };
  expect(rankUp('Q')).toBe(1);
  seat.gainExperience(600);
  expect([rankUp('R'), rankUp('Q'), rankUp('Q'), rankUp('W'), rankUp('E')]).toEqual([1, 2, 2, 2, 1]);
  expect(game.published().records0[seat.index].rankPoints).toBe(0);
});

test.each([
  null,
  7,
  'pick',
  {},
  { type: 'pick' },
  { type: 'pick', champion: 'nexus' },
  { type: 'pick', champion: 'constructor' },
  { type: 'pick', champion: 'vex', team: 2 },
  { type: 'pick', champion: 'vex', name: {} },
  { type: 'rankUp', slot: 'Q' },
  { type: 'rankUp', slot: '__proto__' },
  { type: 'rematch' },
  { type: 'identify' },
  { type: 'identify', key: {} },
])('the command %j from a player with no champion changes nothing', (command) => {
  const game = stage();
  const player = fakePlayer('first');
  game.match.seat(player);
  const before = game.world.hash();
  game.match.command(player, command);
  expect([game.world.hash(), game.match.progress.phase, player.controls]).toEqual([before, 'picking', []]);
  expect(game.rematch).not.toHaveBeenCalled();
});

test('a player picks only once, and someone who was never seated cannot pick', () => {
  const game = stage();
  const { player } = game.join('first', 'warrior');
  const before = game.world.hash();
  game.match.command(player, { type: 'pick', champion: 'vex' });
  game.match.command(fakePlayer('stranger'), { type: 'pick', champion: 'vex' });
  expect(game.world.hash()).toBe(before);
});

test('a name is cut to one short line', () => {
  const name = ` a\n\u202eb${'🗡'.repeat(40)}`;
  expect(parseCommand({ type: 'pick', champion: 'vex', name })).toMatchObject({
    name: `a b${'🗡'.repeat(21)}`,
  });
});

test('the fall of a nexus ends the fighting, and then a player may call a rematch', () => {
  const game = stage({ bots: true, waves: true });
  const { player, seat } = game.join('first', 'warrior');
  game.run(15);
  game.match.command(player, { type: 'rematch' });
  expect(game.rematch).not.toHaveBeenCalled();

  raze(game, 1);
  expect(game.published().progress).toMatchObject({ phase: 'ended', winner: 0 });
  expect(game.announced().at(-1)).toEqual({ type: 'matchEnded', winner: 0 });
  game.world.order(seat.unitId, { type: 'attackMove', position: { x: 5000, y: 1000 } });
  expect(game.run(15).filter((event) => event.type === 'DAMAGE' && event.amount > 0)).toEqual([]);

  game.match.command(player, { type: 'rematch' });
  expect(game.rematch).toHaveBeenCalledOnce();
});

test('a client sees the seats, the score and the kill on its own clock', () => {
  const game = stage();
  const replica = new Replica<SiegeState, SiegeEvent>({ send: () => {} });
  game.match.host.connect({ send: (bytes) => replica.receive(bytes, game.world.time) });
  const { seat } = game.join('first', 'warrior');
  const victim = game.place('vex', 1, MIDDLE);
  const seen: SiegeEvent[] = [];
  for (let tick = 0; tick < 90; tick++) {
    if (tick === 45) game.kill(victim.unitId, seat.unitId);
    game.match.step();
    seen.push(...replica.sample(game.world.time).gameEvents);
  }

  const { state } = replica.sample(game.world.time);
  expect(seen).toContainEqual({
    type: 'championKilled',
    victim: victim.index,
    killer: seat.index,
    assists: [],
  });
  expect(readSeats(state)[seat.index]).toMatchObject({
    name: 'first',
    champion: 'warrior',
    kills: 1,
    experience: 65,
  });
  expect(readScore(state, 0).kills).toBe(1);
});

test('players who have the same name are numbered', () => {
  const game = stage();
  const names = ['vex', 'elara', 'gorath'].map((champion) => game.join('Player', champion).seat.name);
  expect(names).toEqual(['Player', 'Player 2', 'Player 3']);
});

test('no two bots share a name', () => {
  const game = stage();
  for (const name of ['first', 'second']) game.match.leave(game.join(name, 'vex').player);
  expect(new Set(game.match.seats.map(({ name }) => name)).size).toBe(10);
});

test("a dead champion's team, and no other, is told who struck the last blow, and with what", () => {
  const game = stage();
  const { seat } = game.join('first', 'warrior');
  const dieTo = (attackerId: number, order: Order) => {
    game.world.teleport(seat.unitId, offset(game.unit(attackerId).position, 80, 0));
    game.world.damage(seat.unitId, { amount: game.unit(seat.unitId).health - 1, type: 'true' });
    game.world.order(attackerId, order);
    while (seat.alive) game.match.step();
    game.run(0.3);
    const { records0, records1 } = game.published();
    expect(records1[seat.index].slainBy).toBeUndefined();
    game.run(7);
    expect(game.published().records0[seat.index].slainBy).toBeUndefined();
    return records0[seat.index].slainBy;
  };

  const dragon = game.world.spawn('dragon', { team: 2, position: MIDDLE });
  const breath: Order = { type: 'cast', slot: 'Q', position: offset(MIDDLE, 80, 0) };
  expect(dieTo(dragon, breath)).toEqual({ unitType: 'dragon', cause: 'ability', abilityId: 'dragon_breath' });
  game.world.remove(dragon);
  const vex = game.place('vex', 1, MIDDLE);
  expect(dieTo(vex.unitId, { type: 'attack', targetId: seat.unitId })).toEqual({
    unitType: 'vex',
    seat: vex.index,
    cause: 'attack',
    abilityId: '',
  });
});

test('a team size that the map has no room for is refused by value', () => {
  expect(() => createSiege({ teamSize: 6 })).toThrow('from 1 to 5, but is 6');
});

test("a player's champion is drawn walking before the server has heard the order", () => {
  const game = stage();
  const { unitId } = game.join('first', 'vex').seat;
  const replica = new Replica({ send: () => {} });
  game.match.host.connect({ send: (bytes) => replica.receive(bytes, game.world.time), controls: [unitId] });
  game.run(0.2);
  const now = game.world.time;
  const { position } = replica.sample(now).unit(unitId)!;
  replica.order(unitId, { type: 'move', position: MIDDLE }, now);
  const drawn = replica.sample(now + 1 / 60).unit(unitId)!;
  expect(drawn.animationId).toBe('walk');
  expect(drawn.position.x).toBeGreaterThan(position.x + 2);
  expect(game.unit(unitId).velocity.x).toBe(0);
});
