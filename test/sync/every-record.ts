import { World } from 'hitframe';
import { Host, type Replay } from 'hitframe/sync';
import { brawl, BRAWLERS } from '../combat/brawl.js';
import { circle, clip, mage } from '../combat/cast.js';
import { cast as castOf, rogue, steer } from '../combat/hero.js';
import { SORCERY, withWarlocks } from '../combat/sorcery.js';
import { Doors, walledBrawl } from './doors.js';

// The fights behind the fixtures, and how their views are taken down.

const bomber = {
  ...mage({
    targetType: 'point',
    manaCost: 60,
    damage: { type: 'magic', amount: 33.3 },
    area: circle(70),
    projectile: { type: 'fireball', speed: 500 },
    effects: [{ type: 'silence', duration: 0.4, name: 'hush ☾' }],
  }),
  id: 'bomber',
  growthStats: { health: 50, armor: 3, attackDamage: 1.5 },
};
const slinger = {
  id: 'slinger',
  collision: circle(9),
  baseStats: { health: 300, attackDamage: 9, attackRange: 600, attackSpeed: 2, movementSpeed: 250 },
  animations: {
    attack: {
      ...clip('attack', 4, 0.05, [[2, { type: 'projectile', projectileType: 'stone' }]]),
      frameDurations: [0.03, 0.11, 0.05, 0.07],
      launchPoint: { x: 12, y: -20 },
    },
  },
};

/**
 * Twelve seconds that hold every event, effect, stat and reason. With `late`, the host takes over a fight that is
 * under way, at odd rates, and never closes its recording.
 */
export function recordEverything(late: boolean) {
  const world = new World({
    units: [...BRAWLERS, bomber, slinger],
    tickRate: late ? 20 : 60,
    rangeBuffer: 30,
  });
  const spawn = (type: string, team: number, x: number, y: number) =>
    world.spawn(type, { team, position: { x, y }, revivable: type === 'hero' });
  const cast = (id: number, slot: string, x = 0, y = 0) =>
    world.order(id, { type: 'cast', slot, targetId: 2, position: { x, y } });
  const attack = (id: number, targetId: number) => world.order(id, { type: 'attack', targetId });
  const effect = (id: number, type: string, fields = {}) =>
    world.applyEffect(id, type, { duration: 0.6, ...fields });
  for (const [index, type] of ['hero', 'hero', 'duelist', 'archer', 'bomber', 'slinger', 'tower'].entries())
    spawn(type, index === 1 || index === 3 ? 1 : 0, index % 2 ? 60 : -60, index * 45 - 45);

  const everyStat = Object.fromEntries(
    Object.keys(world.unit(1)!.stats)
      .slice(0, 12)
      .map((name, index) => [name, (index + 1) / 64]),
  );
  const cues: Record<number, () => unknown> = {
    0: () => [
      attack(6, 2),
      attack(4, 3),
      attack(3, 4),
      cast(1, 'W', 200, 90),
      effect(3, 'shield', { amount: 70, duration: Infinity }),
    ],
    6: () => [
      spawn('archer', 1, 300, -200),
      effect(2, 'modifier', { add: everyStat, duration: 10.5 }),
      cast(1, 'W'),
    ],
    10: () => [cast(5, 'Q', 60, 0), cast(5, 'X'), attack(1, 99), attack(99, 1)],
    12: () => [cast(1, 'Q', 60, 0), world.order(7, { type: 'hold' })],
    18: () => [cast(5, 'Q'), effect(1, 'silence'), cast(1, 'D'), effect(4, 'root', { sourceId: 3 })],
    26: () => [cast(1, 'R'), effect(3, 'healOverTime', { amount: 4, interval: 0.2 })],
    38: () => [attack(2, 1), world.setLevel(5, 4), world.setRank(1, 'Q', 3)],
    39: () => world.order(2, { type: 'move', position: { x: 200, y: -100 } }),
    46: () => cast(1, 'E', 190, -90),
    54: () => attack(1, 2),
    55: () => world.teleport(2, { x: -300, y: -100 }),
    60: () => [attack(8, 6), world.heal(1, { amount: 30, mana: 20 })],
    62: () => effect(8, 'stun'),
    64: () => cast(1, 'W', -300, -100),
    70: () => world.damage(2, { amount: 1e4, type: 'true', sourceId: 1 }),
    74: () => [world.revive(2, { x: 0, y: -150 }), attack(6, 8), attack(2, 1), cast(1, 'D')],
    84: () => world.remove(8),
    86: () => effect(2, 'knockback', { distance: 90, sourceId: 1 }),
    94: () => [cast(1, 'R'), attack(6, 2)],
    97: () => world.damage(1, { amount: 1e4, type: 'magic' }),
    104: () => [spawn('duelist', 7, 1e7, 0.125), world.setCooldown(2, 'Q', 3)],
  };

  const chunks: Uint8Array[] = [];
  let host: Host | undefined;
  let recording: { close(): void } | undefined;
  for (let tenth = 0; tenth < 120; tenth++) {
    cues[tenth]?.();
    if (tenth === (late ? 6 : 0)) {
      host = new Host(world, { sendRate: late ? 7 : 30 });
      recording = host.record((bytes) => chunks.push(bytes));
    }
    if (tenth % 15 === 0) host?.setState({ turn: tenth, note: tenth % 30 ? undefined : 'naïve "⚔️"' });
    if (tenth % 25 === 0) host?.emit({ tenth });
    for (let tick = 0; tick < world.tickRate / 10; tick++) (host ?? world).step();
  }
  if (!late) recording!.close();
  return new Uint8Array(Buffer.concat(chunks));
}

/** Each cue is given at its tenth of a second. */
function recordCues(host: Host, cues: Record<number, () => unknown>) {
  const chunks: Uint8Array[] = [];
  const recording = host.record((bytes) => chunks.push(bytes));
  for (let tenth = 0; tenth < 120; tenth++) {
    cues[tenth]?.();
    for (let tick = 0; tick < host.world.tickRate / 10; tick++) host.step();
  }
  recording.close();
  return new Uint8Array(Buffer.concat(chunks));
}

/** Twelve seconds on a map of every shape, with doors, routes, and orders and shots that walls end. */
export function recordDoors() {
  const world = walledBrawl(20);
  for (let id = 3; id <= 8; id++) world.remove(id);
  const doors = new Doors(world);
  const move = (x: number, y: number) => world.order(1, { type: 'move', position: { x, y } });
  const throwAt = (x: number, y: number) => world.order(1, { type: 'cast', slot: 'W', position: { x, y } });
  const cues: Record<number, () => unknown> = {
    0: () => [world.teleport(2, { x: 400, y: 300 }), world.teleport(1, { x: -300, y: 0 }), throwAt(0, 0)],
    3: () => doors.swing(1),
    10: () => throwAt(0, 0),
    13: () => doors.swing(1),
    20: () => [doors.swing(1), move(100, -100)],
    50: () => [world.removeObstacle(2), move(300, 150)],
    95: () => [doors.swing(2), move(-300, 0)],
    108: () => doors.swing(1),
  };

  return recordCues(new Host(world, { sendRate: 10, routes: true }), cues);
}

/** Twelve seconds of zones, summons, shots that turn, charges, stacks and custom stats. */
export function recordSorcery() {
  const world = withWarlocks(brawl(20, 1, SORCERY));
  for (let id = 4; id <= 8; id++) world.remove(id);
  const cast = (slot: string) =>
    world.order(9, { type: 'cast', slot, targetId: 2, position: { x: 60, y: 0 } });
  const effect = (id: number, type: string) => world.applyEffect(id, type, { duration: 0.4, sourceId: 9 });
  const cues: Record<number, () => unknown> = {
    0: () => [world.order(3, { type: 'stop' }), cast('Q')],
    3: () => cast('W'),
    8: () => [cast('R'), world.setLevel(9, 3)],
    30: () => ['invulnerable', 'block', 'disarm', 'taunt', 'fear'].map((type) => effect(10, type)),
    40: () => [effect(2, 'block'), cast('Q')],
    50: () => world.order(9, { type: 'attack', targetId: 10 }),
    54: () => effect(10, 'untargetable'),
    90: () => cast('Q'),
    93: () => cast('E'),
    96: () => cast('D'),
  };

  return recordCues(new Host(world, { sendRate: 10 }), cues);
}

/** Twelve seconds of steering, follow-ups, charges, hit-stops, and a slow of attacks that ends in mid-swing. */
export function recordAction() {
  const world = new World({ units: [rogue], tickRate: 20 });
  for (const team of [0, 1]) world.spawn('rogue', { team, position: { x: team * 50, y: 0 } });
  const order = (given: any) => () => world.order(1, given);
  const cues: Record<number, () => unknown> = {
    0: order(castOf('Q')),
    1: order(castOf('Q')),
    4: order(castOf('Q')),
    10: order(steer(0, 0, { x: 0, y: 1 })),
    12: order(castOf('W')),
    18: order({ type: 'release', slot: 'W', position: { x: 50, y: 0 } }),
    30: () => [
      world.applyEffect(2, 'modifier', { duration: 0.5, multiply: { attackSpeed: 0.1 } }),
      world.order(2, { type: 'attack', targetId: 1 }),
    ],
    50: order(steer(-1, 0)),
    55: order(castOf('E')),
    94: order(castOf('W')),
  };

  return recordCues(new Host(world, { sendRate: 10 }), cues);
}

/** Twelve seconds under fog, in which units, shots and zones come into sight and leave it. */
export function recordFog() {
  const brush = {
    position: { x: 0, y: 0 },
    collision: { type: 'rectangle', width: 60, height: 200 },
    blocks: ['sight'],
  } as const;
  const world = withWarlocks(brawl(20, 1, { ...SORCERY, fog: true, obstacles: [brush] }));
  for (let id = 3; id <= 8; id++) world.remove(id);
  const cast = (id: number, slot: string, x: number) =>
    world.order(id, { type: 'cast', slot, position: { x, y: -40 } });
  const cues: Record<number, () => unknown> = {
    0: () => cast(9, 'W', 130),
    20: () => cast(10, 'E', -130),
    30: () => world.order(1, { type: 'move', position: { x: 100, y: 200 } }),
    50: () => world.applyEffect(1, 'invisible', { duration: 2 }),
    60: () => world.applyEffect(1, 'revealed', { duration: 0.5, sourceId: 2 }),
    95: () => [cast(9, 'D', 0), world.emit('psst', { team: 1 })],
  };

  const host = new Host(world, { sendRate: 10 });
  for (const tenth of [10, 55, 100]) cues[tenth] = () => host.setState({ gold: tenth }, { team: 0 });
  return recordCues(host, cues);
}

/** All that a replay shows, from end to end and then after seeks, as JSON would hold it. */
export function takeDown(replay: Replay) {
  const { start, end, tickRate, truncated, definitions } = replay;
  const times = Array.from({ length: Math.ceil((end - start) * 13) + 1 }, (_, step) => start + step / 13);
  const views = [...times, 10.9, 11, 11.1, 3, 3.1, 9.99, 10.2, 10.7].map((time) => replay.sample(time));
  return JSON.parse(
    JSON.stringify({ start, end, tickRate, truncated, definitions, views }, (key, value) =>
      key === 'definition' ? value.id : value === Infinity ? 'Infinity' : value,
    ),
  );
}
