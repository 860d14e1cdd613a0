import fc from 'fast-check';
import { World, type UnitDefinition, type WorldOptions } from 'hitframe';
import { archer, circle, clip, kael, tower, variant } from './cast.js';

// A small fight that uses every kind of rule, and random calls to make of it.

const magic = (amount: number) => ({ type: 'magic', amount }) as const;
const sound = (soundId: string) => ({ type: 'sound', soundId });

const hero: UnitDefinition = {
  ...variant(kael, { health: 1500, healthRegen: 8, manaRegen: 60, critChance: 0.3, attackSpeed: 1.3 }),
  id: 'hero',
  hurtShape: { type: 'capsule', radius: 12, height: 50, offset: { x: 3, y: -20 } },
  effects: {
    burn: [
      { type: 'damageOverTime', duration: 1, interval: 0.25, amount: 7 },
      { type: 'slow', duration: 1, amount: 0.3 },
    ],
  },
  abilities: {
    Q: {
      id: 'sweep',
      targetType: 'direction',
      manaCost: 20,
      cooldown: 1,
      damage: magic(40),
      area: { type: 'cone', radius: 160, angle: 100 },
      effects: ['burn'],
    },
    W: {
      id: 'lance',
      targetType: 'direction',
      range: 500,
      cooldown: 0.7,
      commitAt: 'castPoint',
      damage: magic(30),
      projectile: { type: 'javelin', speed: 800, piercing: true },
      effects: [{ type: 'knockback', distance: 60, duration: 0.2 }],
    },
    E: {
      id: 'charge',
      targetType: 'point',
      range: 300,
      cooldown: 1.5,
      damage: magic(25),
      dash: { fromFrame: 0, toFrame: 4 },
      area: circle(60),
      effects: [{ type: 'stun', duration: 0.3 }],
    },
    R: {
      id: 'drain',
      targetType: 'unit',
      range: 350,
      cooldown: 2,
      damage: magic(15),
      channel: { duration: 0.9, interval: 0.3 },
      selfEffects: [{ type: 'shield', amount: 50, duration: 1 }],
    },
    D: { id: 'mend', targetType: 'self', cooldown: 1, heal: { amount: 40 } },
  },
  animations: {
    ...kael.animations,
    abilities: {
      sweep: clip('sweep', 8, 0.05, [
        [1, sound('whoosh')],
        [4, { type: 'damage', activeFrames: 2 }],
      ]),
      lance: clip('lance', 6, 0.067, [
        [0, sound('draw')],
        [3, 'projectile'],
      ]),
      charge: clip('charge', 6, 0.067, [
        [0, { type: 'effect', effectId: 'unstoppable' }],
        [5, 'damage'],
      ]),
      drain: clip('drain', 6, 0.08, [[2, 'damage']]),
    },
  },
};

const duelist: UnitDefinition = {
  id: 'duelist',
  collision: { type: 'rectangle', width: 24, height: 18 },
  baseStats: {
    health: 700,
    armor: 30,
    attackDamage: 21,
    attackRange: 60,
    attackSpeed: 2.2,
    movementSpeed: 320,
  },
  animations: {
    attack: clip('attack', 8, 0.06, [
      [2, 'damage'],
      [5, 'damage'],
    ]),
  },
};

export const BRAWLERS = [hero, duelist, variant(archer, { health: 600 }), tower];
export const HEROES = [1, 2];

export function brawl(tickRate = 60, seed = 1, options: Partial<WorldOptions> = {}) {
  const world = new World({
    units: BRAWLERS,
    tickRate,
    seed,
    rangeBuffer: 30,
    bounds: { x: -500, y: -350, width: 1000, height: 700 },
    obstacles: [{ position: { x: 0, y: 170 }, collision: { type: 'rectangle', width: 30, height: 140 } }],
    ...options,
  });
  const places = [
    ['hero', 60, 0],
    ['duelist', 70, 60],
    ['archer', 200, -80],
    ['tower', 420, -250],
  ] as const;
  for (const [type, x, y] of places) {
    for (const team of [0, 1]) {
      const id = world.spawn(type, { team, position: { x: team ? x : -x, y }, revivable: type === 'hero' });
      if (type !== 'hero')
        world.order(
          id,
          type === 'tower' ? { type: 'hold' } : { type: 'attackMove', position: { x: 0, y: 0 } },
        );
    }
  }
  return world;
}

const anyUnit = fc.integer({ min: 1, max: 8 });
const position = fc.record({
  x: fc.integer({ min: -300, max: 300 }),
  y: fc.integer({ min: -200, max: 250 }),
});
const duration = fc.integer({ min: 5, max: 80 }).map((hundredths) => hundredths / 100);

export const anyOrder = fc.oneof(
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('move', 'attackMove'), position }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('attack'), targetId: anyUnit }) },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('cast'),
      slot: fc.constantFrom('Q', 'W', 'E', 'R', 'D'),
      targetId: anyUnit,
      position,
    }),
  },
  { weight: 1, arbitrary: fc.record({ type: fc.constantFrom('stop', 'hold') }) },
);

/** A method of World with its arguments. */
export const anyCall = fc.oneof(
  {
    weight: 10,
    arbitrary: fc.tuple(fc.constant('order'), fc.constantFrom(1, 1, 2, 2, 3, 4, 5, 6), anyOrder),
  },
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constant('applyEffect'),
      anyUnit,
      fc.constantFrom('stun', 'root', 'silence', 'unstoppable'),
      fc.record({ duration }),
    ),
  },
  fc.tuple(
    fc.constant('applyEffect'),
    anyUnit,
    fc.constant('knockback'),
    fc.record({ duration, distance: fc.integer({ min: -200, max: 200 }), from: position }),
  ),
  fc.tuple(
    fc.constant('applyEffect'),
    anyUnit,
    fc.constant('modifier'),
    fc.record({ duration, multiply: fc.constant({ attackSpeed: 3, health: 1.2 }) }),
  ),
  fc.tuple(fc.constant('damage'), anyUnit, fc.constant({ amount: 400, type: 'true' })),
  fc.tuple(fc.constant('teleport'), fc.integer({ min: 1, max: 6 }), position),
  fc.tuple(fc.constant('revive'), anyUnit),
  fc.tuple(
    fc.constant('remove'),
    fc.integer({ min: 3, max: 16 }).map((id) => Math.min(id, 8)),
  ),
  fc.tuple(
    fc.constant('spawn'),
    fc.constantFrom('duelist', 'archer'),
    fc.record({ team: fc.constantFrom(0, 1), position }),
  ),
);

/** Calls, each at a tenth of a second up to `seconds`. */
export function script(seconds: number) {
  return fc.array(fc.record({ tenth: fc.integer({ min: 0, max: seconds * 10 }), call: anyCall }), {
    minLength: 20,
    maxLength: 70,
  });
}

export function makeCall(world: World, [method, ...rest]: any) {
  (world as any)[method](...rest);
}
