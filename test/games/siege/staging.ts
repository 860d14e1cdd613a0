import type { Vector, WorldEvent } from 'hitframe';
import { vi } from 'vitest';
import { createSiege, type SiegeSettings } from '../../../games/siege/rules/index.js';
import type { Team } from '../../../games/siege/rules/map.js';
import type { SiegeEvent, SiegeState } from '../../../games/siege/rules/protocol.js';

/** In the lane, out of every tower's range. */
export const MIDDLE = { x: 3000, y: 1000 };

export const keyOf = (name: string) => `secret-key-of-the-${name}`;

export function fakePlayer(name: string) {
  const player = {
    id: name,
    name,
    controls: [] as readonly number[],
    sight: undefined as number | 'all' | undefined,
    see: (team: number | 'all') => void (player.sight = team),
    control: (unitIds: readonly number[]) => void (player.controls = unitIds),
  };
  return player;
}

/** A match in which, unless told otherwise, nothing moves but what the test moves. */
export function stage(settings: Partial<SiegeSettings> = {}, options?: unknown) {
  const rematch = vi.fn<(options?: unknown) => void>();
  const match = createSiege({ bots: false, waves: false, ...settings }).createMatch({
    seed: 1,
    options,
    rematch,
  });
  const { world } = match;
  const emit = vi.spyOn(match.host, 'emit');
  const setState = vi.spyOn(match.host, 'setState');
  /** Opens a tab. Those of one name are in the same browser. */
  const arrive = (name: string) => {
    const player = fakePlayer(name);
    match.seat(player);
    match.command(player, { type: 'identify', key: keyOf(name) });
    return player;
  };

  return {
    match,
    world,
    rematch,
    unit: (id: number) => world.unit(id)!,
    announced: () => emit.mock.calls.map(([event]) => event as SiegeEvent),
    /** All that has been set since the match was made, for either team. */
    published: () => Object.assign({}, ...setState.mock.calls.map(([state]) => state)) as SiegeState,
    living: (type: string, team?: number) =>
      world.units().filter((unit) => unit.alive && unit.type === type && unit.team === (team ?? unit.team)),

    /** Starts the match, and moves that team's champion to `position`. */
    place: (champion: string, team: Team, position: Vector) => {
      match.start();
      const seat = match.seats.find(
        (each) => each.team === team && each.champion.definition.id === champion,
      )!;
      world.teleport(seat.unitId, position);
      return seat;
    },

    arrive,

    join: (name: string, champion: string, team?: Team) => {
      const player = arrive(name);
      match.command(player, { type: 'pick', champion, team });
      return { player, seat: match.seats.find((seat) => seat.unitId === player.controls[0])! };
    },

    kill: (id: number, sourceId?: number) => {
      world.damage(id, { amount: 1e6, type: 'true', sourceId });
      match.step();
    },

    run: (seconds: number) => {
      const events: WorldEvent[] = [];
      for (let tick = 0; tick < seconds * world.tickRate; tick++) events.push(...match.step());
      return events;
    },
  };
}

export function raze(game: ReturnType<typeof stage>, team: number) {
  for (const type of ['tower_1', 'tower_2', 'tower_3', 'nexus']) game.kill(game.living(type, team)[0].id);
}

export function hits(events: WorldEvent[], sourceId: number) {
  return events.filter((event) => event.type === 'DAMAGE').filter((event) => event.sourceId === sourceId);
}
