import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import { endGlide, face, glide } from '../movement/motion.js';
import { gapBetween, lengthOf, positionOf, readBody } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import { isDashing } from './action.js';
import { timeOf } from './clock.js';

/** Seconds between the turns of a dash that follows its target. It is not the tick, so that tick rates agree. */
const TURN_INTERVAL = 1 / 120;

export function startDash(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action, target } = unit;
  const { targetType, range = 0, dash } = action.kind.ability!;
  const { beats } = action.kind.timeline;
  action.dashPending = false;
  if (unit.rooted) return;

  const seconds = beats[dash!.toFrame - 1].end - beats[dash!.fromFrame].offset;
  const own = readBody(sim, unit.body, new RoundedBox());
  let way = { x: unit.facingX, y: unit.facingY };
  let distance = atRank(range, action.rank);
  if (target) {
    const other = readBody(sim, target.body, new RoundedBox());
    if (dash!.follows) {
      // Enough to catch one who runs, and not one who blinks away.
      action.chaseSpeed = distance / seconds + 2 * target.stats.movementSpeed;
      return chase(context, unit);
    }
    way = { x: other.x - own.x, y: other.y - own.y };
    distance = gapBetween(own, other);
  } else if (targetType === 'point') {
    const from = positionOf(sim, unit);
    way = { x: action.pointX - from.x, y: action.pointY - from.y };
    distance = lengthOf(way.x, way.y);
  }
  if (distance > 0) dashAlong(context, unit, way, distance, seconds);
}

/** The unit's glide timer has run. */
export function continueGlide(context: Context, unit: Unit): void {
  const chases = unit.action.busy && unit.action.chaseSpeed > 0 && isDashing(context.sim, unit);
  if (chases) chase(context, unit);
  else endGlide(context, unit);
}

/** Heads for where the target will be when the dash ends, if it keeps its course. */
function chase(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action, target } = unit;
  const { ability, timeline } = action.kind;
  const left = timeOf(action, timeline.beats[ability!.dash!.toFrame - 1].end) - sim.clock.now;
  if (left <= INSTANT) return endGlide(context, unit);

  const own = readBody(sim, unit.body, new RoundedBox());
  const other = readBody(sim, target!.body, new RoundedBox());
  other.x += sim.columns.velocityX[target!.body] * left;
  other.y += sim.columns.velocityY[target!.body] * left;
  const way = { x: other.x - own.x, y: other.y - own.y };
  const seconds = Math.min(left, TURN_INTERVAL);
  const speed = Math.min(Math.max(gapBetween(own, other), 0) / left, action.chaseSpeed);
  face(context, unit, way);
  dashAlong(context, unit, way, speed * seconds, seconds);
  const meetsAWall = unit.glideTimer.time < sim.clock.now + seconds - INSTANT;
  if (meetsAWall) action.chaseSpeed = 0;
}

function dashAlong(context: Context, unit: Unit, way: Vector, distance: number, seconds: number): void {
  const stretch = distance > 0 ? distance / lengthOf(way.x, way.y) : 0;
  glide(context, unit, { x: way.x * stretch, y: way.y * stretch }, seconds);
  if (unit.gliding) context.sim.bodies.solid[unit.body] = 0;
}
