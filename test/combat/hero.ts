import fc from 'fast-check';
import type { AbilityDefinition, UnitDefinition, World } from 'hitframe';
import { circle, clip } from './cast.js';

// An action game's hero: a combo of three, a dodge, a charged bow, and a spell that names its target.

const physical = (amount: number) => ({ type: 'physical', amount }) as const;
const swing = (id: string, amount: number, more: Partial<AbilityDefinition> = {}): AbilityDefinition => ({
  id,
  targetType: 'direction',
  damage: physical(amount),
  area: { type: 'cone', radius: 70, angle: 60 },
  ...more,
});
const swingClip = (id: string) =>
  clip(id, 6, 0.05, [
    [0, { type: 'sound', soundId: 'whoosh' }],
    [3, 'damage'],
    [3, { type: 'sound', soundId: 'thud', onHit: true }],
  ]);

export const rogue: UnitDefinition = {
  id: 'rogue',
  collision: circle(12),
  baseStats: { health: 1e5, attackDamage: 7, attackRange: 60, movementSpeed: 240 },
  effects: { roll: [{ type: 'invulnerable', duration: 0.2 }] },
  abilities: {
    Q: swing('cut', 10, {
      cooldown: 0.3,
      moveSpeed: 0.5,
      followUp: {
        within: 0.2,
        ability: swing('backhand', 20, {
          followUp: { within: 0.2, ability: swing('cleave', 30, { hitStop: 0.08, recoverFrame: 5 }) },
        }),
      },
    }),
    W: {
      id: 'bow',
      targetType: 'direction',
      range: 500,
      damage: physical(40),
      charge: { frame: 2, max: 1, scale: 3 },
      moveSpeed: 0.25,
      projectile: { type: 'arrow', speed: 900 },
    },
    E: {
      id: 'dodge',
      targetType: 'direction',
      range: 90,
      cooldown: 0.5,
      interrupts: true,
      dash: { fromFrame: 0, toFrame: 4 },
    },
    R: { id: 'hex', targetType: 'unit', range: 400, damage: { type: 'magic', amount: 15 } },
    D: swing('jab', 5),
  },
  animations: {
    idle: clip('idle', 2, 0.3),
    walk: clip('walk', 4, 0.1),
    attack: clip('attack', 6, 0.08, [[3, 'damage']]),
    abilities: {
      ...Object.fromEntries(['cut', 'backhand', 'cleave', 'jab'].map((id) => [id, swingClip(id)])),
      bow: clip('bow', 5, 0.05, [[3, 'projectile']]),
      dodge: clip('dodge', 5, 0.05, [[0, { type: 'effect', effectId: 'roll' }]]),
      hex: clip('hex', 6, 0.06, [[3, 'damage']]),
    },
  },
};

export const steer = (x: number, y: number, aim?: { x: number; y: number }) =>
  ({ type: 'steer', direction: { x, y }, aim }) as const;
export const cast = (slot: string, more: object = {}) => ({ type: 'cast', slot, ...more }) as const;

export const ROGUES = [11, 12];

/** For a brawl that has its warlocks. */
export function withRogues(world: World) {
  for (const team of [0, 1])
    world.spawn('rogue', { team, position: { x: team ? 40 : -40, y: -90 }, revivable: true });
  return world;
}

/** What rogues do and suffer, and steers for any of `steered`, each at a tenth of a second up to `seconds`. */
export function rogueScript(seconds: number, steered: readonly number[]) {
  const anyRogue = fc.constantFrom(...ROGUES);
  const anyUnit = fc.integer({ min: 1, max: 12 });
  const axis = fc.constantFrom(-1, -0.4, 0, 1);
  const position = fc.record({
    x: fc.integer({ min: -200, max: 200 }),
    y: fc.integer({ min: -150, max: 150 }),
  });
  const duration = fc.integer({ min: 5, max: 60 }).map((hundredths) => hundredths / 100);
  const order = (unit: fc.Arbitrary<number>, given: fc.Arbitrary<object>, weight: number) => ({
    weight,
    arbitrary: fc.tuple(fc.constant('order'), unit, given),
  });
  const call = fc.oneof(
    order(
      fc.constantFrom(...steered, ...ROGUES),
      fc.tuple(axis, axis, fc.option(position, { nil: undefined, freq: 2 })).map((parts) => steer(...parts)),
      8,
    ),
    order(
      anyRogue,
      fc.constantFrom('Q', 'Q', 'Q', 'W', 'E', 'D').map((slot) => cast(slot)),
      8,
    ),
    order(
      anyRogue,
      fc.tuple(fc.constantFrom('Q', 'W', 'R'), anyUnit).map(([slot, targetId]) => cast(slot, { targetId })),
      6,
    ),
    order(anyRogue, fc.record({ type: fc.constant('release'), slot: fc.constant('W'), position }), 3),
    {
      weight: 3,
      arbitrary: fc.tuple(
        fc.constant('applyEffect'),
        anyRogue,
        fc.constantFrom('stun', 'root', 'taunt', 'fear'),
        fc.record({ duration, sourceId: anyUnit }),
      ),
    },
    fc.tuple(
      fc.constant('applyEffect'),
      anyRogue,
      fc.constant('knockback'),
      fc.record({ duration, distance: fc.constant(120), from: position }),
    ),
    fc.tuple(fc.constant('damage'), anyRogue, fc.constant({ amount: 400, type: 'true' })),
    { weight: 2, arbitrary: fc.tuple(fc.constant('revive'), anyRogue) },
    fc.tuple(fc.constant('remove'), fc.constantFrom(12, 8, 8, 8)),
  );
  return fc.array(fc.record({ tenth: fc.nat(seconds * 10), call }), { minLength: 40, maxLength: 90 });
}
