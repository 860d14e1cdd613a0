import type { Order, World } from 'hitframe';
import { DEFAULT_MINION_STATS } from '../units/index.js';
import type { SiegeMap } from './chart.js';
import { offset } from './geometry.js';
import { enemyOf, forward, type Team } from './teams.js';
import type { Side } from './survey.js';

export const WAVE_SECONDS = 25;

const RANKS = [
  { unit: DEFAULT_MINION_STATS.melee, ahead: 40 },
  { unit: DEFAULT_MINION_STATS.caster, ahead: -30 },
];
const FILES = [-45, 0, 45];

/** A minion lured this far off the lane turns back. */
const STRAY_DISTANCE = 120;

function march(map: SiegeMap, team: Team): Order {
  return { type: 'attackMove', position: map.bases[enemyOf(team)].gate };
}

/** Each rank is a chevron, so that no minion hides the one behind it. */
export function spawnWave(world: World, map: SiegeMap, team: Team, level: number): void {
  const facing = { x: forward(team), y: 0 };
  for (const { unit, ahead } of RANKS) {
    for (const aside of FILES) {
      const position = offset(map.bases[team].gate, (ahead - Math.abs(aside) / 2) * facing.x, aside);
      world.order(world.spawn(unit.id, { team, position, level, facing }), march(map, team));
    }
  }
}

/** Calls back minions that have chased someone into the jungle, and sends them on once they reach the road. */
export function herdMinions(world: World, map: SiegeMap, team: Team, own: Side): void {
  for (const { id, position, order } of own.minion) {
    const strayed = Math.abs(position.y - map.lane.y);
    const marching = order?.type === 'attackMove';
    if (marching && strayed > map.lane.width / 2 + STRAY_DISTANCE) {
      world.order(id, { type: 'move', position: { x: position.x, y: map.lane.y } });
    } else if (!marching && strayed < map.lane.width / 2) {
      world.order(id, march(map, team));
    }
  }
}
