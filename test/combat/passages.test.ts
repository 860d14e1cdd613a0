import { describe, expect, test } from 'vitest';
import { seeded } from '../../bench/random.js';
import { distance, ExactMap } from '../terrain/exact.js';
import { randomMap, rectangle, round, seeds, tiles } from '../terrain/maps.js';
import { circle, Fight, variant, walker } from './cast.js';

const move = (x: number, y = 0) => ({ type: 'move', position: { x, y } }) as const;
const passage = (width: number, length: number) =>
  [-1, 1].map((side) => rectangle(0, side * (width / 2 + 200), length, 400));
const arrivals = (fight: Fight) => fight.all('ORDER_ENDED').filter(({ reason }) => reason === 'arrived');

describe.each([20, 60])('at %i ticks a second', (tickRate) => {
  test.each([56, 57, 60, 64, 70, 77, 84])('two friends swap places in a passage %i wide', (width) => {
    for (const walls of [
      { obstacles: passage(width, 2000) },
      { bounds: { x: -1000, y: -width / 2, width: 2000, height: width } },
    ]) {
      const fight = new Fight([walker], { tickRate, ...walls });
      for (const side of [-1, 1]) fight.world.order(fight.spawn('walker', 0, side * 300), move(-side * 300));
      fight.until(3.5);
      expect(arrivals(fight)).toHaveLength(2);
      expect(fight.world.units().map(({ position }) => Math.round(position.x))).toEqual([300, -300]);
    }
  });

  test.each([30, 40, 50])('where two do not fit abreast (%i), one backs out and both arrive', (width) => {
    const fight = new Fight([walker], { tickRate, obstacles: passage(width, 400) });
    for (const side of [-1, 1]) fight.world.order(fight.spawn('walker', 0, side * 300), move(-side * 300));
    expect(arrivals(fight.until(8))).toHaveLength(2);
    expect(fight.world.units().map(({ position }) => Math.round(position.x))).toEqual([300, -300]);
  });

  test.each([32, 64])('two files of six cross through one door %i wide', (width) => {
    const fight = new Fight([walker], { tickRate, obstacles: passage(width, 100) });
    for (let index = 0; index < 12; index++) {
      const side = index % 2 ? 1 : -1;
      const y = 40 * (index >> 1) - 100;
      fight.world.order(fight.spawn('walker', 0, side * 200, y), move(-side * 300, y));
    }
    expect(arrivals(fight.until(25))).toHaveLength(12);
    for (const { id, position } of fight.world.units())
      expect(position.x * (id % 2 ? 1 : -1)).toBeGreaterThan(250);
  });

  test.each([
    ['rooted', 0],
    ['rooted', 1],
    ['holding', 0],
    ['holding', 1],
  ])('a %s unit of team %i is not carried along', (how, team) => {
    const fight = new Fight([walker], { tickRate, bounds: { x: -1000, y: -20, width: 2000, height: 40 } });
    fight.world.order(fight.spawn('walker', 0, -300), move(800));
    const post = fight.spawn('walker', team, 0);
    if (how === 'rooted') fight.world.applyEffect(post, 'root', { duration: 60 });
    else fight.world.order(post, { type: 'hold' });
    while (fight.world.time < 12) {
      fight.world.step();
      expect(distance(fight.unit(post).position, { x: 0, y: 0 })).toBeLessThan(28);
    }
  });

  test.each([10, 20, 60])('%i units in file gather round one spot', (count) => {
    const fight = new Fight([walker], { tickRate });
    for (let index = 0; index < count; index++)
      fight.world.order(fight.spawn('walker', 0, -300 - 30 * index), move(0));
    expect(arrivals(fight.until(12))).toHaveLength(count);
    const farthest = Math.max(
      ...fight.world.units().map(({ position }) => Math.hypot(position.x, position.y)),
    );
    // A circle that they would fill by half.
    expect(farthest).toBeLessThan(14 * Math.sqrt(2 * count) + 14);
  });

  test('forty units go round two bends of a corridor, and gather in the room beyond', () => {
    const rows = [
      '######################',
      '#.......#....#.......#',
      '#.......#....#.......#',
      '#.......#.##.#.......#',
      '#.......#.##.#.......#',
      '#.......#.##.........#',
      '#.........##.#.......#',
      '#.......####.#.......#',
      '######################',
    ];
    const fight = new Fight([walker], { tickRate, obstacles: [tiles(rows, 40)] });
    for (let index = 0; index < 40; index++) {
      const id = fight.spawn('walker', 0, 60 + 34 * (index % 7), 60 + 34 * Math.floor(index / 7));
      fight.world.order(id, move(700, 180));
    }
    expect(arrivals(fight.until(25))).toHaveLength(40);
    expect(Math.min(...fight.world.units().map(({ position }) => position.x))).toBeGreaterThan(540);
  });
});

test('on random maps, every order of a crowd ends, and nobody enters a wall', () => {
  for (const seed of seeds(12)) {
    const { obstacles, bounds, place } = randomMap(seed, 30);
    const exact = new ExactMap(obstacles, round(14), bounds);
    const places = Array.from({ length: 80 }, place).filter((point) => exact.isClear(point));
    const fight = new Fight([walker], { obstacles, bounds, tickRate: seed % 2 ? 20 : 60 });
    const count = Math.min(16, Math.floor(places.length / 2));
    for (const [index, { x, y }] of places.slice(0, count).entries()) {
      const goal = places.at(-1 - (index % 5))!;
      fight.world.order(fight.spawn('walker', 0, x, y), move(goal.x, goal.y));
    }
    while (fight.all('ORDER_ENDED').length < count && fight.world.time < 60) {
      fight.until(fight.world.time + 0.1);
      for (const { position } of fight.world.units())
        expect(exact.isClear(position), `seed ${seed}`).toBe(true);
    }
    expect(fight.all('ORDER_ENDED'), `seed ${seed}`).toHaveLength(count);
  }
});

test('walkers of two sizes who meet at a junction, one tile wide, all get through', () => {
  const rows = ['#######', '#.....#', '###.###', '###.###', '###.###', '#######'];
  const small = { ...variant(walker, { movementSpeed: 120 }), id: 'small', collision: circle(10) };
  const collision = { type: 'rectangle', width: 30, height: 30 } as const;
  const large = { ...variant(walker, { movementSpeed: 80 }), id: 'large', collision };
  for (const seed of seeds(60)) {
    const random = seeded(seed);
    const fight = new Fight([small, large], { tickRate: 20, obstacles: [tiles(rows)] });
    for (let count = 0; count < 3; count++) {
      const id = fight.spawn(random(0, 1) < 0.4 ? 'small' : 'large', 0, random(48, 176), random(42, 54));
      fight.world.order(id, move(112, 144));
    }
    while (fight.world.units().length > 0 && fight.world.time < 40) {
      for (const event of fight.world.step())
        if (event.type === 'ORDER_ENDED') fight.world.remove(event.entityId);
    }
    expect(fight.world.units().length, `seed ${seed}`).toBe(0);
  }
});
