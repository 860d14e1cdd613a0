import type { Vector } from '../../collision/index.js';
import { type Box, lengthOf } from '../box.js';
import { BOTTOM, CELL, NOWHERE, RIGHTWARD, SIDE, TOP } from '../floor/floor.js';
import type { Atlas, Page } from './atlas.js';
import { type Partition, sectorAt } from './partition.js';

export const ANY_REGION = -1;
/** Of places that are equally near, the one nearest the walker wins: this is what its distance counts for. */
const TIE_BREAK = 1e-6;

class Point {
  x = 0;
  y = 0;
}

/** A place on the floor of an atlas. */
export class Spot extends Point {
  page!: Page;
  cell = NOWHERE;
  region = ANY_REGION;
  /** How many sectors and cells the last `moveNear` tried. */
  work = 0;
  private readonly goal = new Point();
  private readonly walker = new Point();
  private readonly trial = new Point();
  private least = 0;

  /** False if `point` is not on the floor. */
  moveTo(atlas: Atlas, point: Readonly<Vector>): boolean {
    const sector = sectorAt(atlas.root, point);
    this.x = point.x;
    this.y = point.y;
    this.page = atlas.pages.get(sector)!;
    this.cell = sector.floor.cellAt(point);
    if (this.cell === NOWHERE) return false;
    this.region = atlas.regionOf(this.page, this.cell);
    return true;
  }

  /** To the place in a region that is nearest `goal`, of those within reach that pass a test. False if none does. */
  moveNear(
    atlas: Atlas,
    region: number,
    goal: Readonly<Vector>,
    walker: Readonly<Vector>,
    reach = Infinity,
    passes?: (place: Readonly<Vector>) => boolean,
  ): boolean {
    this.goal.x = goal.x;
    this.goal.y = goal.y;
    this.walker.x = walker.x;
    this.walker.y = walker.y;
    this.least = reach;
    this.cell = NOWHERE;
    this.work = 0;
    this.search(atlas, atlas.root, region, passes);
    if (this.cell === NOWHERE) return false;
    this.region = atlas.regionOf(this.page, this.cell);
    return true;
  }

  private search(atlas: Atlas, node: Partition, region: number, passes?: (place: Vector) => boolean): void {
    if (!this.mayBeNearer(node.box, region === ANY_REGION ? node.box : atlas.extents[region])) return;
    this.work++;
    if (node.sector) return this.searchPage(atlas, atlas.pages.get(node.sector)!, region, passes);
    const { box } = node.high!;
    const isHigh = box.left > node.box.left ? this.goal.x >= box.left : this.goal.y >= box.top;
    this.search(atlas, isHigh ? node.high! : node.low!, region, passes);
    this.search(atlas, isHigh ? node.low! : node.high!, region, passes);
  }

  private searchPage(atlas: Atlas, page: Page, region: number, passes?: (place: Vector) => boolean): void {
    const { floor, patches, patchCount } = page.graph.sector;
    const { cells } = floor;
    const { regions } = atlas;
    const { goal, walker, trial } = this;
    let hasRegion = region === ANY_REGION;
    for (let patch = 0; patch < patchCount; patch++)
      hasRegion ||= regions[page.firstPatch + patch] === region;
    if (!hasRegion) return;
    this.work += floor.count >> 3;
    for (let cell = 0; cell < floor.count; cell++) {
      const at = cell * CELL;
      const top = Math.min(cells[at + TOP], cells[at + TOP + RIGHTWARD]);
      const bottom = Math.max(cells[at + BOTTOM], cells[at + BOTTOM + RIGHTWARD]);
      const gapX = Math.max(cells[at + SIDE] - goal.x, goal.x - cells[at + SIDE + RIGHTWARD], 0);
      const gapY = Math.max(top - goal.y, goal.y - bottom, 0);
      if (gapX * gapX + gapY * gapY >= this.least * this.least) continue;
      if (region !== ANY_REGION && regions[page.firstPatch + patches[cell]] !== region) continue;
      floor.nearestIn(cell, goal, trial);
      const score =
        lengthOf(trial.x - goal.x, trial.y - goal.y) +
        TIE_BREAK * lengthOf(trial.x - walker.x, trial.y - walker.y);
      if (score >= this.least || (passes && !passes(trial))) continue;
      this.least = score;
      this.x = trial.x;
      this.y = trial.y;
      this.page = page;
      this.cell = cell;
    }
  }

  /** Whether what two boxes share is nearer to the goal than the best place so far. */
  private mayBeNearer(a: Box, b: Box): boolean {
    const left = Math.max(a.left, b.left);
    const right = Math.min(a.right, b.right);
    const top = Math.max(a.top, b.top);
    const bottom = Math.min(a.bottom, b.bottom);
    const { x, y } = this.goal;
    const gap = lengthOf(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    return left < right && top < bottom && gap < this.least;
  }
}
