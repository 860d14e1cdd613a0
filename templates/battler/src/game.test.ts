import { connectLocally } from 'hitframe/client';
import { expect, test } from 'vitest';
import { game } from './game.js';

test('three archers are all that the gold buys, and they beat goblins who avenge each other', () => {
  let now = 0;
  const connection = connectLocally(game, { seed: 1, clock: () => now });
  for (const y of [120, 160, 200, 240])
    connection.command({ type: 'buy', unit: 'archer', position: { x: 100, y } });
  connection.command({ type: 'fight' });
  let view = connection.sample();
  const effects = new Set<string>();

  for (; now < 60 && view.state.round !== 2; now += 1 / 30) {
    view = connection.sample();
    for (const event of view.events) if (event.type === 'EFFECT_APPLIED') effects.add(event.name);
  }

  expect(view.state).toEqual({ round: 2, gold: 3, phase: 'placing' });
  expect(view.units.filter((unit) => unit.type === 'archer')).toHaveLength(3);
  expect(effects).toContain('vengeance');
});
