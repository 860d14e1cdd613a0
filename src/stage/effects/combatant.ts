import { type EntityCollision, readMask, RoundedBox, type Vector } from '../../collision/index.js';
import { placeHurtShape } from '../../combat/index.js';

/** What effects read of a game's own unit. All but `position` may be left out. */
export interface Combatant {
  readonly position: Readonly<Vector>;
  /** Default true. */
  readonly alive?: boolean;
  /** Takes hits. Default: `collision`. */
  readonly hurtShape?: EntityCollision;
  readonly collision?: EntityCollision;
  readonly size?: 'small' | 'medium' | 'large';
  readonly maxHealth?: number;
  /** Where its projectiles leave, from `position`. */
  readonly launchPoint?: Readonly<Vector>;
}

export type Build = Pick<Combatant, 'size' | 'collision' | 'hurtShape' | 'maxHealth'>;

/** A unit's hurt shape does not count: it is often tall and thin. */
export function buildOf({ size, collision }: Build): Build {
  return { size, collision };
}

const IMPACT_SCALE = { small: 0.7, medium: 1, large: 1.3 };
const REACH = { small: 20, medium: 30, large: 40 };
const POINT_REACH = 10;

const box = new RoundedBox();

export function isAlive<Unit extends Combatant>(unit: Unit | null | undefined): unit is Unit {
  return unit !== undefined && unit !== null && unit.alive !== false;
}

/** The distance from a shape's centre to its furthest point. */
export function boundingRadius({ halfWidth, halfHeight, radius }: RoundedBox): number {
  return Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight) + radius;
}

/** By `size`, else by the mask, else by health. */
export function impactScale({ size, collision, hurtShape, maxHealth }: Build): number {
  if (size && size in IMPACT_SCALE) return IMPACT_SCALE[size];
  const mask = collision ?? hurtShape;
  if (mask) return scaleBetween(boundingRadius(readMask(mask, box)), 12, 24);
  return maxHealth === undefined ? IMPACT_SCALE.medium : scaleBetween(maxHealth, 80, 150);
}

function scaleBetween(measure: number, smallUnder: number, largeOver: number): number {
  return IMPACT_SCALE[measure < smallUnder ? 'small' : measure > largeOver ? 'large' : 'medium'];
}

/** Writes the shape that a projectile must reach, where the unit now stands, into `reach`. */
export function readReach(unit: Combatant, reach: RoundedBox): RoundedBox {
  const mask = unit.hurtShape ?? unit.collision;
  if (mask) readMask(mask, reach);
  else {
    reach.x = reach.y = reach.halfWidth = reach.halfHeight = 0;
    reach.radius = unit.size && unit.size in REACH ? REACH[unit.size] : POINT_REACH;
  }
  return placeHurtShape(reach, unit.position, false, reach);
}
