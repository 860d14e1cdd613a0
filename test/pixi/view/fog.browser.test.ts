import { expect, test } from 'vitest';
import { MAP } from '../../../games/siege/rules/map.js';
import { useScene } from './page.js';

const inScene = useScene({});

test("on Siege's level, the fog is clear just where the world sees a unit", async () => {
  const tallies = await inScene(
    async ({ open, define, hitframe, sync, drawing, SIZE }, { obstacles, brush }) => {
      const { camera, renderer, read } = await open({ zoom: 0.125, resolution: 4 });
      const fog = new drawing.FogLayer({ color: 0xffffff, opacity: 1, softness: 8 });
      renderer.above.addChild(fog.container);
      const scout = define({
        id: 'scout',
        collision: { type: 'circle', radius: 8, offset: { x: 0, y: -6 } },
      });
      const speck = define({
        id: 'speck',
        collision: { type: 'circle', radius: 0.5 },
        baseStats: { health: 1, sightRange: 0 },
      });
      const [south, north] = brush.map(({ x, y, width, height }) => ({
        x: x + width / 2,
        y: y + height / 2,
      }));
      const posts = [[{ x: 3000, y: 1000 }], [south], [north, { x: 2620, y: 1150 }]];

      return posts.map((positions) => {
        const world = new hitframe.World({ units: [scout, speck], obstacles, fog: true });
        for (const position of positions) world.spawn('scout', { team: 0, position });
        const replica = new sync.Replica({ send: () => {} });
        new sync.Host(world).connect({ team: 0, send: (bytes) => replica.receive(bytes, 0) });
        camera.moveTo({ x: 2900, y: 1000 });
        const { x: left, y: top, width, height } = camera.visible;
        fog.draw(replica.sample(0), camera.visible);
        const pixels = read(left, top, width, height);
        const perUnit = (4 * SIZE) / width;

        /** Undefined inside a tree or a rock, out of which a unit is moved. */
        const sees = (x: number, y: number) => {
          const id = world.spawn('speck', { team: 1, position: { x, y } });
          const { position } = world.unit(id)!;
          const answer = position.x === x && position.y === y ? world.sees(0, id) : undefined;
          world.remove(id);
          return answer;
        };
        const tally = { seen: 0, shadowed: 0, wrong: [] as number[][] };
        for (let y = top + 20; y < top + height; y += 40) {
          for (let x = left + 20; x < left + width; x += 40) {
            const isSeen = sees(x, y);
            const pixel =
              pixels[Math.floor((y - top) * perUnit) * 4 * SIZE + Math.floor((x - left) * perUnit)];
            const isClear = parseInt(pixel) < 128;
            const isInRange = positions.some((post) => Math.hypot(post.x - x, post.y - y) < 590);
            const isOnAnEdge = () =>
              [-5, 0, 5].some((dx) => [-5, 0, 5].some((dy) => sees(x + dx, y + dy) !== isSeen));
            if (isClear !== isSeen && isSeen !== undefined && !isOnAnEdge()) tally.wrong.push([x, y]);
            if (isSeen) tally.seen++;
            else if (isSeen === false && isInRange) tally.shadowed++;
          }
        }
        return tally;
      });
    },
    { obstacles: MAP.obstacles, brush: MAP.brush! },
  );
  for (const { seen, shadowed, wrong } of tallies) {
    expect(wrong).toEqual([]);
    expect(seen).toBeGreaterThan(300);
    expect(shadowed).toBeGreaterThan(50);
  }
});

test('the fog follows doors, leaves out the dead and the enemy, and is gone for a view that sees all', async () => {
  const shades = await inScene(async ({ open, define, unit, viewOf, drawing }) => {
    const { camera, renderer, read } = await open();
    const fog = new drawing.FogLayer({ color: 0xffffff, opacity: 1, softness: 4 });
    renderer.above.addChild(fog.container);
    const scout = define({ baseStats: { health: 1, sightRange: 80 } });
    const [rock, door] = [-30, 30].map((x, index) => ({
      id: index + 1,
      position: { x, y: 0 },
      collision: { type: 'circle', radius: 10 } as const,
      blocks: ['walking', 'sight'] as const,
    }));
    const shade = (fields = {}, unitFields = {}) => {
      fog.draw(
        viewOf([unit(scout, unitFields)], { fog: true, team: 0, obstacles: [rock], ...fields }),
        camera.visible,
      );
      return [-60, 60, 95].map((x) => parseInt(read(x, 0)[0]) / 255).join('');
    };
    return {
      open: shade(),
      shut: shade({ obstacles: [rock, door] }),
      reopened: shade(),
      moved: shade({}, { position: { x: 40, y: 0 } }),
      dead: shade({}, { alive: false }),
      enemy: shade({}, { team: 1 }),
      all: shade({ team: undefined }),
      noFog: shade({ fog: false }),
    };
  });
  expect(shades).toEqual({
    open: '101',
    shut: '111',
    reopened: '101',
    moved: '100',
    dead: '111',
    enemy: '111',
    all: '000',
    noFog: '000',
  });
});

test('a unit fades in as it appears and out as it vanishes, and one that is removed goes at once', async () => {
  const alphas = await inScene(async ({ open, define, unit }) => {
    const { draw, find, renderer } = await open();
    const lurker = [unit(define())];
    const at = (time: number, units: typeof lurker, type?: 'UNIT_APPEARED' | 'UNIT_VANISHED') => {
      draw(units, { time, events: type ? [{ type, time, entityId: 1 }] : [] });
      return Math.round(100 * (find('unit 1')?.alpha ?? 0));
    };
    at(0, []);
    return {
      appearing: [at(0.03, lurker, 'UNIT_APPEARED'), at(0.06, lurker), at(0.3, lurker)],
      vanishing: [at(0.35, [], 'UNIT_VANISHED'), at(0.45, [])],
      picked: renderer.pick({ x: 0, y: 0 }),
      back: at(0.48, lurker, 'UNIT_APPEARED'),
      gone: [at(0.5, [], 'UNIT_VANISHED'), at(1, [])],
      removed: [at(1.01, lurker), at(1.02, [])],
    };
  });
  expect(alphas).toEqual({
    appearing: [25, 50, 100],
    vanishing: [80, 40],
    back: 65,
    gone: [57, 0],
    removed: [100, 0],
  });
});

test('a shot that ends unseen has no impact', async () => {
  const lit = await inScene(async ({ open, SIZE }) => {
    const pixels = [];
    for (const reason of ['hit', 'unseen'] as const) {
      const { draw, count } = await open();
      const position = { x: 0, y: 0 };
      const shot = {
        id: 1,
        type: 'javelin',
        position,
        origin: position,
        destination: position,
        direction: { x: 1, y: 0 },
        sourceId: 0,
        targetId: 0,
        speed: 100,
        radius: 2,
      };
      draw([], { time: 0, projectiles: [shot] });
      draw([], {
        time: 0.01,
        events: [{ type: 'PROJECTILE_ENDED', time: 0.01, projectileId: 1, position, reason }],
      });
      draw([], { time: 0.05 });
      pixels.push(SIZE * SIZE - count(0));
    }
    return pixels;
  });
  expect(lit[0]).toBeGreaterThan(0);
  expect(lit[1]).toBe(0);
});
