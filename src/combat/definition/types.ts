import type { AnimationData, KeyframeTrigger } from '../../animation/index.js';
import type { EntityCollision, Vector } from '../../collision/index.js';
import type { SpriteDefinition } from './sprite.js';

/** One value a rank, or a plain number for every rank. Ranks past the list's end take its last value. */
export type Ranked = number | number[];

export type DamageType = 'physical' | 'magic' | 'true';

/** `game` is a direct call of the world. */
export type DamageCause = 'attack' | 'ability' | 'effect' | 'game';

export interface Stats {
  health: number;
  /** Per 5 seconds. */
  healthRegen: number;
  mana: number;
  /** Per 5 seconds. */
  manaRegen: number;
  attackDamage: number;
  /** Attacks a second. */
  attackSpeed: number;
  /** The gap between the two collision masks. */
  attackRange: number;
  armor: number;
  magicResist: number;
  movementSpeed: number;
  /** From 0 to 1. */
  critChance: number;
  critDamage: number;
}

/** They count only under fog. */
export interface SightStats {
  /** From its position to the edge of another's mask. */
  sightRange: number;
  /** Within this it sees the invisible. */
  detectRange: number;
}

export type BuiltInStats = Stats & SightStats;

/** The built-in stats, with those that a unit declares in `customStats`. */
export type AllStats<Custom extends string = string> = BuiltInStats & Record<Custom, number>;

/** A value for some stats, built-in or custom. */
export type ByStat<Value> = Partial<Record<keyof Stats, Value>> | Partial<Record<string, Value>>;

/** Aimed: x is forward. A mask's offset turns with the aim while the mask stays upright; cones and lines turn whole. */
export type Area =
  | EntityCollision
  /** `angle` is the full opening, in degrees. */
  | { type: 'cone'; radius: number; angle: number; offset?: Vector }
  | { type: 'line'; length: number; width: number; offset?: Vector };

export type ClipTrigger =
  | Exclude<KeyframeTrigger, { type: 'damage' }>
  /** `shape` replaces the ability's area and follows the unit. It stays live for `activeFrames`, hitting each unit once. */
  | { type: 'damage'; shape?: Area; activeFrames?: number };

export type UnitClip = Omit<AnimationData, 'keyframes'> & {
  keyframes: { frame: number; trigger: ClipTrigger }[];
  /** Where projectiles leave, from the unit's position when it faces right. */
  launchPoint?: Vector;
};

export interface ProjectileDefinition {
  /** Names a look. */
  type: string;
  /** Default 320. */
  speed?: number;
  /** Default 4. */
  radius?: number;
  /** For `direction` shots: hits each enemy on its path once. */
  piercing?: boolean;
  /** Shots at once. Default 1. */
  count?: number;
  /** Degrees from the first of them to the last. At 360 they make a ring. Default 0. */
  spread?: number;
  /** After a hit it goes on to the nearest unit within `range` that it has not struck, up to `count` times. */
  bounces?: { count: number; range: number };
  /** Where it would have ended, it turns and flies back to its source. */
  returns?: boolean;
  /** With `continue`, a homing shot flies on to where its target last was. Default `end`. */
  onTargetLost?: 'end' | 'continue';
}

/** What a named effect does to an earlier one of its name. A number is the most stacks. */
export type Stacking = 'replace' | 'strongest' | number;

type EffectFields<Value> =
  | { type: 'stun' | 'root' | 'silence' | 'unstoppable' }
  /** It ends when the unit starts an attack or a cast, unless it is `lasting`. */
  | { type: 'invisible'; lasting?: boolean }
  | { type: 'revealed' | 'invulnerable' | 'untargetable' | 'disarm' | 'taunt' | 'fear' }
  /** `amount` is the fraction of speed lost. The strongest slow applies. */
  | { type: 'slow'; amount: Value }
  /** `absorbs` defaults to every type. */
  | { type: 'shield'; amount: Value; absorbs?: DamageType[] }
  /** Cancels `count` (default 1) whole payloads. `causes` defaults to attacks and abilities. */
  | { type: 'block'; count?: Value; causes?: DamageCause[] }
  /** With `takeBack`, the health and mana that it gave are taken away when it ends. */
  | { type: 'modifier'; add?: ByStat<Value>; multiply?: ByStat<Value>; takeBack?: boolean }
  /** `amount` lands every `interval` (default 1). `damageType` defaults to magic. */
  | { type: 'damageOverTime'; amount: Value; interval?: number; damageType?: DamageType }
  | { type: 'healOverTime'; amount: Value; interval?: number }
  /** Away from its source, or toward it when `distance` is negative. Disables like a stun meanwhile. */
  | { type: 'knockback'; distance: Value };

/** Effects without a `name` pile up. More types may come. */
export type Effect<Value = Ranked> = {
  name?: string;
  stacking?: Stacking;
  duration: Value;
} & EffectFields<Value>;

/** It lasts as long as its unit stays in a zone. */
export type ZoneEffect = { name?: string; stacking?: Stacking; duration?: Ranked } & EffectFields<Ranked>;

/** `amount`, plus each of the caster's stats in `scaling` times its factor. */
export interface Scaled {
  amount: Ranked;
  scaling?: ByStat<Ranked>;
}

/** What an ability, a shot or a zone delivers. */
export interface Payload {
  /** Whom it may target and strike. Default: `enemies` if it harms, else `allies` (the caster too) if it helps. With `all`, allies get the help and enemies the harm. */
  affects?: 'enemies' | 'allies' | 'all';
  damage?: Scaled & { type: DamageType };
  heal?: Scaled;
  /** For each unit struck. A string names one of the unit's own `effects`. */
  effects?: (Effect | string)[];
  /** Around the caster (`self`, `direction`), the point, the target, or where its projectile lands. */
  area?: Area;
}

/** A lasting area. In an ability, one with nothing of its own to deliver carries the ability's payload. */
export interface ZoneDefinition extends Payload {
  /** Names a look. Default `plain`. */
  type?: string;
  /** Seconds in all, `delay` included. Without it, a zone that strikes once ends then, and any other lasts. */
  duration?: Ranked;
  /** Seconds until it does anything. Default 0. */
  delay?: number;
  /** Seconds from one strike to the next. Without it, it strikes once. */
  interval?: number;
  /** A trap: it waits, strikes when the first unit enters, and ends. */
  once?: boolean;
  whileInside?: (ZoneEffect | string)[];
  /** An aura: it goes with the ability's target or, if there is none, its caster. */
  follow?: boolean;
}

export interface SummonDefinition {
  /** The id of a unit's definition. */
  type: string;
  /** Default 1. */
  count?: Ranked;
  /** Seconds until each dies. Default: no limit. */
  lifetime?: Ranked;
}

export interface AbilityDefinition extends Payload {
  /** Also the key of its clip in `animations.abilities`. */
  id: string;
  name?: string;
  description?: string;
  targetType: 'self' | 'unit' | 'direction' | 'point';
  range?: Ranked;
  manaCost?: Ranked;
  cooldown?: Ranked;
  /** How many casts it stores. `cooldown` is then the time to regain one. */
  charges?: Ranked;
  commitAt?: 'start' | 'castPoint';
  /** For the caster, at the first gameplay keyframe. */
  selfEffects?: (Effect | string)[];
  projectile?: ProjectileDefinition;
  /** Left where the ability is delivered, or where its projectile ends. */
  zone?: ZoneDefinition;
  summon?: SummonDefinition;
  /**
   * From the start of `fromFrame` to the start of `toFrame`: to the point or target, or `range` along the aim.
   * One that `follows` tracks its target, and hits it only within `reach` (default: `attackRange`).
   */
  dash?: { fromFrame: number; toFrame: number; follows?: boolean; reach?: number };
  /** Repeats the last gameplay frame every `interval` for `duration`, showing the frames up to `toFrame` between. */
  channel?: { duration: number; interval: number; toFrame?: number };
  /** The share of its speed at which the caster can steer during the clip. Default 0. */
  moveSpeed?: number;
  /** The frame from which it may steer freely or act again. Default: once its gameplay frames and dash are over. */
  recoverFrame?: number;
  /** This cast cancels the unit's own action at any point. */
  interrupts?: boolean;
  /** Casting the slot again, during the clip or `within` seconds of its end, plays `ability`. */
  followUp?: { ability: AbilityDefinition; within: number };
  /** The clip holds on `frame` until a `release`, or for `max` seconds. Damage grows evenly to `scale` times. */
  charge?: { frame: number; max: number; scale: number };
  /** Seconds for which the caster's action and movement pause, at its first hit. */
  hitStop?: number;
  data?: unknown;
}

export interface UnitDefinition<Data = unknown> {
  $schema?: string;
  formatVersion?: 1;
  id: string;
  name?: string;
  /** Blocks movement, and measures range. */
  collision: EntityCollision;
  /** Takes hits. Default: `collision`. */
  hurtShape?: EntityCollision;
  mass?: number;
  /** Scales the impacts on it. */
  size?: 'small' | 'medium' | 'large';
  sprite?: SpriteDefinition;
  baseStats: Partial<BuiltInStats> & { health: number };
  /** The game's own stats, at level 1. */
  customStats?: Record<string, number>;
  /** Added for each level after the first. */
  growthStats?: ByStat<number>;
  /** For structures: abilities neither target nor strike it. */
  ignoresAbilities?: boolean;
  attackAnimationSpeedScale?: boolean;
  attackProjectile?: ProjectileDefinition;
  /** By slot, such as `Q`. */
  abilities?: Record<string, AbilityDefinition>;
  /** Named effects, for abilities, `effect` keyframes (which apply them to the unit itself) and `applyEffect`. */
  effects?: Record<string, Effect[]>;
  animations?: {
    idle?: UnitClip;
    walk?: UnitClip;
    attack?: UnitClip;
    death?: UnitClip;
    abilities?: Record<string, UnitClip>;
  };
  /** The game's own. It must survive `JSON.stringify`, and clients receive it. */
  data?: Data;
}
