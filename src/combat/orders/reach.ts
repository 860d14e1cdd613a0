import type { Context } from '../context.js';
import { serves } from '../movement/planning.js';
import { hasClearLine } from '../space/cover.js';
import { gapBetween, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';

/** Whether the unit can hit `target` from where it is or, if it `walks`, from the nearest place that it can reach. */
export function canGetAt(context: Context, unit: Unit, target: Unit, walks: boolean): boolean {
  const { sim, ground, scratch } = context;
  if (!ground.stopsWalkers && !ground.stopsShots) return true;
  const { attackRange } = unit.stats;
  const own = readBody(sim, unit.body, scratch.course);
  const goal = readBody(sim, target.body, scratch.prey);
  if (gapBetween(own, goal) <= attackRange + RANGE_TOLERANCE && hasClearLine(context, unit, target))
    return true;
  if (!walks) return false;
  goal.unit = target;
  goal.range = attackRange;
  return (
    ground.isOpen(own, goal, target) ||
    ground.findNearest(own, goal, scratch.aim) ||
    serves(context, own, scratch.aim, goal)
  );
}
