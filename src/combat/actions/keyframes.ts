import type { Context } from '../context.js';
import { areaOf } from '../definition/area-of.js';
import { activeUntil } from '../definition/timeline.js';
import type { ClipTrigger } from '../definition/types.js';
import type { EffectSource } from '../effects/active.js';
import { applyEffects, applyUntilActionEnds } from '../effects/effects.js';
import { launch } from '../projectiles/launch.js';
import { limitExposure } from '../sight/sight.js';
import { placeArea } from '../space/areas.js';
import { readOrigin } from '../space/cover.js';
import { gapBetween, positionOf, RANGE_TOLERANCE, readBody, readPosition } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveArea, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { payForCast } from './abilities.js';
import { release } from './action.js';
import { passesThrough } from './blow.js';
import { offsetAt, scheduleNextBeat, timeOf } from './clock.js';
import { startDash } from './dash.js';
import { leaveBehind, leavesSomething } from './leavings.js';
import { endPause, holdCharge, stopOnHit } from './pauses.js';
import { strike, strikeArea } from './strikes.js';

/** Seconds between the tests of an active area. It is not the tick, so that tick rates agree. */
const ACTIVE_INTERVAL = 1 / 120;

/** The unit's keyframe timer has run. */
export function advanceAction(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action } = unit;
  const { ability, timeline } = action.kind;
  const { beats, keyBeats } = timeline;
  if (action.pause) return endPause(context, unit);
  if (action.holdPending) return holdCharge(context, unit);
  const reached = offsetAt(action, sim.clock.now + INSTANT * 2);

  if (action.fired < keyBeats.length && beats[keyBeats[action.fired]].offset <= reached)
    fireKeyBeat(context, unit);
  if (action.dashPending && beats[ability!.dash!.fromFrame].offset <= reached) startDash(context, unit);
  if (stopOnHit(context, unit)) return;
  if (action.fired === keyBeats.length && timeline.backswing <= reached) release(context, unit);
  else scheduleNextBeat(sim, unit);
}

/** The unit's active-frames timer has run. */
export function strikeActiveAreas(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  const live = unit.action.activeAreas!.filter(
    ({ until }) => timeOf(unit.action, until) > clock.now + INSTANT,
  );
  unit.action.activeAreas = live;
  for (const active of live) strikeWith(context, unit, active);
  if (live.length > 0) agenda.set(unit.activeTimer, clock.now + ACTIVE_INTERVAL);
  stopOnHit(context, unit);
}

function fireKeyBeat(context: Context, unit: Unit): void {
  const { action } = unit;
  const { ability, timeline, selfEffects } = action.kind;
  const beat = timeline.keyBeats[action.fired++];
  context.observer?.keyframe(unit);
  if (action.fired === timeline.keyBeats.length) limitExposure(context, unit);
  if (ability && action.fired === 1) {
    if (ability.commitAt === 'castPoint') payForCast(context, unit);
    for (const group of selfEffects) applyEffects(context, unit, group, effectSource(unit));
  }

  const triggers = timeline.beats[beat].gameplay;
  for (let index = 0; index < triggers.length; index++) {
    const trigger = triggers[index];
    if (trigger.type === 'effect') applyKeyframeEffect(context, unit, trigger.effectId);
    else if (trigger.type === 'signal') signal(context, unit, trigger.name);
    else if (misses(context, unit, trigger)) continue;
    else if (trigger.type === 'projectile') launch(context, unit, trigger.projectileType);
    else if (trigger.type === 'damage') deliver(context, unit, trigger, beat);
  }
}

/** Announces the miss too. */
function misses(context: Context, unit: Unit, trigger: ClipTrigger): boolean {
  const { sim } = context;
  const reach = reachOf(sim, unit, trigger);
  if (reach === Infinity) return false;
  const target = unit.target!;
  const { own, other } = context.scratch;
  const gap = gapBetween(readBody(sim, unit.body, own), readBody(sim, target.body, other));
  if (gap <= reach + RANGE_TOLERANCE) return false;
  announceMiss(context, unit, target);
  return true;
}

function announceMiss(context: Context, unit: Unit, target: Unit): void {
  context.emit({
    type: 'ATTACK_MISSED',
    time: context.sim.clock.now,
    entityId: unit.id,
    targetId: target.id,
  });
}

/** The greatest gap across which the keyframe hits its target. */
function reachOf({ settings }: Simulation, { action, stats }: Unit, { type }: ClipTrigger): number {
  const { ability } = action.kind;
  if (!ability) return stats.attackRange + (settings.rangeBuffer ?? Infinity);
  return ability.dash?.follows && type === 'damage' ? (ability.dash.reach ?? stats.attackRange) : Infinity;
}

function signal(context: Context, { id, action, target }: Unit, name: string): void {
  const { sim } = context;
  context.emit({
    type: 'SIGNAL',
    time: sim.clock.now,
    name,
    entityId: id,
    targetId: target?.id ?? 0,
    abilityId: action.payload.abilityId,
    position: target ? positionOf(sim, target) : { x: action.pointX, y: action.pointY },
    data: undefined,
  });
}

function deliver(
  context: Context,
  unit: Unit,
  trigger: Extract<ClipTrigger, { type: 'damage' }>,
  beat: number,
): void {
  const { sim } = context;
  const { action, target } = unit;
  const { kind: actionKind } = action;
  const placed = areaOf(actionKind.ability, action.rank, trigger);
  const onCaster =
    !placed && actionKind.ability?.targetType === 'self' && action.payload.affects !== 'enemies';
  const sureHit = onCaster ? unit : target;
  if (target && placed && !placed.follows) {
    const centre = positionOf(sim, target);
    action.pointX = centre.x;
    action.pointY = centre.y;
  }
  const { origin } = context.scratch;
  if (sureHit && passesThrough(action, sureHit)) announceMiss(context, unit, sureHit);
  else if (sureHit) strike(context, action, sureHit, origin.set(readPosition(sim, unit, origin), true));
  if (placed) {
    const until = activeUntil(actionKind.timeline.beats, beat, trigger);
    const active = { ...placed, until, struck: sureHit ? [sureHit.id] : [] };
    strikeWith(context, unit, active);
    if (trigger.activeFrames !== undefined) {
      (action.activeAreas ??= []).push(active);
      sim.agenda.setNoLaterThan(unit.activeTimer, sim.clock.now + ACTIVE_INTERVAL);
    }
  }
  if (!leavesSomething(action)) return;
  const isAtAPoint = actionKind.ability!.targetType === 'point' && !actionKind.ability!.dash;
  const place = isAtAPoint ? { x: action.pointX, y: action.pointY } : positionOf(sim, target ?? unit);
  leaveBehind(context, action, place, { x: unit.facingX, y: unit.facingY }, target ?? unit);
}

function strikeWith(context: Context, unit: Unit, { area, follows, struck }: ActiveArea): void {
  const { action } = unit;
  const origin = follows ? positionOf(context.sim, unit) : { x: action.pointX, y: action.pointY };
  const placed = placeArea(area, origin, { x: unit.facingX, y: unit.facingY });
  const from = context.scratch.origin.set(follows ? readOrigin(context, unit, origin) : origin, follows);
  strikeArea(context, action, placed, from, struck);
}

function applyKeyframeEffect(context: Context, unit: Unit, name: string): void {
  const isBuiltIn =
    (name === 'unstoppable' || name === 'invulnerable') && !unit.kind.definition.effects?.[name];
  if (isBuiltIn) applyUntilActionEnds(context, unit, name, effectSource(unit));
  else applyEffects(context, unit, context.sim.settings.namedEffects.get(name)!, effectSource(unit));
}

function effectSource({ id, action }: Unit): EffectSource {
  return { sourceId: id, abilityId: action.payload.abilityId, rank: action.rank, from: undefined };
}
