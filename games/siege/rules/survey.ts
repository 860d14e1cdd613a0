import type { UnitState, World } from 'hitframe';
import { kindOf, type UnitKind } from '../units/index.js';

/** One team's living units, by kind. */
export type Side = Record<UnitKind, UnitState[]>;

/**
 * Every living unit, by team, as of one moment. Reading a unit makes a copy, so the rules and the
 * bots share one survey a few times a second in place of each looking at the world every tick.
 */
export type Survey = readonly [blue: Side, red: Side, neutral: Side];

const emptySide = (): Side => ({ champion: [], minion: [], creature: [], tower: [], nexus: [] });

export function takeSurvey(world: World): Survey {
  const survey: Survey = [emptySide(), emptySide(), emptySide()];
  for (const unit of world.units()) {
    if (unit.alive) survey[unit.team][kindOf(unit)].push(unit);
  }
  return survey;
}
