import type { Rule, RuleWorld, UnitState, World } from 'hitframe';
import { DEFAULT_NEXUS_STATS, DEFAULT_TOWER_STATS, isStructure, kindOf } from '../units/index.js';
import type { Base } from './chart.js';
import { protect, PROTECTED } from './damage.js';
import { isInCover, nearest, towerReaches } from './geometry.js';
import type { Side } from './survey.js';
import { enemyOf, forward, TEAMS, type Team } from './teams.js';

/** How long a whole structure lasts in overtime, left alone. The nexus is slow, to leave the last blow to a team. */
const CRUMBLE_SECONDS = { tower: 80, nexus: 480 };

/** A team's towers and nexus, outermost first. */
export function buildFortress(world: World, team: Team, { towers, nexus }: Base): void {
  const facing = { x: forward(team), y: 0 };
  const ids = [
    ...towers.map(({ tier, position }) =>
      world.spawn(DEFAULT_TOWER_STATS[tier].id, { team, position, facing }),
    ),
    world.spawn(DEFAULT_NEXUS_STATS.id, { team, position: nexus, facing }),
  ];
  for (const id of ids.slice(1)) protect(world, id);
}

/** Each team always sees the other's structures. Call it before there is any other unit. */
export function revealFortresses(world: World): void {
  const structures = world.units();
  for (const team of TEAMS) {
    const sourceId = structures.findLast((unit) => unit.team === enemyOf(team))!.id;
    for (const { id } of structures.filter((unit) => unit.team === team))
      world.applyEffect(id, 'revealed', { duration: Infinity, sourceId });
  }
}

/** Only the outermost structure that stands can be hurt. In overtime it wears away by itself, so that no match drags on. */
export const breaches: Rule = {
  DEATH({ entityId }, world) {
    const fallen = world.unit(entityId)!;
    if (kindOf(fallen) === 'tower') exposeOutermost(world, fallen.team);
  },
  SIGNAL({ name }, world) {
    if (name !== 'overtime') return;
    world.remember(0, 'overtime', true);
    for (const team of TEAMS) exposeOutermost(world, team);
  },
};

function exposeOutermost(world: RuleWorld, team: number): void {
  const outermost = world
    .units()
    .find((unit) => unit.alive && unit.team === team && isStructure(kindOf(unit)));
  if (!outermost) return;
  world.removeEffect(outermost.id, PROTECTED);
  if (!world.recall(0, 'overtime')) return;
  world.applyEffect(outermost.id, 'damageOverTime', {
    name: 'crumbling',
    duration: Infinity,
    damageType: 'true',
    amount: outermost.stats.health / CRUMBLE_SECONDS[kindOf(outermost) === 'nexus' ? 'nexus' : 'tower'],
  });
}

/** A tower keeps its target, and takes minions first. Only a champion who has hurt one of ours `since` draws it off them. */
export function aimTowers(world: World, own: Side, enemy: Side, since: number): void {
  for (const tower of own.tower) {
    const inRange = (unit: UnitState): boolean =>
      towerReaches(tower, unit) && !isInCover(world, unit, tower.position);
    const isTarget = (unit: UnitState): boolean => unit.id === tower.targetId;
    const champions = enemy.champion.filter(inRange);
    const minions = enemy.minion.filter(inRange);
    const target =
      champions.find(isTarget) ??
      champions.find(({ id }) => (world.recall<number>(id, 'offendedAt') ?? -Infinity) >= since) ??
      minions.find(isTarget) ??
      nearest(minions, tower.position) ??
      nearest(champions, tower.position);
    if ((target?.id ?? 0) !== tower.targetId)
      world.order(tower.id, target ? { type: 'attack', targetId: target.id } : { type: 'stop' });
  }
}
