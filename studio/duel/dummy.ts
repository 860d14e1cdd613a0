import type { Bounds, SpriteDefinition, UnitDefinition } from 'hitframe';
import { blankCanvas } from '../model/art.js';

const SACK = '#c9a35c';
const SHADE = '#9a7540';
const WOOD = '#6e4a2f';

/** Each part as left, top, width and height on a figure of 16 by 24, and a colour. */
const PARTS = [
  [7, 14, 2, 9, WOOD],
  [4, 22, 8, 2, WOOD],
  [0, 8, 16, 2, WOOD],
  [4, 7, 8, 10, SACK],
  [10, 7, 2, 10, SHADE],
  [5, 0, 6, 6, SACK],
  [9, 0, 2, 6, SHADE],
  [6, 6, 4, 1, WOOD],
  [4, 15, 8, 1, WOOD],
  [5, 9, 5, 5, '#b83a3a'],
  [6, 10, 3, 3, '#f1e6cf'],
  [7, 11, 1, 1, '#b83a3a'],
] as const;

/** Where the dummy that faces `body` is drawn, from its position. */
export function dummyBounds(body: Bounds): Bounds {
  const height = Math.max(12, Math.round(body.height));
  const width = Math.round((16 * height) / 24);
  return { x: -width / 2 - 1, y: body.y + body.height - height - 1, width: width + 2, height: height + 2 };
}

/** A straw dummy as tall as its opponent's `body`. Its mask is level with theirs, so that range is measured straight across. */
export function makeDummy(body: Bounds, maskY: number, health: number): UnitDefinition {
  const bottom = body.y + body.height;
  const height = dummyBounds(body).height - 2;
  const radius = Math.round(height / 6);
  return {
    id: 'studio dummy',
    collision: { type: 'circle', radius, offset: { x: 0, y: maskY } },
    hurtShape: { type: 'capsule', radius, height, offset: { x: 0, y: bottom - height / 2 } },
    // With no speed it would be immovable, and show no knock-back.
    baseStats: { health, movementSpeed: 1 },
    mass: 100,
  };
}

export function paintDummy(body: Bounds): SpriteDefinition {
  const { x, y, width, height } = dummyBounds(body);
  const scale = (height - 2) / 24;
  const paint = blankCanvas(width, height);
  for (const grow of [1, 0]) {
    for (const [column, row, across, down, color] of PARTS) {
      const [left, upper, right, lower] = [column, row, column + across, row + down].map(
        (edge) => Math.round(edge * scale) + 1,
      );
      paint.fillStyle = grow ? '#1f1722' : color;
      paint.fillRect(left - grow, upper - grow, right - left + 2 * grow, lower - upper + 2 * grow);
    }
  }
  const anchor = { x: Math.round(-x), y: Math.round(-y) };
  return { sheet: paint.canvas.toDataURL(), grid: { width, height }, anchor };
}
