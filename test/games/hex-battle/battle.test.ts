import { newBattle } from './games.js';
import { PROJECTILE_CATALOG } from 'hitframe';
import { expect, test } from 'vitest';
import { seeded } from '../../../art/raster/noise.js';
import type { Battle } from '../../../games/hex-battle/rules/battle.js';
import { CREATURES, creatureById } from '../../../games/hex-battle/rules/creatures.js';
import { hexAt } from '../../../games/hex-battle/rules/hex.js';
import { type Placement, randomArmy, ROUNDS } from '../../../games/hex-battle/rules/rounds.js';

const CAMPAIGN = ROUNDS.filter(({ gold }) => gold < Infinity);

function fight(battle: Battle, placements: Placement[], nextFrame = () => 0.25) {
  battle.setOut(placements);
  battle.fighting = true;
  while (battle.fighting && battle.time < 120) battle.advance(nextFrame());
  const { winner, time, fighters } = battle;
  return { winner, time, fighters: fighters.map(({ health, dealt, taken }) => ({ health, dealt, taken })) };
}

test('small, medium and large creatures use every projectile in the catalog', () => {
  expect(CREATURES.map(({ projectile }) => projectile).sort()).toEqual(
    Object.keys(PROJECTILE_CATALOG).sort(),
  );
  expect(new Set(CREATURES.map(({ size }) => size)).size).toBe(3);
});

test.each(CAMPAIGN)(
  'in $name, an army has one result, whatever the frames, the order of buying and the fights before',
  ({ gold, enemies }) => {
    const random = seeded(gold);
    const placements = [...randomArmy(0, gold, () => random(0, 1)), ...enemies];
    const result = fight(newBattle(), placements, () => 1 / 60);
    const used = newBattle();
    expect(fight(used, placements.toReversed(), () => 4 / 30)).toEqual(result);
    expect(fight(used, placements, () => random(0, 0.03))).toEqual(result);
  },
);

test('every round ends within a minute and can be won, and all but the first can be lost', () => {
  const random = seeded(1);
  const battle = newBattle();
  for (const [index, { name, gold, enemies }] of CAMPAIGN.entries()) {
    const wanted = new Set<number | undefined>(index === 0 ? [0] : [0, 1]);
    for (let tries = 0; tries < 30 && wanted.size > 0; tries++) {
      const { winner, time } = fight(battle, [...randomArmy(0, gold, () => random(0, 1)), ...enemies]);
      expect(time, name).toBeLessThan(60);
      wanted.delete(winner);
    }
    expect([...wanted], name).toEqual([]);
  }
});

test('the last kill wins, though the killer is about to die of poison', () => {
  const battle = newBattle();
  const { winner } = fight(battle, [
    {
      creature: { ...creatureById('archer'), health: 8, damage: 99, velocity: 2 },
      team: 0,
      hex: hexAt(5, 3),
    },
    { creature: creatureById('goblin'), team: 1, hex: hexAt(8, 3) },
  ]);
  const [archer] = battle.fighters;
  expect([winner, archer.health, archer.poison?.damage]).toEqual([0, 1, 4]);
  battle.advance(5);
  expect([battle.winner, archer.health]).toEqual([0, 1]);
});

test.each([
  ['at 10 fps', 10, -1],
  ['at 30 fps', 30, -1],
  ['at 60 fps', 60, -1],
  ['at 240 fps', 240, -1],
  ['across a hitch over the release', 60, 28],
  ['across a hitch in the flight', 60, 40],
  ['across a hitch over the landing', 60, 70],
])(
  'ten arrows appear as frame 8 is drawn, fly at 320 px a second and land, with an impact and a number each, %s',
  (_, framesPerSecond, hitchAt) => {
    const [sounds, numbers, releases, flights]: unknown[][] = [[], [], [], []];
    const battle = newBattle({
      sound: { play: (id) => sounds.push(id) },
      showChange: (_fighter, amount) => numbers.push(amount),
    });
    battle.setOut([
      { creature: { ...creatureById('archer'), period: 1.2 }, team: 0, hex: hexAt(2, 3) },
      { creature: { ...creatureById('skirmisher'), health: 180 }, team: 1, hex: hexAt(7, 3) },
    ]);
    const [archer, dummy] = battle.fighters;
    dummy.stun = Infinity;
    battle.fighting = true;

    let last: { x: number; y: number; time: number } | undefined;
    for (let frame = 0; battle.fighting; frame++) {
      battle.advance(frame === hitchAt ? 0.5 : 1 / framesPerSecond);
      const pose = archer.takePose();
      const flying = battle.projectiles.get(releases.length);
      if (flying && last && battle.time > last.time)
        flights.push(
          Math.round(Math.hypot(flying.x - last.x, flying.y - last.y) / (battle.time - last.time)),
        );
      if (battle.projectiles.get(releases.length + 1)) releases.push(pose);
      const newest = battle.projectiles.get(releases.length);
      last = newest && { x: newest.x, y: newest.y, time: battle.time };
    }
    expect(releases).toEqual(Array(10).fill({ clip: 'attack', frame: 8 }));
    expect(new Set(flights)).toEqual(new Set([320]));
    expect(sounds.filter((id) => id === 'hit_spark')).toHaveLength(10);
    expect(numbers).toEqual(Array(10).fill(18));
  },
);
