// Each tactic says what to do in one kind of situation, or nothing if it does not apply.
import type { Order, UnitState } from 'hitframe';
import { healthFraction } from '../../units/index.js';
import type { CampSite } from '../chart.js';
import { distance, lowest, nearest, towerReach, within } from '../geometry.js';
import { forward } from '../teams.js';
import { TOWER_MARGIN, type Scene } from './scene.js';

/** What a bot means to do, which also decides the abilities that it will spend. */
export interface Intent {
  order: Order;
  /** The champion that it has chosen to fight. */
  foe?: UnitState;
  /** The minion, creature or structure that it is hitting. */
  prey?: UnitState;
  /** How long it sticks to this, so that it does not dither at the edge of a danger. */
  seconds?: number;
}

/** Where each of a team walks, from the middle of the lane, so that they do not bunch up. */
const LANE_ROWS = [20, -30, 65, 110, -70];
/** At worse odds than the first a bot backs off. At better than the second it gives chase. */
const POOR_ODDS = 0.7;
const GOOD_ODDS = 1.15;
/** How far a bot goes after a champion, and how far it keeps from one that it fears. */
const CHASE = 450;
const DRAGON_LEVEL = 5;

function attack(target: UnitState): Order {
  return { type: 'attack', targetId: target.id };
}

function hit(prey: UnitState): Intent {
  return { order: attack(prey), prey };
}

function walkLane({ map, row }: Scene, x: number): Intent {
  return { order: { type: 'move', position: { x, y: map.lane.y + LANE_ROWS[row] } } };
}

function fallBack(scene: Scene): Intent {
  return { ...walkLane(scene, scene.self.position.x - 220 * forward(scene.team)), seconds: 1 };
}

/** Heads home for as long as anything that could hurt it is near, and otherwise waits where it is. */
export function shelter(scene: Scene): Order {
  const { self, map, team, enemy } = scene;
  const isThreatened =
    scene.foes.length > 0 ||
    within(enemy.minion, self.position, CHASE).length > 0 ||
    scene.creatures.some(({ targetId }) => targetId === self.id) ||
    scene.towerOver(self.position) !== undefined;
  return isThreatened ? { type: 'move', position: map.bases[team].fountain.position } : { type: 'stop' };
}

/** Steps out of a tower's range when it is, or is about to be, the tower's target. */
export function avoidTower(scene: Scene): Intent | undefined {
  const tower = scene.towerOver(scene.self.position);
  return tower && !scene.isSafeUnder(tower) ? fallBack(scene) : undefined;
}

/** `nerve` multiplies the odds as the bot sees them. */
export function fight(scene: Scene, nerve: number): Intent | undefined {
  const { self } = scene;
  const closest = nearest(scene.foes, self.position);
  if (!closest) return undefined;
  const odds = scene.oddsAgainst(closest) * nerve;
  if (odds < POOR_ODDS) return keepAway(scene, closest);

  // At even odds it only trades blows with whoever comes close. It is slower to leave a fight than to start one.
  const reach = odds > GOOD_ODDS ? CHASE : self.stats.attackRange + 60;
  const gapTo = (foe: UnitState): number => scene.distanceTo(foe) - (foe.id === self.targetId ? 100 : 0);
  const exposed = scene.foes.filter((foe) => gapTo(foe) < reach && !scene.towerOver(foe.position));
  const foe = lowest(exposed, (each) => gapTo(each) + 200 * healthFraction(each));
  return foe && { order: attack(foe), foe };
}

/** Outmatched, a bot gives ground as far as its own base, and hits only what comes to it. */
function keepAway(scene: Scene, foe: UnitState): Intent {
  const { map, self, team, enemy } = scene;
  const cornered = (self.position.x - map.bases[team].nexus.x) * forward(team) < 0;
  if (cornered) return { order: attack(foe), foe };
  if (scene.distanceTo(foe) < CHASE - 70) return fallBack(scene);
  const minion = nearest(within(enemy.minion, self.position, self.stats.attackRange + 40), self.position);
  return minion ? hit(minion) : { order: { type: 'stop' } };
}

/** Takes a minion that one blow will kill. */
export function lastHit(scene: Scene): Intent | undefined {
  const { position, stats } = scene.self;
  const dying = within(scene.enemy.minion, position, stats.attackRange + 120).filter(
    (minion) => minion.health <= stats.attackDamage * 1.2 && scene.isSafeToHit(minion),
  );
  const minion = nearest(dying, position);
  return minion && { order: attack(minion) };
}

/** The last of a team clears the camps on its side, and the last two take the dragon, while the lane can spare them. */
export function hunt(scene: Scene): Intent | undefined {
  const { map, self, team, row, own, enemy, objective } = scene;
  if (row < 3) return undefined;
  const busy = scene.creatures.find((creature) => creature.id === self.targetId);
  const besieged = within(enemy.champion, map.bases[team].gate, 1000).length > 0;
  const besieging = objective && within(own.champion, objective.position, 700).length > 1;
  if (besieged || (!busy && (besieging || own.champion.length < 4))) return undefined;

  if (busy) return hit(busy);

  const isOurs = ({ position }: CampSite): boolean =>
    (map.bounds.x + map.bounds.width / 2 - position.x) * forward(team) > 0;
  const unguarded = scene.camps.filter(
    ({ position }) => within(enemy.champion, position, CHASE).length === 0,
  );
  const lair =
    self.level >= DRAGON_LEVEL ? unguarded.find(({ creature }) => creature === 'dragon') : undefined;
  const small = row === 4 ? unguarded.filter((camp) => camp.creature !== 'dragon' && isOurs(camp)) : [];
  const camp = lair ?? lowest(small, ({ position }) => distance(position, self.position));
  if (!camp) return undefined;
  const prey = nearest(within(scene.creatures, camp.position, camp.radius), self.position);
  return prey ? hit(prey) : { order: { type: 'move', position: camp.position } };
}

/** Hits the enemy's structure when it is safe to, else its minions, else follows its own. */
export function push(scene: Scene): Intent {
  const { self, team, objective } = scene;
  if (objective && scene.distanceTo(objective) < 700 && scene.isSafeToHit(objective)) return hit(objective);

  const minions = scene.inSight(scene.enemy.minion).filter((minion) => scene.isSafeToHit(minion));
  const minion = lowest(minions, (each) => scene.distanceTo(each) + each.health / 2);
  if (minion) return hit(minion);
  return walkLane(scene, (frontLine(scene) - Math.min(self.stats.attackRange, 150)) * forward(team));
}

/** How far up the lane the team may stand, as x times the team's forward sign. */
function frontLine({ team, own, enemy, objective }: Scene): number {
  const advance = (unit: UnitState): number => unit.position.x * forward(team);
  const held = Math.max(...[...own.minion, ...own.tower, ...own.nexus].map(advance)) + 100;
  const invaded = Math.min(...enemy.minion.map(advance));
  const guarded = objective ? advance(objective) - towerReach(objective) - TOWER_MARGIN : Infinity;
  return Math.min(held, invaded, guarded);
}
