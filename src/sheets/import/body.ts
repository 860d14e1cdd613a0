import type { Bounds } from '../../collision/index.js';
import { isSolidAt, type Silhouette, solidCount } from '../image/silhouette.js';

/** A pixel belongs to the body if it is solid in this share of the frames. */
const STEADY_SHARE = 2 / 3;
/** Parts thinner than this share of the thickest are blades, staffs and tails. */
const THIN_SHARE = 1 / 3;
/** A column or row with less than this share of the fullest is outside the body. */
const SPARSE_SHARE = 0.3;

/** The body's bounds in the first figure's pixels, without what it holds or waves. No figure may be empty. */
export function fitBody(figures: readonly Silhouette[]): Bounds {
  const steady = steadyPixels(figures);
  const { width, height } = steady;
  const trunk = withoutThinParts(steady);

  const columns = new Uint32Array(width);
  trunk.forEach((solid, at) => (columns[at % width] += solid));
  const fullest = columns.reduce((best, count, x) => (count > columns[best] ? x : best), 0);
  let [left, right] = [fullest, fullest];
  while (columns[left - 1] >= columns[fullest] * SPARSE_SHARE) left--;
  while (columns[right + 1] >= columns[fullest] * SPARSE_SHARE) right++;

  // Legs and necks are thin too, so the height is that of everything steady above and below the trunk.
  const rows = Array.from({ length: height }, (_, y) =>
    steady.solid.subarray(y * width + left, y * width + right + 1).reduce((sum, solid) => sum + solid, 0),
  );
  const widest = Math.max(...rows);
  const top = rows.findIndex((count) => count >= widest * SPARSE_SHARE);
  const bottom = rows.findLastIndex((count) => count > 0);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function steadyPixels(figures: readonly Silhouette[]): Silhouette {
  const [first] = figures;
  const { width, origin } = first;
  const solid = first.solid.map((_, at) => {
    const x = origin.x + (at % width) + 0.5;
    const y = origin.y + Math.floor(at / width) + 0.5;
    let count = 0;
    for (const figure of figures) if (isSolidAt(figure, x, y)) count++;
    return Number(count >= figures.length * STEADY_SHARE);
  });
  const steady = { ...first, solid };
  // Something that bounces about has next to no steady pixels.
  const smallest = Math.min(...figures.map(solidCount));
  return solidCount(steady) * 3 >= smallest ? steady : first;
}

/** A morphological opening: keeps the pixels that lie in some solid square that is thick enough. */
function withoutThinParts({ width, height, solid }: Silhouette): Uint8Array {
  // The side of the largest solid square that ends at each pixel, with a border of zeros all round.
  const stride = width + 2;
  const sides = new Uint16Array(stride * (height + 2));
  let thickest = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
      if (solid[y * width + x])
        sides[at] = 1 + Math.min(sides[at - 1], sides[at - stride], sides[at - stride - 1]);
      thickest = Math.max(thickest, sides[at]);
    }
  }

  // Going back, each square that is thick enough spreads over the pixels that it covers.
  const least = Math.floor(thickest * THIN_SHARE) + 1;
  const kept = new Uint8Array(solid.length);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = width - 1, at = (y + 1) * stride + width; x >= 0; x--, at--) {
      const spread = Math.max(1, sides[at + 1], sides[at + stride], sides[at + stride + 1]) - 1;
      sides[at] = Math.max(sides[at] >= least ? sides[at] : 0, spread);
      kept[y * width + x] = sides[at] > 0 ? 1 : 0;
    }
  }
  return kept;
}
