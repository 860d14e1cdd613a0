import { encode } from 'fast-png';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { type Tab, useBrowser } from '../../support/browser.js';
import type * as Scene from './page.js';

declare const entry: typeof Scene;

const PAGE = 'test/pixi/effects/page.ts';
const browser = useBrowser();
let page: Tab['page'];
let errors: string[];
beforeAll(async () => void ({ page, errors } = await browser.openSource(PAGE)));
afterEach(() => expect(errors.splice(0)).toEqual([]));

test('every projectile, impact and vfx is drawn at once, unlike any other, within its size', async () => {
  const seen = await page.evaluate(() => {
    const { PROJECTILE_CATALOG, SKILLSHOT_CATALOG, IMPACT_EFFECTS, VFX_CATALOG } = entry.core;
    const { system, shoot } = entry.range();
    return [
      ...Object.values({ ...PROJECTILE_CATALOG, ...SKILLSHOT_CATALOG }),
      ...Object.values({ ...IMPACT_EFFECTS, ...VFX_CATALOG }),
    ].map((row) => {
      system.clear();
      if ('id' in row) shoot(row.id);
      else system.impacts.play(row.effectId, { x: 170, y: 150 });
      return { size: row.size, ...entry.picture() };
    });
  });
  expect(new Set(seen.map(({ hash }) => hash)).size).toBe(13 + 3 + 8 + 15);
  expect(seen.filter(({ width, size }) => !(width <= size && width > size / 3))).toEqual([]);
});

test('an impact on a small, a medium and a large creature is drawn at 0.7, 1.0 and 1.3', async () => {
  const [small, medium, large] = await page.evaluate(() =>
    (['small', 'medium', 'large'] as const).map((size) => {
      const { system, shoot } = entry.range({ size });
      shoot('fireball', { trailEffect: null });
      system.update(2);
      return entry.picture();
    }),
  );
  expect(Math.sqrt(small.count / medium.count)).toBeCloseTo(0.7, 1);
  expect(Math.sqrt(large.count / medium.count)).toBeCloseTo(1.3, 1);
  expect(medium.width).toBeGreaterThan(44);
  expect(Math.abs((medium.left + medium.right) / 2 - 370)).toBeLessThan(2);
});

test('a reused projectile, trail or impact is pixel for pixel the same as a new one', async () => {
  const { fresh, reused, sameObjects } = await page.evaluate(() => {
    const types = Object.keys(entry.core.PROJECTILE_CATALOG);
    const objects = new Set();
    const film = ({ system, shoot }: ReturnType<typeof entry.range>) => {
      const ids = types.map((type, nth) => shoot(type, { spawnPosition: { x: 40, y: 20 + 21 * nth } }));
      for (const id of ids) objects.add(system.get(id));
      return [0, 0.13, 0.3, 0.3, 0.2, 0.21, 0.3].map(
        (seconds) => (system.update(seconds), entry.picture().hash),
      );
    };
    const fresh = film(entry.range());
    objects.clear();
    const used = entry.range();
    for (const type of types) {
      const options = { spawnPosition: { x: 470, y: 10 }, rotateToFace: true, trailEffect: 'shadow_trail' };
      const projectile = used.system.get(used.shoot(type, options))!;
      projectile.tint = 0x00ff00;
      objects.add(projectile);
    }
    for (let step = 0; step < 16; step++) {
      used.system.update(0.125);
      entry.app.render();
    }
    return { fresh, reused: film(used), sameObjects: objects.size === types.length };
  });
  expect(sameObjects).toBe(true);
  expect(new Set(fresh).size).toBe(fresh.length);
  expect(reused).toEqual(fresh);
});

test('a trail streams out behind, and looks the same at any frame rate', async () => {
  const [slow, ...others] = await page.evaluate(() =>
    [1, 5, 15, 30, 120].map((steps) => {
      const { system, shoot } = entry.range();
      const id = shoot('meteor', { velocity: 4.7 });
      for (let step = 0; step < steps; step++) system.update(0.5 / steps);
      system.despawn(id);
      return { ...entry.picture(), particles: system.trails.activeCount };
    }),
  );
  expect(slow.width).toBeGreaterThan(90);
  expect(slow.right).toBeLessThan(60 + 150 + 16);
  for (const other of others) {
    expect(other.particles).toBe(slow.particles);
    expect(other.light / slow.light).toBeCloseTo(1, 2);
  }
});

test('a boulder rises over its shadow, and projectiles draw above units that are added later', async () => {
  const { lifted, shadow, covered, bare } = await page.evaluate(() => {
    const { system, shoot, container } = entry.range();
    shoot('boulder');
    system.update(165 / 192);
    const lifted = entry.picture();
    container.addChild(new entry.pixi.Graphics({ zIndex: 5000 }).rect(0, 0, 480, 300).fill(0xffffff));
    const at = (y: number) => entry.pixels()[y * 480 + 225];
    return { lifted, covered: at(94), bare: at(150), shadow: at(168) };
  });
  expect(Math.abs(lifted.top + 16 - 94)).toBeLessThan(4);
  expect([covered, bare, shadow].map((word) => word === 0xffffff)).toEqual([false, true, false]);
});

test('the art gains no blended colours at a device pixel ratio of 1.5, 2 or 3', async () => {
  const colors = await page.evaluate(() =>
    [1.5, 2, 3, 1].map((ratio) => {
      entry.app.renderer.resize(480, 300, ratio);
      entry.range().shoot('javelin', { spawnPosition: { x: 60.3, y: 40.7 } });
      return entry.picture().colors;
    }),
  );
  expect(new Set(colors).size).toBe(1);
  expect(colors[0]).toBeLessThan(12);
});

test('draw calls are the same for 20 projectiles as for 10,000, and none when nothing flies', async () => {
  const calls = await page.evaluate(() =>
    [20, 10_000].flatMap((count) => {
      const { system, shoot } = entry.range();
      const types = Object.keys(entry.core.PROJECTILE_CATALOG);
      for (let nth = 0; nth < count; nth++) shoot(types[nth % types.length]);
      system.update(0.7);
      system.update(0.2);
      system.impacts.play('impact_lightning', { x: 0, y: 0 });
      const busy = entry.countDrawCalls();
      system.clear();
      return [busy, entry.countDrawCalls()];
    }),
  );
  expect(calls).toEqual([5, 0, 5, 0]);
});

test('prefers-reduced-motion stills what flickers and dims what flashes, and the switch overrides it', async () => {
  const look = () =>
    page.evaluate(() => {
      const { system, shoot } = entry.range();
      shoot('lightning_bolt', { velocity: 1e-9 });
      const frames = new Set([0, 1, 2].map(() => (system.update(0.05), entry.picture().hash))).size;
      system.clear();
      system.impacts.play('explosion_fire', { x: 100, y: 100 });
      return { frames, light: entry.picture().light };
    });
  const usual = await look();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForFunction(() => entry.library.isReducedMotion());
  const reduced = await look();
  await page.evaluate(() => entry.library.setReducedMotion(false));
  expect([usual.frames, reduced.frames]).toEqual([3, 1]);
  expect(reduced.light).toBeLessThan(usual.light * 0.6);
  expect(await look()).toEqual(usual);
});

test("a user's own strip plays frame by frame, and one that cannot be used is named", async () => {
  const [red, green] = [
    [255, 0, 0, 255],
    [0, 255, 0, 255],
  ];
  const body = Buffer.from(encode({ width: 2, height: 1, data: Uint8Array.from([...red, ...green]) }));
  await page.route('**/mine.png', (route) => route.fulfill({ body, contentType: 'image/png' }));
  await page.route('**/lost.png', (route) => route.fulfill({ body: '<html>', contentType: 'text/html' }));
  const { frames, faults } = await page.evaluate(async () => {
    const { system, shoot } = entry.range();
    const register = (spritePath: string, frameCount: number) =>
      system.library
        .registerProjectile({ id: 'mine', spritePath, frameCount, size: 10, animationSpeed: 10 })
        .catch(String);
    const faults = [
      await register('lost.png', 2),
      await register('mine.png', 3),
      await register('mine.png', 2),
    ];
    shoot('mine', { velocity: 1e-9 });
    const frames = [0, 0.1, 0.1].map((seconds) => {
      system.update(seconds);
      return [entry.pixels()[150 * 480 + 60], entry.picture().count];
    });
    return { frames, faults };
  });
  expect(frames).toEqual([
    [0x0000ff, 100],
    [0x00ff00, 100],
    [0x0000ff, 100],
  ]);
  expect(faults).toEqual([
    expect.stringMatching(/could not load .*lost.png/),
    expect.stringMatching(/mine.png is 2 px wide/),
    undefined,
  ]);
});

test('the picture returns after a lost WebGL context', async () => {
  const [before, after] = await page.evaluate(async () => {
    const { system, shoot } = entry.range();
    for (const type of ['lightning_bolt', 'fireball', 'arrow']) shoot(type);
    system.update(0.6);
    const before = entry.picture();
    const control = entry.gl.getExtension('WEBGL_lose_context')!;
    const event = (name: string) =>
      new Promise((resolve) => entry.app.canvas.addEventListener(name, () => setTimeout(resolve)));
    control.loseContext();
    await event('webglcontextlost');
    entry.app.render();
    control.restoreContext();
    await event('webglcontextrestored');
    return [before, entry.picture()];
  });
  expect(before.count).toBeGreaterThan(1000);
  expect(after).toEqual(before);
});

test('memory, display objects and ticker listeners are flat over 100,000 shots, and destroy leaves none', async () => {
  const { page, errors } = await browser.openSource(PAGE);
  const session = await page.context().newCDPSession(page);
  const game = await page.evaluateHandle(() => {
    const { app, gl, pixi } = entry;
    const held = new Set<unknown>();
    for (const kind of ['Buffer', 'Texture'] as const) {
      const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
      gl[`create${kind}`] = () => [...held.add(create())].at(-1)!;
      gl[`delete${kind}`] = (made) => (held.delete(made), remove(made));
    }
    const objects = (node: typeof app.stage): number =>
      node.children.reduce((sum, child) => sum + 1 + objects(child), 0);
    const tickers = () => app.ticker.count + pixi.Ticker.shared.count + pixi.Ticker.system.count;
    app.render();
    const idle = { objects: 0, tickers: tickers(), onGpu: held.size };
    const range = entry.range();
    const types = Object.keys(entry.core.PROJECTILE_CATALOG);
    const fire = (shots: number) => {
      for (let nth = 1; nth <= shots; nth++) {
        range.shoot(types[nth % types.length], nth % 2 ? { projectileId: `shot ${Math.random()}` } : {});
        if (nth % 10 === 0) range.system.update(0.1);
        if (nth % 5000 === 0) app.render();
      }
    };
    return {
      ...range,
      idle,
      fire,
      census: () => ({ objects: objects(range.container), tickers: tickers(), onGpu: held.size }),
    };
  });
  const measure = async (shots: number) => {
    await game.evaluate(({ fire }, count) => fire(count), shots);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return { bytes: usedSize + backingStorageSize, census: await game.evaluate(({ census }) => census()) };
  };
  const [early, late] = [await measure(20_000), await measure(100_000)];
  expect(late.census).toEqual(early.census);
  expect(late.bytes - early.bytes).toBeLessThan(300_000);
  const [left, idle] = await game.evaluate(
    ({ system, census, idle }) => (system.destroy(), entry.app.render(), [census(), idle]),
  );
  expect(left).toEqual(idle);
  expect(errors).toEqual([]);
  await page.close();
});

test('it draws under a strict content security policy', async () => {
  const strict = await page.context().browser()!.newPage();
  await strict.route(page.url(), async (route) => {
    const headers = {
      'content-type': 'text/html',
      'content-security-policy': "default-src 'none'; script-src 'self'",
    };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await strict.goto(page.url());
  await expect.poll(() => strict.evaluate(() => 'entry' in window), { timeout: 60_000 }).toBe(true);
  expect(
    await strict.evaluate(() => (entry.range().shoot('fireball'), entry.picture().count)),
  ).toBeGreaterThan(500);
  await strict.close();
});

/** Plays one order through a host and a replica, and tells what was drawn and heard in the views with events or cues. */
function watch(order: object, projectileType: string, framesPerSecond = 60) {
  return page.evaluate(
    ([order, type, framesPerSecond]) => {
      const { container, system } = entry.range();
      system.destroy();
      const body = {
        collision: { type: 'circle', radius: 10 },
        baseStats: { health: 900, attackDamage: 1, attackRange: 900 },
      } as const;
      const clip = (id: string, ...triggers: any[]) => ({
        id,
        totalFrames: 2,
        baseFrameDuration: 0.1,
        loop: false,
        keyframes: triggers.map((trigger) => ({ frame: 1, trigger })),
      });
      const damage = { type: 'true', amount: 1 } as const;
      const archer = entry.core.defineUnit({
        ...body,
        id: 'archer',
        attackProjectile: { type, speed: 900 },
        abilities: {
          Q: {
            id: 'pierce',
            targetType: 'direction',
            range: 380,
            damage,
            projectile: { type, speed: 600, piercing: true },
          },
          W: { id: 'cut', targetType: 'direction', range: 100 },
        },
        animations: {
          attack: clip('attack', { type: 'projectile' }),
          abilities: {
            pierce: clip('pierce', { type: 'projectile' }),
            cut: clip('cut', { type: 'vfx', vfxId: 'slash_arc' }, { type: 'sound', soundId: 'roar' }),
          },
        },
      });
      const world = new entry.core.World({ units: [archer, { ...body, id: 'giant', size: 'large' }] });
      world.spawn('archer', { team: 0, position: { x: 420, y: 150 } });
      for (const x of [360, 120]) world.spawn('giant', { team: 1, position: { x, y: 150 } });
      const host = new entry.sync.Host(world);
      const replica = new entry.sync.Replica({ send() {} });
      host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
      const sounds: [string, number][] = [];
      const faults: string[] = [];
      const sound = { play: (id: string, { pan = 0 } = {}) => sounds.push([id, Math.sign(pan)]) };
      const effects = new entry.ViewEffects({
        addLayer: entry.layersIn({ container }),
        library: system.library,
        sound,
        onError: ({ message }) => faults.push(message),
      });
      const shown: Record<string, ReturnType<typeof entry.picture>> = {};
      entry.app.render();
      for (let tick = 0; tick < 90; tick++) {
        if (tick === 20) world.order(1, order as any);
        host.step();
        if (tick % (60 / framesPerSecond) !== 0) continue;
        const view = replica.sample(world.time);
        effects.update(view);
        for (const { type } of [...view.events, ...view.cues]) shown[type] ??= entry.picture();
      }
      effects.destroy();
      return { shown, sounds, faults };
    },
    [order, projectileType, framesPerSecond] as const,
  );
}

test("a view's projectile shows in the view of its release, and its impact, scaled, in that of its damage", async () => {
  const { shown, sounds } = await watch({ type: 'attack', targetId: 3 }, 'arrow');
  expect(shown.BASIC_ATTACK.count).toBe(0);
  expect(shown.PROJECTILE_SPAWNED.left).toBeGreaterThan(380);
  expect(shown.PROJECTILE_SPAWNED.width).toBeCloseTo(32, -0.5);
  expect((shown.DAMAGE.left + shown.DAMAGE.right) / 2).toBeCloseTo(134, -0.5);
  expect(shown.DAMAGE.width / 26).toBeCloseTo(1.3, 1);
  expect(sounds).toEqual([['hit_spark', -1]]);
});

test('a shot that leaves and lands between two views still has its impact', async () => {
  const { sounds } = await watch({ type: 'attack', targetId: 2 }, 'ice_shard', 4);
  expect(sounds[0]).toEqual(['impact_ice', 1]);
});

test('a piercing shot has one impact for each victim, and none at the end of its range', async () => {
  const { sounds } = await watch({ type: 'cast', slot: 'Q', position: { x: 0, y: 150 } }, 'arrow');
  expect(sounds).toEqual([
    ['hit_spark', 1],
    ['hit_spark', -1],
  ]);
});

test("a view's cues sound, and turn to the aim", async () => {
  const { shown, sounds } = await watch({ type: 'cast', slot: 'W', position: { x: 0, y: 150 } }, 'arrow');
  expect(shown.vfx.left).toBeCloseTo(420 - 164, -1);
  expect(sounds).toEqual([['roar', 1]]);
});

test('an unknown type in a view is reported once, and drawn as a stand-in', async () => {
  const { shown, faults } = await watch({ type: 'attack', targetId: 3 }, 'spear');
  expect(shown.PROJECTILE_SPAWNED.count).toBeGreaterThan(100);
  expect(faults).toEqual([expect.stringMatching(/unknown projectile type "spear"/)]);
});
