import type { Bounds, ProjectileDefinition, UnitDefinition, Vector } from 'hitframe';
import { boundsOf } from '../stage/geometry.js';
import type { ClipEntry, Keyframe } from './clips.js';
import { getAt, same, setAt, type Path } from './values.js';

// Whether a blow lands by hand or by a shot is told by several fields, which have to change together.

export const DELIVERIES = ['melee', 'ranged'] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** What `hitframe import` gives a unit that shoots. */
const SHOT = { type: 'arrow', speed: 400, radius: 4 } satisfies ProjectileDefinition;
const SHOT_RANGE = 200;
const LEAST_RANGE = 4;

export const RANGE: Path = ['baseStats', 'attackRange'];

export function deliveryOf({ clip }: ClipEntry): Delivery {
  return clip.keyframes.some(({ trigger }) => trigger.type === 'projectile') ? 'ranged' : 'melee';
}

/** Where the shot that the clip fires is defined. Undefined for a clip that no attack or ability plays. */
export function shotPath({ key, abilityPath }: ClipEntry): Path | undefined {
  return key === 'animations.attack' ? ['attackProjectile'] : abilityPath && [...abilityPath, 'projectile'];
}

/** The unit with what a projectile keyframe in that clip needs. */
export function withShot(unit: UnitDefinition, entry: ClipEntry): UnitDefinition {
  const path = shotPath(entry);
  if (!path || getAt(unit, path)) return unit;
  const armed = setAt(unit, path, SHOT);
  const { ability, abilityPath } = entry;
  const goesStraight = ability?.targetType === 'direction' || ability?.targetType === 'self';
  return abilityPath && goesStraight && ability.range === undefined
    ? setAt(armed, [...abilityPath, 'range'], SHOT_RANGE)
    : armed;
}

/** Takes back the shot that `withShot` gave, if nothing fires it and it has not been tuned. */
export function withoutIdleShot(unit: UnitDefinition, entry: ClipEntry): UnitDefinition {
  const path = shotPath(entry);
  const keyframes = getAt(unit, [...entry.path, 'keyframes']) as Keyframe[];
  const fires = keyframes.some(({ trigger }) => trigger.type === 'projectile');
  return path && !fires && same(getAt(unit, path), SHOT) ? setAt(unit, path, undefined) : unit;
}

/** The basic attack fires from `launchPoint` on each frame on which it struck. */
export function madeRanged(unit: UnitDefinition, attack: ClipEntry, launchPoint: Vector): UnitDefinition {
  const keyframes = attack.clip.keyframes
    // These follow a blow, and would never play again.
    .filter(({ trigger }) => !('onHit' in trigger && trigger.onHit))
    .map((each) => (each.trigger.type === 'damage' ? { ...each, trigger: { type: 'projectile' } } : each));
  const clip = { ...attack.clip, keyframes, launchPoint: attack.clip.launchPoint ?? launchPoint };
  const range = Math.max(SHOT_RANGE, 2 * (unit.baseStats.attackRange ?? 0));
  return setAt(setAt(withShot(unit, attack), attack.path, clip), RANGE, range);
}

/** The basic attack strikes on each frame on which it fired, as far as the art of the first of them, `blow`, reaches. */
export function madeMelee(unit: UnitDefinition, attack: ClipEntry, blow: Bounds | undefined): UnitDefinition {
  const keyframes = attack.clip.keyframes.map((each) =>
    each.trigger.type === 'projectile' ? { ...each, trigger: { type: 'damage' } } : each,
  );
  const clip = setAt({ ...attack.clip, keyframes }, ['launchPoint'], undefined);
  const mask = boundsOf(unit.collision);
  const reach = blow ? blow.x + blow.width - (mask.x + mask.width) - 1 : mask.width;
  const unarmed = setAt(unit, ['attackProjectile'], undefined);
  return setAt(setAt(unarmed, attack.path, clip), RANGE, Math.max(LEAST_RANGE, Math.floor(reach)));
}
