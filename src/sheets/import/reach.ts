import type { Vector } from '../../collision/index.js';
import { forEachSolid, type Silhouette, solidCount } from '../image/silhouette.js';

export interface Reach {
  /** How far the figure extends from the unit's position. -Infinity for an empty frame. */
  distance: number;
  /** The middle of its furthest edge. */
  tip: Vector;
}

/** A detached piece under this share of the largest is a spark or dust, which drifts on after the blow. */
const DEBRIS_SHARE = 0.05;

export function reachOf(figure: Silhouette, direction: Vector): Reach {
  let distance = -Infinity;
  let [sumX, sumY, pixels] = [0, 0, 0];
  forEachSolid(withoutDebris(figure), (x, y) => {
    const along = x * direction.x + y * direction.y + 0.5;
    if (along < distance) return;
    if (along > distance) [distance, sumX, sumY, pixels] = [along, 0, 0, 0];
    sumX += x;
    sumY += y;
    pixels++;
  });
  return { distance, tip: { x: sumX / pixels, y: sumY / pixels } };
}

export function withoutDebris(figure: Silhouette): Silhouette {
  const { width, height } = figure;
  // A flood fill. Each piece is a run of `order`, the pixels in the order that they were reached.
  const unseen = figure.solid.slice();
  const order = new Uint32Array(solidCount(figure));
  const pieces: Uint32Array[] = [];
  let end = 0;
  for (let seed = unseen.indexOf(1); seed >= 0; seed = unseen.indexOf(1, seed)) {
    const start = end;
    unseen[seed] = 0;
    order[end++] = seed;
    for (let next = start; next < end; next++) {
      const x = order[next] % width;
      const y = (order[next] - x) / width;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (
          let at = row * width + Math.max(0, x - 1);
          at <= row * width + Math.min(width - 1, x + 1);
          at++
        ) {
          if (unseen[at]) order[end++] = at;
          unseen[at] = 0;
        }
      }
    }
    pieces.push(order.subarray(start, end));
  }

  const largest = pieces.reduce((most, piece) => Math.max(most, piece.length), 0);
  const solid = new Uint8Array(unseen.length);
  for (const piece of pieces)
    if (piece.length >= largest * DEBRIS_SHARE) for (const at of piece) solid[at] = 1;
  return { ...figure, solid };
}
