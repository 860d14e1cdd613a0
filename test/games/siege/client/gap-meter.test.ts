import { expect, test } from 'vitest';
import { GapMeter, type Gap } from '../../../../games/siege/client/network/gap-meter.js';
import { WarriorDefinition } from '../../../../games/siege/units/warrior.js';

const TARGET = 9;

/** A screen that shows what it is told, 100 frames a second, and a meter that watches it. */
function screen() {
  const shown = new Map([1, 2, TARGET].map((id) => [id, { animationId: 'attack', frame: 0, health: 500 }]));
  const meter = new GapMeter((id) => shown.get(id));
  const gaps: Gap[] = [];
  meter.onGap = (gap) => gaps.push(gap);
  let frame = 0;
  const draw = (count = 1) => {
    const units = [...shown.keys()].map((id) => ({ id, definition: WarriorDefinition }));
    for (const end = frame + count; frame < end; frame++)
      meter.observe({ time: frame / 100, jumped: false, units }, frame * 10);
  };
  draw();
  return {
    meter,
    gaps,
    draw,
    arrive: (sourceId: number, health: number, absorbed = 0) => {
      const blow = {
        amount: 50,
        damageType: 'physical',
        critical: false,
        cause: 'attack',
        abilityId: '',
        projectileId: 0,
      } as const;
      meter.expect({ type: 'DAMAGE', time: 0.1, sourceId, targetId: TARGET, health, absorbed, ...blow });
    },
    strike: (id: number) => (shown.get(id)!.frame = 3),
    showHealth: (health: number) => (shown.get(TARGET)!.health = health),
  };
}

test('a bar that drops with the hit frame is no gap, however early the event arrived', () => {
  const { arrive, draw, strike, showHealth, gaps } = screen();
  arrive(1, 450);
  draw(9);
  strike(1);
  showHealth(450);
  draw(5);
  expect(gaps).toEqual([{ frames: 0, milliseconds: 0 }]);
});

test('a bar that drops before the hit frame is a gap above zero', () => {
  const { arrive, draw, strike, showHealth, gaps } = screen();
  arrive(1, 450);
  showHealth(450);
  draw(7);
  strike(1);
  draw();
  expect(gaps).toEqual([{ frames: 7, milliseconds: 70 }]);
});

test('a bar that drops after the hit frame is a gap below zero', () => {
  const { arrive, draw, strike, showHealth, gaps } = screen();
  draw(9);
  strike(1);
  draw(2);
  arrive(1, 450);
  showHealth(450);
  draw();
  expect(gaps).toEqual([{ frames: -2, milliseconds: -20 }]);
});

test("one attacker's blow is not taken for another's, nor regeneration for a blow", () => {
  const { arrive, draw, strike, showHealth, gaps } = screen();
  arrive(1, 450);
  arrive(2, 400);
  showHealth(501);
  draw(9);
  strike(1);
  strike(2);
  showHealth(450.1);
  draw(3);
  showHealth(400);
  draw();
  expect(gaps.map(({ frames }) => frames)).toEqual([0, -3]);
});

test('a blow whose hit frame is never drawn is counted, and one that a shield soaks up is not', () => {
  const { arrive, draw, showHealth, gaps, meter } = screen();
  arrive(1, 450);
  arrive(2, 450, 50);
  showHealth(450);
  draw(300);
  expect(gaps).toEqual([]);
  expect(meter.unpaired).toBe(1);
});
