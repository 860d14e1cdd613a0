import { expect, test } from 'vitest';
import { CHOOSING_SECONDS } from '../../../games/barrow/rules/match.js';
import { SHORT_ABSENCE } from '../../../games/barrow/rules/party.js';
import { HALL, idleRun } from './run.js';

function party(players: number, room = 0) {
  const run = idleRun({ players, options: { mode: 'wind-up', room } });
  const hurt = (id: number, amount = 999) => run.world.damage(id, { amount, type: 'true' });
  return { ...run, hurt, heroes: () => run.world.units().filter(({ team }) => team === 0) };
}

test('there are four seats, one who is away is left in peace, and a seat that is left is free again', () => {
  const { match, world, clients, enter, play } = party(4);
  expect(enter('fifth').controls).toEqual([]);
  match.setAway(clients[0].player, true);
  for (const { id } of clients) world.teleport(id, HALL);
  play(8);
  expect(world.unit(clients[0].id)!.health).toBe(150);
  expect(clients.some(({ id }) => world.unit(id)!.health < 150)).toBe(true);
  match.leave(clients[1].player);
  enter('late');
  expect(play(0.5).seats?.map(({ colour }) => colour)).toEqual([0, 2, 3, 1]);
});

test('a new tab has the hero of the closed one, even in a full party, and leaves no ghost', () => {
  const { match, world, clients, enter, heroes, hurt } = party(4);
  const { id, player } = clients[1];
  hurt(id, 40);
  match.setAway(player, true);
  expect([enter('new tab', 'p1').controls, player.controls]).toEqual([[id], []]);
  match.leave(player);
  hurt(id, 10);
  expect([heroes().length, world.unit(id)!.health]).toEqual([4, 100]);
});

test('a second tab beside one that is playing has a hero of its own', () => {
  const { clients, enter, heroes } = party(1);
  enter('second tab', 'p0');
  expect([heroes().length, clients[0].player.controls]).toEqual([2, [clients[0].id]]);
});

test.each([40, 150])('one who leaves with %i damage comes back with it', (amount) => {
  const { match, world, clients, enter, hurt } = party(2);
  hurt(clients[1].id, amount);
  match.leave(clients[1].player);
  const [id] = enter('again', 'p1').controls;
  expect(world.unit(id)).toMatchObject({ health: 150 - amount, alive: amount < 150 });
});

test('closed tabs hold their seats through a short absence, and then give way to a friend', () => {
  const { match, clients, enter, wait, heroes } = party(4);
  for (const { player } of clients.slice(1)) match.setAway(player, true);
  const friend = enter('friend');
  wait(SHORT_ABSENCE - 1);
  expect(friend.controls).toEqual([]);
  wait(2);
  expect([friend.controls.length, heroes().length]).toEqual([1, 4]);
});

test('a fallen party waits for one who is away, but not for long', () => {
  const { match, clients, play, hurt } = party(2);
  match.setAway(clients[1].player, true);
  hurt(clients[0].id);
  expect(play(SHORT_ABSENCE - 1).result).toBeUndefined();
  expect(play(2).result?.won).toBe(false);
});

test('beginning again waits until all have chosen, and keeps the room if anyone wants it', () => {
  const { match, clients, rematches, wait, hurt } = party(2, 3);
  for (const { id } of clients) hurt(id);
  wait(0.2);
  match.command(clients[0].player, { type: 'again', from: 'room' });
  wait(CHOOSING_SECONDS - 1);
  expect(rematches).toEqual([]);
  match.command(clients[1].player, { type: 'again', from: 'start' });
  match.step();
  expect(rematches).toEqual([{ mode: 'wind-up', room: 3, seconds: 0 }]);
});

test('one who never chooses holds the others up for a while only', () => {
  const { match, clients, rematches, wait, hurt } = party(2, 3);
  for (const { id } of clients) hurt(id);
  wait(0.2);
  match.command(clients[0].player, { type: 'again', from: 'start' });
  wait(CHOOSING_SECONDS + 0.1);
  expect(rematches[0]).toEqual({ mode: 'wind-up' });
});
