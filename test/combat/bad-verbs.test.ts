import { World } from 'hitframe';
import { expect, test } from 'vitest';
import { brawl } from './brawl.js';
import { circle, clip, dummy, mage } from './cast.js';
import { SORCERY, withWarlocks } from './sorcery.js';

// Bad input to rules, to their verbs, and to the fields of a definition that go with them.

const position = { x: 0, y: 0 };
const zone = (fields: object) => ['addZone', { position, area: circle(9), ...fields }];
const shot = (fields: object) => [
  'launch',
  { sourceId: 1, targetId: 2, projectile: { type: 'bolt' }, ...fields },
];
const flight = (fields: object) => shot({ projectile: { type: 'bolt', ...fields } });
const effect = (type: string, fields: object) => ['applyEffect', 1, type, { duration: 1, ...fields }];
const loop: any = {};
loop.self = loop;

test.each<[any[], string]>([
  [['addZone'], 'addZone: must be an object, but is missing'],
  [zone({ position: undefined }), 'position must have a finite x and y within ±1e+12, but is undefined'],
  [zone({ position: { x: NaN, y: 0 } }), 'addZone: position.x must be a finite number, but is NaN'],
  [zone({ position: { x: 1e300, y: 0 } }), 'but is {"x":1e+300,"y":0}'],
  [zone({ area: undefined }), 'addZone: area must be an object, but is missing'],
  [zone({ area: circle(-1) }), 'addZone: area.radius must be positive, but is -1'],
  [zone({ duraton: 1 }), 'duraton unknown field, set to 1; did you mean "duration"?'],
  [zone({ duration: -1 }), 'duration must be positive, but is -1'],
  [zone({ duration: NaN }), 'duration must be a finite number, but is NaN'],
  [zone({ duration: 1, delay: 2 }), 'delay is 2, but the zone ends after 1'],
  [zone({ interval: 0 }), 'interval must be at least 0.001, but is 0'],
  [zone({ interval: 1, once: true }), 'interval is 1, but the zone strikes `once`'],
  [zone({ follow: true }), 'follow must be a finite number, but is true'],
  [zone({ follow: 99 }), 'follow must be the id of a unit that there has been, but is 99'],
  [zone({ sourceId: 99 }), 'sourceId must be the id of a unit that there has been, but is 99'],
  [zone({ whileInside: ['mirre'] }), 'whileInside[0] unknown effect "mirre"; did you mean "mire"?'],
  [
    zone({ whileInside: [{ type: 'knockback', distance: 5 }] }),
    'whileInside[0] is a knock-back, which cannot last',
  ],
  [zone({ effects: [{ type: 'stun' }] }), 'effects[0].duration must be a finite number, but is missing'],
  [
    zone({ damage: { type: 'magic', amount: 1, scaling: { powr: 1 } } }),
    'damage.scaling.powr unknown field, set to 1; did you mean "power"?',
  ],
  [['removeZone', 7], 'no zone has ever had the id 7'],
  [['removeZone', '1'], 'the zone id must be a whole number of at least 0, but is "1"'],
  [['launch', null], 'launch: must be an object, but is null'],
  [shot({ projectile: undefined }), 'launch: projectile must be an object, but is missing'],
  [
    shot({ targetId: undefined, direction: { x: 1, y: 0 } }),
    'launch needs a targetId, or a direction and a range, but has {"direction":',
  ],
  [shot({ targetId: 99 }), 'targetId must be the id of a unit that there has been, but is 99'],
  [shot({ sourceId: undefined }), 'from must have a finite x and y'],
  [shot({ rank: 0 }), 'rank must be at least 1, but is 0'],
  [shot({ damage: 50 }), 'damage must be an object, but is 50'],
  [flight({ piercing: true }), 'piercing is true, but a shot at a unit hits that unit alone'],
  [flight({ count: 1e6 }), 'projectile.count must be at most 1000, but is 1000000'],
  [flight({ spread: 361 }), 'projectile.spread must be at most 360, but is 361'],
  [flight({ bounces: 3 }), 'projectile.bounces must be an object, but is 3'],
  [flight({ onTargetLost: 'contine' }), 'must be one of "end", "continue", but is "contine"'],
  [['spawn', 'imp', { ownerId: 99 }], 'ownerId must be the id of a unit that there has been, but is 99'],
  [['spawn', 'imp', { ownerId: 1, lifetime: 0 }], 'lifetime must be a finite number above 0, but is 0'],
  [['spawn', 'imp', { ownerID: 1 }], '"ownerID"; did you mean "ownerId"?'],
  [['spendMana', 1, -5], 'amount must be a finite number of at least 0, but is -5'],
  [['spendMana', 99, 5], 'no unit has ever had the id 99'],
  [['query', { position, collision: { type: 'banana' } }], 'unknown type of area "banana"; known: circle'],
  [
    ['query', { position, collision: { type: 'cone', radius: 5 } }],
    'angle, must be a finite number of at least 0, but is undefined',
  ],
  [
    ['query', { position, collision: circle(5), direction: 90 }],
    'direction must have a finite x and y within ±1e+12, but is 90',
  ],
  [['damage', 1, { amount: 1, type: 'true', sorceId: 2 }], '"sorceId"; did you mean "sourceId"?'],
  [['heal', 1, { amuont: 1 }], '"amuont"; did you mean "amount"?'],
  [['remember', 99, 'key', 1], 'a unit that there has been, but is 99'],
  [['remember', 1, 5, 1], 'key must be a string, but is 5'],
  [['remember', 1, 'key', { marked: new Set([1]) }], 'the value to remember must be JSON, but holds a Set'],
  [['remember', 1, 'key', [NaN]], 'the value to remember must be JSON, but holds NaN'],
  [['remember', 1, 'key', loop], "property 'self' closes the circle"],
  [['remember', 1, 'key', Symbol('mark')], 'must be JSON, but holds Symbol(mark)'],
  [['recall', 'key'], 'the unit id must be a whole number of at least 0, but is "key"'],
  [['recall', 1], 'key must be a string, but is undefined'],
  [['after', -1, 'boom'], 'seconds must be a finite number of at least 0, but is -1'],
  [['after', Infinity, 'boom'], 'seconds must be a finite number of at least 0, but is Infinity'],
  [['after', 1, () => {}], 'name must be a string, but is a function'],
  [['after', 1, 'boom', { entityID: 1 }], '"entityID"; did you mean "entityId"?'],
  [['after', 1, 'boom', 2], 'fields must be an object, but is 2'],
  [
    ['after', 1, 'boom', { targetId: 99 }],
    'targetId must be the id of a unit that there has been, but is 99',
  ],
  [['after', 1, 'boom', { data: () => {} }], 'data must be JSON, but holds a function'],
  [['emit', undefined], 'a game event must be JSON, but is undefined'],
  [['emit', {}, { team: 'red' }], 'team must be a whole number, but is "red"'],
  [
    ['order', 1, { type: 'attackMove', position, leash: -1 }],
    'order.leash must be a finite number of at least 0, but is -1',
  ],
  [effect('taunt', {}), 'the sourceId of a taunt must be the unit to attack, but is undefined'],
  [effect('block', { count: 0 }), 'count must be at least 1, but is 0'],
  [effect('block', { causes: ['abilty'] }), '"effect", "game", but is "abilty"'],
  [effect('shield', { amount: 1, absorbs: 'magic' }), 'absorbs must be a list, but is "magic"'],
  [effect('stun', { stacking: 2 }), 'stacking is 2, but only effects with a `name` meet each other'],
  [effect('stun', { name: 'daze', stacking: 'strongst' }), '"replace", "strongest", but is "strongst"'],
  [effect('modifier', { add: { powr: 1 } }), 'add.powr unknown field, set to 1; did you mean "power"?'],
])('a bad call is refused by name and changes nothing: %#', ([method, ...rest], message) => {
  const world = withWarlocks(brawl(60, 1, SORCERY));
  const before = world.hash();
  expect(() => (world as any)[method](...rest)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test('an event may be spread into damage, whatever else it holds', () => {
  const world = new World({ units: [dummy] });
  world.damage(world.spawn('dummy', { team: 0, position }), { amount: 5, type: 'true' });
  const [, event] = world.step();
  world.damage(1, { ...(event as any), type: 'true' });
  expect(world.unit(1)!.health).toBe(1e6 - 10);
});

test.each<[unknown, string]>([
  [[{ DAMGE() {} }], 'rules[0]: "DAMGE"; did you mean "DAMAGE"?'],
  [[{}, { damage() {} }], 'rules[1]: "damage"; did you mean "DAMAGE"?'],
  [
    [
      new (class {
        DEAHT() {}
      })(),
    ],
    'rules[0]: "DEAHT"; did you mean "DEATH"?',
  ],
  [[{ DAMAGE: 5 }], 'rules[0].DAMAGE must be a function, but is 5'],
  [[() => {}], 'rules[0] must be an object of handlers, but is a function'],
  [{ DAMAGE() {} }, 'world.rules: must be a list, but is {}'],
])('bad rules are refused: %#', (rules, message) => {
  expect(() => new World({ units: [], rules: rules as any })).toThrow(message);
});

const withAbility = (fields: object) => ({
  ...mage({}),
  abilities: { Q: { id: 'spell', targetType: 'point', ...fields } },
});

test.each<[object, string]>([
  [withAbility({ charges: 0 }), 'Q.charges: must be at least 1, but is 0'],
  [withAbility({ zone: {} }), 'Q.zone.area: is missing, and the ability has no `area`'],
  [withAbility({ zone: { area: circle(5), follow: 1 } }), 'Q.zone.follow: must be true or false, but is 1'],
  [
    withAbility({ summon: { type: 'dumy' } }),
    'Q.summon.type: no unit of this world has the id "dumy"; did you mean "dummy"?',
  ],
  [
    withAbility({ summon: { type: 'dummy', count: 1.5 } }),
    'Q.summon.count: must be a whole number, but is 1.5',
  ],
  [
    withAbility({ dash: { fromFrame: 0, toFrame: 2, follows: true } }),
    'Q.dash.follows: is true, but a "point" ability has no target to follow',
  ],
  [
    withAbility({ dash: { fromFrame: 0, toFrame: 2, reach: 5 } }),
    'Q.dash.reach: is 5, but counts only for a dash that `follows`',
  ],
  [
    withAbility({ projectile: { type: 'bolt', piercing: true, bounces: { count: 1, range: 5 } } }),
    'Q.projectile.bounces: cannot be combined with `piercing`',
  ],
  [
    withAbility({ heal: { amount: 1, scaling: { power: 1 } } }),
    'Q.heal.scaling.power: unknown field, set to 1',
  ],
  [{ ...mage({}), customStats: { armor: 1 } }, 'customStats.armor: "armor" is a built-in stat'],
  [{ ...mage({}), customStats: { power: '1' } }, 'customStats.power: must be a finite number, but is "1"'],
  [
    { ...mage({}), customStats: { power: 1 }, growthStats: { powr: 1 } },
    'growthStats.powr: unknown field, set to 1; did you mean "power"?',
  ],
  [
    { ...mage({}), animations: { idle: clip('idle', 2, 1, [[0, { type: 'signal', name: 'blink' }]]) } },
    'a signal keyframe works only in an attack or ability clip',
  ],
  [
    { ...mage({}), animations: { abilities: { spell: clip('spell', 2, 1, [[0, 'signal']]) } } },
    'trigger.name: must be a string, but is missing',
  ],
])('a bad definition is refused: %#', (unit, message) => {
  expect(() => new World({ units: [unit as any, dummy] })).toThrow(message);
});
