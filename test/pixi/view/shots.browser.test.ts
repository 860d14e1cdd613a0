import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useScene } from './page.js';

const inScene = useScene({});

test('whatever shots come and go, and in whatever order a view lists them, the picture is that of the last view', async () => {
  const lists = fc.shuffledSubarray([1, 2, 3, 4, 5, 6]);
  const films = fc
    .sample(fc.tuple(fc.array(lists, { minLength: 2, maxLength: 5 }), fc.boolean()), { seed: 1, numRuns: 30 })
    .map(([film, sorted]) => film.map((ids) => (sorted ? ids.toSorted((a, b) => a - b) : ids)));
  const pictures = await inScene(async ({ open }, films) => {
    const { draw, read } = await open();
    const shot = (id: number) => {
      const position = { x: 0, y: 30 * id - 105 };
      const type = ['arrow', 'javelin', 'ice_shard'][id % 3];
      return {
        id,
        type,
        position,
        origin: position,
        destination: position,
        direction: { x: 1, y: 0 },
        sourceId: 0,
        targetId: 0,
        speed: 0,
        radius: 0,
      };
    };
    const show = (film: number[][]) => {
      film.forEach((ids, time) => draw([], { time, jumped: time === 0, projectiles: ids.map(shot) }));
      return read(0, -100, 1, 200).join();
    };
    return films.map((film) => [show(film), show(film.slice(-1))]);
  }, films);
  expect(new Set(pictures.flat()).size).toBeGreaterThan(10);
  for (const [played, fresh] of pictures) expect(played).toBe(fresh);
});
