import { Replay, Replica } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { middleOf, offset } from '../../../games/siege/rules/geometry.js';
import { MAP, type Team } from '../../../games/siege/rules/map.js';
import {
  readScore,
  readSeats,
  type SiegeEvent,
  type SiegeState,
} from '../../../games/siege/rules/protocol.js';
import { fakePlayer, hits, MIDDLE, stage } from './staging.js';

type Game = ReturnType<typeof stage>;

const BRUSH = middleOf(MAP.brush![0]);
const LAIR = MAP.camps.find(({ creature }) => creature === 'dragon')!.position;

function listen({ match, world }: Game, team: Team | undefined) {
  const sent: string[] = [];
  const replica = new Replica<SiegeState, SiegeEvent>({ send: () => {} });
  match.host.connect({
    team,
    send(bytes) {
      sent.push(Buffer.from(bytes).toString('hex'));
      replica.receive(bytes, world.time);
    },
  });
  return { sent, view: () => replica.sample(world.time) };
}

/** Red clears the jungle, levels, ranks up, dies to the dragon and respawns, all out of blue's sight. */
function farm(game: Game) {
  const [vex, elara] = [
    game.place('vex', 1, offset(LAIR, 100, 0)),
    game.place('elara', 1, offset(LAIR, -100, 0)),
  ];
  game.kill(elara.unitId, game.living('dragon')[0].id);
  for (const type of ['gromp', 'spider', 'dragon'])
    for (const { id, position } of game.living(type)) if (position.x >= LAIR.x) game.kill(id, vex.unitId);
  vex.rankUp('Q');
  return { vex, elara };
}

test("what red does in the fog changes no byte of blue's, through camps, levels, ranks, deaths and timers", () => {
  const play = (isBusy: boolean) => {
    const game = stage();
    const own = game.place('warrior', 0, { x: 1000, y: 1000 });
    const [blue, red] = [listen(game, 0), listen(game, 1)];
    game.run(1);
    // Blue has news of its own waiting, which an unseen death must not hurry.
    own.gainExperience(10);
    if (isBusy) farm(game);
    while (game.world.time < 5) game.match.step();
    const late = listen(game, 0);
    while (game.world.time < 70) game.match.step();
    return { game, blue: blue.sent, late: late.sent, red: red.sent };
  };
  const [idle, busy] = [play(false), play(true)];
  expect(busy.game.match.score[1].dragons).toBe(1);
  expect(busy.game.announced().map(({ type }) => type)).toEqual(
    expect.arrayContaining(['levelUp', 'lastHit', 'championKilled']),
  );
  expect(busy.red).not.toEqual(idle.red);
  expect(busy.blue).toEqual(idle.blue);
  expect(busy.late).toEqual(idle.late);
});

test("a team learns an enemy's level by seeing it, and the rest when the match ends", () => {
  const game = stage();
  game.match.start();
  game.run(1);
  const { vex, elara } = farm(game);
  const known = (team: Team | undefined) => {
    game.run(0.5);
    const { state } = listen(game, team).view();
    const seats = readSeats(state);
    const { level, lastHits } = seats[vex.index];
    return { level, lastHits, deaths: seats[elara.index].deaths, dragons: readScore(state, 1).dragons };
  };
  const truth = { level: vex.level, lastHits: 5, deaths: 1, dragons: 1 };
  expect(vex.level).toBeGreaterThan(1);
  expect([known(1), known(undefined)]).toEqual([truth, truth]);
  expect(known(0)).toEqual({ level: 1, lastHits: null, deaths: 0, dragons: 0 });

  game.place('warrior', 0, LAIR);
  expect(known(0)).toEqual({ level: vex.level, lastHits: null, deaths: 0, dragons: 0 });
  for (const type of ['tower_1', 'tower_2', 'tower_3', 'nexus']) game.kill(game.living(type, 1)[0].id);
  expect(known(0)).toEqual(truth);
});

test('a team that watches the dragon or an enemy fall is told so', () => {
  const game = stage();
  game.place('warrior', 0, offset(LAIR, 0, 200));
  game.run(1);
  const { elara } = farm(game);
  game.run(0.1);
  const { state } = listen(game, 0).view();
  expect(readScore(state, 1).dragons).toBe(1);
  expect(readSeats(state)[elara.index]).toMatchObject({ deaths: 1, respawnAt: elara.respawnAt });
});

test('of the enemy, a team starts by seeing only the structures', () => {
  const game = stage();
  game.run(0.1);
  const { units } = listen(game, 0).view();
  expect(units.filter(({ team }) => team !== 0).map(({ type }) => type)).toEqual([
    'tower_1',
    'tower_2',
    'tower_3',
    'nexus',
  ]);
});

test('a ward shows who is in the brush, for a minute', () => {
  const game = stage();
  const [scout, lurker] = [game.place('magnus', 0, MIDDLE), game.place('vex', 1, offset(BRUSH, 60, 0))];
  const isSeenAfter = (seconds: number) => (game.run(seconds), game.world.sees(0, lurker.unitId));
  expect(isSeenAfter(0.5)).toBe(false);
  game.world.order(scout.unitId, { type: 'cast', slot: 'T', position: BRUSH });
  expect([isSeenAfter(1), isSeenAfter(58), isSeenAfter(3)]).toEqual([true, true, false]);
});

test('a bot does just the same whether or not an enemy lurks in the brush beside it', () => {
  const walk = (lair: typeof BRUSH) => {
    const game = stage({ bots: true, teamSize: 1 });
    const { player, seat } = game.join('blue', 'vex', 0);
    const lurker = game.join('red', 'magnus', 1).seat;
    // It spends its ward elsewhere.
    game.world.order(seat.unitId, { type: 'cast', slot: 'T', position: seat.spawnPoint });
    game.run(1);
    game.match.leave(player);
    game.world.teleport(seat.unitId, MIDDLE);
    game.world.teleport(lurker.unitId, lair);
    game.world.damage(lurker.unitId, { amount: 350, type: 'true' });
    return { blows: hits(game.run(2), seat.unitId).length, position: game.unit(seat.unitId).position };
  };
  expect(walk(BRUSH)).toEqual(walk({ x: 5800, y: 1000 }));
  expect(walk(offset(BRUSH, 0, -100)).blows).toBeGreaterThan(0);
});

test("players see their team's view, and onlookers that of the first player's team", () => {
  const game = stage();
  const [early, late, choosing] = ['early', 'late', 'choosing'].map(fakePlayer);
  game.match.watch(early);
  const red = game.join('red', 'vex', 1).player;
  const blue = game.join('blue', 'vex', 0).player;
  game.match.watch(late);
  game.match.seat(choosing);
  expect([red, blue, early, late, choosing].map(({ sight }) => sight)).toEqual([1, 0, 1, 1, 1]);
});

test('a replay shows the standings whole, or as either team knew them', () => {
  const game = stage();
  const chunks: Uint8Array[] = [];
  const recorder = game.match.host.record((bytes) => chunks.push(bytes));
  game.match.start();
  game.run(1);
  const { vex } = farm(game);
  game.run(1);
  recorder.close();
  const replay = new Replay<SiegeState, SiegeEvent>(Buffer.concat(chunks));
  const shown = [undefined, 0, 1].map((team) => {
    replay.setTeam(team);
    const view = replay.sample(replay.end);
    return [view.unit(vex.unitId) !== undefined, readScore(view.state, 1).dragons];
  });
  expect(shown).toEqual([
    [true, 1],
    [false, 0],
    [true, 1],
  ]);
});
