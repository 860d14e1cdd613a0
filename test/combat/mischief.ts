import type { Rule, RuleWorld, WorldEvent } from 'hitframe';
import { brawl } from './brawl.js';
import { circle } from './cast.js';
import { SORCERY, withWarlocks } from './sorcery.js';

// A rule that answers any event with any call, by the world's own chance.

const EVENT_TYPES = `BASIC_ATTACK ABILITY_CAST ACTION_CANCELLED ATTACK_MISSED BLOCKED DAMAGE HEAL PROJECTILE_SPAWNED
  PROJECTILE_TURNED PROJECTILE_ENDED ZONE_ADDED ZONE_STRUCK ZONE_ENTERED ZONE_LEFT ZONE_ENDED SIGNAL EFFECT_APPLIED
  EFFECT_ENDED DEATH ORDER_REFUSED ORDER_ENDED OBSTACLE_ADDED OBSTACLE_REMOVED UNIT_SPAWNED UNIT_REVIVED UNIT_REMOVED`;
const TIMED = [
  'stun',
  'root',
  'silence',
  'unstoppable',
  'invulnerable',
  'untargetable',
  'block',
  'disarm',
  'taunt',
  'fear',
];
const CALLS_A_SECOND = 60;

export function everyEvent(handler: (event: WorldEvent, world: RuleWorld) => unknown): Rule {
  return Object.fromEntries(EVENT_TYPES.split(/\s+/).map((type) => [type, handler]));
}

function callsAbout(event: any, world: RuleWorld): (() => unknown)[] {
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(world.random() * items.length)];
  const everyone = world.units().map(({ id }) => id);
  const concerned = [event.entityId, event.sourceId, event.targetId].filter((id) => world.unit(id));
  const [id, other] = [0, 1].map(() => pick([...concerned, pick(everyone)]));
  const position = { x: world.random() * 400 - 200, y: world.random() * 240 - 120 };
  const duration = pick([0.001, 0.1, 0.25, 0.6]);
  const damage = { type: 'magic', amount: pick([5, 60]) } as const;
  const flight = pick([
    {},
    { returns: true },
    { bounces: { count: 2, range: 300 } },
    { returns: true, onTargetLost: 'continue' },
  ] as const);
  const projectile = { type: 'ember', speed: pick([300, 3000]), ...flight };
  const area = pick([
    circle(70),
    { type: 'cone', radius: 150, angle: 80 },
    { type: 'line', length: 200, width: 9 },
  ] as const);
  const habit = pick([
    { once: true, damage },
    { interval: 0.2, damage },
    { whileInside: ['mire', 'venom'] },
    { whileInside: [{ type: pick(TIMED) as 'stun' }] },
  ]);
  const cast = () =>
    world.order(id, { type: 'cast', slot: pick(['Q', 'W', 'E', 'R', 'D']), targetId: other, position });
  return [
    cast,
    cast,
    () => world.order(id, { type: 'attack', targetId: other }),
    () => world.order(id, { type: pick(['move', 'attackMove'] as const), position, leash: 60 }),
    () => world.applyEffect(id, pick(TIMED), { duration, sourceId: other }),
    () => world.applyEffect(id, pick(['mire', 'venom', 'burn']), { duration, sourceId: other }),
    () => world.applyEffect(id, 'knockback', { duration, distance: pick([-200, 90]), sourceId: other }),
    () => world.removeEffect(id, pick([...TIMED, 'mire', 'knockback'])),
    () => world.damage(id, { amount: pick([9, 9, 1e4]), type: 'true', sourceId: other }),
    () => [
      world.damage(id, { amount: 1e4, type: 'true' }),
      world.teleport(other, position),
      world.heal(id, { amount: 2e4 }),
    ],
    () => world.heal(id, { amount: 300, mana: 100 }),
    () => world.revive(id),
    () => world.teleport(id, position),
    () => id > 10 && world.remove(id),
    () => world.spawn('imp', { ownerId: id, lifetime: duration * 2 }),
    () => world.launch({ sourceId: id, targetId: other, projectile, damage, effects: ['venom'] }),
    () => world.launch({ sourceId: id, direction: position, range: 200, projectile, damage, area }),
    () => world.addZone({ sourceId: id, position, direction: position, area, duration, ...habit }),
    () => world.addZone({ sourceId: id, follow: other, area, duration, ...habit }),
    () => world.removeZone(event.zoneId ?? 0),
    () => world.after(pick([0, duration]), 'echo', { entityId: id }),
    () => world.unit(id)!.abilities.Q && world.setCooldown(id, 'Q', 0),
    () =>
      event.type === 'OBSTACLE_ADDED'
        ? world.removeObstacle(event.obstacleId)
        : world.setLevel(id, pick([1, 5])),
    () =>
      world.random() < 0.3 &&
      world.addObstacle({ position, collision: circle(15), blocks: ['walking', 'shots'] }),
  ];
}

const mischief = everyEvent((event, world) => {
  const made = world.recall<number>(0, 'calls') ?? 0;
  if (made >= world.time * CALLS_A_SECOND || world.random() < 0.6) return;
  world.remember(0, 'calls', made + 1);
  const calls = callsAbout(event, world);
  if (world.units().length > 0) calls[Math.floor(world.random() * calls.length)]();
});

export function mischievousBrawl(tickRate: number, seed: number) {
  // Last, since the others count on finding the units of their events.
  return withWarlocks(brawl(tickRate, seed, { ...SORCERY, rules: [...SORCERY.rules!, mischief] }));
}

/** The hashes that such brawls end on, with no call from outside. */
export function mischievousHashes(seeds: readonly number[], clonesEveryTick = false) {
  return seeds.map((seed) => {
    let world = mischievousBrawl(30, seed);
    for (let tick = 0; tick < 240; tick++) (world = clonesEveryTick ? world.clone() : world).step();
    return world.hash();
  });
}
