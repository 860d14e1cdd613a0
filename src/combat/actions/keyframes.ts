import type { Context } from '../context.js';
import { areaOf } from '../definition/area-of.js';
import { activeUntil } from '../definition/timeline.js';
import type { ClipTrigger } from '../definition/types.js';
import { applyEffects, becomeUnstoppable, type EffectSource } from '../effects/effects.js';
import { launch } from '../projectiles/shots.js';
import { placeArea } from '../space/areas.js';
import { readOrigin } from '../space/cover.js';
import { gapBetween, positionOf, RANGE_TOLERANCE, readBody, readPosition } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveArea, Unit } from '../state/entities.js';
import { payForCast, startDash } from './abilities.js';
import { release, scheduleNextBeat } from './action.js';
import { strike, strikeArea } from './strikes.js';

/** Seconds between the tests of an active area. It is not the tick, so that tick rates agree. */
const ACTIVE_INTERVAL = 1 / 120;

/** The unit's keyframe timer has run. */
export function advanceAction(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action } = unit;
  const { ability, timeline } = action.kind;
  const { beats, keyBeats } = timeline;
  const reached = (sim.clock.now + INSTANT * 2 - action.start) * action.speed;

  if (action.fired < keyBeats.length && beats[keyBeats[action.fired]].offset <= reached)
    fireKeyBeat(context, unit);
  if (action.dashPending && beats[ability!.dash!.fromFrame].offset <= reached) startDash(context, unit);
  if (action.fired === keyBeats.length && timeline.backswing <= reached) release(context, unit);
  else scheduleNextBeat(sim, unit);
}

/** The unit's active-frames timer has run. */
export function strikeActiveAreas(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  const live = unit.action.activeAreas!.filter(({ until }) => until > clock.now + INSTANT);
  unit.action.activeAreas = live;
  for (const active of live) strikeWith(context, unit, active);
  if (live.length > 0) agenda.set(unit.activeTimer, clock.now + ACTIVE_INTERVAL);
}

function fireKeyBeat(context: Context, unit: Unit): void {
  const { action } = unit;
  const { ability, timeline, selfEffects } = action.kind;
  const beat = timeline.keyBeats[action.fired++];
  context.observer?.keyframe(unit);
  if (ability && action.fired === 1) {
    if (ability.commitAt === 'castPoint') payForCast(context, unit);
    for (const group of selfEffects) applyEffects(context, unit, group, effectSource(unit));
  }

  const triggers = timeline.beats[beat].gameplay;
  for (let index = 0; index < triggers.length; index++) {
    const trigger = triggers[index];
    if (trigger.type === 'effect') applyKeyframeEffect(context, unit, trigger.effectId);
    else if (!ability && misses(context, unit)) continue;
    else if (trigger.type === 'projectile') launch(context, unit, trigger.projectileType);
    else if (trigger.type === 'damage') deliver(context, unit, trigger, beat);
  }
}

/** Announces the miss too. */
function misses(context: Context, unit: Unit): boolean {
  const { sim } = context;
  const { rangeBuffer } = sim.settings;
  if (rangeBuffer === undefined) return false;
  const target = unit.target!;
  const { own, other } = context.scratch;
  const gap = gapBetween(readBody(sim, unit.body, own), readBody(sim, target.body, other));
  if (gap <= unit.stats.attackRange + rangeBuffer + RANGE_TOLERANCE) return false;
  context.emit({ type: 'ATTACK_MISSED', time: sim.clock.now, entityId: unit.id, targetId: target.id });
  return true;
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
  const onCaster = !placed && actionKind.ability?.targetType === 'self' && actionKind.affects !== 'enemies';
  const sureHit = onCaster ? unit : target;
  if (target && placed && !placed.follows) {
    const centre = positionOf(sim, target);
    action.pointX = centre.x;
    action.pointY = centre.y;
  }
  if (sureHit) strike(context, action, sureHit, readPosition(sim, unit, context.scratch.origin));
  if (!placed) return;

  const until = action.start + activeUntil(actionKind.timeline.beats, beat, trigger) / action.speed;
  const active = { ...placed, until, struck: sureHit ? [sureHit.id] : [] };
  strikeWith(context, unit, active);
  if (trigger.activeFrames === undefined) return;
  (action.activeAreas ??= []).push(active);
  sim.agenda.setNoLaterThan(unit.activeTimer, sim.clock.now + ACTIVE_INTERVAL);
}

function strikeWith(context: Context, unit: Unit, { area, follows, struck }: ActiveArea): void {
  const { action } = unit;
  const origin = follows ? positionOf(context.sim, unit) : { x: action.pointX, y: action.pointY };
  const placed = placeArea(area, origin, { x: unit.facingX, y: unit.facingY });
  strikeArea(context, action, placed, follows ? readOrigin(context, unit, origin) : origin, struck);
}

function applyKeyframeEffect(context: Context, unit: Unit, name: string): void {
  if (name === 'unstoppable') becomeUnstoppable(context, unit, effectSource(unit));
  else applyEffects(context, unit, context.sim.settings.namedEffects.get(name)!, effectSource(unit));
}

function effectSource({ id, action }: Unit): EffectSource {
  return { sourceId: id, abilityId: action.kind.ability?.id ?? '', rank: action.rank, from: undefined };
}
