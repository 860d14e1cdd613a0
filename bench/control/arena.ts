import { type Obstacle, World } from 'hitframe';
import type { Game } from 'hitframe/server';
import { Host, type HostOptions } from 'hitframe/sync';
import { fighter, SPEED } from './fighter.js';

/** Ticks, at 60 a second, for which an enemy runs up, and then down. */
const LEG = 36;
const REACH = (SPEED * LEG) / 120;

/** The hero stands at the origin, and swings at the first and shoots at the second. */
export const ENEMIES = [
  { x: 62, y: -REACH, lead: 0 },
  { x: -220, y: 0, lead: LEG / 2 },
];

/** Which way an enemy runs in that tick. */
export function strafe({ lead }: (typeof ENEMIES)[number], tick: number): number {
  return Math.floor((tick + lead) / LEG) % 2 === 0 ? 1 : -1;
}

/** A pen with a pillar and a wall, far from the enemies. */
const PEN = { x: 2000, y: 0 };
const FENCE = [-1, 1, 1, -1, -1].map((x, index) => ({ x: x * 130, y: [-1, -1, 1, 1, -1][index] * 100 }));
const OBSTACLES: Obstacle[] = [
  { position: PEN, collision: { type: 'polyline', points: FENCE } },
  { position: { x: PEN.x + 60, y: 40 }, collision: { type: 'circle', radius: 25 } },
  { position: { x: PEN.x - 50, y: -40 }, collision: { type: 'rectangle', width: 10, height: 120 } },
];

/** Its options are its host's. Any command sets the hero down in the pen. */
export const arena: Game = {
  name: 'arena',
  createMatch({ options }) {
    const world = new World({ units: [fighter], obstacles: OBSTACLES });
    const host = new Host(world, options as HostOptions);
    const hero = world.spawn('fighter', { team: 0, position: { x: 0, y: 0 } });
    const enemies = ENEMIES.map(({ x, y }) => world.spawn('fighter', { team: 1, position: { x, y } }));
    let tick = 0;
    return {
      host,
      seat(player) {
        player.control([hero]);
        return true;
      },
      command: () => world.teleport(hero, PEN),
      step() {
        for (const [index, id] of enemies.entries())
          world.order(id, { type: 'steer', direction: { x: 0, y: strafe(ENEMIES[index], tick) } });
        tick++;
        host.step();
      },
    };
  },
};
