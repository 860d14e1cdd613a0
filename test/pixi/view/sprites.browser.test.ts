import type { SpriteDefinition } from 'hitframe';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { webpFile } from '../../sheets/support/image-files.js';
import { useScene } from './page.js';
import { ANCHOR, aseprite, atlas, colorAt, HEIGHT, strip, trimOf, WIDTH } from './sheets.js';

const BLACK = '0,0,0';
const SIX = [0, 1, 2, 3, 4, 5];
const COMPASS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];
const idle = SIX.map((frame) => `idle_${frame}`);
const lunge = [
  { frame: 1, bounds: { x: ANCHOR.x + 3, y: ANCHOR.y - 1, w: 2, h: 2 } },
  { frame: 2, bounds: { x: 0, y: 0, w: 0, h: 0 } },
];
const lunging = {
  frames: SIX.map((index) => ({
    filename: `${index}`,
    frame: { x: index * WIDTH, y: 0, w: WIDTH, h: HEIGHT },
    duration: 100,
  })),
  meta: {
    image: 'strip.png',
    frameTags: [{ name: 'idle', from: 0, to: 5 }],
    slices: [{ name: 'Lunge', keys: lunge }],
  },
};
const inScene = useScene({
  'lunging.json': JSON.stringify(lunging),
  ...atlas('packed', idle),
  ...atlas('paged', idle, 3),
  ...atlas('turning', COMPASS),
  ...atlas('other', ['walk_0', 'idle_0']),
  'hero.aseprite': aseprite(6),
  'strip.png': strip(6),
  'strip.webp': webpFile(decode(strip(6)) as any),
  'cut.json': '{"frames": [',
});
const packed = { sheet: 'packed.json', anchor: ANCHOR };

/** The device pixels of the world from (-10, -10) to (10, 10), with the frame's anchor on the origin. */
function expected(index: number, { mirrored = false, scale = 1, anchor = ANCHOR } = {}) {
  return Array.from({ length: (20 * scale) ** 2 }, (_, at) => {
    const x = Math.floor((at % (20 * scale)) / scale) - 10;
    const y = Math.floor(at / (20 * scale) / scale) - 10;
    return colorAt(index, anchor.x + (mirrored ? -1 - x : x), anchor.y + y)?.join() ?? BLACK;
  });
}

function photograph(sprite: SpriteDefinition, poses: object[], screen = {}) {
  return inScene(
    async ({ open, define, unit }, { sprite, poses, screen }) => {
      const { load, read } = await open({ ...screen, look: () => ({ barWidth: 0 }) });
      const definition = define({ sprite });
      const pictures = [];
      for (const pose of poses) {
        await load([unit(definition, pose)]);
        pictures.push(read(-10, -10, 20, 20));
      }
      return pictures;
    },
    { sprite, poses, screen },
  );
}

test.each<[string, Partial<SpriteDefinition>]>([
  ['a trimmed and rotated atlas', { sheet: 'packed.json' }],
  ['an atlas of three pages', { sheet: 'paged.json' }],
  ['an .aseprite file', { sheet: 'hero.aseprite', clips: { idle: 'default' } }],
  [
    'a plain image with a grid',
    { sheet: 'strip.png', grid: { width: WIDTH, height: HEIGHT }, clips: { idle: SIX } },
  ],
])(
  'every frame of %s is drawn pixel for pixel on its anchor, and mirrored about it',
  async (_name, sprite) => {
    const poses = [1, -1].flatMap((x) => SIX.map((frame) => ({ frame, facing: { x, y: 0 } })));
    expect(await photograph({ ...packed, ...sprite }, poses)).toEqual(
      poses.map(({ frame, facing }) => expected(frame, { mirrored: facing.x < 0 })),
    );
  },
);

test('without an anchor, the centre of the frame stands on the position', async () => {
  const anchor = { x: WIDTH / 2, y: HEIGHT / 2 };
  expect(await photograph({ sheet: 'packed.json' }, [{}])).toEqual([expected(0, { anchor })]);
});

test('art that looks left is mirrored when the unit faces right', async () => {
  const pictures = await photograph({ ...packed, facing: 'left' }, [{}, { facing: { x: -1, y: 0 } }]);
  expect(pictures).toEqual([expected(0, { mirrored: true }), expected(0)]);
});

test('a unit that faces straight down keeps its side', async () => {
  const poses = [true, false].map((mirrored) => ({ facing: { x: 0, y: 1 }, mirrored }));
  expect(await photograph(packed, poses)).toEqual([expected(0, { mirrored: true }), expected(0)]);
});

test.each([
  [2, ['e', 'w'], ['e', 'e', 'w', 'w', 'w', 'w', 'e', 'e']],
  [4, ['e', 's', 'w', 'n'], ['e', 's', 's', 'w', 'w', 'n', 'n', 'e']],
  [8, COMPASS, COMPASS],
])('with %i facings, the nearest is drawn', async (_count, drawn, nearest) => {
  const clips = { idle: Object.fromEntries(drawn.map((point) => [point, point])) };
  // Each a little clockwise of a compass point.
  const angles = COMPASS.map((_, at) => (at * Math.PI) / 4 + 0.1);
  const poses = angles.map((angle) => ({ facing: { x: Math.cos(angle), y: Math.sin(angle) } }));
  expect(await photograph({ sheet: 'turning.json', anchor: ANCHOR, clips }, poses)).toEqual(
    nearest.map((point) => expected(COMPASS.indexOf(point))),
  );
});

test('a clip that the sheet lacks shows idle, and a frame past the end shows the last', async () => {
  const pictures = await photograph(packed, [{ animationId: 'dance', frame: 3 }, { frame: 40 }]);
  expect(pictures).toEqual([expected(0), expected(5)]);
});

test.each([
  [1, 2, 2],
  [1.25, 2, 3],
  [1.5, 1.3, 2],
  [2.625, 1, 3],
])(
  'at a pixel ratio of %f and a zoom of %f, each art pixel is %i device pixels',
  async (resolution, zoom, scale) => {
    // Less than half a device pixel from the origin.
    const position = { x: 0.125, y: -0.125 };
    expect(await photograph(packed, [{ frame: 1, position }], { resolution, zoom })).toEqual([
      expected(1, { scale }),
    ]);
  },
);

test('a WebP is cut by a grid and drawn as a PNG is', async () => {
  const sprite = {
    sheet: 'strip.webp',
    grid: { width: WIDTH, height: HEIGHT },
    anchor: ANCHOR,
    clips: { idle: SIX },
  };
  expect(await photograph(sprite, [{ frame: 4 }])).toEqual([expected(4)]);
});

test('a game chooses a sheet by unit, and again after restyle', async () => {
  const frames = await inScene(async ({ open, define, unit, drawing }, sprite) => {
    const other = await drawing.loadSpriteSheet('/art/other.json');
    let otherTeam = 1;
    const { load, renderer } = await open({
      look: ({ team }) => (team === otherTeam ? { sheet: other } : {}),
    });
    const units = [0, 1].map((team) => unit(define({ sprite }), { id: team + 1, team }));
    const shown = () => units.map(({ id }) => renderer.drawn(id)!.sheetFrame);
    await load(units);
    const before = shown();
    otherTeam = 0;
    renderer.restyle();
    await load(units);
    return [before, shown()];
  }, packed);
  expect(frames).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('a unit with no sprite, or with a broken sheet, is drawn as its mask', async () => {
  const result = await inScene(async ({ open, define, unit }) => {
    const errors: string[] = [];
    const { load, read } = await open({
      look: () => ({ color: 0x00ff00 }),
      onError: (error) => errors.push(error.message),
    });
    const collision = { type: 'rectangle', width: 20, height: 60 } as const;
    const broken = define({ collision, sprite: { sheet: 'cut.json' } });
    const xs = [-40, 0, 40];
    await load(
      [define({ collision }), broken, broken].map((each, at) =>
        unit(each, { id: at + 1, position: { x: xs[at], y: 0 } }),
      ),
    );
    return { errors, inside: xs.flatMap((x) => read(x, 25)), outside: xs.flatMap((x) => read(x + 12, 25)) };
  });
  expect(result.inside).toEqual(Array(3).fill('0,255,0'));
  expect(result.outside).toEqual(Array(3).fill(BLACK));
  expect(result.errors).toEqual([expect.stringContaining('cut.json')]);
});

test('units are sorted by depth with the scenery', async () => {
  const colors = await inScene(async ({ open, define, unit, Graphics }) => {
    const { draw, read, renderer } = await open({ look: () => ({ color: 0x00ff00, barWidth: 0 }) });
    renderer.scenery.addChild(new Graphics({ zIndex: 0 }).rect(-50, -50, 100, 100).fill(0xff0000));
    const definition = define({ collision: { type: 'circle', radius: 30 } });
    return [-1, 1, -1].flatMap((y) => {
      draw([unit(definition, { position: { x: 0, y } })]);
      return read(-20, 0);
    });
  });
  expect(colors).toEqual(['255,0,0', '0,255,0', '255,0,0']);
});

test('picking follows the drawn pixels of trimmed, rotated and mirrored frames', async () => {
  const poses = [1, -1].flatMap((x) => [0, 1].map((frame) => ({ frame, facing: { x, y: 0 } })));
  const picked = await inScene(
    async ({ open, define, unit }, { sprite, poses }) => {
      const { load, renderer } = await open();
      const definition = define({ sprite, collision: { type: 'circle', radius: 0.1 } });
      const maps = [];
      for (const pose of poses) {
        await load([unit(definition, pose)]);
        const points = Array.from({ length: 400 }, (_, at) => ({
          x: (at % 20) - 9.5,
          y: Math.floor(at / 20) - 9.5,
        }));
        maps.push(points.map((point) => renderer.pick(point) !== undefined));
      }
      return maps;
    },
    { sprite: packed, poses },
  );
  expect(picked).toEqual(
    poses.map(({ frame, facing }) =>
      expected(frame, { mirrored: facing.x < 0 }).map((color) => color !== BLACK),
    ),
  );
});

test('picking prefers the unit in front, passes over the dead, and heeds the filter and the slack', async () => {
  const ids = await inScene(async ({ open, define, unit }) => {
    const { draw, renderer } = await open();
    const definition = define({ collision: { type: 'circle', radius: 10 } });
    draw([5, 0, 8].map((y, at) => unit(definition, { id: at + 1, position: { x: 0, y }, alive: y < 8 })));
    const picks = [
      renderer.pick({ x: 0, y: 2 }),
      renderer.pick({ x: 0, y: 2 }, ({ id }) => id === 2),
      renderer.pick({ x: 0, y: -14 }),
      renderer.pick({ x: 0, y: -14 }, undefined, 5),
      renderer.pick({ x: 0, y: -8 }, undefined, 20),
    ];
    return picks.map((each) => each?.id ?? 0);
  });
  expect(ids).toEqual([1, 2, 0, 2, 2]);
});

test('a highlight outlines the body and leaves it as it was', async () => {
  const [lit, plain] = await inScene(async ({ open, define, unit }, sprite) => {
    const { load, read, renderer } = await open({ look: () => ({ barWidth: 0 }) });
    const units = [unit(define({ sprite }), { frame: 1 })];
    renderer.highlight(1, 0xff0000);
    await load(units);
    const first = read(-10, -10, 20, 20);
    renderer.highlight(0);
    await load(units);
    return [first, read(-10, -10, 20, 20)];
  }, packed);
  const body = expected(1);
  const borders = (at: number) => [-1, 1, -20, 20].some((step) => (body[at + step] ?? BLACK) !== BLACK);
  expect(lit).toEqual(body.map((color, at) => (color === BLACK && borders(at) ? '255,0,0' : color)));
  expect(plain).toEqual(body);
});

test("the bar hangs from the top of the unit's idle pixels", async () => {
  const top = await inScene(async ({ open, define, unit }, sprite) => {
    const { load, renderer } = await open();
    await load([unit(define({ sprite }), { position: { x: 0, y: 30 } })]);
    return renderer.drawn(1)!.top;
  }, packed);
  expect(top).toBe(30 - ANCHOR.y + trimOf(0).y);
});

test('a game with its own entities gets textures by clip, and a clear error for a clip that is not there', async () => {
  const result = await inScene(async ({ open, drawing, Sprite }, anchor) => {
    const { renderer, read } = await open();
    const sheet = await drawing.loadSpriteSheet('paged.json', { url: (path) => `/art/${path}` });
    renderer.ground.addChild(new Sprite({ texture: sheet.clip('idle')[3], x: -anchor.x, y: -anchor.y }));
    const failures = await Promise.allSettled([
      Promise.resolve().then(() => sheet.clip('run')),
      drawing.loadSpriteSheet('lost.json', { url: () => undefined }),
    ]);
    return {
      picture: read(-10, -10, 20, 20),
      errors: failures.map((each) => String((each as PromiseRejectedResult).reason)),
    };
  }, ANCHOR);
  expect(result.picture).toEqual(expected(3));
  expect(result.errors).toEqual([
    expect.stringMatching(/no clip "run".*idle/),
    expect.stringMatching(/no URL for lost\.json/),
  ]);
});

test('the picture returns after a lost context', async () => {
  const { before, after } = await inScene(async ({ open, define, unit, damage }, sprite) => {
    const { app, load, draw, read } = await open({ look: () => ({ label: 'Kael', showLevel: true }) });
    const units = [
      unit(define({ sprite }), { shield: 20 }),
      unit(define(), { id: 2, position: { x: 30, y: 30 } }),
    ];
    await load(units);
    draw(units, { events: [damage(1, 12)] });
    const before = read(-50, -50, 100, 100);
    const loser = (app.renderer as unknown as { gl: WebGL2RenderingContext }).gl.getExtension(
      'WEBGL_lose_context',
    )!;
    const once = (type: string) =>
      new Promise((resolve) => app.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    loser.loseContext();
    await once('webglcontextlost');
    draw(units);
    loser.restoreContext();
    await once('webglcontextrestored');
    draw(units);
    return { before, after: read(-50, -50, 100, 100) };
  }, packed);
  expect(new Set(before).size).toBeGreaterThan(20);
  expect(after).toEqual(before);
});

test.each([
  ['a target that is far off', 40, 0],
  ['a target three pixels away', 11, 1],
  ['a target that it touches', 8, 4],
  ['a target that it overlaps', 2, 4],
])('a lunge of four pixels at %s is cut short by as much as it must be', async (_name, distance, cut) => {
  const pictures = await inScene(
    async ({ open, define, unit }, { sprite, distance }) => {
      const { load, read, find } = await open({ look: () => ({ barWidth: 0 }) });
      const [lunger, dummy] = [define({ sprite }), define()];
      const pictures = [];
      for (const [frame, x] of [
        [1, 1],
        [1, -1],
        [2, 1],
      ]) {
        const action = { type: 'attack', targetId: 2, keyframeTimes: [], areas: [] } as any;
        const target = unit(dummy, { id: 2, position: { x: x * distance, y: 0 } });
        await load([unit(lunger, { frame, facing: { x, y: 0 }, action }), target]);
        find('unit 2').visible = false;
        pictures.push(read(-10, -10, 20, 20));
      }
      return pictures;
    },
    { sprite: { ...packed, sheet: 'lunging.json' }, distance },
  );
  const anchor = { x: ANCHOR.x + cut, y: ANCHOR.y };
  expect(pictures).toEqual([expected(1, { anchor }), expected(1, { anchor, mirrored: true }), expected(2)]);
});
