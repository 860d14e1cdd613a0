import type { UnitState, Vector } from 'hitframe';
import { hasEffect, healthFraction } from '../../units/index.js';
import type { CampSite, SiegeMap } from '../chart.js';
import { PROTECTED } from '../damage.js';
import { distance, towerReach, within } from '../geometry.js';
import { enemyOf, NEUTRAL, type Team } from '../teams.js';
import type { Seat } from '../seat.js';
import type { Side } from '../survey.js';
import type { Scouting } from './scouting.js';

/** About what a player sees of the world around their champion. */
const SIGHT = 620;
/** Bots keep this far outside a tower's range. */
export const TOWER_MARGIN = 50;

/** A rough measure of how much a champion brings to a fight. */
function strength(champion: UnitState): number {
  return (0.3 + healthFraction(champion)) * (8 + champion.level);
}

function sum(champions: readonly UnitState[]): number {
  return champions.reduce((total, champion) => total + strength(champion), 0);
}

/** The world as one bot sees it. It holds no unit that the bot's team does not see. */
export class Scene {
  readonly map: SiegeMap;
  readonly self: UnitState;
  readonly team: Team;
  /** Its place in its team. */
  readonly row: number;
  readonly own: Side;
  readonly enemy: Side;
  readonly creatures: readonly UnitState[];
  /** The camps that are worth a visit. */
  readonly camps: readonly CampSite[];
  /** The champions in sight. `friends` includes the bot's own. */
  readonly friends: readonly UnitState[];
  readonly foes: readonly UnitState[];
  /** The enemy structure that can be hurt. */
  readonly objective: UnitState | undefined;

  constructor(self: UnitState, { team, row }: Seat, { survey, camps }: Scouting, map: SiegeMap) {
    this.map = map;
    this.self = self;
    this.team = team;
    this.row = row;
    this.own = survey[team];
    this.enemy = survey[enemyOf(team)];
    this.creatures = survey[NEUTRAL].creature;
    this.camps = camps;
    this.friends = this.inSight(this.own.champion);
    this.foes = this.inSight(this.enemy.champion);
    this.objective = this.enemy.tower.find((tower) => !hasEffect(tower, PROTECTED)) ?? this.enemy.nexus.at(0);
  }

  inSight(units: readonly UnitState[]): UnitState[] {
    return within(units, this.self.position, SIGHT);
  }

  distanceTo(unit: UnitState): number {
    return distance(this.self.position, unit.position);
  }

  /** The enemy tower that could fire on `position`. */
  towerOver(position: Vector): UnitState | undefined {
    return this.enemy.tower.find(
      (tower) => distance(tower.position, position) < towerReach(tower) + TOWER_MARGIN,
    );
  }

  /** The tower is about to fall, or nobody is there to defend it from a group. */
  #canStorm(tower: UnitState): boolean {
    if (healthFraction(this.self) < 0.55) return false;
    // Counted round the tower: a bot that counted those in its sight would lose them as it stepped in, and dither.
    const group = within(this.own.champion, tower.position, towerReach(tower) + SIGHT / 2);
    return healthFraction(tower) < 0.15 || (this.foes.length === 0 && group.length >= 3);
  }

  /** Whether the bot may stand in the range of `tower`: minions draw its fire, or the bot can bear it. */
  isSafeUnder(tower: UnitState): boolean {
    if (this.#canStorm(tower)) return true;
    return (
      tower.targetId !== this.self.id && within(this.own.minion, tower.position, towerReach(tower)).length > 0
    );
  }

  isSafeToHit(target: UnitState): boolean {
    const tower = this.towerOver(target.position);
    return !tower || this.isSafeUnder(tower);
  }

  /** Our strength over theirs, in a fight with `foe` and those who stand with it. */
  oddsAgainst(foe: UnitState): number {
    const sheltered = this.own.tower.some(
      (tower) => distance(tower.position, foe.position) < towerReach(tower),
    );
    const ours = sum(this.friends) + (sheltered ? 2 * strength(this.self) : 0);
    return ours / sum(within(this.enemy.champion, foe.position, SIGHT));
  }
}
