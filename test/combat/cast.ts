import {
  defineUnit,
  World,
  type AbilityDefinition,
  type EventOf,
  type UnitClip,
  type UnitDefinition,
  type WorldEvent,
  type WorldOptions,
} from 'hitframe';

// The units and helpers that the combat and sync tests share.

export function clip(
  id: string,
  totalFrames: number,
  seconds: number,
  triggers: [number, any][] = [],
): UnitClip {
  const keyframes = triggers.map(([frame, trigger]) => ({
    frame,
    trigger: typeof trigger === 'string' ? { type: trigger } : trigger,
  }));
  return { id, totalFrames, baseFrameDuration: seconds, loop: id === 'idle' || id === 'walk', keyframes };
}

export const circle = (radius: number) => ({ type: 'circle', radius }) as const;

export const kael = defineUnit({
  id: 'kael',
  collision: { type: 'circle', radius: 14, offset: { x: 0, y: 4 } },
  baseStats: { health: 580, mana: 300, attackDamage: 60, attackRange: 125, movementSpeed: 345 },
  animations: {
    idle: clip('idle', 4, 0.2),
    walk: clip('walk', 8, 0.1),
    attack: clip('attack', 6, 0.083, [
      [0, { type: 'sound', soundId: 'sword_swing' }],
      [3, 'damage'],
      [3, { type: 'sound', soundId: 'sword_hit', onHit: true }],
    ]),
    death: clip('death', 8, 0.125, [[7, { type: 'sound', soundId: 'death' }]]),
  },
});

export const archer = defineUnit({
  id: 'archer',
  collision: { type: 'capsule', radius: 10, height: 36 },
  baseStats: { health: 400, mana: 100, attackDamage: 45, attackRange: 400, movementSpeed: 300 },
  attackProjectile: { type: 'arrow', speed: 900, radius: 4 },
  animations: { attack: clip('attack', 12, 1 / 15, [[8, 'projectile']]) },
});

export const dummy = defineUnit({
  id: 'dummy',
  collision: circle(10),
  baseStats: { health: 1e6, movementSpeed: 200 },
});

export const walker = defineUnit({
  id: 'walker',
  collision: circle(14),
  baseStats: { health: 1e6, attackDamage: 10, attackRange: 20, movementSpeed: 300 },
});

export const tower = defineUnit({
  id: 'tower',
  collision: circle(48),
  baseStats: { health: 2000, attackDamage: 100, attackRange: 500 },
  attackProjectile: { type: 'magic_missile', speed: 600 },
});

/** `base` with other stats and fields. */
export function variant(
  base: UnitDefinition,
  stats: object = {},
  fields: Partial<UnitDefinition> = {},
): UnitDefinition {
  return { ...base, ...fields, baseStats: { ...base.baseStats, ...stats } };
}

/** A caster whose Q is `ability`. By default its clip has 6 frames of 0.1 s and delivers on frame 3. */
export function mage(
  ability: Partial<AbilityDefinition>,
  triggers?: [number, any][],
  fields: Partial<UnitDefinition> = {},
) {
  return defineUnit<UnitDefinition>({
    id: 'mage',
    collision: circle(10),
    baseStats: { health: 500, mana: 100, attackDamage: 10, attackRange: 50, movementSpeed: 300 },
    abilities: { Q: { id: 'spell', targetType: 'unit', range: 500, ...ability } },
    animations: {
      abilities: {
        spell: clip('spell', 6, 0.1, triggers ?? [[3, ability.projectile ? 'projectile' : 'damage']]),
      },
    },
    ...fields,
  });
}

export class Fight {
  world: World;
  events: WorldEvent[] = [];

  constructor(units: UnitDefinition[], options: Partial<WorldOptions> = {}) {
    this.world = new World({ units, ...options });
  }

  spawn(type: string, team: number, x: number, y = 0, more = {}) {
    return this.world.spawn(type, { team, position: { x, y }, ...more });
  }

  /** Steps until the world's time is `time`. */
  until(time: number) {
    while (this.world.time < time - 1e-9) this.events.push(...this.world.step());
    return this;
  }

  all<Type extends WorldEvent['type']>(type: Type) {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** To the microsecond. */
  times(type: WorldEvent['type']) {
    return this.all(type).map(({ time }) => Math.round(time * 1e6) / 1e6);
  }

  unit(id: number) {
    return this.world.unit(id)!;
  }
}
