import { shootingRange } from './range.js';
import { Texture, TextureSource } from 'pixi.js';
import { expect, test } from 'vitest';
import { EffectLibrary } from 'hitframe/pixi';

const picture = () => new Texture({ source: new TextureSource({ width: 8, height: 8 }) });

test('a type based on another works at once, with its own trail, impact and sound, in its own library only', () => {
  const { system, shoot, flyAll, landed, sounds } = shootingRange();
  void system.library.registerTrail({ id: 'mist', basedOn: 'frost_trail', spacing: 29, duration: 5000 });
  void system.library.registerImpact({ effectId: 'thud', textures: [picture()], soundId: 'my_thud' });
  void system.library.registerProjectile({
    id: 'ice_arrow',
    basedOn: 'arrow',
    trailEffect: 'mist',
    impactEffect: 'thud',
  });
  shoot({ projectileType: 'ice_arrow', spawnPosition: { x: -1, y: 0 } });
  flyAll();
  expect(landed).toMatchObject([{ projectileType: 'ice_arrow', flightTime: expect.closeTo(291 / 384) }]);
  expect([system.trails.activeCount, sounds]).toEqual([10, ['my_thud']]);
  expect(() => shootingRange().shoot({ projectileType: 'ice_arrow' })).toThrow(/unknown/);
});

test('a new type flies at 5 hexes a second, and registering a known id changes only what it gives', async () => {
  const { system, shoot, flyAll, landed, sounds } = shootingRange();
  await system.library.registerProjectile({ id: 'pebble', textures: [picture()] });
  await system.library.registerProjectile({ id: 'arrow', defaultVelocity: 10 });
  for (const projectileType of ['pebble', 'arrow']) shoot({ projectileType });
  flyAll();
  expect(landed.map(({ flightTime }) => Math.round(290 / flightTime))).toEqual([640, 320]);
  expect(sounds).toEqual(['hit_spark']);
});

test.each<[object, RegExp]>([
  [{ basedOn: undefined }, /mine has no art/],
  [{ basedOn: 'arow' }, /unknown projectile type "arow"; did you mean "arrow"/],
  [{ trailEffect: 'smoke' }, /unknown trail "smoke".* fire_trail/],
  [{ impactEffect: 'boom' }, /unknown impact or vfx "boom".* hit_spark/],
  [{ size: -1 }, /mine.size must be a finite number above 0, but is -1/],
  [{ shake: { amplitude: 5 } }, /mine.shake.duration .* undefined/],
  [{ speed: 3 }, /mine has no field "speed".* defaultVelocity/],
  [{ frameCount: 3 }, /mine.frameCount is 3, but its art has 1/],
  [{ textures: [] }, /mine: textures is empty/],
  [{ textures: [picture(), picture()] }, /must come from one image/],
])('faulty registration %# is refused by name, and registers nothing', async (fields, message) => {
  const library = new EffectLibrary();
  await expect(library.registerProjectile({ id: 'mine', basedOn: 'arrow', ...fields })).rejects.toThrow(
    message,
  );
  expect(() => library.projectiles.get('mine')).toThrow(/unknown/);
});

test.each<[object, RegExp]>([
  [{ basedOn: 'frie' }, /unknown zone type "frie"; did you mean "fire"/],
  [{ color: 'red' }, /mine.color must be a colour .* "red"/],
  [{ pattern: 'dots' }, /mine.pattern must be none, .* "dots"/],
  [{ particle: 'smoke' }, /unknown trail "smoke"/],
  [{ falling: 'anvil' }, /unknown projectile type "anvil"/],
  [{ colour: 0 }, /mine has no field "colour"/],
])('faulty zone look %# is refused by name, and registers nothing', async (fields, message) => {
  const library = new EffectLibrary();
  await expect(library.registerZone({ id: 'mine', ...fields })).rejects.toThrow(message);
  expect(() => library.zone('mine')).toThrow(/unknown/);
});
