import type { AnimationData, KeyframeTrigger } from '../../animation/index.js';
import type { EntityCollision, Vector } from '../../collision/index.js';
import type { SpriteDefinition } from './sprite.js';

/** One value a rank, or a plain number for every rank. Ranks past the list's end take its last value. */
export type Ranked = number | number[];

export type DamageType = 'physical' | 'magic' | 'true';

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
}

/** An effect with a `name` replaces an earlier one of that name. Those without stack. */
export type Effect<Value = Ranked> = { name?: string } & (
  | { type: 'stun' | 'root' | 'silence' | 'unstoppable'; duration: Value }
  /** `amount` is the fraction of speed lost. The strongest slow applies. */
  | { type: 'slow'; duration: Value; amount: Value }
  | { type: 'shield'; duration: Value; amount: Value }
  | {
      type: 'modifier';
      duration: Value;
      add?: Partial<Record<keyof Stats, Value>>;
      multiply?: Partial<Record<keyof Stats, Value>>;
    }
  /** `amount` lands every `interval` (default 1). `damageType` defaults to magic. */
  | { type: 'damageOverTime'; duration: Value; amount: Value; interval?: number; damageType?: DamageType }
  | { type: 'healOverTime'; duration: Value; amount: Value; interval?: number }
  /** Away from its source, or toward it when `distance` is negative. Disables like a stun meanwhile. */
  | { type: 'knockback'; duration: Value; distance: Value }
);

/** `amount`, plus each of the caster's stats in `scaling` times its factor. */
export interface Scaled {
  amount: Ranked;
  scaling?: Partial<Record<keyof Stats, Ranked>>;
}

export interface AbilityDefinition {
  /** Also the key of its clip in `animations.abilities`. */
  id: string;
  name?: string;
  description?: string;
  targetType: 'self' | 'unit' | 'direction' | 'point';
  /** Whom it may target and strike. Default: `enemies` if it harms, else `allies` (the caster too) if it helps. With `all`, allies get the help and enemies the harm. */
  affects?: 'enemies' | 'allies' | 'all';
  range?: Ranked;
  manaCost?: Ranked;
  cooldown?: Ranked;
  commitAt?: 'start' | 'castPoint';
  damage?: Scaled & { type: DamageType };
  heal?: Scaled;
  /** For each unit struck. A string names one of the unit's own `effects`. */
  effects?: (Effect | string)[];
  /** For the caster, at the first gameplay keyframe. */
  selfEffects?: (Effect | string)[];
  /** Around the caster (`self`, `direction`), the point, the target, or where its projectile lands. */
  area?: Area;
  projectile?: ProjectileDefinition;
  /** From the start of `fromFrame` to the start of `toFrame`: to the point or target, or `range` along the aim. */
  dash?: { fromFrame: number; toFrame: number };
  /** Repeats the last gameplay frame every `interval` for `duration`, showing the frames up to `toFrame` between. */
  channel?: { duration: number; interval: number; toFrame?: number };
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
  baseStats: Partial<Stats> & { health: number };
  /** Added for each level after the first. */
  growthStats?: Partial<Stats>;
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
