import { connectLocally } from 'hitframe/client';
import { expect, test } from 'vitest';
import { createDuel, DUMMY } from '../support/duel.js';

function setUp() {
  const { game, matches } = createDuel();
  let now = 100;
  const connection = connectLocally(game, { name: 'Ann', clock: () => now });
  const frame = (seconds = 1 / 60) => {
    now += seconds;
    return connection.sample();
  };
  const play = (seconds: number) => {
    for (let frames = 1; frames < seconds * 60; frames++) frame();
    return frame();
  };
  return { connection, matches, frame, play };
}

test('a local game shows the hit in the view that first shows its frame', () => {
  const { connection, frame, play } = setUp();
  expect(play(0.2).state.players).toMatchObject([{ id: connection.playerId, name: 'Ann' }]);
  const [hero] = connection.replica.controls;
  connection.order(hero, { type: 'attack', targetId: DUMMY });
  const shown = Array.from({ length: 120 }, () => {
    const view = frame();
    return [view.unit(hero)!.frame, view.unit(DUMMY)!.health];
  });
  expect(shown.find(([frame, health]) => frame === 8 || health < 1000)).toEqual([8, 990]);
});

test('speed slows the match or pauses it, and a hidden tab does not fast-forward it', () => {
  const { connection, matches, frame, play } = setUp();
  const { world } = matches[0];
  connection.speed = 0.25;
  play(4);
  expect(world.time).toBeCloseTo(1, 1);
  connection.speed = 0;
  play(4);
  connection.speed = 1;
  frame(600);
  expect(world.time).toBeCloseTo(1.25, 1);
  connection.speed = Infinity;
  expect(() => frame()).toThrow('speed is Infinity');
});

test('added latency delays messages each way, and jitter keeps their order', () => {
  const { connection, matches, play } = setUp();
  play(0.2);
  connection.delay = { latency: 0.3, jitter: 0.1 };
  const sent = Array.from({ length: 20 }, (_, index) => index);
  for (const command of sent) connection.command(command);
  play(0.18);
  expect(matches[0].said).toEqual([]);
  expect(play(0.2).state.said).toEqual([]);
  expect(play(1).state.said).toEqual(sent);
});

test('a rematch brings a new match, whose first view is a jump', () => {
  const { connection, matches, frame, play } = setUp();
  play(1);
  connection.command('rematch');
  const views = Array.from({ length: 30 }, () => {
    const { state, jumped, units } = frame();
    return { options: state.options, jumped, units: units.length };
  });
  expect(matches).toHaveLength(2);
  expect(views.filter(({ jumped }) => jumped)).toHaveLength(1);
  expect(views.at(-1)).toEqual({ options: 'again', jumped: false, units: 2 });
});

test('an error in a local game is thrown to the page', () => {
  const { connection, play } = setUp();
  play(0.2);
  connection.command('throw');
  expect(() => play(0.2)).toThrow('command failed');
});
