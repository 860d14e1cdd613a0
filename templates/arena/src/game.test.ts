import { connectLocally } from 'hitframe/client';
import { expect, test } from 'vitest';
import { game } from './game.js';
import { places } from './level.js';

test('a mage who pushes the lane gains levels, and wins', () => {
  let now = 0;
  const connection = connectLocally(game, { seed: 1, clock: () => now });
  let view = connection.sample();

  for (; now < 300 && !view.state.winner; now += 1 / 10) {
    view = connection.sample();
    const [mage] = connection.replica.controls;
    if (view.unit(mage)?.alive)
      connection.order(mage, { type: 'attackMove', position: places('red tower')[0] });
  }

  expect(view.state.winner).toBe('Blue');
  expect(view.units.find((unit) => unit.type === 'mage')?.level).toBeGreaterThan(1);
});
