import type { ImpactEffect, ProjectileType, Shake, TrailEffect } from '../../catalog/index.js';
import { requireCount, requireNonNegative, requirePositive, show } from '../arguments.js';

/** Throws if the field at `path` may not hold `value`. */
type Check = (path: string, value: never) => unknown;
export type RowChecks<Row> = { readonly [Field in keyof Row]-?: Check };

function expect(what: string, holds: (value: unknown) => boolean): Check {
  return (path, value) => {
    if (!holds(value)) throw new RangeError(`${path} must be ${what}, but is ${show(value)}`);
  };
}

function optional(check: Check): Check {
  return (path, value) => value === undefined || check(path, value);
}

const name = expect('a string that is not empty', (value) => typeof value === 'string' && value !== '');
const flag = optional(expect('true or false', (value) => typeof value === 'boolean'));
const finite = expect('a finite number', Number.isFinite);
const fraction = expect('from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1);
const blendMode = expect(
  'normal, screen or add',
  (mode) => mode === 'normal' || mode === 'screen' || mode === 'add',
);
const shake = optional((path, value: Shake) =>
  checkRow(path, value, { amplitude: requirePositive, duration: requirePositive }),
);
const common = { size: requirePositive, frameCount: requireCount, spritePath: optional(name) };

export const PROJECTILE_CHECKS: RowChecks<ProjectileType> = {
  id: name,
  ...common,
  defaultVelocity: requirePositive,
  animationSpeed: requireNonNegative,
  rotateToFace: flag,
  trailEffect: optional(name),
  impactEffect: optional(name),
  tumble: optional(finite),
  arc: optional(requireNonNegative),
  shake,
  flashes: flag,
};

export const IMPACT_CHECKS: RowChecks<ImpactEffect> = {
  effectId: name,
  ...common,
  duration: requirePositive,
  blendMode,
  soundId: optional(name),
  directed: flag,
  ground: flag,
  shake,
  flashes: flag,
};

export const TRAIL_CHECKS: RowChecks<TrailEffect> = {
  id: name,
  ...common,
  duration: requirePositive,
  spacing: requirePositive,
  alpha: fraction,
  scale: requireNonNegative,
  endScale: requireNonNegative,
  spread: requireNonNegative,
  fall: finite,
  blendMode,
};

export function checkRow<Row extends object>(path: string, row: Row, checks: RowChecks<Row>): void {
  const fields = Object.keys(checks);
  const stray = Object.keys(row).find((field) => !fields.includes(field));
  if (stray !== undefined)
    throw new RangeError(`${path} has no field ${show(stray)}; it has ${fields.join(', ')}`);
  for (const field in checks) checks[field](`${path}.${field}`, row[field] as never);
}
