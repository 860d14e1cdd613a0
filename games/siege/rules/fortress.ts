import type { UnitState, World } from 'hitframe';
import { DEFAULT_NEXUS_STATS, DEFAULT_TOWER_STATS, kindOf } from '../units/index.js';
import type { Base } from './chart.js';
import { protect, PROTECTED } from './damage.js';
import { isInCover, nearest, towerReaches } from './geometry.js';
import { forward, type Team } from './teams.js';
import type { Side } from './survey.js';

/** How long a whole structure lasts in overtime, left alone. The nexus is slow, to leave the last blow to a team. */
const CRUMBLE_SECONDS = { tower: 80, nexus: 480 };

/** One team's towers and nexus. Only the outermost that stands can be hurt. */
export class Fortress {
  readonly #world: World;
  /** Outermost first, the nexus last. */
  readonly #standing: number[];
  /** Champions who have hurt one of ours since the towers last took aim. */
  readonly #offenders = new Set<number>();
  #crumbling = false;

  constructor(world: World, team: Team, { towers, nexus }: Base) {
    const facing = { x: forward(team), y: 0 };
    this.#world = world;
    this.#standing = [
      ...towers.map(({ tier, position }) =>
        world.spawn(DEFAULT_TOWER_STATS[tier].id, { team, position, facing }),
      ),
      world.spawn(DEFAULT_NEXUS_STATS.id, { team, position: nexus, facing }),
    ];
    for (const id of this.#standing.slice(1)) protect(world, id);
  }

  /** The outermost structure has fallen: the next is open to attack. */
  breach(): void {
    this.#standing.shift();
    if (this.#standing.length === 0) return;
    this.#world.removeEffect(this.#standing[0], PROTECTED);
    if (this.#crumbling) this.crumble();
  }

  /** From now on the outermost structure wears away by itself, so that no match drags on. */
  crumble(): void {
    this.#crumbling = true;
    const outermost = this.#world.unit(this.#standing[0]);
    if (!outermost) return;
    const seconds = kindOf(outermost) === 'nexus' ? CRUMBLE_SECONDS.nexus : CRUMBLE_SECONDS.tower;
    this.#world.applyEffect(outermost.id, 'damageOverTime', {
      name: 'crumbling',
      duration: Infinity,
      damageType: 'true',
      amount: outermost.stats.health / seconds,
    });
  }

  /** An enemy champion has hurt one of this team's. */
  reportOffender(unitId: number): void {
    this.#offenders.add(unitId);
  }

  aimTowers(own: Side, enemy: Side): void {
    for (const tower of own.tower) {
      const targetId = this.#chooseTarget(tower, enemy)?.id ?? 0;
      if (targetId === tower.targetId) continue;
      this.#world.order(tower.id, targetId ? { type: 'attack', targetId } : { type: 'stop' });
    }
    this.#offenders.clear();
  }

  /** A tower keeps its target, and takes minions first. Only a champion who hurts one of ours draws it off them. */
  #chooseTarget(tower: UnitState, enemy: Side): UnitState | undefined {
    const inRange = (unit: UnitState): boolean =>
      towerReaches(tower, unit) && !isInCover(this.#world, unit, tower.position);
    const isTarget = (unit: UnitState): boolean => unit.id === tower.targetId;
    const champions = enemy.champion.filter(inRange);
    const minions = enemy.minion.filter(inRange);
    return (
      champions.find(isTarget) ??
      champions.find((unit) => this.#offenders.has(unit.id)) ??
      minions.find(isTarget) ??
      nearest(minions, tower.position) ??
      nearest(champions, tower.position)
    );
  }
}
