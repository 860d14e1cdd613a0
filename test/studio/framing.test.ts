import type { Bounds, UnitDefinition } from 'hitframe';
import { expect, test } from 'vitest';
import { CAPTION, extentOf, frame, NUMBER_ROOM } from '../../studio/duel/framing.js';
import { arrange } from '../../studio/duel/setup.js';

/** A lane of a window of 1280 by 720. */
const LANE = { width: 308, height: 146 };
const body = { x: -10, y: -32, width: 20, height: 32 };
const keyframes = [{ frame: 3, trigger: { type: 'damage' } } as const];
const clip = { totalFrames: 5, baseFrameDuration: 0.1, loop: false, keyframes };
const knight: UnitDefinition = {
  id: 'knight',
  collision: { type: 'circle', radius: 8 },
  baseStats: { health: 100, attackDamage: 10, attackRange: 12, movementSpeed: 100 },
  animations: { attack: { id: 'attack', ...clip } },
};

function stage(unit: UnitDefinition, action: Bounds, slot?: string, resolution = 1) {
  const setup = arrange(unit, { body, action }, { slot, attackSpeed: 1, roundTrip: 0 }, []);
  const { zoom, centre } = frame([extentOf(setup, { body, action })], LANE.width, LANE.height, resolution);
  const left = (x: number) => LANE.width / 2 + (x - centre.x) * zoom;
  const top = (y: number) => LANE.height / 2 + (y - centre.y) * zoom;
  return { zoom, left, top, dummyX: setup.dummyAt.x };
}

test.each([1, 2, 2.625])('a sword and a number are both in the lane, at a resolution of %f', (resolution) => {
  for (const sword of [
    body,
    { x: -10, y: -120, width: 50, height: 120 },
    { x: -90, y: -32, width: 260, height: 60 },
  ]) {
    const { left, top, dummyX } = stage(knight, sword, undefined, resolution);
    expect(left(sword.x)).toBeGreaterThan(0);
    expect(left(sword.x + sword.width)).toBeLessThan(LANE.width);
    expect(top(sword.y)).toBeGreaterThan(CAPTION - 0.01);
    expect(top(sword.y + sword.height)).toBeLessThan(LANE.height);
    expect(top(body.y) - NUMBER_ROOM.above).toBeGreaterThan(CAPTION);
    expect(left(dummyX) + NUMBER_ROOM.beside).toBeLessThan(LANE.width + 0.01);
  }
});

test('however long the range, the figures keep their size', () => {
  const sniper = { ...knight, baseStats: { ...knight.baseStats, attackRange: 900 } };
  expect(stage(sniper, body).zoom).toBe(2);
});

test('a dummy that is knocked back stays in the lane, with its number', () => {
  const shove = { type: 'knockback', distance: 120, duration: 0.3 } as const;
  const unit: UnitDefinition = {
    ...knight,
    abilities: { Q: { id: 'shove', targetType: 'unit', range: 30, effects: [shove] } },
    animations: { abilities: { shove: { id: 'shove', ...clip } } },
  };
  const { left, dummyX } = stage(unit, body, 'Q');
  expect(left(body.x)).toBeGreaterThan(0);
  expect(left(dummyX + shove.distance) + NUMBER_ROOM.beside).toBeLessThan(LANE.width + 0.01);
});
