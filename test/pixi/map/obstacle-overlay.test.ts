import '../effects/navigator.js';
import type { ViewObstacle } from 'hitframe/sync';
import { Graphics } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { ObstacleOverlay } from '../../../src/stage/debug/obstacle-overlay.js';

let reads = 0;
const post = (id: number, x: number, y: number): ViewObstacle => ({
  id,
  get position() {
    reads++;
    return { x, y };
  },
  collision: { type: 'circle', radius: 5 },
  blocks: ['walking'],
});
/** Posts 100 apart, of which the screen shows the first two of the first two rows. */
const field = (side: number) =>
  Array.from({ length: side * side }, (_, at) =>
    post(at + 1, 100 * (at % side), 100 * Math.floor(at / side)),
  );
const SCREEN = { x: -10, y: -10, width: 120, height: 120 };

function open() {
  const graphics = new Graphics();
  const count = () => graphics.context.instructions.filter(({ action }) => action === 'stroke').length;
  return { graphics, count, overlay: new ObstacleOverlay(graphics) };
}

test('the overlay follows doors, seeks and a new map, and draws only what is near the screen', () => {
  const { overlay, count } = open();
  const map = field(30);
  const lists = [map, map.slice(1), [...map, post(901, 50, 50), post(902, 900, 50)], map, field(1), []];
  expect(lists.map((list) => (overlay.draw(list, 1, SCREEN), count()))).toEqual([4, 3, 5, 4, 1, 0]);
});

test('with no screen given, it draws them all', () => {
  const { overlay, count } = open();
  overlay.draw(field(20), 1);
  expect(count()).toBe(400);
});

test('it draws again only when the screen has moved far, or the zoom has changed', () => {
  const { overlay, graphics } = open();
  const map = field(5);
  const clear = vi.spyOn(graphics, 'clear');
  const frames = [
    [0, 1],
    [5, 1],
    [100, 1],
    [100, 2],
  ];
  const drawings = frames.map(
    ([x, width]) => (overlay.draw(map, width, { ...SCREEN, x }), clear.mock.calls.length),
  );
  expect(drawings).toEqual([1, 1, 2, 3]);
});

test('a door and a scroll look at the shapes near the screen, and not at the map', () => {
  const { overlay } = open();
  const map = field(100);
  overlay.draw(map, 1, SCREEN);
  reads = 0;
  overlay.draw(map.slice(1), 1, { ...SCREEN, x: 3000 });
  expect(reads).toBeLessThan(map.length / 50);
});
