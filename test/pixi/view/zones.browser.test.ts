import type { Area } from 'hitframe';
import { expect, test } from 'vitest';
import { useScene } from './page.js';

const inScene = useScene({});
const circle = { type: 'circle', radius: 60 } as const;

test.each<Area>([
  circle,
  { type: 'rectangle', width: 120, height: 50, offset: { x: 20, y: 5 } },
  { type: 'capsule', radius: 25, height: 130 },
  { type: 'cone', radius: 90, angle: 70 },
  { type: 'cone', radius: 70, angle: 250, offset: { x: 10, y: 0 } },
  { type: 'line', length: 90, width: 40, offset: { x: -20, y: 10 } },
])('a zone on a $type is drawn where the world finds units in it', async (area) => {
  const { inside, wrong } = await inScene(async ({ open, zone, define, hitframe }, area) => {
    const { draw, read } = await open();
    const shown = zone('plain', area);
    draw([], { zones: [shown] });
    const pixels = read(-100, -100, 200, 200);
    const world = new hitframe.World({ units: [define({ collision: { type: 'circle', radius: 0.01 } })] });
    const probes = Array.from({ length: 24 * 24 }, (_, at) => {
      const [x, y] = [4 + 8 * (at % 24), 4 + 8 * Math.floor(at / 24)];
      const id = world.spawn('unit', { team: 0, position: { x: x - 99.5, y: y - 99.5 } });
      const around = [0, -2, 2, -400, 400].map((step) => pixels[y * 200 + x + step] !== '0,0,0');
      return { id, around };
    });
    const found = new Set(
      world.query({ position: shown.position, direction: shown.direction, collision: area }),
    );
    return {
      inside: found.size,
      wrong: probes.filter(({ id, around }) => !around.includes(found.has(id))).length,
    };
  }, area);
  expect(inside).toBeGreaterThan(40);
  expect(wrong).toBe(0);
});

test("every look, and a game's own, is unlike any other, lies under units, and fades once it has ended", async () => {
  const seen = await inScene(async ({ open, zone, define, unit, hitframe, drawing }, circle) => {
    const library = new drawing.EffectLibrary();
    await library.registerZone({ id: 'tar', basedOn: 'poison', color: 0x120d1e });
    const { draw, read, count } = await open({ library, look: () => ({ color: 0x00ff00, barWidth: 0 }) });
    return [...Object.keys(hitframe.ZONE_CATALOG), 'tar'].map((type, nth) => {
      const units = [unit(define({ collision: { type: 'circle', radius: 20 } }))];
      draw(units, { time: 2 * nth, zones: [zone(type, circle, { id: nth + 1 })] });
      const during = { picture: read(20, -20, 40, 40).join(), body: read(-12, 0)[0] };
      draw([], { time: 2 * nth + 1 });
      return { ...during, black: count(0) };
    });
  }, circle);
  expect(new Set(seen.map(({ picture }) => picture)).size).toBe(10);
  for (const look of seen) expect(look).toMatchObject({ body: '0,255,0', black: 200 * 200 });
});

test('a delayed zone fills, and flashes and sounds in the view of its damage, though it has then ended', async () => {
  const frames = await inScene(async ({ open, define, hitframe, sync }, area) => {
    const sounds: string[] = [];
    const { renderer, read } = await open({
      sound: { play: (id) => void sounds.push(id) },
      showNumber: () => false,
    });
    const world = new hitframe.World({ units: [define()] });
    const [sourceId] = [0, 1].map((team) =>
      world.spawn('unit', { team, position: { x: -50, y: team * 20 } }),
    );
    const host = new sync.Host(world);
    const replica = new sync.Replica({ send() {} });
    host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
    return Array.from({ length: 70 }, (_, tick) => {
      if (tick === 10)
        world.addZone({
          sourceId,
          position: { x: 0, y: 0 },
          area,
          delay: 0.6,
          damage: { type: 'true', amount: 9 },
        });
      host.step();
      const view = replica.sample(world.time);
      renderer.draw(view);
      const reds = read(0, 0, 55, 1).map((pixel) => parseInt(pixel));
      return {
        hit: view.events.some(({ type }) => type === 'DAMAGE'),
        filled: reds.filter((red) => red > 90).length / 60,
        warning: view.zones[0]?.warning,
        red: reds[10],
        sounds: sounds.splice(0),
      };
    });
  }, circle);
  const hit = frames.findIndex((frame) => frame.hit);
  const halfway = frames.find(({ warning }) => warning > 0.5)!;
  expect(halfway.filled).toBeCloseTo(halfway.warning, 1);
  expect(frames[hit]).toMatchObject({ warning: undefined, sounds: ['zone_pulse'] });
  expect(frames[hit].red).toBeGreaterThan(frames[hit - 1].red + 40);
  expect(frames.flatMap(({ sounds }) => sounds)).toHaveLength(1);
  expect(frames.at(-1)!.red).toBe(0);
});

test('an unknown zone type is reported once, and drawn as plain', async () => {
  const { faults, pictures } = await inScene(async ({ open, zone }, circle) => {
    const faults: string[] = [];
    const { draw, read } = await open({ onError: ({ message }) => faults.push(message) });
    const pictures = ['plain', 'fier', 'fier'].map((type) => {
      draw([], { jumped: true, zones: [zone(type, circle)] });
      return read(0, 0, 70, 1).join();
    });
    return { faults, pictures };
  }, circle);
  expect(faults).toEqual(['unknown zone type "fier"; did you mean "fire"?']);
  expect(new Set(pictures).size).toBe(1);
});

test('zones of ever new sizes keep only a few textures, and the debug overlay outlines a zone', async () => {
  const { added, outlined } = await inScene(async ({ open, zone }) => {
    const { draw, app, renderer, find } = await open();
    const textures = () => app.renderer.texture.managedTextures.filter(Boolean).length;
    const before = textures();
    renderer.debug = true;
    for (let id = 1; id <= 100; id++) {
      draw([], { time: id, zones: [zone('plain', { type: 'circle', radius: id / 4 }, { id })] });
      app.render();
    }
    return { added: textures() - before, outlined: find('debug', 'zones').width };
  });
  expect(added).toBeLessThan(30);
  expect(outlined).toBeCloseTo(51);
});

test.each([
  [
    'lightning',
    { bounces: { count: 2, range: 200 } },
    ['impact_lightning', 'impact_lightning', 'impact_lightning'],
  ],
  ['boomerang', { returns: true }, ['hit_spark']],
  ['hook', { returns: true }, ['hit_spark']],
])('a %s that turns has one impact for each hit, and none as it returns', async (type, turning, heard) => {
  const sounds = await inScene(
    async ({ open, define, hitframe, sync }, projectile) => {
      const sounds: string[] = [];
      const { renderer, app } = await open({ sound: { play: (id) => void sounds.push(id) } });
      const world = new hitframe.World({ units: [define()] });
      for (const nth of [0, 1, 2, 3])
        world.spawn('unit', { team: Math.sign(nth), position: { x: 50 * nth - 80, y: (nth % 2) * 40 } });
      const host = new sync.Host(world);
      const replica = new sync.Replica({ send() {} });
      host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
      for (let tick = 0; tick < 70; tick++) {
        if (tick === 10)
          world.launch({
            sourceId: 1,
            from: { x: -80, y: 0 },
            targetId: 2,
            projectile,
            damage: { type: 'true', amount: 1 },
          });
        host.step();
        renderer.draw(replica.sample(world.time));
        app.render();
      }
      return sounds;
    },
    { type, speed: 600, ...turning },
  );
  expect(sounds).toEqual(heard);
});

test('guards, compulsions and stacks have signs, and a block and a miss say so', async () => {
  const types = ['invulnerable', 'untargetable', 'block', 'disarm', 'taunt', 'fear'] as const;
  const seen = await inScene(async ({ open, define, unit }, types) => {
    const sounds: string[] = [];
    const { draw, shown, find } = await open({ sound: { play: (id) => void sounds.push(id) } });
    const effects = types.map((type, nth) => ({ type, name: type, sourceId: 0, endsAt: 9, stacks: nth }));
    draw([unit(define(), { effects })], {
      events: [
        { type: 'BLOCKED', time: 0, sourceId: 2, targetId: 1, abilityId: '' },
        { type: 'ATTACK_MISSED', time: 0, entityId: 1, targetId: 2 },
      ],
    });
    return { bar: shown('bar 1'), texts: shown('numbers'), alpha: find('unit 1').alpha, sounds };
  }, types);
  expect(seen).toEqual({
    bar: expect.arrayContaining([...types.map((type) => `sign ${type}`), '×5']),
    texts: ['BLOCK', 'MISS'],
    alpha: 0.5,
    sounds: ['block'],
  });
});
