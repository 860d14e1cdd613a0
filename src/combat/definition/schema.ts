import * as z from 'zod/mini';
import { literal, optional, strictObject as object } from 'zod/mini';
import { spriteSchema } from './sprite.js';
import { MOST_AT_ONCE, MOST_ATTACKS_A_SECOND, STAT_NAMES } from './stats.js';
import { vectorSchema } from './vector-schema.js';

// The shape of a definition. What depends on two fields at once is in consistency.ts.

type Schema = z.ZodMiniType;

const number = z.number();
const positive = z.number().check(z.positive());
const nonNegative = z.number().check(z.gte(0));
const fraction = z.number().check(z.gte(0), z.lte(1));
const frame = z.int().check(z.gte(0));
const frameCount = z.int().check(z.gte(1), z.lte(65_535));
/** A shorter one would flood a tick with pulses. */
const interval = z.number().check(z.gte(0.001));
const howMany = z.int().check(z.gte(1), z.lte(MOST_AT_ONCE));
const name = z.string().check(z.minLength(1));
const flag = optional(z.boolean());

const offset = optional(vectorSchema);
const damageType = z.enum(['physical', 'magic', 'true']);

function ranked(value: Schema): Schema {
  return z.union([value, z.array(value).check(z.minLength(1))]);
}

function eachStat(value: Schema): Record<string, Schema> {
  return Object.fromEntries(STAT_NAMES.map((stat) => [stat, optional(value)]));
}

/** Any other name must be a custom stat, which consistency.ts checks. */
function byStat(value: Schema): Schema {
  return optional(z.catchall(z.object(eachStat(value)), optional(value)));
}

const masks = [
  object({ type: literal('circle'), radius: positive, offset }),
  object({ type: literal('rectangle'), width: positive, height: positive, offset }),
  object({ type: literal('capsule'), radius: positive, height: positive, offset }),
] as const;
const mask = z.discriminatedUnion('type', masks);

const area = z.discriminatedUnion('type', [
  ...masks,
  object({
    type: literal('cone'),
    radius: positive,
    angle: z.number().check(z.positive(), z.lte(360)),
    offset,
  }),
  object({ type: literal('line'), length: positive, width: positive, offset }),
]);

const trigger = z.discriminatedUnion('type', [
  object({ type: literal('damage'), shape: optional(area), activeFrames: optional(frameCount) }),
  object({ type: literal('effect'), effectId: name }),
  object({ type: literal('projectile'), projectileType: optional(name) }),
  object({ type: literal('signal'), name }),
  object({ type: literal('sound'), soundId: name, onHit: flag }),
  object({ type: literal('vfx'), vfxId: name, onHit: flag }),
]);

const clip = object({
  id: name,
  totalFrames: frameCount,
  baseFrameDuration: positive,
  loop: z.boolean(),
  frameDurations: optional(z.array(positive)),
  keyframes: z.array(object({ frame, trigger })),
  launchPoint: optional(vectorSchema),
});

const projectile = object({
  type: name,
  speed: optional(positive),
  radius: optional(positive),
  piercing: flag,
  count: optional(howMany),
  spread: optional(z.number().check(z.gte(0), z.lte(360))),
  bounces: optional(object({ count: z.int().check(z.gte(0), z.lte(MOST_AT_ONCE)), range: nonNegative })),
  returns: flag,
  onTargetLost: optional(z.enum(['end', 'continue'])),
});

const amount = ranked(nonNegative);
const statChanges = byStat(ranked(number));

function effectLasting(duration: Schema): Schema {
  const stacking = optional(z.union([z.enum(['replace', 'strongest']), howMany]));
  const timed = { name: optional(name), stacking, duration };
  return z.discriminatedUnion('type', [
    object({ type: z.enum(['stun', 'root', 'silence', 'unstoppable']), ...timed }),
    object({ type: literal('slow'), ...timed, amount: ranked(fraction) }),
    object({
      type: literal('shield'),
      ...timed,
      amount,
      absorbs: optional(z.array(damageType).check(z.minLength(1))),
    }),
    object({ type: literal('modifier'), ...timed, add: statChanges, multiply: statChanges, takeBack: flag }),
    object({
      type: literal('damageOverTime'),
      ...timed,
      amount,
      interval: optional(interval),
      damageType: optional(damageType),
    }),
    object({ type: literal('healOverTime'), ...timed, amount, interval: optional(interval) }),
    object({ type: literal('knockback'), ...timed, distance: ranked(number) }),
    object({
      type: z.enum(['invulnerable', 'untargetable', 'disarm', 'taunt', 'fear', 'revealed']),
      ...timed,
    }),
    object({ type: literal('invisible'), ...timed, lasting: flag }),
    object({
      type: literal('block'),
      ...timed,
      count: optional(ranked(z.int().check(z.gte(1)))),
      causes: optional(z.array(z.enum(['attack', 'ability', 'effect', 'game'])).check(z.minLength(1))),
    }),
  ]);
}

export const effectSchema = effectLasting(ranked(positive));
const effectList = optional(z.array(z.union([name, effectSchema])));

const payload = {
  affects: optional(z.enum(['enemies', 'allies', 'all'])),
  damage: optional(object({ type: damageType, amount, scaling: statChanges })),
  heal: optional(object({ amount, scaling: statChanges })),
  effects: effectList,
  area: optional(area),
};

const zone = object({
  type: optional(name),
  duration: optional(ranked(positive)),
  delay: optional(nonNegative),
  interval: optional(interval),
  once: flag,
  whileInside: optional(z.array(z.union([name, effectLasting(optional(ranked(positive)))]))),
  follow: flag,
  ...payload,
});

const ability: Schema = object({
  id: name,
  name: optional(z.string()),
  description: optional(z.string()),
  targetType: z.enum(['self', 'unit', 'direction', 'point']),
  range: optional(amount),
  manaCost: optional(amount),
  cooldown: optional(amount),
  charges: optional(ranked(howMany)),
  commitAt: optional(z.enum(['start', 'castPoint'])),
  ...payload,
  selfEffects: effectList,
  projectile: optional(projectile),
  zone: optional(zone),
  summon: optional(
    object({ type: name, count: optional(ranked(howMany)), lifetime: optional(ranked(positive)) }),
  ),
  dash: optional(object({ fromFrame: frame, toFrame: frame, follows: flag, reach: optional(nonNegative) })),
  channel: optional(object({ duration: positive, interval, toFrame: optional(frame) })),
  moveSpeed: optional(nonNegative),
  recoverFrame: optional(frame),
  interrupts: flag,
  followUp: optional(object({ ability: z.lazy(() => ability), within: nonNegative })),
  charge: optional(object({ frame, max: positive, scale: nonNegative })),
  hitStop: optional(nonNegative),
  data: optional(z.unknown()),
});

export const unitSchema = object({
  $schema: optional(z.string()),
  formatVersion: optional(literal(1)),
  id: name,
  name: optional(z.string()),
  collision: mask,
  hurtShape: optional(mask),
  mass: optional(positive),
  size: optional(z.enum(['small', 'medium', 'large'])),
  sprite: optional(spriteSchema),
  baseStats: object({
    ...eachStat(nonNegative),
    health: positive,
    attackSpeed: optional(z.number().check(z.gte(0), z.lte(MOST_ATTACKS_A_SECOND))),
    armor: optional(number),
    magicResist: optional(number),
    critChance: optional(fraction),
  }),
  customStats: optional(z.record(name, number)),
  growthStats: byStat(number),
  ignoresAbilities: flag,
  attackAnimationSpeedScale: flag,
  attackProjectile: optional(projectile),
  abilities: optional(z.record(name, ability)),
  effects: optional(z.record(name, z.array(effectSchema))),
  animations: optional(
    object({
      idle: optional(clip),
      walk: optional(clip),
      attack: optional(clip),
      death: optional(clip),
      abilities: optional(z.record(name, clip)),
    }),
  ),
  data: optional(z.unknown()),
});

export const worldOptionsSchema = object({
  units: z.array(z.unknown()),
  tickRate: optional(z.int().check(z.gte(10), z.lte(240))),
  seed: optional(number),
  bounds: optional(object({ ...vectorSchema.shape, width: positive, height: positive })),
  obstacles: optional(z.unknown()),
  rangeBuffer: optional(nonNegative),
  fog: flag,
  rules: optional(z.array(z.unknown())),
  adjustDamage: optional(z.custom((value) => typeof value === 'function', 'must be a function')),
});

const id = optional(z.int().check(z.gte(0)));
/** A caller's point may have other fields. */
const point = z.object(vectorSchema.shape);
const origin = {
  sourceId: id,
  team: optional(z.int()),
  abilityId: optional(z.string()),
  rank: optional(z.int().check(z.gte(1))),
};

export const launchSchema = object({
  ...origin,
  ...payload,
  projectile,
  from: optional(point),
  targetId: id,
  direction: optional(point),
  range: optional(nonNegative),
});

export const addZoneSchema = object({
  ...origin,
  ...zone.shape,
  area,
  position: optional(point),
  direction: optional(point),
  follow: id,
});
