import { readdir, readFile } from 'node:fs/promises';
import { memoryFiles, readMap } from 'hitframe/maps';
import { checkUnit, loadSheet } from 'hitframe/sheets';
import { expect, test } from 'vitest';
import { roomsOf } from '../../../games/barrow/rules/dungeon.js';
import { FOES } from '../../../games/barrow/rules/foes.js';
import { contains, plus } from '../../../games/barrow/rules/geometry.js';
import { HERO } from '../../../games/barrow/rules/hero.js';
import { ROOMS, startRun } from './run.js';

const HALL = { x: 560, y: 1008 };

/** Players who do nothing by themselves. */
function idleRun(settings: Parameters<typeof startRun>[0] = {}) {
  const run = startRun(settings);
  for (const client of run.clients) client.bot = undefined;
  run.play(0.5);
  return run;
}

test.each([1, 2])('%i of the bots, seeing only views, win at 150 ms', { timeout: 120_000 }, (players) => {
  const { play, clients } = startRun({ players });
  const { result } = play(420);
  expect(result?.won).toBe(true);
  expect(result?.seconds).toBeGreaterThan(120);

  const { events, id } = clients[0];
  const blows = events.filter((event) => event.type === 'DAMAGE').filter(({ sourceId }) => sourceId === id);
  expect(new Set(blows.map(({ abilityId }) => abilityId))).toEqual(
    new Set(['slash', 'backslash', 'cleave', 'bow']),
  );
  expect(blows.filter(({ predicted }) => predicted).length / blows.length).toBeGreaterThan(0.95);
  expect(events.filter(({ type }) => type === 'OBSTACLE_REMOVED')).toHaveLength(4);
  expect(events.some((event) => event.type === 'UNIT_SPAWNED' && event.ownerId)).toBe(true);
  expect(events.some((event) => event.type === 'ZONE_STRUCK' && event.zoneType === 'meteor')).toBe(true);
});

test.each(['ghoul', 'archer', 'brute', 'king'])(
  "the %s's blow hits one who stands, and misses one who dodges 0.3 s into the warning at 150 ms",
  (type) => {
    const healthAfter = (dodges: boolean) => {
      const { world, clients, play, now } = idleRun();
      const [{ id }] = clients;
      const client = clients[0];
      const { position } = world.unit(id)!;
      const foe = world.spawn(type, { team: 1, position: plus(position, { x: 38, y: 0 }) });
      for (const slot of Object.keys(world.unit(foe)!.abilities))
        world.setCooldown(foe, slot, slot === 'strike' ? 0.3 : 99);
      for (let tries = 0; tries < 120 && (client.view.unit(foe)?.action?.elapsed ?? 0) < 0.3; tries++)
        play(1 / 60);
      if (dodges) {
        client.replica.order(
          id,
          { type: 'cast', slot: 'dodge', position: plus(position, { x: -90, y: 44 }) },
          now(),
        );
      }
      play(0.9);
      return world.unit(id)!.health;
    };
    expect(healthAfter(false)).toBeLessThan(150);
    expect(healthAfter(true)).toBe(150);
  },
);

test('doors and pillars stop arrows, and the pit stops walkers alone', () => {
  const { world } = startRun();
  const blocked = (from: [number, number], to: [number, number]) =>
    (['walking', 'shots'] as const).filter((blocks) =>
      world.raycast({ x: from[0] * 32, y: from[1] * 32 }, { x: to[0] * 32, y: to[1] * 32 }, { blocks }),
    );
  expect(blocked([24, 31.5], [27, 31.5])).toEqual(['walking', 'shots']);
  expect(blocked([32, 28.5], [35, 28.5])).toEqual(['walking', 'shots']);
  expect(blocked([54, 31.5], [64, 31.5])).toEqual(['walking']);
});

test('a friend raises a fallen hero from nearby alone, with half its health', () => {
  const { world, clients, play, now } = idleRun({ players: 2 });
  const [friend, fallen] = clients;
  const raiseFrom = (x: number) => {
    world.teleport(friend.id, plus(world.unit(fallen.id)!.position, { x, y: 0 }));
    friend.replica.order(friend.id, { type: 'cast', slot: 'raise' }, now());
    play(1.5);
    return friend.view.unit(fallen.id)!.health;
  };
  world.damage(fallen.id, { amount: 999, type: 'true' });
  expect([raiseFrom(80), raiseFrom(40)]).toEqual([0, 75]);
});

test('a hero who does nothing loses, and only then can begin again', () => {
  const { match, world, clients, rematches, play } = idleRun({ options: { mode: 'wind-up' } });
  const [{ id, player }] = clients;
  match.command(player, { type: 'again', from: 'start' });
  world.teleport(id, HALL);
  expect(play(60).result).toMatchObject({ won: false });
  expect(rematches).toEqual([]);
  match.command(player, { type: 'again', from: 'start' });
  expect(rematches).toEqual([{ mode: 'wind-up' }]);
});

test('another mode begins the same room again, and nonsense changes nothing', () => {
  const { match, world, clients, rematches } = idleRun({ options: { room: 2, mode: 'psychic' } });
  const [{ id, player, replica }] = clients;
  expect([replica.prediction, world.unit(id)!.position.x]).toEqual(['full', ROOMS[2].start.x]);
  for (const command of [
    null,
    7,
    'mode',
    { type: 'mode' },
    { type: 'mode', mode: 'full' },
    { type: 'mode', mode: 'movement' },
  ])
    match.command(player, command);
  expect(rematches).toEqual([{ mode: 'movement', room: 2, seconds: 0 }]);
});

test('there are four seats, one who is away is left in peace, and a seat that is left is free again', () => {
  const { match, world, clients, play } = idleRun({ players: 4, options: { mode: 'wind-up' } });
  const late = { id: 'late', name: 'Late', control: () => {} };
  expect(match.seat(late)).toBe(false);
  match.setAway(clients[0].player, true);
  for (const { id } of clients) world.teleport(id, HALL);
  play(8);
  expect(world.unit(clients[0].id)!.health).toBe(150);
  expect(clients.some(({ id }) => world.unit(id)!.health < 150)).toBe(true);
  match.leave(clients[1].player);
  expect(match.seat(late)).toBe(true);
  expect(play(0.5).seats?.map(({ colour }) => colour)).toEqual([0, 2, 3, 1]);
});

test('every foe of the level stands where a hero can walk to it', () => {
  const { world } = startRun({ options: { room: 4 } });
  for (const { start, bounds, waves } of ROOMS) {
    expect(contains(bounds, start)).toBe(false);
    for (const { position } of waves.flat())
      expect(world.route(start, position, { radius: 11 })?.at(-1)).toEqual(position);
  }
});

test('a level that names an unknown foe is refused in plain words', async () => {
  const objects = '<object id="1" type="room" width="9" height="9"/><object id="2" type="foe" name="goul"/>';
  const tmx = `<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32"><objectgroup>${objects}</objectgroup></map>`;
  const level = await readMap('own.tmx', memoryFiles({ 'own.tmx': tmx }));
  expect(() => roomsOf(level)).toThrow('own.tmx: object 2 is a foe named "goul"');
});

test.each([HERO, ...FOES])("$id agrees with its sheet, but for the pace of a foe's blow", async (unit) => {
  const assets = new URL('../../../games/barrow/assets/', import.meta.url);
  const sheet = await loadSheet(unit.sprite!.sheet, (path) => readFile(new URL(path, assets)));
  const sounds = (await readdir(new URL('sounds', assets))).map((name) => name.replace('.wav', ''));
  const errors = checkUnit(unit, { sheet, known: { sounds } }).filter(({ severity }) => severity === 'error');
  const blow = unit.abilities!.strike?.id;
  expect(errors.map(({ path }) => path)).toEqual(
    blow ? [`animations.abilities.${blow}.baseFrameDuration`] : [],
  );
});
