import { type Obstacle, type Vector, World, type WorldOptions } from 'hitframe';
import type { HostOptions } from 'hitframe/sync';
import { circle, dummy, tower } from '../combat/cast.js';
import { rogue } from '../combat/hero.js';
import { type Conditions, Session } from './link.js';

// A player who steers the rogue over a link.

export const HERO = 1;
/** By then the client has measured its link. */
export const SETTLED = 2;

const blocks = ['walking', 'shots'] as const;
export const ROOM: Partial<WorldOptions> = {
  bounds: { x: -300, y: -220, width: 600, height: 440 },
  obstacles: [
    { position: { x: 110, y: 0 }, collision: { type: 'rectangle', width: 6, height: 160 }, blocks },
    { position: { x: -90, y: 70 }, collision: circle(35), blocks },
    {
      position: { x: -60, y: -120 },
      collision: {
        type: 'polyline',
        points: [
          { x: -70, y: 40 },
          { x: 0, y: 0 },
          { x: 90, y: 50 },
        ],
      },
      blocks,
    },
  ] satisfies Obstacle[],
};

export function play(link: Conditions, host: HostOptions, options: Partial<WorldOptions> = {}) {
  const world = new World({ units: [rogue, dummy, tower], ...options });
  world.spawn('rogue', { team: 0, position: { x: 0, y: 0 }, revivable: true });
  const session = new Session(world, host);
  const player = session.join({ ...link, controls: [HERO] });
  const order = (time: number, given: any) => session.at(time, () => player.order(HERO, given));
  /** The views from that true time on. */
  const from = (time: number) => player.views.filter((_, index) => player.shownAt[index] > time);
  const hero = (time: number) => from(time).map((view) => view.unit(HERO)!);
  return { world, session, player, order, from, hero };
}

export const apart = (a: Vector, b: Vector) => Math.hypot(a.x - b.x, a.y - b.y);

/** Has a unit run up and down at `speed`, turning at uneven times. */
export function strafe({ world, session }: ReturnType<typeof play>, id: number, until: number) {
  for (let time = 0, turn = 0; time < until; time += 0.35 + ((turn * 7) % 5) * 0.06, turn++) {
    session.at(time, () =>
      world.order(id, {
        type: 'steer',
        direction: { x: 0, y: (world.unit(id)?.position.y ?? 0) > 0 ? -1 : 1 },
      }),
    );
  }
}
