import fc from 'fast-check';
import type { Rule, UnitDefinition, World, WorldOptions } from 'hitframe';
import { BRAWLERS } from './brawl.js';
import { circle, clip } from './cast.js';

// What a brawl gains from rules: zones, summons, shots that turn, and the effects that guard and compel.

const magic = (amount: number) => ({ type: 'magic', amount }) as const;
const cast = (id: string, ...triggers: any[]) =>
  clip(
    id,
    5,
    0.06,
    triggers.map((trigger) => [2, trigger]),
  );

const imp: UnitDefinition = {
  id: 'imp',
  collision: circle(7),
  baseStats: { health: 60, attackDamage: 5, attackRange: 30, movementSpeed: 260 },
  animations: { attack: clip('attack', 4, 0.08, [[2, 'damage']]) },
};

const warlock: UnitDefinition = {
  id: 'warlock',
  collision: circle(12),
  baseStats: {
    health: 2500,
    mana: 200,
    manaRegen: 50,
    attackDamage: 8,
    attackRange: 250,
    movementSpeed: 280,
  },
  customStats: { power: 20 },
  growthStats: { power: 5 },
  attackProjectile: { type: 'magic_missile', speed: 700, onTargetLost: 'continue' },
  effects: {
    venom: [{ type: 'damageOverTime', amount: 2, interval: 0.3, duration: 1.5, stacking: 3 }],
    mire: [{ type: 'slow', amount: 0.4, duration: 1, stacking: 'strongest' }],
  },
  abilities: {
    Q: {
      id: 'arc',
      targetType: 'unit',
      range: 400,
      charges: 2,
      cooldown: 0.9,
      damage: { ...magic(10), scaling: { power: 0.5 } },
      effects: ['venom'],
      projectile: { type: 'spark', speed: 900, bounces: { count: 3, range: 200 } },
    },
    W: {
      id: 'glaives',
      targetType: 'direction',
      range: 260,
      cooldown: 0.8,
      damage: magic(9),
      effects: ['venom'],
      projectile: { type: 'glaive', speed: 700, piercing: true, returns: true, count: 3, spread: 50 },
    },
    E: {
      id: 'bog',
      targetType: 'point',
      range: 400,
      cooldown: 1,
      zone: {
        type: 'poison',
        area: circle(80),
        delay: 0.2,
        duration: 1.7,
        interval: 0.5,
        damage: magic(6),
        whileInside: ['mire'],
      },
    },
    R: { id: 'imps', targetType: 'self', cooldown: 2, summon: { type: 'imp', count: 2, lifetime: 1.5 } },
    D: {
      id: 'ward',
      targetType: 'self',
      cooldown: 1.2,
      manaCost: 10,
      selfEffects: [{ type: 'block', duration: 1, count: 2 }],
      zone: {
        area: { type: 'cone', radius: 150, angle: 200 },
        follow: true,
        duration: 1,
        whileInside: [{ type: 'modifier', name: 'vigour', add: { health: 100, power: 10 }, takeBack: true }],
      },
    },
  },
  animations: {
    attack: clip('attack', 5, 0.08, [[3, 'projectile']]),
    abilities: {
      arc: cast('arc', 'projectile'),
      glaives: cast('glaives', 'projectile'),
      bog: cast('bog', 'damage'),
      imps: cast('imps', 'damage', { type: 'signal', name: 'summoned' }),
      ward: cast('ward', 'damage'),
    },
  },
};

const rules: Rule[] = [
  {
    DAMAGE({ sourceId, targetId, amount, cause }, world) {
      if (cause !== 'attack') return;
      world.heal(sourceId, { amount: amount / 4 });
      const hits = (world.recall<number>(targetId, 'hits') ?? 0) + 1;
      world.remember(targetId, 'hits', hits);
      if (hits % 4 === 0 && world.random() < 0.7)
        world.damage(sourceId, { amount: 11, type: 'true', sourceId: targetId });
    },
    DEATH({ entityId }, world) {
      const { position } = world.unit(entityId)!;
      world.addZone({
        sourceId: entityId,
        position,
        area: circle(50),
        once: true,
        duration: 2,
        type: 'trap',
        damage: magic(12),
      });
    },
  },
  {
    SIGNAL({ name, entityId, position }, world) {
      if (name === 'summoned') return world.after(0.25, 'echo', { entityId });
      const projectile = { type: 'ember', speed: 500, count: 4, spread: 360 };
      world.launch({
        sourceId: entityId,
        from: position,
        direction: { x: 1, y: 2 },
        range: 150,
        projectile,
        damage: magic(5),
      });
      world.emit({ echo: entityId });
    },
  },
];

export const SORCERY: Partial<WorldOptions> = { units: [...BRAWLERS, warlock, imp], rules };
export const WARLOCKS = [9, 10];

/** For a brawl that was made with `SORCERY`. */
export function withWarlocks(world: World) {
  for (const team of [0, 1])
    world.spawn('warlock', { team, position: { x: team ? 130 : -130, y: -40 }, revivable: true });
  return world;
}

const anyUnit = fc.integer({ min: 1, max: 10 });
const anyWarlock = fc.constantFrom(...WARLOCKS);
const position = fc.record({
  x: fc.integer({ min: -200, max: 200 }),
  y: fc.integer({ min: -120, max: 150 }),
});
const duration = fc.integer({ min: 5, max: 90 }).map((hundredths) => hundredths / 100);

const anySpell = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constant('order'),
      anyWarlock,
      fc.record({
        type: fc.constant('cast'),
        slot: fc.constantFrom('Q', 'Q', 'W', 'E', 'R', 'D'),
        targetId: anyUnit,
        position,
      }),
    ),
  },
  fc.tuple(
    fc.constant('order'),
    anyWarlock,
    fc.record({ type: fc.constant('attackMove'), position, leash: fc.constant(90) }),
  ),
  {
    weight: 3,
    arbitrary: fc.tuple(
      fc.constant('applyEffect'),
      anyUnit,
      fc.constantFrom('invulnerable', 'untargetable', 'block', 'disarm', 'taunt', 'fear'),
      fc.record({ duration, sourceId: anyUnit }),
    ),
  },
);

/** Calls, each at a tenth of a second up to `seconds`. */
export function spellScript(seconds: number) {
  return fc.array(fc.record({ tenth: fc.integer({ min: 0, max: seconds * 10 }), call: anySpell }), {
    minLength: 15,
    maxLength: 50,
  });
}
