import type { EventOf, World, WorldEvent } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { CONTENTS } from '../../../games/cookbook/contents.js';
import { type Scene, stage } from '../../../games/cookbook/scene.js';

const sceneOf = (name: string): Scene => CONTENTS.find((entry) => entry.name === name)!;
const ms = (seconds: number) => Math.round(seconds * 1000) / 1000;

class Performance {
  world: World;
  events: WorldEvent[] = [];

  constructor(
    private scene: Scene,
    tickRate?: number,
  ) {
    this.world = stage(scene, tickRate);
  }

  until(time = this.scene.seconds) {
    while (this.world.time < time - 1e-9) this.events.push(...this.world.step());
    return this;
  }

  all<Type extends WorldEvent['type']>(type: Type) {
    return this.events.filter((event) => event.type === type) as EventOf<Type>[];
  }

  times(type: WorldEvent['type']) {
    return this.all(type).map(({ time }) => ms(time));
  }

  /** Each as "amount to unit at time". */
  log(type: 'DAMAGE' | 'HEAL', to?: number) {
    return this.all(type)
      .filter(({ targetId }) => targetId === (to ?? targetId))
      .map(({ amount, targetId, time }) => `${amount} to ${targetId} at ${ms(time)}`);
  }

  unit(id: number) {
    return this.world.unit(id)!;
  }
}

const start = (name: string, change: Partial<Scene> = {}) => new Performance({ ...sceneOf(name), ...change });
const play = (name: string, change?: Partial<Scene>) => start(name, change).until();

describe('each recipe does what it says', () => {
  test('lifesteal heals for half of each attack, and for nothing else', () => {
    const show = start('lifesteal').until(2);
    show.world.damage(2, { type: 'magic', amount: 50, sourceId: 1 });
    expect(show.until(2.5).log('HEAL')).toEqual(['30 to 1 at 0.71', '30 to 1 at 1.71']);
  });

  test('thorns return half of an attack, and do not answer thorns', () => {
    const [golem, rogue] = sceneOf('thorns').actors;
    const show = start('thorns', { actors: [golem, { ...rogue, recipe: golem.recipe }] });
    expect(show.until(1).log('DAMAGE')).toEqual(['60 to 1 at 0.71', '30 to 2 at 0.71']);
  });

  test('execute spares a victim at 210 of 400, and kills it at 150', () => {
    const show = play('execute');
    expect(show.log('DAMAGE')).toEqual(['60 to 2 at 0.7', '60 to 2 at 2.2', '150 to 2 at 2.2']);
    expect(show.all('DEATH')).toMatchObject([{ entityId: 2, killerId: 1, time: 2.2 }]);
  });

  test('execute kills through a shield that took the blow', () => {
    const show = start('execute').until(1);
    show.world.damage(2, { type: 'true', amount: 60 });
    show.world.applyEffect(2, 'shield', { amount: 500, duration: 9 });
    expect(show.until().times('DEATH')).toEqual([2.2]);
  });

  test('cheat death saves from the first killing blow, turns the next aside, and does not save twice', () => {
    const show = play('cheat-death');
    expect(show.log('HEAL')).toEqual(['150 to 1 at 0.86']);
    expect(show.times('ATTACK_MISSED')).toEqual([1.86]);
    expect(show.times('DEATH')).toEqual([3.86]);
  });

  test('every third hit deals 80 more and stuns', () => {
    const show = start('every-third-hit').until(4);
    show.world.heal(2, { amount: 400 });
    const bashes = show
      .until(7)
      .log('DAMAGE')
      .filter((hit) => hit.startsWith('80'));
    expect(bashes).toEqual(['80 to 2 at 2.749', '80 to 2 at 5.749']);
    expect(show.times('EFFECT_APPLIED')).toEqual([2.749, 5.749]);
  });

  test('a kill readies the dagger, and a wound does not', () => {
    const show = start('reset-on-a-kill');
    expect(show.until(0.8).unit(1).abilities.Q.readyAt).toBe(8.5);
    expect(show.until().times('ABILITY_CAST')).toEqual([0.5, 1.75, 3]);
    expect(show.unit(1).abilities.Q.readyAt).toBe(11);
  });

  test('poison stacks to three and ticks every half second throughout', () => {
    const ticks = [10, 20, 20, 30, 30, 30, 30, 30].map(
      (amount, nth) => `${amount} to 2 at ${ms(1.387 + nth / 2)}`,
    );
    expect(play('stacking-poison').log('DAMAGE')).toEqual(ticks);
  });

  test('a spell shield cancels the first dart and its poison, and not the second', () => {
    const show = play('spell-shield');
    expect(show.times('BLOCKED')).toEqual([1.651]);
    expect(show.log('DAMAGE')[0]).toBe('10 to 1 at 3.401');
    expect(show.unit(1).health).toBe(360);
  });

  test('chain lightning strikes four of five, each once', () => {
    const hits = ['70 to 2 at 0.812', '70 to 3 at 0.919', '70 to 4 at 1.038', '70 to 5 at 1.138'];
    expect(play('chain-lightning').log('DAMAGE')).toEqual(hits);
  });

  test('a boomerang strikes both on the way out, turns at its range, and strikes both again', () => {
    const show = play('boomerang');
    expect(show.all('DAMAGE').map(({ targetId }) => targetId)).toEqual([2, 3, 3, 2]);
    expect(show.times('PROJECTILE_TURNED')).toEqual([ms(0.62 + 340 / 400)]);
    expect(show.all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'returned' }]);
    expect([show.unit(2).health, show.unit(3).health]).toEqual([40, 40]);
  });

  test('a fan looses five arrows at once, of which three find a mark', () => {
    const show = start('fan-of-arrows').until(2);
    expect(show.times('PROJECTILE_SPAWNED')).toEqual(Array(5).fill(0.78));
    expect(show.log('DAMAGE')).toEqual(['45 to 2 at 1.24', '45 to 4 at 1.24', '45 to 3 at 1.34']);
  });

  test('a hook drags its victim to the edge of the caster, who does not budge', () => {
    const show = play('hook');
    expect(show.log('DAMAGE')).toEqual(['50 to 2 at 1.26']);
    expect([show.unit(1).position.x, show.unit(2).position.x]).toEqual([
      -160,
      expect.closeTo(-160 + 20 + 11),
    ]);
  });

  test('blink moves on its frame, twice, and then has no charge', () => {
    const show = start('blink');
    expect(show.until(0.88).unit(1).position).toEqual({ x: 90, y: -40 });
    expect(start('blink').until(0.86).unit(1).position).toEqual({ x: -180, y: 40 });
    expect(show.until().unit(1)).toMatchObject({
      position: { x: 190, y: 80 },
      abilities: { Q: { charges: 0 } },
    });
  });

  test('swap exchanges two places on its frame', () => {
    const places = (time: number) =>
      start('swap-places')
        .until(time)
        .world.units()
        .map(({ position }) => position);
    expect(places(1)).toEqual([
      { x: -140, y: 30 },
      { x: 140, y: -10 },
    ]);
    expect(places(1.05)).toEqual(places(1).toReversed());
  });

  test('a trap springs once, as the walker touches it, and holds it for 1.5 s', () => {
    const show = start('trap');
    expect(show.until(3.9).log('DAMAGE')).toEqual(['80 to 2 at 2.417']);
    expect(show.unit(2).position.x).toBeCloseTo(36 + 14);
    expect(show.until().all('ZONE_ENDED')).toMatchObject([{ reason: 'sprung' }]);
    expect(show.times('EFFECT_ENDED')).toEqual([3.917]);
  });

  test('a meteor lands 1.5 s after its cast, on the one who stayed', () => {
    const show = play('delayed-meteor');
    expect(show.times('ZONE_ADDED')).toEqual([0.92]);
    expect(show.log('DAMAGE')).toEqual(['200 to 2 at 2.42']);
  });

  test('burning ground strikes seven times in 3 s, and one who leaves three times', () => {
    const show = play('burning-ground');
    expect(show.times('ZONE_STRUCK')).toEqual([1.182, 1.682, 2.182, 2.682, 3.182, 3.682, 4.182]);
    expect([show.unit(2).health, show.unit(3).health]).toEqual([400 - 7 * 15, 400 - 3 * 15]);
  });

  test('an aura passes from one ally to another as its bearer walks', () => {
    const show = start('aura');
    const armor = (time: number) =>
      show
        .until(time)
        .world.units()
        .map(({ stats }) => stats.armor);
    expect([armor(2), armor(4), armor(5), armor(7)]).toEqual([
      [30, 30, 0],
      [30, 0, 0],
      [30, 0, 30],
      [0, 0, 0],
    ]);
    expect([show.unit(2).health, show.unit(3).health]).toEqual([190, 190]);
  });

  test('a taunted archer shoots at the golem for 2.5 s, and then at the mage again', () => {
    const show = play('taunt');
    expect(show.all('DAMAGE').map(({ targetId }) => targetId)).toEqual([2, 2, 1, 1, 2, 2]);
    expect(show.log('DAMAGE', 1)).toEqual(['20 to 1 at 2.629', '20 to 1 at 3.629']);
  });

  test('three spiders belong to the caster, bite four times each, and die after 4 s', () => {
    const show = play('summon');
    expect(show.all('UNIT_SPAWNED').map(({ ownerId }) => ownerId)).toEqual([1, 1, 1]);
    expect(show.unit(2).health).toBe(400 - 3 * 4 * 15);
    expect(show.times('DEATH')).toEqual([4.78, 4.78, 4.78]);
  });

  test('a turret stays where it was built, kills two, and crumbles after 4 s', () => {
    const show = start('turret');
    expect(show.until(4.5).unit(4).position).toEqual({ x: -70, y: 50 });
    expect(
      show
        .until()
        .all('DEATH')
        .map(({ killerId }) => killerId),
    ).toEqual([4, 4, 0]);
    expect(show.times('DEATH')[2]).toBe(4.71);
  });

  test('a wall stands for 3 s, stops arrows and sends a walker round', () => {
    const show = play('wall');
    expect([show.times('OBSTACLE_ADDED'), show.times('OBSTACLE_REMOVED')]).toEqual([[0.85], [3.85]]);
    expect(show.log('DAMAGE')).toEqual(['45 to 1 at 5.138']);
    const straight = play('wall', { script: sceneOf('wall').script.slice(1) });
    expect(show.times('ORDER_ENDED')[0]).toBeGreaterThan(straight.times('ORDER_ENDED')[0] + 0.1);
  });

  test('the first attack on a marked enemy sets off a blast, and the second does not', () => {
    const blast = ['90 to 2 at 2.486', '90 to 3 at 2.486', '90 to 4 at 2.486'];
    expect(play('mark-then-detonate').log('DAMAGE').sort()).toEqual([
      '40 to 2 at 2.486',
      '40 to 2 at 3.486',
      ...blast,
    ]);
  });

  test('a toggle strikes until it is turned off, and then until the mana is gone, and cannot start without any', () => {
    const show = play('toggle');
    expect(show.times('DAMAGE')).toEqual([0.7, 1.2, 1.7, 3.2, 3.7, 4.2, 4.7]);
    expect(show.unit(1).mana).toBe(0);
    show.world.order(1, { type: 'cast', slot: 'Q' });
    expect(show.until(8).times('ZONE_ADDED')).toEqual([0.7, 3.2]);
  });
});

/** The scene with nobody sent anywhere. A trap is laid under its victim, and summons reach theirs from afar. */
function standingStill(name: string): Scene {
  const { actors, script, seconds } = sceneOf(name);
  const [hero, foe, ...others] = actors;
  const summoned = hero.recipe?.summoned;
  const farReaching = summoned && { ...summoned, baseStats: { ...summoned.baseStats, attackRange: 300 } };
  return {
    seconds,
    actors: [
      { ...hero, recipe: { ...hero.recipe, summoned: farReaching } },
      name === 'trap' ? { ...foe, position: { x: 10, y: 10 } } : foe,
      ...others,
    ],
    script: script.filter(([, , order]) => order.type !== 'move'),
  };
}

describe.each(CONTENTS)('$name', (scene) => {
  test('gives the same hash from a clone taken at any tick', () => {
    const world = stage(scene, 20);
    const clones: World[] = [];
    while (world.time < scene.seconds) {
      clones.push(world.clone());
      for (const each of [world, ...clones]) each.step();
    }
    expect(new Set(clones.map((clone) => clone.hash()))).toEqual(new Set([world.hash()]));
  });

  test('gives the same events at 20, 30, 60 and 128 ticks a second while units stand still', () => {
    const round = (_: string, value: unknown) => (typeof value === 'number' ? +value.toFixed(6) : value);
    const [first, ...others] = [20, 30, 60, 128].map((tickRate) =>
      new Performance(standingStill(scene.name), tickRate)
        .until(8)
        .events.map((event) => JSON.stringify(event, round)),
    );
    expect(first.length).toBeGreaterThan(3);
    for (const events of others) expect(events).toEqual(first);
  });
});
