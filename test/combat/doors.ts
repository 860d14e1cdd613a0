import type { World } from 'hitframe';
import { circle, outline, rectangle, tiles } from '../terrain/maps.js';
import { brawl } from './brawl.js';

// A fight among walls of every shape, with a door that keeps opening and closing.

export function fightWithDoors(): World {
  return brawl(60, 3, {
    obstacles: [
      rectangle(0, -220, 20, 300),
      circle(-150, 150, 40),
      outline('polygon', [130, 100], [220, 130], [170, 140], [150, 210]),
      outline('polyline', [0, 80], [10, 200], [-20, 350]),
      { ...tiles(['##.', '.#.', '.##'], 24), position: { x: -330, y: -40 } },
    ],
  });
}

/** Plays the ticks from `first` up to `end`, and returns the types of event seen. */
export function playDoors(world: World, first: number, end: number) {
  const seen = new Set<string>();
  for (let tick = first; tick < end; tick++) {
    const round = Math.floor(tick / 100);
    if (tick % 100 === 0) world.addObstacle(rectangle(0, 5, 20, 160));
    if (tick % 100 === 60) world.removeObstacle(6 + round);
    const position = { x: round % 2 ? 250 : -250, y: 40 };
    if (tick % 100 === 5) world.order(1, { type: 'cast', slot: 'W', position });
    if (tick % 100 === 40) world.order(2, { type: 'move', position });
    for (const event of world.step()) seen.add('reason' in event ? event.reason : event.type);
  }
  return [...seen];
}
