import { expect, test } from 'vitest';
import { distance, offset } from '../../../games/siege/rules/geometry.js';
import { MAP } from '../../../games/siege/rules/map.js';
import { hits, MIDDLE, stage } from './staging.js';

/** A bot drives a blue `champion`. The red one, at its fountain, belongs to a player who does nothing. */
function loneBot(champion: string, position = MIDDLE) {
  const game = stage({ bots: true, teamSize: 1 });
  const { player, seat } = game.join('blue', champion, 0);
  const idler = game.join('red', 'magnus', 1).seat;
  game.match.leave(player);
  game.world.teleport(seat.unitId, position);
  const post = (team: number, at: typeof MIDDLE, level = 1) => {
    const id = game.world.spawn('melee_minion', { team, position: at, level });
    game.world.applyEffect(id, 'stun', { duration: 60 });
    return id;
  };
  return { ...game, seat, idler, post };
}

test('a bot passes over a nearer minion for the one that it can kill', () => {
  const { seat, world, run, post } = loneBot('elara');
  post(1, offset(MIDDLE, 60, 0));
  const dying = post(1, offset(MIDDLE, 300, 100));
  world.damage(dying, { amount: 450, type: 'true' });
  expect(hits(run(1.5), seat.unitId)[0].targetId).toBe(dying);
  expect(seat.lastHits).toBe(1);
});

test('a wounded bot goes home, heals and comes back', () => {
  const { seat, world, run, unit } = loneBot('warrior');
  world.damage(seat.unitId, { amount: 500, type: 'true' });
  run(9);
  expect(distance(unit(seat.unitId).position, seat.spawnPoint)).toBeLessThan(100);
  run(12);
  expect(unit(seat.unitId).position.x).toBeGreaterThan(2000);
  expect(unit(seat.unitId).health).toBeGreaterThan(500);
});

test('a bot keeps out from under a tower until minions draw its fire', () => {
  const tower = MAP.bases[1].towers[0].position;
  const { seat, run, living, post } = loneBot('warrior', offset(tower, -300, 100));
  const [{ id }] = living('tower_1', 1);
  expect(hits(run(4), seat.unitId)).toEqual([]);
  post(0, offset(tower, -150, 60), 100);
  post(0, offset(tower, -150, 120), 100);
  expect(hits(run(8), seat.unitId).at(-1)?.targetId).toBe(id);
});

test('a bot that a tower is shooting steps out of range, even in the middle of a fight', () => {
  const tower = MAP.bases[1].towers[0].position;
  const { seat, idler, world, run, unit } = loneBot('elara', offset(tower, -200, 100));
  world.teleport(idler.unitId, offset(tower, -480, 100));
  run(2);
  expect(distance(unit(seat.unitId).position, tower)).toBeGreaterThan(400);
});

test('a bot runs down a weaker champion with its abilities', () => {
  const { seat, idler, world, run } = loneBot('vex', offset(MIDDLE, -200, 0));
  seat.gainExperience(600);
  world.teleport(idler.unitId, offset(MIDDLE, 130, 0));
  world.damage(idler.unitId, { amount: 150, type: 'true' });
  const used = hits(run(6), seat.unitId).map((hit) => hit.abilityId);
  expect(used).toEqual(expect.arrayContaining(['vex_shadowstep', 'vex_execute']));
  expect(seat.kills).toBe(1);
});

test('a bot backs away from a much stronger champion', () => {
  const { seat, idler, world, run, unit } = loneBot('warrior');
  world.teleport(idler.unitId, offset(MIDDLE, 200, 0));
  idler.gainExperience(1e6);
  run(2);
  expect(distance(unit(seat.unitId).position, unit(idler.unitId).position)).toBeGreaterThan(380);
});

test('a bot spends its rank points by its hints', () => {
  const { seat, run, unit } = loneBot('elara');
  seat.gainExperience(300);
  run(0.5);
  expect(unit(seat.unitId).abilities).toMatchObject({ Q: { rank: 1 }, W: { rank: 2 } });
});
