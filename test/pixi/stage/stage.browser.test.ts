import type { Container } from 'pixi.js';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { WEBGPU_FLAGS } from '../../../scripts/chromium.js';
import { type Tab, useBrowser } from '../../support/browser.js';
import { strip } from '../view/sheets.js';
import type * as Scene from './page.js';
import { difference } from './pictures.js';

declare const entry: typeof Scene;

const RENDERERS = ['webgl', 'webgpu', 'canvas'] as const;
const browser = useBrowser(WEBGPU_FLAGS);
/** One each, since Pixi keeps texture bindings for the whole page that suit one kind of renderer alone. */
const tabs: Record<string, Tab> = {};
beforeAll(async () => {
  for (const name of RENDERERS) {
    tabs[name] = await browser.openSource('test/pixi/stage/page.ts', { path: `#${name}` });
    await tabs[name].page.route('**/art/strip.png', (route) =>
      route.fulfill({ body: Buffer.from(strip(2)) }),
    );
  }
});
afterEach(() => expect(Object.values(tabs).flatMap(({ errors }) => errors.splice(0))).toEqual([]));

test.each(['webgpu', 'canvas'])('effects and a view look under %s as under WebGL', async (name) => {
  const pictures = () => entry.gallery();
  const [usual, other] = [await tabs.webgl.page.evaluate(pictures), await tabs[name].page.evaluate(pictures)];
  for (const nth of [0, 1]) {
    // A canvas smooths the edges of shapes, and dims a faint glow.
    expect(difference(usual[nth], other[nth])).toBeLessThan(name === 'canvas' ? 0.08 : 0.01);
  }
});

describe.each(RENDERERS)('under %s', (name) => {
  test('effects show, from the first frame on, whatever is set on their parent', async () => {
    const differences = await tabs[name].page.evaluate(async () => {
      const { AlphaFilter, Culler, Graphics, Sprite, Texture } = entry.pixi;
      const cover = { x: 1000, y: 500, width: 160, height: 100 };
      const settings: Record<string, (parent: Container) => unknown> = {
        nothing: () => {},
        filter: (parent) => (parent.filters = new AlphaFilter()),
        cullable: (parent) => (parent.cullable = true),
        'shape mask': (parent) =>
          (parent.mask = parent.addChild(new Graphics().rect(1000, 500, 160, 100).fill())),
        'render group': (parent) => parent.enableRenderGroup(),
        'filtered render group': (parent) => (
          parent.enableRenderGroup(),
          (parent.filters = new AlphaFilter())
        ),
        cacheAsTexture: (parent) => parent.cacheAsTexture(true),
        'sprite mask': (parent) =>
          (parent.mask = parent.addChild(new Sprite({ texture: Texture.WHITE, ...cover }))),
      };
      const films = [];
      for (const [setting, apply] of Object.entries(settings)) {
        const app = await entry.emptyApp();
        const { parent, system, volley } = entry.range(app);
        // Alone, the effects would leave a filter no area, and Pixi would skip it.
        parent.addChild(new Graphics().rect(1002, 502, 4, 4).fill());
        apply(parent);
        const frames = [volley, () => system.update(0.125)].map((advance) => {
          advance();
          if (parent.isCachedAsTexture) parent.updateCacheTexture();
          Culler.shared.cull(app.stage, app.screen, false);
          return entry.photograph(app);
        });
        films.push({ setting, frames });
      }
      const plain = films[0].frames;
      return films.map(({ setting, frames }) => ({
        setting,
        difference: Math.max(...frames.map((frame, nth) => entry.difference(plain[nth], frame))),
      }));
    });
    expect(differences.filter((each) => !(each.difference < 0.01))).toEqual([]);
  });

  test('the app, its systems and a sheet can be destroyed in any order, and the next app draws the same', async () => {
    // A is the app, E the systems and S the sheet; a is the app without its stage's children.
    // Each app compiles its shaders anew, so the other renderers try one order for each beginning.
    const tried =
      name === 'webgl' ? ['AES', 'ASE', 'EAS', 'ESA', 'SAE', 'aES', 'SEA'] : ['AES', 'EAS', 'SEA'];
    const faults = await tabs[name].page.evaluate(async (orders) => {
      const faults = [];
      let first: Uint8ClampedArray | undefined;
      for (const order of orders) {
        const app = await entry.openApp();
        const sheet = await entry.loadSheet();
        const view = await entry.battle(app, sheet);
        const { system, fire, volley } = entry.range(app);
        await system.library.registerProjectile({ id: 'mine', textures: sheet.frames });
        fire('mine', 90);
        volley();
        const picture = entry.photograph(app);
        if (entry.difference((first ??= picture), picture) !== 0) faults.push(`${order}: another picture`);
        const steps: Record<string, () => void> = {
          A: () => app.destroy(true, true),
          a: () => app.destroy(),
          E: () => (system.destroy(), view.renderer.destroy()),
          S: () => sheet.destroy(),
        };
        try {
          for (const step of order + order.replace(/a/i, '')) {
            steps[step]();
            if (app.renderer) app.render();
          }
        } catch (error) {
          faults.push(`${order}: ${(error as Error).stack}`);
        }
      }
      return faults;
    }, tried);
    expect(faults).toEqual([]);
  });
});

test("a parent's bounds hold what is on show, before it is drawn, and nothing else", async () => {
  const { empty, steps } = await tabs.webgl.page.evaluate(async () => {
    const app = await entry.emptyApp();
    const { parent, system, fire } = entry.range(app);
    const id = fire('arrow', 50);
    const moves = [() => {}, () => system.update(0.125), () => (system.get(id)!.y -= 30)];
    const steps = moves.map((move) => {
      move();
      const [global, local] = [parent.getBounds(), parent.getLocalBounds()].map(
        ({ minX, minY, maxX, maxY }) => ({ minX, minY, maxX, maxY }),
      );
      return { global, local, drawn: entry.survey(entry.photograph(app)) };
    });
    system.clear();
    parent.rotation = 1;
    parent.addChild(new entry.pixi.Graphics().rect(50, 50, 10, 10).fill());
    const empty = [parent.getBounds(), parent.getFastGlobalBounds(), parent.getLocalBounds()];
    return { steps, empty: empty.map(({ width }) => width) };
  });
  for (const { global, local, drawn } of steps) {
    for (const edge of ['minX', 'minY', 'maxX', 'maxY'] as const) {
      expect(Math.abs(global[edge] - drawn[edge])).toBeLessThanOrEqual(1);
      expect(local[edge]).toBeCloseTo(global[edge] + (edge.endsWith('X') ? 1000 : 500));
    }
  }
  expect(Math.max(...empty)).toBeLessThan(15);
});

test("destroying the app frees what a view renderer loaded, and spares the game's sheet", async () => {
  const left = await tabs.webgl.page.evaluate(async () => {
    const app = await entry.openApp();
    const sheet = await entry.loadSheet();
    const { renderer } = await entry.battle(app, sheet);
    const tree = renderer.scenery.addChild(new entry.pixi.Container());
    const sources = renderer.scenery
      .getChildrenByLabel('sprite', true)
      .map((sprite) => (sprite as InstanceType<typeof entry.pixi.Sprite>).texture.source);
    const bitmaps = sources.map(({ resource }) => resource as ImageBitmap);
    app.destroy(true, true);
    return {
      freed: sources.map(({ destroyed }) => destroyed),
      widths: bitmaps.map(({ width }) => width),
      tree: tree.destroyed,
    };
  });
  expect(left).toEqual({ freed: [false, true], widths: [24, 0], tree: true });
});

test('a unit whose sheet is destroyed goes on as a stand-in', async () => {
  const frames = await tabs.webgl.page.evaluate(async () => {
    const app = await entry.emptyApp();
    const sheet = await entry.loadSheet();
    const { renderer, draw } = await entry.battle(app, sheet);
    return [() => {}, () => sheet.destroy(), () => renderer.restyle()].map((change) => {
      change();
      draw();
      app.render();
      return renderer.drawn(1)!.sheetFrame;
    });
  });
  expect(frames).toEqual([0, undefined, undefined]);
});
