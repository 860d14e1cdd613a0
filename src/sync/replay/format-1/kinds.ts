import type { AbilityDefinition, UnitClip, UnitDefinition } from '../../../combat/index.js';

// What format 1's writer made of a definition, as far as it left things out of a file on the strength of it.

export const STAT_DEFAULTS = {
  health: 0,
  healthRegen: 0,
  mana: 0,
  manaRegen: 0,
  attackDamage: 0,
  attackSpeed: 1,
  attackRange: 0,
  armor: 0,
  magicResist: 0,
  movementSpeed: 0,
  critChance: 0,
  critDamage: 1.75,
};
export type Stats = typeof STAT_DEFAULTS;

export interface Action {
  readonly abilityId: string;
  /** When each gameplay frame starts, at normal speed. */
  readonly keyTimes: readonly number[];
  readonly launchPoint: { readonly x: number; readonly y: number };
  readonly projectile: { readonly type: string; readonly speed: number; readonly radius: number } | undefined;
}

export interface Kind {
  readonly stats: Stats;
  readonly slots: readonly string[];
  /** The basic attack, then the abilities. */
  readonly actions: readonly Action[];
  readonly hurt: Readonly<Record<'x' | 'y' | 'halfWidth' | 'halfHeight' | 'radius', number>>;
}

export function kindOf(unit: UnitDefinition): Kind {
  const { animations = {}, abilities = {}, attackProjectile } = unit;
  const attack: UnitClip = animations.attack ?? {
    id: 'attack',
    totalFrames: 5,
    baseFrameDuration: 0.1,
    loop: false,
    keyframes: [{ frame: 4, trigger: { type: 'damage' } }],
  };
  const clips = new Map(Object.entries(animations.abilities ?? {}));
  const mask = unit.hurtShape ?? unit.collision;
  return {
    stats: { ...STAT_DEFAULTS, ...unit.baseStats },
    slots: Object.keys(abilities),
    actions: [
      actionOf(attack, { id: '', projectile: attackProjectile }),
      ...Object.values(abilities).map((ability) => actionOf(clips.get(ability.id), ability)),
    ],
    hurt: {
      x: mask.offset?.x ?? 0,
      y: mask.offset?.y ?? 0,
      halfWidth: mask.type === 'rectangle' ? mask.width / 2 : 0,
      halfHeight: mask.type === 'circle' ? 0 : mask.height / 2 - (mask.type === 'capsule' ? mask.radius : 0),
      radius: mask.type === 'rectangle' ? 0 : mask.radius,
    },
  };
}

function actionOf(
  clip: UnitClip | undefined,
  { id, projectile, channel }: Pick<AbilityDefinition, 'id' | 'projectile' | 'channel'>,
): Action {
  const keyframes = clip?.keyframes ?? [];
  const frames = keyframes
    .filter(({ trigger }) => trigger.type !== 'sound' && trigger.type !== 'vfx')
    .map(({ frame }) => frame);
  const startOf = (frame: number): number =>
    clip?.frameDurations?.slice(0, frame).reduce((sum, seconds) => sum + seconds, 0) ??
    frame * (clip?.baseFrameDuration ?? 0);
  const keyTimes = [...new Set(frames.length > 0 ? frames : [0])].sort((a, b) => a - b).map(startOf);
  if (channel) {
    const first = keyTimes.at(-1)!;
    const repeats = Math.floor(channel.duration / channel.interval + 1e-9);
    for (let repeat = 1; repeat <= repeats; repeat++) keyTimes.push(first + repeat * channel.interval);
  }
  const named = keyframes.map(({ trigger }) => trigger).find((trigger) => trigger.type === 'projectile');
  const type = projectile?.type ?? named?.projectileType;
  return {
    abilityId: id,
    keyTimes,
    launchPoint: clip?.launchPoint ?? { x: 0, y: 0 },
    projectile:
      type === undefined
        ? undefined
        : { type, speed: projectile?.speed ?? 320, radius: projectile?.radius ?? 4 },
  };
}
