import type { Box } from '../box.js';
import { BOTTOM, CELL, Floor, freeTrapezoids, RIGHTWARD, SIDE, TOP } from '../floor/floor.js';
import type { Piece } from '../piece.js';
import type { WalkerSize } from '../walker.js';
import { findCorners } from './corners.js';
import { Links } from './links.js';
import { Unions } from './unions.js';

export type Side = 'left' | 'top' | 'right' | 'bottom';

/** One rectangle of the map, for one size of walker. It depends on nothing but the pieces around it. */
export class Sector {
  readonly box: Box;
  /** The part of `box` that obstacles may be in. It differs where the world has no bounds. */
  readonly frame: Box;
  /** The longer side of `frame`. */
  readonly side: number;
  readonly floor: Floor;
  /** Each cell's neighbours, in both directions. */
  readonly neighbours: Links;
  /** By cell. Two cells have one patch if a walker can go between them without leaving the sector. */
  readonly patches: Int32Array;
  readonly patchCount: number;
  readonly corners: Float64Array;
  /** Where the floor reaches each side: the start and the end of each stretch in turn, in order. */
  readonly openings: Readonly<Record<Side, readonly number[]>>;

  constructor(box: Box, frame: Box, pieces: readonly Piece[], size: WalkerSize) {
    const trapezoids = freeTrapezoids(pieces, size, box);
    const pairs: number[] = [];
    const unions = new Unions(trapezoids.length);
    for (const { index, next } of trapezoids) {
      for (const after of next) {
        pairs.push(index, after.index);
        unions.join(index, after.index);
      }
    }
    this.box = box;
    this.frame = frame;
    this.side = Math.max(frame.right - frame.left, frame.bottom - frame.top);
    this.floor = new Floor(trapezoids);
    this.neighbours = new Links(trapezoids.length, pairs);
    ({ labels: this.patches, count: this.patchCount } = unions.label());
    this.corners = findCorners(trapezoids);
    this.openings = findOpenings(this.floor, box);
  }
}

function findOpenings({ cells }: Floor, box: Box): Record<Side, number[]> {
  const openings: Record<Side, number[]> = { left: [], top: [], right: [], bottom: [] };
  const atRight: number[] = [];
  const stretch = (list: number[], start: number, end: number): void => {
    if (list.at(-1) === start) list[list.length - 1] = end;
    else list.push(start, end);
  };
  for (let at = 0; at < cells.length; at += CELL) {
    const left = cells[at + SIDE];
    const right = cells[at + SIDE + RIGHTWARD];
    if (left === box.left) openings.left.push(cells[at + TOP], cells[at + BOTTOM]);
    if (right === box.right) atRight.push(at + RIGHTWARD);
    if (cells[at + TOP] === box.top && cells[at + TOP + RIGHTWARD] === box.top)
      stretch(openings.top, left, right);
    if (cells[at + BOTTOM] === box.bottom && cells[at + BOTTOM + RIGHTWARD] === box.bottom) {
      stretch(openings.bottom, left, right);
    }
  }
  for (const at of atRight.sort((a, b) => cells[a + TOP] - cells[b + TOP])) {
    openings.right.push(cells[at + TOP], cells[at + BOTTOM]);
  }
  return openings;
}
