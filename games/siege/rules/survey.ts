import type { UnitState, World } from 'hitframe';
import { kindOf, type UnitKind } from '../units/index.js';

/** One team's living units, by kind. */
export type Side = Record<UnitKind, UnitState[]>;

/**
 * Every living unit, by team, as of one moment. Reading a unit makes a copy, so the rules and the
 * bots share one survey a few times a second in place of each looking at the world every tick.
 */
export type Survey = readonly [blue: Side, red: Side, neutral: Side];

const emptySide = (): Side => ({ champion: [], minion: [], creature: [], tower: [], nexus: [], ward: [] });

export function takeSurvey(world: World): Survey {
  const survey: Survey = [emptySide(), emptySide(), emptySide()];
  for (const unit of world.units()) {
    if (unit.alive) survey[unit.team][kindOf(unit)].push(unit);
  }
  return survey;
}

/** The part of a survey that a team sees. */
export function seenBy(world: World, team: number, survey: Survey): Survey {
  const seen = (units: UnitState[]): UnitState[] => units.filter(({ id }) => world.sees(team, id));
  const sideOf = (other: number): Side => {
    if (other === team) return survey[team];
    const { champion, minion, creature, tower, nexus, ward } = survey[other];
    return {
      champion: seen(champion),
      minion: seen(minion),
      creature: seen(creature),
      tower: seen(tower),
      nexus: seen(nexus),
      ward: seen(ward),
    };
  };
  return [sideOf(0), sideOf(1), sideOf(2)];
}
