// Each tactic says what to do in one kind of situation, or nothing if it does not apply.
import type { UnitState } from 'hitframe';
import { healthFraction } from '../../units/index.js';
import { lowest, nearest, towerReach, within } from '../geometry.js';
import { forward, MAP } from '../map.js';
import type { Intent } from './casting.js';
import { TOWER_MARGIN, type Scene } from './scene.js';

/** Where each of a team walks, from the middle of the lane, so that they do not bunch up. */
const LANE_ROWS = [20, -30, 65, 110, -70];
const DRAGON_LEVEL = 5;

function attack(target: UnitState): Intent['order'] {
  return { type: 'attack', targetId: target.id };
}

function walkLane(x: number, row: number): Intent {
  return { order: { type: 'move', position: { x, y: MAP.lane.y + LANE_ROWS[row] } } };
}

function fallBack({ self, team }: Scene, row: number): Intent {
  const home = MAP.bases[team].fountain.position.x;
  const x = self.position.x - 300 * forward(team);
  return walkLane(team === 0 ? Math.max(x, home) : Math.min(x, home), row);
}

/** Steps out of a tower's range when it is, or is about to be, the tower's target. */
export function avoidTower(scene: Scene, row: number): Intent | undefined {
  const tower = scene.towerOver(scene.self.position);
  if (!tower || (tower.targetId !== scene.self.id && scene.isDistracted(tower))) return undefined;
  const worthIt = healthFraction(tower) < 0.12 && healthFraction(scene.self) > 0.5;
  return worthIt ? { order: attack(tower), prey: tower } : fallBack(scene, row);
}

/** `nerve` multiplies the odds as the bot sees them. */
export function fight(scene: Scene, row: number, nerve: number): Intent | undefined {
  const { self } = scene;
  const closest = nearest(scene.foes, self.position);
  if (!closest) return undefined;
  const odds = scene.oddsAgainst(closest) * nerve;
  if (odds < 0.7) return scene.distanceTo(closest) < 450 ? fallBack(scene, row) : undefined;

  // With the odds it goes after them. Without, it only trades blows with whoever comes close.
  const chase = odds > 1.15 ? 450 : self.stats.attackRange + 60;
  const exposed = within(scene.foes, self.position, chase).filter((foe) => !scene.towerOver(foe.position));
  const foe = lowest(exposed, (each) => scene.distanceTo(each) + 250 * healthFraction(each));
  return foe && { order: attack(foe), foe };
}

/** Takes a minion that one blow will kill. */
export function lastHit(scene: Scene): Intent | undefined {
  const { position, stats } = scene.self;
  const dying = within(scene.enemy.minion, position, stats.attackRange + 120).filter(
    (minion) => minion.health <= stats.attackDamage * 1.2 && isSafeToHit(scene, minion),
  );
  const minion = nearest(dying, position);
  return minion && { order: attack(minion) };
}

/** The last of each team clears the camps on its side, and the last two take the dragon, while the lane can spare them. */
export function hunt(scene: Scene, row: number): Intent | undefined {
  const { self, team, own, enemy } = scene;
  if (row < 3 || own.champion.length < 4 || enemy.champion.length < 3) return undefined;
  const gate = MAP.bases[team].gate;
  if (within(enemy.champion, gate, 1000).length > 0) return undefined;

  const middle = MAP.bounds.width / 2;
  const game = scene.creatures.filter((creature) =>
    creature.type === 'dragon'
      ? self.level >= DRAGON_LEVEL
      : row === 4 && (middle - creature.position.x) * forward(team) > 0,
  );
  const prey = game.find((creature) => creature.type === 'dragon') ?? nearest(game, self.position);
  return prey && { order: attack(prey), prey };
}

/** Hits the enemy's structure when it is safe to, else its minions, else follows its own. */
export function push(scene: Scene, row: number): Intent {
  const { self, team, objective } = scene;
  const minions = scene.enemy.minion.filter((minion) => isSafeToHit(scene, minion));
  const minion = lowest(scene.inSight(minions), (each) => scene.distanceTo(each) + each.health / 2);
  const exposed = objective && scene.distanceTo(objective) < 700 && isSafeToHit(scene, objective);
  const prey = exposed ? objective : minion;
  if (prey) return { order: attack(prey), prey };

  const ahead = forward(team);
  return walkLane(ahead * frontLine(scene) - ahead * Math.min(self.stats.attackRange, 150), row);
}

function isSafeToHit(scene: Scene, target: UnitState): boolean {
  const tower = scene.towerOver(target.position);
  return !tower || scene.isDistracted(tower);
}

/** How far up the lane the team may stand, as x times the team's forward sign. */
function frontLine({ team, own, enemy, objective }: Scene): number {
  const advance = (unit: UnitState): number => unit.position.x * forward(team);
  const held =
    Math.max(...own.minion.map(advance), ...own.tower.map(advance), ...own.nexus.map(advance)) + 100;
  const invaded = Math.min(...enemy.minion.map(advance));
  const guarded = objective ? advance(objective) - towerReach(objective) - TOWER_MARGIN - 30 : Infinity;
  return Math.min(held, invaded, guarded);
}
