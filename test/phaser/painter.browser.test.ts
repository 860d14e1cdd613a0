import { afterEach, beforeAll, expect, test } from 'vitest';
import { bundleNames } from '../../bench/bundle-size.js';
import { ANCHOR, atlas, colorAt, strip } from '../pixi/view/sheets.js';
import { type Tab, useBrowser } from '../support/browser.js';
import type * as Page from './page.js';

declare const entry: typeof Page;

const attack = [0, 1, 2, 3, 4, 5].map((frame) => `attack_${frame}`);
const files = { ...atlas('hero', ['idle_0', ...attack], 2), 'strip.png': strip(2) } as Record<
  string,
  string | Uint8Array
>;
const sprite = { sheet: 'hero.json', anchor: ANCHOR };
const browser = useBrowser();
let page: Tab['page'];
let errors: string[];
beforeAll(async () => {
  ({ page, errors } = await browser.openSource('test/phaser/page.ts'));
  await page.route('**/art/*', (route) =>
    route.fulfill({ body: Buffer.from(files[route.request().url().split('/').at(-1)!]) }),
  );
});
afterEach(() => expect(errors.splice(0)).toEqual([]));

const rgb = ([red, green, blue]: number[]) => (red << 16) | (green << 8) | blue;

test.each([1, 3])(
  'at zoom %i, sprites, flashes, outlines, bars and signs have the same pixels as in Pixi',
  async (zoom) => {
    const { drawn, wrong } = await page.evaluate(
      async ([sprite, zoom]) => {
        const { define, unit, damage, viewOf } = entry;
        const definition = define({ sprite, baseStats: { health: 100, mana: 40 } });
        const types = ['slow', 'silence', 'invulnerable', 'untargetable', 'stun', 'fear'] as const;
        const units = types.flatMap((type, frame) =>
          [1, -1].map((side) =>
            unit(definition, {
              id: 2 * frame + (side < 0 ? 1 : 2),
              animationId: 'attack',
              frame,
              health: 15 * frame + 5,
              facing: { x: side, y: 0 },
              position: { x: (frame * 48 - 120) / zoom, y: (side * 60) / zoom },
              effects: side < 0 ? [{ type, name: type, sourceId: 0, endsAt: 9, stacks: frame }] : [],
            }),
          ),
        );
        const pictures = [];
        for (const { renderer, photograph } of entry.openBoth({ zoom, look: () => ({ showLevel: true }) })) {
          renderer.draw(viewOf(units));
          await renderer.ready();
          renderer.highlight(4, 0xff0000);
          renderer.draw(viewOf(units, { events: [damage(2, 25), damage(8, 40, { critical: true })] }));
          pictures.push(photograph());
        }
        return entry.compare(pictures[0], pictures[1]);
      },
      [sprite, zoom] as const,
    );
    expect(drawn).toBeGreaterThan(4000);
    expect(wrong).toBe(0);
  },
);

test.each([10, 60])(
  'at %i frames a second, the hit lands on its frame in both, with the same frames and places',
  async (rate) => {
    const [pixi, phaser] = await page.evaluate(
      async ([sprite, rate]) => {
        const { hitframe, sync, define, SIZE } = entry;
        const keyframes = [{ frame: 3, trigger: { type: 'damage' as const } }];
        const attack = { id: 'attack', totalFrames: 6, baseFrameDuration: 0.11, loop: false, keyframes };
        const baseStats = { health: 100, attackDamage: 25, attackRange: 40, movementSpeed: 150 };
        const world = new hitframe.World({ units: [define({ sprite, baseStats, animations: { attack } })] });
        const [a, b] = [0, 1].map((team) =>
          world.spawn('unit', { team, position: { x: team * 80 - 40, y: 0 } }),
        );
        const host = new sync.Host(world);
        const replica = new sync.Replica({ send() {} });
        host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
        const screens = entry.openBoth({
          look: () => ({ barWidth: 40, color: 0x00ff00 }),
          showNumber: () => false,
        });
        const films = screens.map(() => [] as object[]);
        for (let frame = 0; frame < rate * 1.3; frame++) {
          if (frame === rate * 0.3) world.order(a, { type: 'attack', targetId: b });
          while (world.time < frame / rate) host.step();
          const view = replica.sample(Math.max(world.time, frame / rate));
          for (const [nth, { renderer, photograph }] of screens.entries()) {
            renderer.draw(view);
            await renderer.ready();
            const attacker = renderer.drawn(a);
            if (!attacker) continue;
            const pixels = photograph();
            const body = pixels[(SIZE / 2 - 5) * SIZE + SIZE / 2 + attacker.position.x];
            films[nth].push({
              attacker,
              victim: renderer.drawn(b),
              body,
              green: pixels.filter((color) => color === 0x00ff00).length,
            });
          }
        }
        return films as { body: number; green: number; attacker: { position: { x: number } } }[][];
      },
      [sprite, rate] as const,
    );
    expect(phaser).toEqual(pixi);
    const hit = phaser.findIndex(({ body }) => body === rgb(colorAt(4, ANCHOR.x, ANCHOR.y - 5)!));
    expect(phaser[hit].attacker.position.x).toBeGreaterThan(-20);
    expect(phaser[hit - 1]).toMatchObject({ green: 240, victim: { health: 100, flashing: false } });
    expect(phaser[hit]).toMatchObject({ green: 210, victim: { health: 75, flashing: true } });
  },
);

test('every projectile, impact and zone is drawn and heard as in Pixi', async () => {
  const results = await page.evaluate(() => {
    const { hitframe, viewOf, zone } = entry;
    const heard: unknown[][] = [];
    const sound = { play: (id: string, { pan = 0 } = {}) => void heard.push([id, pan.toFixed(2)]) };
    const screens = entry.openBoth({ sound });
    const film = (id: string, fieldsAt: (time: number) => object) => {
      const [one, other] = screens.map(({ renderer, photograph }) => {
        for (const time of [0, 0.1, 0.21])
          renderer.draw(viewOf([], { time, jumped: time === 0, ...fieldsAt(time) }));
        return { picture: photograph(), sounds: JSON.stringify(heard.splice(0)) };
      });
      return { id, ...entry.compare(one.picture, other.picture), sameSounds: one.sounds === other.sounds };
    };
    const direction = { x: Math.cos(0.64), y: Math.sin(0.64) };
    const path = { origin: { x: -100.3, y: -70.2 }, destination: { x: 100, y: 80 }, direction, targetId: 0 };
    return [
      ...Object.keys({ ...hitframe.PROJECTILE_CATALOG, ...hitframe.SKILLSHOT_CATALOG }).map((type) =>
        film(type, (time) => ({
          projectiles: [{ id: 1, type, ...path, position: { x: 400 * time - 100.3, y: 300 * time - 70.2 } }],
        })),
      ),
      ...Object.keys({ ...hitframe.IMPACT_EFFECTS, ...hitframe.VFX_CATALOG }).map((id) =>
        film(id, (time) => ({
          cues: time === 0.1 ? [{ type: 'vfx', id, position: { x: -30.3, y: 10.2 }, direction }] : [],
        })),
      ),
      ...Object.keys(hitframe.ZONE_CATALOG).flatMap((type) =>
        [0.8, 1].map((warning) =>
          film(`${type} at ${warning}`, () => ({
            zones: [
              zone(
                type,
                { type: 'cone', radius: 90, angle: 100 },
                { warning, delay: warning < 1 ? 1.1 : 0, position: { x: 0.3, y: 0.2 } },
              ),
            ],
          })),
        ),
      ),
    ];
  });
  expect(results).toHaveLength(16 + 23 + 18);
  // Where a pixel's centre lies on the edge between two of the art's, either may be chosen.
  expect(
    results.filter(({ drawn, wrong, sameSounds }) => !(drawn > 20 && wrong < drawn / 25 && sameSounds)),
  ).toEqual([]);
});

test('stand-ins, thorns, marks and the debug overlay are drawn as in Pixi', async () => {
  const results = await page.evaluate(() => {
    const { define, unit, viewOf, damage } = entry;
    const masks = [
      { type: 'circle', radius: 20 },
      { type: 'rectangle', width: 30, height: 40 },
      { type: 'capsule', radius: 12, height: 50 },
    ] as const;
    const units = masks.map((collision, nth) =>
      unit(define({ collision }), {
        id: nth + 1,
        position: { x: 45 * nth - 45, y: 0 },
        effects: [{ type: nth ? 'root' : 'slow', name: '', sourceId: 0, endsAt: 9 }],
      }),
    );
    const obstacles = [
      {
        id: 1,
        position: { x: -60, y: 40 },
        collision: { type: 'tiles', size: 10, rows: ['##.#', '#..#'] },
        blocks: ['walking'],
      },
    ] as const;
    return [false, true].map((debug) => {
      const [one, other] = entry.openBoth({ zoom: 2 }).map(({ renderer, photograph }) => {
        renderer.debug = debug;
        renderer.highlight(3, 0xff00ff);
        renderer.draw(
          viewOf(units, {
            obstacles,
            events: [damage(2, 5)],
            marks: [{ type: 'move', position: { x: 20, y: 50 } }],
          }),
        );
        return photograph();
      });
      return entry.compare(one, other, [0, 1, -1, entry.SIZE, -entry.SIZE]);
    });
  });
  expect(results[1].drawn).toBeGreaterThan(results[0].drawn + 1500);
  // To within a pixel, since the two round their curves and corners differently.
  for (const { drawn, wrong } of results) expect(wrong / drawn).toBeLessThan(0.03);
});

test("units sort with the scene's own objects, and zones lie between them and a floor of depth 0", async () => {
  const seen = await page.evaluate(() => {
    const { define, unit, viewOf, zone } = entry;
    const { scene, renderer, colorAt } = entry.openPhaser({ look: () => ({ color: 0x00ff00, barWidth: 0 }) });
    const floor = scene.add.rectangle(0, 0, 300, 300, 0x0000ff);
    scene.add.rectangle(-20, 50, 10, 100, 0xff0000).setDepth(50);
    const definition = define({ collision: { type: 'circle', radius: 30 } });
    const zones = [zone('fire', { type: 'circle', radius: 140 })];
    return [49, 51, -50].map((y) => {
      if (y < 0) floor.depth = -1e9;
      renderer.draw(viewOf([unit(definition, { position: { x: 0, y } })], { zones }));
      return { body: colorAt(-20, y), isBare: colorAt(70, 0) === 0x0000ff, depth: renderer.object(1)!.depth };
    });
  });
  expect(seen).toEqual([
    { body: 0xff0000, isBare: false, depth: 49 },
    { body: 0x00ff00, isBare: false, depth: 51 },
    { body: 0x00ff00, isBare: false, depth: -50 },
  ]);
});

test('a second camera, turned and in a corner, shows units and effects; a shake moves the picture but not the aim', async () => {
  const seen = await page.evaluate(() => {
    const { define, unit, viewOf, SIZE } = entry;
    const { scene, renderer, photograph } = entry.openPhaser({
      look: () => ({ color: 0x00ff00, barWidth: 0 }),
    });
    const units = [
      unit(define({ collision: { type: 'circle', radius: 12 } }), { position: { x: -25, y: 0 } }),
    ];
    const small = scene.cameras.add(200, 200, 100, 100).setRotation(Math.PI).centerOn(0, 0);
    renderer.draw(viewOf(units));
    const plain = photograph();
    renderer.playEffect('impact_dark', { x: 25, y: 0 });
    const turned = {
      body: plain[250 * SIZE + 280],
      effect: photograph()[250 * SIZE + 225] !== plain[250 * SIZE + 225],
    };
    scene.cameras.remove(small);
    renderer.playEffect('quake_ring', { x: 0, y: 0 }, { scale: 0.01 });
    const frames = [0.02, 0.05, 1].map((time) => {
      renderer.draw(viewOf(units, { time }));
      return {
        moved: photograph().indexOf(0x00ff00) !== plain.indexOf(0x00ff00),
        aim: scene.cameras.main.getWorldPoint(150, 150).x,
      };
    });
    return { turned, frames };
  });
  expect(seen.turned).toEqual({ body: 0x00ff00, effect: true });
  expect(seen.frames).toEqual([true, true, false].map((moved) => ({ moved, aim: 0 })));
});

test("a game's own sheet, frames and strip are drawn, and stay its own", async () => {
  const seen = await page.evaluate(async (sprite) => {
    const { inPhaser, define, unit, viewOf } = entry;
    const sheet = await inPhaser.loadSpriteSheet(entry.openPhaser().scene, '/art/hero.json');
    const library = new inPhaser.EffectLibrary();
    await library.registerProjectile({ id: 'framed', textures: [sheet.clip('attack')[1]] });
    await library.registerProjectile({ id: 'strip', spritePath: '/art/strip.png', frameCount: 2 });
    const { renderer, colorAt, scene } = entry.openPhaser({
      library,
      look: () => ({ sheet, label: '<b>Ann' }),
    });
    const shot = (type: string, id: number) => ({
      id,
      type,
      position: { x: 40 * id, y: 0 },
      direction: { x: 1, y: 0 },
    });
    const view = viewOf([unit(define({ sprite }))], {
      projectiles: [shot('framed', 1), shot('strip', 2)] as never,
    });
    renderer.draw(view);
    scene.add.image(-40, 0, '__DEFAULT').setFrame(sheet.frames[1]);
    const colors = [colorAt(0, -5), colorAt(40, 0), colorAt(80, 0), colorAt(-40, 0)];
    const label = (scene.children.getByName('air effects') as any)
      .getByName('bars')
      .first.getByName('label').text;
    scene.children.list.find(({ type }) => type === 'Image')?.destroy();
    sheet.destroy();
    renderer.draw(view);
    return { colors, label, after: [renderer.drawn(1)!.sheetFrame, colorAt(40, 0) === colorAt(-40, 0)] };
  }, sprite);
  expect(seen).toEqual({
    colors: [colorAt(0, 5, 4), colorAt(2, 6, 5), colorAt(0, 6, 5), colorAt(1, 6, 5)].map((color) =>
      rgb(color!),
    ),
    label: '<b>Ann',
    after: [undefined, true],
  });
});

test.each(['destroy', 'the end of its scene'])('%s frees every object, texture and listener', async (how) => {
  const { before, during, after, late } = await page.evaluate(
    async ([sprite, how]) => {
      const { define, unit, viewOf, damage, zone, inPhaser } = entry;
      const { game, scene, renderer: first, photograph } = entry.openPhaser();
      first.destroy();
      const census = () => [
        scene.children.length,
        game.textures.getTextureKeys().length,
        scene.events.listenerCount('destroy'),
        scene.cameras.main.listenerCount('prerender'),
      ];
      const before = census();
      const renderer = new inPhaser.ViewRenderer(scene, {
        sound: false,
        url: (path) => `/art/${path}`,
        look: () => ({ label: 'Ann' }),
      });
      const view = viewOf([unit(define({ sprite })), unit(define(), { id: 2 })], {
        events: [damage(1, 5)],
        zones: [zone('fire', { type: 'circle', radius: 40 })],
      });
      renderer.draw(view);
      await renderer.ready();
      renderer.draw(view);
      photograph();
      const during = census();
      if (how === 'destroy') renderer.destroy();
      else game.scene.start('play');
      photograph();
      const after = census();
      const late = await Promise.resolve()
        .then(() => renderer.draw(view))
        .catch(String);
      renderer.destroy();
      return { before, during, after, late };
    },
    [sprite, how] as const,
  );
  during.forEach((count, nth) => expect(count).toBeGreaterThan(before[nth]));
  expect(after).toEqual(before);
  expect(late).toMatch(/after destroy/);
});

test('the picture returns after a lost context', async () => {
  const { drawn, wrong } = await page.evaluate(async (sprite) => {
    const { define, unit, viewOf, damage, zone } = entry;
    const { game, renderer, photograph } = entry.openPhaser();
    const view = viewOf([unit(define({ sprite }))], {
      events: [damage(1, 5)],
      zones: [zone('fire', { type: 'circle', radius: 40 })],
    });
    renderer.draw(view);
    await renderer.ready();
    renderer.draw(view);
    const before = photograph();
    const control = (game.renderer as any).gl.getExtension('WEBGL_lose_context');
    const once = (type: string) =>
      new Promise((resolve) => game.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    control.loseContext();
    await once('webglcontextlost');
    control.restoreContext();
    await once('webglcontextrestored');
    return entry.compare(before, photograph());
  }, sprite);
  expect(drawn).toBeGreaterThan(4000);
  expect(wrong).toBe(0);
});

test('a game may be destroyed before its sheet, and what is no WebGL scene is refused by name', async () => {
  const faults = await page.evaluate(async (sprite) => {
    const { inPhaser, Phaser, define, unit, viewOf } = entry;
    const game = await entry.startGame();
    const [scene] = game.scene.scenes;
    const sheet = await inPhaser.loadSpriteSheet(scene, '/art/hero.json');
    const renderer = new inPhaser.ViewRenderer(scene, { look: () => ({ sheet }) });
    renderer.draw(viewOf([unit(define({ sprite }))]));
    game.destroy(true);
    game.step(0, 0);
    sheet.destroy();
    renderer.destroy();
    const [flat] = (await entry.startGame(Phaser.CANVAS)).scene.scenes;
    const live = entry.openPhaser().scene;
    const tries: [unknown, object?][] = [[{}], [flat], [live, { library: {} }], [live, { camera: {} }]];
    return Promise.all(
      tries.map(([scene, options]) =>
        Promise.resolve()
          .then(() => new inPhaser.ViewRenderer(scene as never, options))
          .catch(String),
      ),
    );
  }, sprite);
  expect(faults).toEqual(
    [
      /takes a Phaser scene first/,
      /needs WebGL/,
      /EffectLibrary from hitframe\/phaser/,
      /camera must be/,
    ].map((fault) => expect.stringMatching(fault)),
  );
});

test.each([
  ['hitframe/phaser', 'phaser'],
  ['hitframe/pixi', 'pixi.js'],
])('%s imports no renderer but %s', async (from, wanted) => {
  const code = await bundleNames(from, undefined, [/^pixi\.js/, /^phaser$/]);
  expect([
    ...new Set(Array.from(code.matchAll(/from\s*["'`](pixi\.js|phaser)/g), ([, name]) => name)),
  ]).toEqual([wanted]);
});

test('more projectiles than one draw call takes are all drawn', async () => {
  const counts = await page.evaluate(() => {
    const { renderer, photograph } = entry.openPhaser();
    return [1, 20_000].map((count) => {
      const projectiles = Array.from({ length: count }, (_, nth) => ({
        id: nth + 1,
        type: 'arrow',
        position: { x: nth === count - 1 ? 0 : 9000, y: 0 },
        direction: { x: 1, y: 0 },
      }));
      renderer.draw(entry.viewOf([], { jumped: true, projectiles: projectiles as never }));
      const picture = photograph();
      return entry.compare(picture, picture).drawn;
    });
  });
  expect(counts[0]).toBeGreaterThan(100);
  expect(counts[1]).toBe(counts[0]);
});
