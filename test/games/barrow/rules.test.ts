import { readdir, readFile } from 'node:fs/promises';
import { connectLocally } from 'hitframe/client';
import { memoryFiles, readMap } from 'hitframe/maps';
import { checkUnit, loadSheet } from 'hitframe/sheets';
import { expect, test } from 'vitest';
import { BLOWS, describeFoes, whyIdle } from '../../../games/barrow/client/words.js';
import { roomsOf } from '../../../games/barrow/rules/dungeon.js';
import { FOES } from '../../../games/barrow/rules/foes.js';
import { contains, plus } from '../../../games/barrow/rules/geometry.js';
import { HERO } from '../../../games/barrow/rules/hero.js';
import barrow from '../../../games/barrow/server/index.js';
import { HALL, idleRun, ROOMS, startRun } from './run.js';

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

test('a hero who does nothing loses, is told why, and only then can begin again', () => {
  const { match, world, clients, rematches, play } = idleRun({ options: { mode: 'wind-up' } });
  const [{ id, player }] = clients;
  match.command(player, { type: 'again', from: 'start' });
  expect(match.inLobby).toBe(true);
  world.teleport(id, HALL);
  const { result, seats = [] } = play(60);
  expect(result).toMatchObject({ won: false, tallies: [{ unitId: id, dealt: 0, taken: 150 }] });
  const { view } = clients[0];
  expect(whyIdle({ view, seats, seat: seats[0] })).toBe("You fell to a ghoul's claw");
  expect(describeFoes(view.units.filter(({ team }) => team === 1))).toMatch(/^\d ghouls$/);
  expect([match.inLobby, rematches]).toEqual([false, []]);
  match.command(player, { type: 'again', from: 'start' });
  match.step();
  expect(rematches).toEqual([{ mode: 'wind-up' }]);
});

test("every foe's blow has words for the hero that it fells", () => {
  const blows = FOES.flatMap(({ abilities = {} }) => Object.values(abilities)).filter(
    ({ summon }) => !summon,
  );
  expect(Object.keys(BLOWS).toSorted()).toEqual(blows.map(({ id }) => id).toSorted());

  const { world, clients, play } = idleRun();
  const king = world.spawn('king', { team: 1, position: HALL });
  for (const slot of ['blight', 'summon', 'strike']) world.setCooldown(king, slot, 99);
  world.damage(clients[0].id, { amount: 149, type: 'true' });
  expect(play(15).seats?.[0].fellTo).toBe('doom');
});

test('a hero who falls just after the king has still won', () => {
  const { world, clients, play } = idleRun({ options: { room: 4 } });
  const [{ id }] = clients;
  const slay = (unitId: number) => world.damage(unitId, { amount: 9999, type: 'true' });
  world.teleport(id, ROOMS[4].waves[0][0].position);
  for (let wave = 1; wave <= ROOMS[4].waves.length; wave++) {
    expect(play(1.6).wave).toBe(wave);
    for (const foe of world.units()) if (foe.team === 1 && foe.alive) slay(foe.id);
  }
  slay(id);
  expect(play(1).result?.won).toBe(true);
});

test('another prediction mode leaves the fight as it stands, and the hero goes on in it', () => {
  let now = 0;
  const options = { room: 2, seconds: 75, mode: 'psychic' };
  const connection = connectLocally(barrow, { options, clock: () => now });
  const watch = (seconds: number) => {
    for (const end = now + seconds; now < end; now += 0.05) connection.sample();
    return connection.sample();
  };
  connection.command({ type: 'enter', key: 'a-secret-of-some-length' });
  const { unitId } = watch(0.2).state.seats![0];
  const { x, y, width, height } = ROOMS[2].bounds;
  connection.order(unitId, { type: 'move', position: { x: x + width / 8, y: y + height / 2 } });
  let before = watch(0);
  while (now < 30 && before.unit(unitId)!.health === 150) before = watch(0.1);
  expect(before.units.length).toBeGreaterThan(2);

  for (const command of [null, 7, 'mode', { type: 'mode' }, { type: 'enter', key: 7 }])
    connection.command(command);
  watch(0.1);
  expect(connection.replica.prediction).toBe('full');
  before = watch(0);
  connection.command({ type: 'mode', mode: 'movement' });
  const after = watch(0.1);
  expect(connection.replica.prediction).toBe('movement');
  expect(after.state).toEqual(before.state);
  expect(after.units.map(({ id }) => id)).toEqual(before.units.map(({ id }) => id));
  expect(after.unit(unitId)!.health).toBeLessThan(150);

  connection.order(unitId, { type: 'cast', slot: 'dodge' });
  expect(watch(0.15).unit(unitId)!.action?.slot).toBe('dodge');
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
