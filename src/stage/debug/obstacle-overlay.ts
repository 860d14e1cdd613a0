import { FARTHEST } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import type { ViewObstacle } from '../../sync/index.js';
import { boxAround, drawObstacleOutlines } from './obstacle-outlines.js';
import { BoxIndex, contains, grown } from '../boxes.js';
import type { Pen } from '../painter.js';

const EVERYWHERE: Bounds = /* @__PURE__ */ grown({ x: 0, y: 0, width: 0, height: 0 }, 4 * FARTHEST);
/** So many obstacles may come and go before the map is indexed again. */
const MOST_CHANGES = 256;

/** Keeps the outlines of a view's obstacles in a `Pen`. It draws a little past the screen, and seldom again. */
export class ObstacleOverlay {
  private readonly pen: Pen;
  private drawn: { obstacles: readonly ViewObstacle[]; area: Bounds; lineWidth: number } | undefined;
  private indexed: readonly ViewObstacle[] = [];
  private index = indexOf([]);
  /** How the list on show differs from the one that is indexed. */
  private come: ViewObstacle[] = [];
  private gone = new Set<ViewObstacle>();

  constructor(pen: Pen) {
    this.pen = pen;
  }

  draw(obstacles: readonly ViewObstacle[], lineWidth: number, visible: Readonly<Bounds> = EVERYWHERE): void {
    const { drawn } = this;
    if (drawn?.obstacles !== obstacles) this.follow(obstacles);
    else if (drawn.lineWidth === lineWidth && contains(drawn.area, visible)) return;

    const area = grown(visible, Math.max(visible.width, visible.height) / 8);
    const near = this.index.within(area).filter((obstacle) => !this.gone.has(obstacle));
    drawObstacleOutlines(this.pen.clear(), near.concat(this.come), area, lineWidth);
    this.drawn = { obstacles, area, lineWidth };
  }

  /** Both lists are in order of id, so one pass finds the doors. */
  private follow(obstacles: readonly ViewObstacle[]): void {
    const { indexed } = this;
    this.come = [];
    this.gone = new Set();
    let next = 0;
    for (const obstacle of obstacles) {
      while (next < indexed.length && indexed[next].id < obstacle.id) this.gone.add(indexed[next++]);
      if (indexed[next] === obstacle) next++;
      else this.come.push(obstacle);
    }
    while (next < indexed.length) this.gone.add(indexed[next++]);
    if (this.come.length + this.gone.size <= MOST_CHANGES) return;
    this.indexed = obstacles;
    this.index = indexOf(obstacles);
    this.come = [];
    this.gone.clear();
  }
}

/** Its buckets hold about 16 each, whatever the size of a world unit. */
function indexOf(obstacles: readonly ViewObstacle[]): BoxIndex<ViewObstacle> {
  const spread = (axis: 'x' | 'y'): number => {
    const sorted = Float64Array.from(obstacles, (obstacle) => boxAround(obstacle)[axis]).sort();
    // Twice that of the middle half, which a stray one far away does not change.
    return 2 * (sorted[(3 * sorted.length) >> 2] - sorted[sorted.length >> 2]);
  };
  const bucketSize = (4 * Math.max(spread('x'), spread('y'))) / Math.sqrt(obstacles.length);
  return new BoxIndex(obstacles, boxAround, bucketSize || 1);
}
