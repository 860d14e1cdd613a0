import {
  checkedAmount,
  checkedFinite,
  checkedPositive,
  checkedWhole,
  refuse,
  show,
} from '../../base/index.js';
import type { ImpactEffect, ProjectileType, Shake, TrailEffect, ZoneType } from '../../catalog/index.js';

/** Throws if the field at `path` may not hold `value`. */
type Check = (value: never, path: string) => unknown;
export type RowChecks<Row> = { readonly [Field in keyof Row]-?: Check };

function expect(what: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!holds(value)) refuse(path, what, value);
  };
}

function optional(check: Check): Check {
  return (value, path) => value === undefined || check(value, path);
}

const name = expect('a string that is not empty', (value) => typeof value === 'string' && value !== '');
const flag = optional(expect('true or false', (value) => typeof value === 'boolean'));
const count: Check = (value, path) => checkedWhole(value, path, 1);
const fraction = expect('from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1);
const blendMode = expect(
  'normal, screen or add',
  (mode) => mode === 'normal' || mode === 'screen' || mode === 'add',
);
const shake = optional((value: Shake, path) =>
  checkRow(path, value, { amplitude: checkedPositive, duration: checkedPositive }),
);
const common = { size: checkedPositive, frameCount: count, spritePath: optional(name) };

export const PROJECTILE_CHECKS: RowChecks<ProjectileType> = {
  id: name,
  ...common,
  defaultVelocity: checkedPositive,
  animationSpeed: checkedAmount,
  rotateToFace: flag,
  trailEffect: optional(name),
  impactEffect: optional(name),
  tumble: optional(checkedFinite),
  tether: optional(name),
  arc: optional(checkedAmount),
  shake,
  flashes: flag,
};

export const IMPACT_CHECKS: RowChecks<ImpactEffect> = {
  effectId: name,
  ...common,
  duration: checkedPositive,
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
  duration: checkedPositive,
  spacing: checkedPositive,
  alpha: fraction,
  scale: checkedAmount,
  endScale: checkedAmount,
  spread: checkedAmount,
  fall: checkedFinite,
  directed: flag,
  blendMode,
};

const color = expect(
  'a colour from 0x000000 to 0xffffff',
  (value) => typeof value === 'number' && (value & 0xffffff) === value,
);

export const ZONE_CHECKS: RowChecks<ZoneType> = {
  id: name,
  color,
  edgeColor: color,
  opacity: fraction,
  pattern: expect('none, cracks, pools, ring or runes', (value) =>
    ['none', 'cracks', 'pools', 'ring', 'runes'].includes(value as string),
  ),
  particle: optional(name),
  spacing: optional(checkedPositive),
  emblem: optional(name),
  falling: optional(name),
  impactEffect: optional(name),
  soundId: optional(name),
  startSoundId: optional(name),
};

export function checkRow<Row extends object>(path: string, row: Row, checks: RowChecks<Row>): void {
  const fields = Object.keys(checks);
  const stray = Object.keys(row).find((field) => !fields.includes(field));
  if (stray !== undefined)
    throw new RangeError(`${path} has no field ${show(stray)}; it has ${fields.join(', ')}`);
  for (const field in checks) checks[field](row[field] as never, `${path}.${field}`);
}
