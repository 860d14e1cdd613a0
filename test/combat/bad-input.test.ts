import { defineUnit, DefinitionError, World } from 'hitframe';
import { expect, test } from 'vitest';
import { brawl } from './brawl.js';
import { archer, clip, dummy, kael, mage } from './cast.js';

const withAttack = (attack: object) => ({
  ...kael,
  animations: { attack: { ...kael.animations.attack, ...attack } },
});
const withAbility = (ability: object, triggers: [number, any][] = []) => ({
  ...mage({}),
  abilities: { Q: { id: 'spell', targetType: 'unit', ...ability } },
  animations: { abilities: { spell: clip('spell', 6, 0.1, triggers) } },
});

test('a sound definition is returned as it is, and survives JSON', () => {
  const definition = { ...archer, data: { gold: 20 } };
  expect(defineUnit(definition)).toBe(definition);
  expect(defineUnit(JSON.parse(JSON.stringify(definition)))).toEqual(definition);
});

test.each<[string, unknown]>([
  [
    'kael.animations.attack.keyframes[0].frame: keyframe at frame 8, but the clip has 6 frames (0 to 5)',
    withAttack({ keyframes: [{ frame: 8, trigger: { type: 'damage' } }] }),
  ],
  [
    'kael.collision.radius: must be positive, but is -3',
    { ...kael, collision: { type: 'circle', radius: -3 } },
  ],
  [
    'kael.hurtShape.width: must be a finite number, but is Infinity',
    { ...kael, hurtShape: { type: 'rectangle', width: Infinity, height: 1 } },
  ],
  [
    'kael.animations.attack.baseFrameDuration: must be a finite number, but is NaN',
    withAttack({ baseFrameDuration: NaN }),
  ],
  [
    'kael.animations.attack.frameDurations[1]: must be positive, but is 0',
    withAttack({ frameDurations: [1, 0, 1, 1, 1, 1] }),
  ],
  [
    'kael.animations.attack.frameDurations: has 2 values, but the clip has 6 frames',
    withAttack({ frameDurations: [1, 1] }),
  ],
  [
    "kael.collision.height: a capsule's height of 15 is less than its diameter of 20",
    { ...kael, collision: { type: 'capsule', radius: 10, height: 15 } },
  ],
  ['kael.animations.attack.loop: is true, but an attack clip must not loop', withAttack({ loop: true })],
  ['kael.animations.attack.keyframes: the clip "attack" never hits', withAttack({ keyframes: [] })],
  [
    'archer.animations.attack.keyframes[0].trigger: projectile keyframe at frame 8, but there is no attackProjectile',
    { ...archer, attackProjectile: undefined },
  ],
  ['but there is no abilities.Q.projectile', withAbility({}, [[1, 'projectile']])],
  [
    'mage.animations.abilities.spell: no ability has the id "spell"; did you mean "spel"?',
    withAbility({ id: 'spel' }),
  ],
  [
    'keyframes[0].trigger.effectId: unknown effect "unstopable"; did you mean "unstoppable"?',
    withAbility({}, [[1, { type: 'effect', effectId: 'unstopable' }]]),
  ],
  ['mage.abilities.Q.effects[0]: "stun" needs a duration', withAbility({ effects: ['stun'] })],
  [
    'mage.abilities.Q.effects[0].type: must be one of "stun"',
    withAbility({ effects: [{ type: 'charm', duration: 1 }] }),
  ],
  ['mage.abilities.Q.cooldown[1]: must be at least 0, but is -5', withAbility({ cooldown: [6, -5] })],
  ['mage.abilities.Q.dash: runs from frame 4 to 9', withAbility({ dash: { fromFrame: 4, toFrame: 9 } })],
  [
    'mage.abilities.Q.range: is missing',
    withAbility({ targetType: 'direction', projectile: { type: 'arrow' } }),
  ],
  ['is active up to frame 7', withAbility({}, [[4, { type: 'damage', activeFrames: 4 }]])],
  [
    'works only in an attack or ability clip',
    { ...kael, animations: { walk: clip('walk', 2, 1, [[0, 'damage']]) } },
  ],
  [
    'kael.baseStats.atackSpeed: unknown field, set to 2; did you mean "attackSpeed"?',
    { ...kael, baseStats: { health: 1, atackSpeed: 2 } },
  ],
  ["a game's own fields go under `data`", { ...kael, bounty: 300 }],
  ['kael.data: must survive JSON.stringify', { ...kael, data: 1n }],
  ['(no id): must be an object, but is null', null],
])('defineUnit and World say: %s', (message, definition) => {
  expect(() => defineUnit(definition as any)).toThrow(message);
  expect(() => new World({ units: [definition as any] })).toThrow(message.replace('(no id)', 'units[0]'));
});

test('every fault is listed at once, with its unit, path and value', () => {
  const faulty = {
    ...withAttack({ loop: true, totalFrames: 2 }),
    mas: 3,
    collision: { type: 'circle', radius: 0 },
  };
  let error: any;
  try {
    new World({ units: [faulty as any, dummy, dummy], tickRate: 5 });
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(DefinitionError);
  expect(error.faults.map(({ unit, path, value }: any) => [unit, path, value])).toEqual([
    ['world', 'tickRate', 5],
    ['kael', 'collision.radius', 0],
    ['kael', 'mas', 3],
    ['kael', 'animations.attack.keyframes[1].frame', 3],
    ['kael', 'animations.attack.keyframes[2].frame', 3],
    ['kael', 'animations.attack.loop', true],
    ['dummy', 'id', 'dummy'],
  ]);
});

test('whatever any one field holds, the only error is a DefinitionError', () => {
  const sound = JSON.parse(JSON.stringify(brawl().unit(1)!.definition));
  const visit = (owner: any) => {
    for (const [key, value] of Object.entries(owner)) {
      for (const junk of [null, undefined, 'x', -1, true, [], [null], {}]) {
        owner[key] = junk;
        try {
          new World({ units: [sound] });
        } catch (error) {
          if (!(error instanceof DefinitionError))
            throw new Error(`${key} = ${JSON.stringify(junk)}`, { cause: error });
        }
      }
      owner[key] = value;
      if (typeof value === 'object') visit(value);
    }
  };
  expect(() => visit(sound)).not.toThrow();
});

test.each([9, 241, 59.5, NaN])('a tick rate of %d is refused', (tickRate) => {
  expect(() => new World({ units: [], tickRate })).toThrow(
    new RegExp(`world.tickRate: .* but is ${tickRate}`),
  );
});

test('two units may share a named effect, but not give one name two meanings', () => {
  const burning = (id: string, amount: number) => ({
    ...dummy,
    id,
    effects: { burn: [{ type: 'damageOverTime' as const, duration: 1, amount }] },
  });
  expect(() => new World({ units: [burning('a', 1), burning('b', 1)] })).not.toThrow();
  expect(() => new World({ units: [burning('a', 1), burning('b', 2)] })).toThrow(
    'b.effects.burn: a defines another',
  );
});

const position = { x: 0, y: 0 };

test.each<[string, (world: World) => unknown]>([
  [
    'unknown unit type "archr"; did you mean "archer"?',
    (world) => world.spawn('archr', { team: 0, position }),
  ],
  [
    'position must have a finite x and y within ±1e+12, but is {"x":"NaN","y":0}',
    (world) => world.spawn('hero', { team: 0, position: { x: NaN, y: 0 } }),
  ],
  ['team must be a whole number, but is undefined', (world) => world.spawn('hero', { position } as any)],
  [
    'unknown spawn option "levl"; did you mean "level"?',
    (world) => world.spawn('hero', { team: 0, position, levl: 2 } as any),
  ],
  ['unknown slot of hero "X"', (world) => world.spawn('hero', { team: 0, position, ranks: { X: 1 } })],
  [
    'order.position must have a finite x and y',
    (world) => world.order(1, { type: 'move', position: { x: 0, y: Infinity } }),
  ],
  ['NaN', (world) => world.order(1, { type: 'cast', slot: 'Q', position: { x: NaN, y: 0 } })],
  ['unknown order type "atack"; did you mean "attack"?', (world) => world.order(1, { type: 'atack' } as any)],
  ['unknown effect "stunn"; did you mean "stun"?', (world) => world.applyEffect(1, 'stunn', { duration: 1 })],
  [
    'effect stun: duration must be positive, but is -1',
    (world) => world.applyEffect(1, 'stun', { duration: -1 }),
  ],
  [
    'multiply.speed unknown field',
    (world) => world.applyEffect(1, 'modifier', { duration: 1, multiply: { speed: 2 } as any }),
  ],
  [
    'amount must be a finite number of at least 0, but is NaN',
    (world) => world.damage(1, { amount: NaN, type: 'true' }),
  ],
  ['NaN', (world) => world.teleport(1, { x: NaN, y: 0 })],
  ['level must be a whole number of at least 1, but is 0', (world) => world.setLevel(1, 0)],
  ['no unit has ever had the id 99', (world) => world.applyEffect(99, 'stun', { duration: 1 })],
])('a bad call throws and changes nothing: %s', (message, call) => {
  const world = brawl();
  world.step();
  const before = world.hash();
  expect(() => call(world)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test('a world keeps its own copy of definitions and orders', () => {
  const definition = structuredClone(dummy);
  const world = new World({ units: [definition] });
  definition.baseStats.movementSpeed = 1;
  const destination = { x: 200, y: 0 };
  world.order(world.spawn('dummy', { team: 0, position }), { type: 'move', position: destination });
  destination.x = NaN;
  for (let tick = 0; tick < 61; tick++) world.step();
  expect(world.unit(1)!.position.x).toBeCloseTo(200, 6);
});
