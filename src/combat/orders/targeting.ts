import type { RoundedBox } from '../../collision/index.js';
import type { Context } from '../context.js';
import { gapBetween, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { isFarReaching, isSprinter } from '../units/outliers.js';
import { wake } from '../units/wake.js';
import { isWithinLeash } from './leash.js';
import { canGetAt } from './reach.js';

/** How far past its attack range an attack-moving unit takes a target. */
const ACQUISITION_RANGE = 300;
/** A unit looks this much further than it can take a target, to learn how long it may look away. */
const LOOKOUT = 128;
const SHORTEST_SCAN_GAP = 1 / 60;
const LONGEST_SCAN_GAP = 0.25;
/** One that is near, but cannot be got at, may step out at any time. */
const COVERED_SCAN_GAP = 0.1;
const FIRST_SEARCH = 48;

export function canChoose(unit: Unit, target: Unit | undefined): target is Unit {
  return (
    target !== undefined &&
    target.alive &&
    (!target.untargetable || target === unit) &&
    isSeenBy(target, unit.team)
  );
}

export function isSeenBy({ sighting, team: ownTeam }: Readonly<Unit>, team: number): boolean {
  return !sighting || team === ownTeam || sighting.teams.includes(team);
}

export function setTarget(unit: Unit, target: Unit | undefined): void {
  if (unit.target === target) return;
  if (unit.target) {
    const { pursuers } = unit.target;
    pursuers[pursuers.indexOf(unit)] = pursuers[pursuers.length - 1];
    pursuers.pop();
  }
  unit.target = target;
  unit.closest = Infinity;
  target?.pursuers.push(unit);
}

/** Targets the nearest enemy that the unit's `hold` or `attackMove` allows and that it can get at, or nobody, and sets `nextScan`. */
export function scan(context: Context, unit: Unit): void {
  const { sim, proximity, scratch } = context;
  const { own, other } = scratch;
  const walks = unit.order?.type !== 'hold';
  const reach = unit.stats.attackRange + (walks ? ACQUISITION_RANGE : 0);
  const horizon = reach + LOOKOUT;
  readBody(sim, unit.body, own);

  // Nobody further off than the present target can be nearer, and that usually settles it in one search.
  let radius = unit.target
    ? Math.max(readBody(sim, unit.target.body, other).measureFrom(own).gap, 0)
    : FIRST_SEARCH;
  let nearest = -1;
  let nearestGap = Infinity;
  let skips = false;
  for (let searched = -Infinity; ; searched = radius, radius = radius * 3 + FIRST_SEARCH) {
    if (radius > horizon) radius = horizon;
    const { count, bodies } = proximity.search(own, radius + unit.kind.extent, unit.team);
    for (let index = 0; index < count; index++) {
      const body = bodies[index];
      const { gap } = readBody(sim, body, other).measureFrom(own);
      if (gap > nearestGap || (gap === nearestGap && sim.unitAt[body].id > sim.unitAt[nearest].id)) continue;
      const enemy = sim.unitAt[body];
      if (enemy.untargetable || !isSeenBy(enemy, unit.team)) continue;
      if (
        gap <= reach + RANGE_TOLERANCE &&
        (gap <= searched || !isWithinLeash(unit, enemy, other) || !canGetAt(context, unit, enemy, walks))
      ) {
        skips = true;
        continue;
      }
      nearest = body;
      nearestGap = gap;
    }
    if (nearestGap <= radius || radius === horizon) break;
  }

  const inReach = nearestGap <= reach + RANGE_TOLERANCE;
  setTarget(unit, inReach ? sim.unitAt[nearest] : undefined);
  // Under fog, how often it looks must not tell how fast the unseen are.
  const closingSpeed =
    (unit.sighting ? sim.settings.fastestKind : sim.fastestWalk) + (walks ? unit.stats.movementSpeed : 0);
  const safeFor = inReach
    ? Infinity
    : Math.min((Math.min(nearestGap, horizon) - reach) / closingSpeed, skips ? COVERED_SCAN_GAP : Infinity);
  unit.nextScan = sim.clock.now + Math.min(Math.max(safeFor, SHORTEST_SCAN_GAP), LONGEST_SCAN_GAP);
}

/** For a unit that has arrived faster than walking: enemies that see it (or those of `team`), and are looking for a target, look now. */
export function alertEnemiesOf({ sim, proximity, scratch }: Context, unit: Unit, team?: number): void {
  const { own, other } = scratch;
  const isTold = (enemy: Unit): boolean =>
    team === undefined ? isSeenBy(unit, enemy.team) : enemy.team === team;
  readBody(sim, unit.body, own);
  const reach = sim.longestRange + ACQUISITION_RANGE + LOOKOUT + unit.kind.extent;
  const { count, bodies } = proximity.search(own, reach, unit.team);
  for (let index = 0; index < count; index++) {
    const enemy = sim.unitAt[bodies[index]];
    if (isTold(enemy)) alertOne(sim, enemy, own, other);
  }
  if (sim.outliers.size === 0) return;
  for (const enemy of sim.outliers.values()) {
    if (isFarReaching(enemy) && enemy.team !== unit.team && isTold(enemy)) alertOne(sim, enemy, own, other);
  }
}

/** Those who look away count on nobody coming at more than an ordinary walk. */
export function alertEnemiesOfSprinters(context: Context): void {
  const { outliers, clock } = context.sim;
  if (outliers.size === 0) return;
  for (const unit of outliers.values()) {
    const hasMoved = clock.now <= unit.walkedAt + LONGEST_SCAN_GAP;
    if (hasMoved && unit.alive && isSprinter(unit)) alertEnemiesOf(context, unit);
  }
}

function alertOne(sim: Simulation, enemy: Unit, newcomer: RoundedBox, shape: RoundedBox): void {
  if (enemy.target || (enemy.order?.type !== 'hold' && enemy.order?.type !== 'attackMove')) return;
  const gap = gapBetween(newcomer, readBody(sim, enemy.body, shape));
  if (gap > enemy.stats.attackRange + ACQUISITION_RANGE + LOOKOUT) return;
  enemy.nextScan = 0;
  wake(sim, enemy);
}
