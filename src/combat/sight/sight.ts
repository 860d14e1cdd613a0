import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { alertEnemiesOf, isSeenBy, setTarget } from '../orders/targeting.js';
import { positionOf, readBody } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import { wake } from '../units/wake.js';

// Under fog: which teams see which units.

/** Seconds by which sight may lag walking. */
export const SIGHT_LAG = 0.1;
/** Seconds for which a blow gives its unit away. */
const EXPOSURE = 1;

/** Call it as a tick ends. Each unit takes its turn, so that every tick costs the same. */
export function lookRound(context: Context): void {
  const { unitAt, clock } = context.sim;
  const turns = Math.max(1, Math.floor(SIGHT_LAG * clock.tickRate + 1e-9));
  const turn = clock.tick % turns;
  for (const unit of unitAt)
    if (unit.id % turns === turn && (unit.alive || context.sim.units.has(unit.id)))
      updateSighting(context, unit);
}

/** Works out afresh who sees the unit. */
export function updateSighting(context: Context, unit: Unit, jumpedFrom?: Vector): void {
  const { sim, lookouts, scratch } = context;
  const { sighting, effects } = unit;
  if (!sighting) return;
  const { teams } = scratch;
  teams.length = 0;
  for (const { team, until } of sighting.exposures) if (until > sim.clock.now + INSTANT) teams.push(team);
  for (const { effect, sourceTeam } of effects)
    if (
      effect.type === 'revealed' &&
      Number.isFinite(sourceTeam) &&
      sourceTeam !== unit.team &&
      !teams.includes(sourceTeam)
    )
      teams.push(sourceTeam);
  lookouts.addTeams(teams, readBody(sim, unit.body, scratch.sighted), unit.team, effects.some(hides));
  const before = sighting.teams;
  if (teams.length !== before.length || teams.some((team) => !before.includes(team)))
    setTeams(context, unit, [...teams], jumpedFrom);
}

/** The unit's eyes have come, jumped or changed. Those that it may have ceased to see are `nearby` from before that. */
export function lookAgain(context: Context, watcher: Unit, nearby: readonly Unit[] = []): void {
  if (!watcher.sighting) return;
  const shape = new RoundedBox();
  for (const unit of nearby) if (isSeenBy(unit, watcher.team)) updateSighting(context, unit);
  for (const unit of watcher.alive ? enemiesNear(context, watcher) : []) {
    if (
      !isSeenBy(unit, watcher.team) &&
      context.lookouts.sees(watcher, readBody(context.sim, unit.body, shape), unit.effects.some(hides))
    )
      setTeams(context, unit, [...unit.sighting!.teams, watcher.team]);
  }
}

/** In order of id: the living enemies that may be within the unit's sight. None without fog. */
export function enemiesNear(
  { sim, proximity, scratch }: Context,
  watcher: Unit,
  stats = watcher.stats,
): Unit[] {
  if (!watcher.sighting) return [];
  const reach = Math.max(stats.sightRange, stats.detectRange) + watcher.kind.extent;
  const { count, bodies } = proximity.search(
    readBody(sim, watcher.body, scratch.sighted),
    reach + Math.abs(watcher.kind.body.x) + Math.abs(watcher.kind.body.y),
    watcher.team,
  );
  return Array.from(bodies.subarray(0, count), (body) => sim.unitAt[body]).sort((a, b) => a.id - b.id);
}

/** No blow comes from nowhere: `team` sees the unit from now until a second after its action's last keyframe. */
export function expose(context: Context, unit: Unit, team: number): void {
  const { sighting, action } = unit;
  if (!sighting || team === unit.team) return;
  const exposure = sighting.exposures.find((other) => other.team === team);
  if (exposure) exposure.until = Infinity;
  else sighting.exposures.push({ team, until: Infinity });
  if (action.fired === action.kind.timeline.keyBeats.length) limitExposure(context, unit);
  if (!sighting.teams.includes(team)) setTeams(context, unit, [...sighting.teams, team]);
}

/** The unit's action has no more keyframes to come. */
export function limitExposure({ sim }: Context, { sighting }: Unit): void {
  for (const exposure of sighting?.exposures ?? []) {
    if (exposure.until === Infinity) exposure.until = sim.clock.now + EXPOSURE;
    sim.agenda.setNoLaterThan(sighting!.timer, exposure.until);
  }
}

/** The unit's sighting timer has run. */
export function endExposures(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  const sighting = unit.sighting!;
  sighting.exposures = sighting.exposures.filter(({ until }) => until > clock.now + INSTANT);
  for (const { until } of sighting.exposures)
    if (until < Infinity) agenda.setNoLaterThan(sighting.timer, until);
  updateSighting(context, unit);
}

function hides({ effect }: ActiveEffect): boolean {
  return effect.type === 'invisible';
}

function setTeams(context: Context, unit: Unit, teams: number[], lastSeen?: Vector): void {
  const sighting = unit.sighting!;
  const before = sighting.teams;
  sighting.teams = teams.sort((a, b) => a - b);
  for (const team of before) if (!teams.includes(team)) vanish(context, unit, team, lastSeen);
  for (const team of teams) {
    if (before.includes(team)) continue;
    context.observer?.sighted(unit, team, true);
    if (unit.alive) alertEnemiesOf(context, unit, team);
  }
}

/** Its chasers go to where it was last seen. A blow that has begun goes on. */
function vanish(context: Context, unit: Unit, team: number, lastSeen: Vector | undefined): void {
  const { sim } = context;
  context.observer?.sighted(unit, team, false);
  for (const pursuer of unit.pursuers.filter((other) => other.team === team)) {
    const { order, action, compulsion } = pursuer;
    if (!compulsion && (order?.type === 'attack' || order?.type === 'cast')) {
      pursuer.order = Object.freeze({
        type: 'move',
        position: Object.freeze(lastSeen ?? positionOf(sim, unit)),
      });
      pursuer.route = pursuer.arrivedAt = undefined;
    }
    pursuer.nextScan = 0;
    if (action.busy) continue;
    setTarget(pursuer, undefined);
    wake(sim, pursuer);
  }
}
