import { expect, test } from 'vitest';
import { seeded } from '../../../bench/random.js';
import { Pose } from '../../../src/stage/effects/surface.js';
import { plainFrame, QUAD_WORDS, QuadList } from '../../../src/stage/index.js';

const ROWS = 1500;
const FRAMES = [0, 40].map((x) => plainFrame([x, 3, 32, 10 + x, -20, -4], { width: 128, height: 64 }));

test('a run gives the very quads that its poses give one by one, as lists grow, shorten and change colour', () => {
  const random = seeded(1);
  const column = () => Float64Array.from({ length: ROWS }, () => random(-500, 500));
  const [x, y, lift, headingX, headingY] = Array.from({ length: 5 }, column);
  const color = new Int32Array(ROWS).fill(-1);
  const [byRuns, oneByOne] = [new QuadList(), new QuadList()];
  const drawn = ({ corners, paint, count, repainted }: QuadList) => ({
    corners: corners.slice(0, count * QUAD_WORDS).join(),
    paint: paint.slice(0, count * QUAD_WORDS).join(),
    repainted,
  });
  const repaints = [];
  for (const [draw, count] of [3, ROWS, ROWS, ROWS, 700, ROWS].entries()) {
    if (draw === 3) color[1] = color[2] = color[ROWS - 1] = 0x123456;
    // The second run's rows come first in the table, so that no quad has the number of its row.
    for (const [frame, first, end] of [
      [FRAMES[0], 2, count],
      [FRAMES[1], 0, 2],
    ] as const) {
      byRuns.addRun(frame, 1.5, { x, y, lift, headingX, headingY, color }, first, end);
      for (let row = first; row < end; row++) {
        const pose = new Pose().set(x[row], y[row] - lift[row], 1.5 * headingX[row], 1.5 * headingY[row]);
        oneByOne.add(frame, Object.assign(pose, { color: color[row] }));
      }
    }
    expect(drawn(byRuns)).toEqual(drawn(oneByOne));
    repaints.push(byRuns.repainted);
    for (const list of [byRuns, oneByOne]) list.restart();
  }
  expect(repaints).toEqual([true, true, false, true, true, true]);
});
