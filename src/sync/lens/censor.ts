import type { AbilityState } from '../../combat/index.js';
import { toEighths, toHealth, toMillionths } from '../format/bits/quantise.js';
import { blankAbilities, SceneUnit } from '../format/scene.js';

// What a team may know of a unit that it sees.

export type Abilities = Readonly<Record<string, AbilityState>>;

/** Their ranks, which show in what they do, and nothing of their cooldowns. */
export function enemyAbilities(abilities: Abilities, { kind }: SceneUnit): Abilities {
  const told: Record<string, AbilityState> = {};
  const blank = blankAbilities(kind);
  for (const slot in blank) told[slot] = { ...blank[slot], rank: abilities[slot].rank };
  return told;
}

/**
 * The unit as it looks at `time`, with nothing of how it came to be so. `known` gives an id back if the team sees
 * that unit, and otherwise 0.
 */
export function asItLooks(whole: SceneUnit, time: number, known: (id: number) => number): SceneUnit {
  const { id, kind, team, level, alive, stats, x, y, heading, walking, shield } = whole;
  const now = toMillionths(time);
  const unit = Object.assign(new SceneUnit(kind), {
    id,
    team,
    level,
    alive,
    stats,
    x,
    y,
    heading,
    walking,
    shield,
  });
  unit.ownerId = known(whole.ownerId);
  unit.abilities = enemyAbilities(whole.abilities, whole);
  unit.effects = whole.effects.map((effect) => ({ ...effect, sourceId: known(effect.sourceId) }));
  unit.health = toHealth(whole.healthBy(now));
  unit.mana = toEighths(whole.manaBy(now));
  unit.healthAt = unit.manaAt = now;
  unit.stanceAt = alive ? now : Math.max(whole.stanceAt, toMillionths(now - (kind.death?.duration ?? 0)));
  if (whole.actionEnd <= now && whole.actionStart < now) return unit;

  const { actionKind, actionStart, actionEnd, speed, pacedAfter, pacedOffset, paused, fired, aimX, aimY } =
    whole;
  Object.assign(unit, {
    actionKind,
    actionStart,
    actionEnd,
    speed,
    pacedAfter,
    pacedOffset,
    paused,
    fired,
    aimX,
    aimY,
  });
  unit.targetId = known(whole.targetId);
  const showsPoint = actionKind.ability !== undefined && unit.targetId === whole.targetId;
  unit.pointX = showsPoint ? whole.pointX : x;
  unit.pointY = showsPoint ? whole.pointY : y;
  return unit;
}

/** One of the team's own, less the ids of those that it does not see. */
export function asItIs(whole: SceneUnit, known: (id: number) => number): SceneUnit {
  const unit = whole.clone();
  unit.ownerId = known(whole.ownerId);
  unit.targetId = known(whole.targetId);
  unit.effects = whole.effects.map((effect) => ({ ...effect, sourceId: known(effect.sourceId) }));
  // Its last blow may have been struck at a unit that was not seen.
  unit.attackDamage = unit.serial = 0;
  return unit;
}
