import { expect, test } from 'vitest';
import { useScene } from './page.js';
import { ANCHOR, atlas } from './sheets.js';

const inScene = useScene(atlas('hero', ['idle_0', ...[0, 1, 2, 3, 4, 5].map((frame) => `attack_${frame}`)]));
const sprite = { sheet: 'hero.json', anchor: ANCHOR };

test.each([10, 60, 240])(
  'at %i frames a second, the hit frame, the bar, the flash and the number all change in one drawn frame',
  async (rate) => {
    const frames = await inScene(
      async ({ open, define, hitframe, sync }, { sprite, rate }) => {
        const { renderer, find, shown } = await open({ look: () => ({ barWidth: 100 }) });
        const keyframes = [{ frame: 3, trigger: { type: 'damage' as const } }];
        const attack = { id: 'attack', totalFrames: 6, baseFrameDuration: 0.083, loop: false, keyframes };
        const hero = define({
          sprite,
          baseStats: { health: 100, attackDamage: 25, attackRange: 50 },
          animations: { attack },
        });
        const world = new hitframe.World({ units: [hero] });
        const [a, b] = [0, 1].map((team) => world.spawn('unit', { team, position: { x: team * 30, y: 0 } }));
        const host = new sync.Host(world);
        const replica = new sync.Replica({ send: () => {} });
        host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
        const seen = [];
        for (let frame = 0; frame < rate * 1.2; frame++) {
          if (frame === rate * 0.4) world.order(a, { type: 'attack', targetId: b });
          while (world.time < frame / rate) host.step();
          renderer.draw(replica.sample(Math.max(world.time, frame / rate)));
          await renderer.ready();
          if (!renderer.drawn(b)) continue;
          seen.push({
            art: (find(`unit ${a}`, 'sprite') as { texture?: { label: string } })?.texture?.label,
            bar: find(`bar ${b}`, 'health').width,
            flash: find(`unit ${b}`, 'flash')?.visible ?? false,
            numbers: shown('numbers'),
            health: renderer.drawn(b)!.health,
          });
        }
        return seen;
      },
      { sprite, rate },
    );
    const hit = frames.findIndex(({ art }) => art === 'attack_3');
    expect(frames[hit - 1]).toMatchObject({ bar: 100, flash: false, numbers: [], health: 100 });
    expect(frames[hit]).toMatchObject({ bar: 75, flash: true, numbers: ['25'], health: 75 });
    expect(frames.at(-1)).toMatchObject({ bar: 75, flash: false });
  },
);

test('a hit whitens the body, except under reduced motion', async () => {
  const [plain, struck, later, calm] = await inScene(
    async ({ open, define, unit, damage, drawing }, sprite) => {
      const { load, draw, read } = await open({ showNumber: () => false });
      const units = [unit(define({ sprite }))];
      const red = () => parseInt(read(0, -5)[0]);
      await load(units);
      const reds = [red()];
      for (const [time, events, reduced] of [
        [1, [damage(1, 5)], false],
        [2, [], false],
        [3, [damage(1, 5)], true],
      ] as const) {
        drawing.setReducedMotion(reduced);
        draw(units, { time, events });
        reds.push(red());
      }
      drawing.setReducedMotion('system');
      return reds;
    },
    sprite,
  );
  expect(struck).toBeGreaterThan(200);
  expect([plain, later, calm]).toEqual([110, 110, 110]);
});

test('bars show health, shield and mana in proportion, and the same size at any zoom', async () => {
  const counts = await inScene(async ({ open, define, unit }) => {
    const definition = define({ baseStats: { health: 200, mana: 50 }, sprite: { sheet: 'hero.json' } });
    const measured = [];
    for (const [zoom, fields] of [
      [1, { health: 100, shield: 50, mana: 10 }],
      [3, { health: 100, shield: 50, mana: 10 }],
      [1, { health: 200, shield: 200, mana: 0 }],
      [1, { health: 0.1, mana: 49.99 }],
    ] as const) {
      const { load, count } = await open({ zoom, look: () => ({ color: 0x00ff00, barWidth: 80 }) });
      await load([unit(definition, fields)]);
      measured.push([count(0x00ff00) / 5, count(0xf2f6ff) / 5, count(0x8f7dff) / 2]);
    }
    return measured;
  });
  expect(counts).toEqual([
    [40, 20, 16],
    [40, 20, 16],
    [40, 40, 0],
    [1, 0, 79],
  ]);
});

test('hudScale sizes bars, in whole device pixels', async () => {
  const areas = await inScene(async ({ open, define, unit }) => {
    const { draw, count, renderer } = await open({ look: () => ({ color: 0x00ff00, barWidth: 30 }) });
    return [1, 2.2, 0.1].map((hudScale) => {
      renderer.hudScale = hudScale;
      draw([unit(define({ collision: { type: 'circle', radius: 1 } }))]);
      return count(0x00ff00);
    });
  });
  expect(areas).toEqual([90, 360, 90]);
});

test('numbers tell hits, critical hits and heals apart, and are drawn with hard edges', async () => {
  const { texts, colors } = await inScene(async ({ open, define, unit, damage }) => {
    const { draw, shown, read, renderer } = await open({
      resolution: 1.5,
      look: () => ({ barWidth: 0 }),
      showNumber: ({ amount }) => amount !== 99,
    });
    const units = [unit(define(), { position: { x: 0, y: 40 } })];
    const heal = {
      type: 'HEAL',
      time: 0,
      sourceId: 0,
      targetId: 1,
      amount: 7.4,
      health: 9,
      abilityId: '',
    } as const;
    draw(units, {
      events: [
        damage(1, 41.6),
        damage(1, 80, { critical: true }),
        heal,
        damage(1, 0.2),
        damage(1, 99),
        damage(7, 5),
      ],
    });
    const texts = shown('numbers');
    draw([], { time: 5 });
    renderer.showText({ x: 0.3, y: 0.3 }, '+25 gold', 0xff0000);
    draw([], { time: 5.2 });
    return { texts, colors: [...new Set(read(-70, -70, 140, 140))] };
  });
  expect(texts).toEqual(['42', '80!', '+7']);
  // The ground, the text and its outline.
  expect(colors.sort()).toEqual(['0,0,0', '22,0,0', '255,0,0']);
});

test("what fades follows the view's clock: it waits in a pause, and a jump or a step back ends it", async () => {
  const states = await inScene(async ({ open, define, unit, damage }) => {
    const { draw, shown, renderer } = await open();
    const units = [unit(define())];
    const marks = [{ type: 'attackMove', position: { x: 9, y: 9 } }] as const;
    return [{ time: 10 }, { time: 11 }, { time: 10, jumped: true }, { time: 9.99 }].map((next) => {
      draw(units, { time: 10, jumped: true, events: [damage(1, 5)], marks });
      draw(units, next);
      return [...shown('numbers'), ...shown('marks'), renderer.drawn(1)!.flashing];
    });
  });
  expect(states).toEqual([['5', 'attackMove', true], [false], [false], [false]]);
});

test('each condition has a sign for as long as it lasts', async () => {
  const signs = await inScene(async ({ open, define, unit }) => {
    const { draw, shown, find } = await open();
    const definition = define();
    const under = (...types: ('stun' | 'root' | 'silence' | 'slow' | 'modifier')[]) => ({
      effects: types.map((type) => ({ type, name: type, sourceId: 0, endsAt: 9 })),
    });
    return [under('stun'), under('root', 'silence'), { ...under('slow'), shield: 5 }, under('modifier')].map(
      (fields) => {
        draw([unit(definition, fields)]);
        return [
          ...shown('bar 1').filter((label) => label.startsWith('sign')),
          ...shown('aura'),
          ...(find('unit 1', 'outline').visible ? ['outline'] : []),
        ];
      },
    );
  });
  expect(signs).toEqual([
    ['sign stun', 'stars'],
    ['sign root', 'sign silence', 'thorns'],
    ['sign slow', 'sign shield', 'outline'],
    [],
  ]);
});

test('the debug overlay draws each shape where the rules have it', async () => {
  const { boxes, visible } = await inScene(async ({ open, define, unit }) => {
    const { draw, find, renderer } = await open();
    const definition = define({
      collision: { type: 'circle', radius: 10, offset: { x: 2, y: 4 } },
      hurtShape: { type: 'capsule', radius: 6, height: 40, offset: { x: 5, y: -20 } },
      baseStats: { health: 1, attackRange: 30 },
    });
    const area = { type: 'line', length: 50, width: 10, offset: { x: 10, y: 0 } } as const;
    const areas = [{ area, origin: { x: 0, y: 0 }, aim: { x: 0, y: 1 } }];
    const action = {
      type: 'attack',
      slot: '',
      targetId: 0,
      elapsed: 0.2,
      duration: 0.5,
      keyframeTimes: [0.25],
      areas,
      predicted: false,
    } as const;
    const path = { origin: { x: -80, y: -60 }, position: { x: -60, y: -60 }, destination: { x: 40, y: -60 } };
    const shot = {
      id: 1,
      type: 'arrow',
      sourceId: 1,
      targetId: 0,
      direction: { x: 1, y: 0 },
      speed: 1,
      radius: 4,
      ...path,
    };
    const route = [
      { x: 30, y: -50 },
      { x: 70, y: 20 },
    ];
    // The second is off screen.
    const obstacles = [50, 5000].map((x, index) => ({
      id: index + 1,
      position: { x, y: 0 },
      collision: { type: 'circle', radius: 15 } as const,
      blocks: [],
    }));
    const visible = [true, false].map((debug) => {
      renderer.debug = debug;
      draw([unit(definition, { facing: { x: -1, y: 0 }, action, route })], {
        projectiles: [shot],
        obstacles,
      });
      return find('debug').visible;
    });
    const boxes = find('debug').children.map((layer) => {
      const { minX, minY, maxX, maxY } = layer.getLocalBounds();
      return [layer.label, [minX, minY, maxX, maxY]];
    });
    return { boxes: Object.fromEntries(boxes), visible };
  });
  // To within the width of a line.
  const near = (...edges: number[]) => edges.map((edge) => expect.closeTo(edge, -0.5));
  expect(visible).toEqual([true, false]);
  expect(boxes).toEqual({
    obstacles: near(35, -15, 65, 15),
    routes: near(0, -51, 71, 21),
    zones: near(0, 0, 0, 0),
    masks: near(-8, -6, 12, 14),
    'hurt shapes': near(-11, -40, 1, 0),
    'hit shapes': near(-5, 10, 5, 60),
    ranges: near(-38, -36, 42, 44),
    'projectile paths': near(-80, -64, 40, -56),
    actions: near(-29, 18, 29, 27),
  });
});

test("a fireball's impact plays its sound and shakes the camera, but not the aim", async () => {
  const { sounds, moved, aims } = await inScene(async ({ open }) => {
    const sounds: string[] = [];
    const { draw, camera } = await open({ sound: { play: (id) => void sounds.push(id) } });
    const shot = { time: 0, projectileId: 1, position: { x: 0, y: 0 } };
    draw([], {
      events: [
        { ...shot, type: 'PROJECTILE_SPAWNED', sourceId: 0, targetId: 0, projectileType: 'fireball' },
        { ...shot, type: 'PROJECTILE_ENDED', reason: 'hit' },
      ],
    });
    const aims = new Set<number>();
    const moved = [0.02, 0.05, 0.08, 1].map((time) => {
      draw([], { time });
      aims.add(camera.screenToWorld({ x: 100, y: 100 }).x);
      return Math.hypot(camera.world.x - 100, camera.world.y - 100);
    });
    return { sounds, moved, aims: [...aims] };
  });
  expect(sounds).toEqual(['explosion_fire']);
  expect(Math.max(...moved)).toBeGreaterThan(0);
  expect(moved.at(-1)).toBe(0);
  expect(aims).toEqual([0]);
});

test('display objects stay flat as units come and go, and draw calls do not follow their number', async () => {
  const { objects, calls } = await inScene(async ({ open, define, unit, damage, countObjects }, sprite) => {
    const { app, load, draw, renderer } = await open();
    const definition = define({ sprite });
    await load([unit(definition)]);
    const fight = (first: number, count: number) => {
      const units = Array.from({ length: count }, (_, at) =>
        unit(definition, { id: first + at, position: { x: at, y: at } }),
      );
      draw(units, { time: first / 1000, events: units.map(({ id }) => damage(id, 10)) });
    };
    const objects = [];
    for (let first = 1; first <= 2000; first += 20) {
      fight(first, 20);
      if (first % 1000 === 981) objects.push(countObjects(renderer.container));
    }
    const { gl } = app.renderer as unknown as { gl: WebGL2RenderingContext };
    const calls = [10, 200].map((count) => {
      let made = 0;
      gl.drawElements = () => (made += 1);
      fight(3000, count);
      app.render();
      return made;
    });
    delete (gl as Partial<typeof gl>).drawElements;
    return { objects, calls };
  }, sprite);
  expect(objects[1]).toBe(objects[0]);
  expect(calls[0]).toBeGreaterThan(0);
  expect(calls[1]).toBe(calls[0]);
});

test("destroy frees what the renderer made and loaded, and leaves the game's own things whole", async () => {
  const result = await inScene(async ({ open, define, unit, damage, drawing, Graphics }, sprite) => {
    const mine = await drawing.loadSpriteSheet('/art/hero.json');
    const { app, camera, renderer, load, draw, find } = await open({
      look: ({ id }) => (id === 2 ? { sheet: mine } : {}),
    });
    const tree = renderer.scenery.addChild(new Graphics());
    const units = [1, 2].map((id) => unit(define({ sprite }), { id }));
    await load(units);
    draw(units, { events: [damage(1, 5)], marks: [{ type: 'move', position: { x: 0, y: 0 } }] });
    app.render();
    const made = [find('unit 1', 'sprite'), find('unit 1', 'flash'), find('bar 1', 'health')] as unknown as {
      destroyed: boolean;
      texture: { source: { destroyed: boolean } };
    }[];
    const owned = [...made, ...made.map(({ texture }) => texture.source)];
    renderer.destroy();
    renderer.destroy();
    app.render();
    const late = await Promise.resolve()
      .then(() => draw(units))
      .catch(String);
    return {
      freed: owned.map((each) => each.destroyed),
      kept: [tree.destroyed, mine.frames[0].source.destroyed],
      left: camera.world.children.length,
      late,
    };
  }, sprite);
  expect(result).toEqual({
    freed: Array(6).fill(true),
    kept: [false, false],
    left: 0,
    late: expect.stringContaining('after destroy'),
  });
});

test('the camera maps both ways, stays in bounds, and follows alike at any frame rate', async () => {
  const result = await inScene(async ({ drawing: { Camera } }) => {
    const camera = new Camera({ zoom: 2, bounds: { x: 0, y: 0, width: 1000, height: 100 } });
    camera.resize(800, 600);
    camera.moveTo({ x: 990, y: 0 });
    const followed = [10, 240].map((rate) => {
      const follower = new Camera();
      for (let frame = 0; frame < rate / 5; frame++) follower.follow({ x: 100, y: 0 }, 1 / rate, 0.1);
      return follower.position.x;
    });
    const free = new Camera({ zoom: 1.3, crisp: false });
    const faults = [
      () => (free.zoom = 0),
      () => free.moveTo({ x: NaN, y: 0 }),
      () => free.resize(10, 10, -1),
    ];
    const errors = await Promise.all(faults.map((fault) => Promise.resolve().then(fault).catch(String)));
    return {
      visible: camera.visible,
      world: camera.screenToWorld({ x: 800, y: 300 }),
      screen: camera.worldToScreen({ x: 700, y: 0 }),
      placed: camera.world.toGlobal({ x: 700, y: 0 }).x,
      followed,
      scales: [free.scale, new Camera({ zoom: 0.45 }).scale],
      errors,
    };
  });
  expect(result).toEqual({
    visible: { x: 600, y: -100, width: 400, height: 300 },
    world: { x: 1000, y: 50 },
    screen: { x: 200, y: 200 },
    placed: 200,
    followed: [expect.closeTo(75), expect.closeTo(75)],
    scales: [1.3, 0.5],
    errors: [
      expect.stringMatching(/zoom.*0/),
      expect.stringContaining('NaN'),
      expect.stringMatching(/resolution.*-1/),
    ],
  });
});
