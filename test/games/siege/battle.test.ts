import { describe, expect, test } from 'vitest';
import { OVERTIME_SECONDS } from '../../../games/siege/rules/battle.js';
import { distance, offset } from '../../../games/siege/rules/geometry.js';
import { MAX_LEVEL } from '../../../games/siege/rules/levels.js';
import { MAP } from '../../../games/siege/rules/map.js';
import { SLOTS } from '../../../games/siege/rules/protocol.js';
import { hasEffect } from '../../../games/siege/units/index.js';
import { readSeats } from '../../../games/siege/rules/protocol.js';
import { hits, MIDDLE, stage } from './staging.js';

const RED_TOWER = MAP.bases[1].towers[0].position;
const [GROMP_CAMP, , SPIDER_CAMP, , DRAGON_CAMP] = MAP.camps;

describe('structures', () => {
  test('each can be hurt only once the one before it has fallen', () => {
    const game = stage();
    game.match.start();
    const ids = ['tower_1', 'tower_2', 'tower_3', 'nexus'].map((type) => game.living(type, 1)[0].id);
    for (const id of ids) {
      for (const each of ids.slice(ids.indexOf(id))) game.world.damage(each, { amount: 10, type: 'true' });
      const hurt = hits(game.run(0.1), 0).filter((hit) => hit.amount === 10);
      expect(hurt.map((hit) => hit.targetId)).toEqual([id]);
      game.kill(id);
    }
    expect(game.match.score.map((score) => score.towers)).toEqual([3, 0]);
    expect(game.announced().flatMap((event) => (event.type === 'towerDestroyed' ? event.tier : []))).toEqual([
      1, 2, 3,
    ]);
  });

  test('a tower shoots minions first, turns on a champion who hurts a defender, and lets go at its range', () => {
    const game = stage();
    const diver = game.place('gorath', 0, offset(RED_TOWER, -150, 80));
    const defender = game.place('magnus', 1, offset(RED_TOWER, 0, 120));
    const minion = game.world.spawn('melee_minion', {
      team: 0,
      position: offset(RED_TOWER, -300, 80),
      level: 200,
    });
    game.world.applyEffect(minion, 'stun', { duration: 60 });
    const [tower] = game.living('tower_1', 1);
    const targetAfter = (seconds: number) => hits(game.run(seconds), tower.id).at(-1)?.targetId;
    expect(targetAfter(2)).toBe(minion);

    game.world.damage(defender.unitId, { amount: 1, type: 'true', sourceId: diver.unitId });
    expect(targetAfter(3)).toBe(diver.unitId);

    game.world.teleport(diver.unitId, MIDDLE);
    expect(targetAfter(3)).toBe(minion);
  });

  test('abilities neither harm nor mend them', () => {
    const game = stage();
    const magnus = game.place('magnus', 0, offset(RED_TOWER, -440, 0));
    const elara = game.place('elara', 1, offset(RED_TOWER, 190, 0));
    const [tower] = game.living('tower_1', 1);
    game.world.damage(tower.id, { amount: 500, type: 'true' });
    game.world.order(magnus.unitId, { type: 'cast', slot: 'R', position: RED_TOWER });
    game.world.order(elara.unitId, { type: 'cast', slot: 'R' });
    expect(game.run(2).filter((event) => event.type === 'ABILITY_CAST')).toHaveLength(2);
    expect(game.unit(tower.id).health).toBe(tower.health - 500);
  });

  test('in overtime the outermost crumbles, and then the next, until the side that was behind has lost', () => {
    const game = stage({ teamSize: 1 });
    game.match.start();
    game.world.damage(game.living('tower_1', 1)[0].id, { amount: 100, type: 'true' });
    game.run(1);
    expect(hits(game.run(OVERTIME_SECONDS - 2), 0)).toEqual([]);
    const worn = new Set(hits(game.run(10), 0).map((hit) => game.unit(hit.targetId).type));
    expect(worn).toEqual(new Set(['tower_1']));
    game.run(12 * 60);
    expect(game.match.progress).toMatchObject({ phase: 'ended', winner: 0 });
    expect(game.announced().filter((event) => event.type === 'overtime')).toHaveLength(1);
  });
});

describe('waves', () => {
  test('they meet in the middle, and later ones are stronger', () => {
    const game = stage({ waves: true });
    game.match.start();
    const blow = game.run(15).find((event) => event.type === 'DAMAGE')!;
    expect(Math.abs(game.unit(blow.targetId).position.x - MIDDLE.x)).toBeLessThan(300);
    game.run(61);
    expect(game.living('melee_minion').at(-1)!.level).toBe(2);
  });

  test('a team that takes a tower sends stronger waves', () => {
    const game = stage({ waves: true });
    game.match.start();
    game.kill(game.living('tower_1', 1)[0].id);
    game.run(26);
    expect([0, 1].map((team) => game.living('melee_minion', team).at(-1)!.level)).toEqual([5, 1]);
  });

  test('a minion lured into the jungle goes back to the lane and marches on', () => {
    const game = stage();
    const bait = game.place('gorath', 1, { x: 3000, y: 1450 });
    const minion = game.world.spawn('melee_minion', { team: 0, position: MIDDLE });
    game.run(0.5);
    game.world.teleport(minion, { x: 3000, y: 1400 });
    game.run(0.5);
    game.world.teleport(bait.unitId, { x: 3000, y: 1900 });
    game.run(2.5);
    expect(Math.abs(game.unit(minion).position.y - MAP.lane.y)).toBeLessThan(MAP.lane.width / 2);
    expect(game.unit(minion).order?.type).toBe('attackMove');
  });
});

describe('camps', () => {
  test('they rest until one is hurt, and then all fight back', () => {
    const game = stage();
    const { unitId } = game.place('gorath', 0, offset(SPIDER_CAMP.position, 0, -120));
    expect(game.run(2).some((event) => event.type === 'BASIC_ATTACK')).toBe(false);
    game.world.damage(game.living('spider')[0].id, { amount: 1, type: 'true', sourceId: unitId });
    const bites = game
      .run(3)
      .filter((event) => event.type === 'DAMAGE')
      .filter((hit) => hit.targetId === unitId);
    expect(new Set(bites.map((hit) => hit.sourceId)).size).toBe(3);
  });

  test('a creature lured out of its clearing walks home and heals', () => {
    const game = stage();
    const { unitId } = game.place('vex', 0, offset(GROMP_CAMP.position, 300, 480));
    game.run(0.5);
    const [gromp] = game.living('gromp');
    game.world.damage(gromp.id, { amount: 200, type: 'true', sourceId: unitId });
    game.run(1);
    expect(distance(game.unit(gromp.id).position, gromp.position)).toBeGreaterThan(100);
    expect(hits(game.run(4), gromp.id)).toEqual([]);
    expect(distance(game.unit(gromp.id).position, gromp.position)).toBeLessThan(30);
    expect(game.unit(gromp.id).health).toBe(500);
  });

  test('a creature that is hurt by a champion whom it does not see stays at home and heals', () => {
    const game = stage();
    const { unitId } = game.place('vex', 0, offset(GROMP_CAMP.position, 0, 700));
    game.run(0.5);
    const [gromp] = game.living('gromp');
    game.world.damage(gromp.id, { amount: 200, type: 'true', sourceId: unitId });
    game.run(1);
    expect(game.unit(gromp.id)).toMatchObject({ position: gromp.position, health: 500 });
  });

  test('a slain camp pays its killer and returns a minute later', () => {
    const game = stage();
    const seat = game.place('vex', 0, offset(GROMP_CAMP.position, 0, 100));
    game.run(0.5);
    game.kill(game.living('gromp')[0].id, seat.unitId);
    expect(seat).toMatchObject({ lastHits: 1, level: 2 });
    game.run(59);
    expect(game.living('gromp')).toHaveLength(1);
    game.run(2);
    expect(game.living('gromp')).toHaveLength(2);
  });

  test('the dragon breathes fire, and its death strengthens the whole team', () => {
    const game = stage();
    const { unitId } = game.place('gorath', 1, offset(DRAGON_CAMP.position, 150, 0));
    game.run(0.5);
    const [dragon] = game.living('dragon');
    game.world.damage(dragon.id, { amount: 1, type: 'true', sourceId: unitId });
    expect(hits(game.run(4), dragon.id).map((hit) => hit.abilityId)).toEqual(
      expect.arrayContaining(['dragon_breath', '']),
    );

    game.kill(dragon.id, unitId);
    const mighty = game.world.units().filter((unit) => hasEffect(unit, 'dragon_might'));
    expect(mighty.map((unit) => unit.team)).toEqual([1, 1, 1, 1, 1]);
  });
});

describe('champions', () => {
  test('a minion teaches the enemies near it, and its killer most', () => {
    const game = stage();
    const killer = game.place('vex', 0, MIDDLE);
    const witness = game.place('elara', 0, offset(MIDDLE, -600, 0));
    const absent = game.place('magnus', 0, offset(MIDDLE, -1200, 0));
    const owner = game.place('vex', 1, offset(MIDDLE, 200, 0));
    game.kill(game.world.spawn('melee_minion', { team: 1, position: offset(MIDDLE, 60, 0) }), killer.unitId);
    expect([killer, witness, absent, owner].map((seat) => seat.experience)).toEqual([46, 26, 0, 0]);
    expect([killer.lastHits, witness.lastHits]).toEqual([1, 0]);
  });

  test('the last level brings exactly the points to finish every ability', () => {
    const game = stage();
    const seat = game.place('warrior', 0, MIDDLE);
    seat.gainExperience(1e6);
    for (const slot of SLOTS) while (seat.rankUp(slot));
    expect(seat).toMatchObject({ level: MAX_LEVEL, rankPoints: 0, experience: 0 });
    expect(SLOTS.map((slot) => game.unit(seat.unitId).abilities[slot].rank)).toEqual([4, 4, 4, 3]);
    expect(game.unit(seat.unitId).stats.health).toBe(580 + 95 * 11);
  });

  test('the last champion to wound a victim has the kill, recent others assist, and old wounds count for nothing', () => {
    const game = stage();
    const victim = game.place('gorath', 1, MIDDLE);
    const [early, helper, killer] = game.match.seats.filter((seat) => seat.team === 0);
    for (const [seat, seconds] of [
      [early, 9],
      [helper, 1],
      [killer, 1],
    ] as const) {
      game.world.damage(victim.unitId, { amount: 1, type: 'true', sourceId: seat.unitId });
      game.run(seconds);
    }
    game.kill(victim.unitId);
    expect([early, helper, killer].map(({ kills, assists }) => [kills, assists])).toEqual([
      [0, 0],
      [0, 1],
      [1, 0],
    ]);
  });

  test('the dead return whole at the fountain, later at higher levels', () => {
    const game = stage();
    const novice = game.place('vex', 0, MIDDLE);
    const veteran = game.place('vex', 1, offset(MIDDLE, 100, 0));
    veteran.gainExperience(2000);
    game.kill(novice.unitId);
    game.kill(veteran.unitId);
    const { respawnAt } = readSeats(game.published())[novice.index];
    game.run(respawnAt - game.world.time - 0.1);
    expect(game.unit(novice.unitId).alive).toBe(false);
    game.run(0.4);
    expect(game.unit(novice.unitId)).toMatchObject({ alive: true, health: 580, position: novice.spawnPoint });
    expect(readSeats(game.published())[novice.index]).toMatchObject({ respawnAt: 0, deaths: 1 });
    expect(game.unit(veteran.unitId).alive).toBe(false);
  });

  test('a fountain heals its own side only', () => {
    const game = stage();
    const { position } = MAP.bases[0].fountain;
    const ids = [
      game.place('vex', 0, offset(position, -60, 0)),
      game.place('vex', 1, offset(position, 60, 0)),
    ].map((seat) => seat.unitId);
    for (const id of ids) game.world.damage(id, { amount: 540, type: 'true' });
    game.run(5);
    expect(game.unit(ids[0]).health).toBe(580);
    expect(game.unit(ids[1]).health).toBeLessThan(60);
  });
});
