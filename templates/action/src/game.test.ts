import { connectLocally } from 'hitframe/client';
import { expect, test } from 'vitest';
import { game } from './game.js';

test('a hero who strikes back clears the first wave, and heals with each kill', () => {
  let now = 0;
  const connection = connectLocally(game, { seed: 1, clock: () => now });
  let view = connection.sample();
  let heals = 0;

  for (; now < 30 && view.state.wave !== 2; now += 1 / 60) {
    view = connection.sample();
    heals += view.events.filter((event) => event.type === 'HEAL').length;
    const [hero] = connection.replica.controls;
    const attacker = view.units.find((unit) => unit.type === 'ghoul' && unit.action);
    if (attacker && !view.unit(hero)?.action) {
      connection.order(hero, { type: 'cast', slot: 'sword', position: attacker.position });
    }
  }

  expect(view.state).toEqual({ wave: 2, lost: false });
  expect(heals).toBe(3);
});
