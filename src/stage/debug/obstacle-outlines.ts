import { type Bounds, readMask, RoundedBox, type Vector } from '../../collision/index.js';
import type { Obstacle, TilesShape } from '../../terrain/index.js';
import { traceBox } from '../shapes.js';
import { grown, overlap } from '../boxes.js';
import type { Pen } from '../painter.js';

const WALL = 0xff8a3d;
const WALKING = 0x22d3ee;
const SHOTS = 0xfde047;
const SIGHT = 0x4ade80;
const FILL_ALPHA = 0.22;

const box = new RoundedBox();

/**
 * Adds the obstacles that reach into `visible` to `pen`, which the caller clears. They are orange if they block
 * walking and shots, cyan for walking without shots, yellow for shots without walking, and green for sight alone.
 */
export function drawObstacleOutlines(
  pen: Pen,
  obstacles: Iterable<Readonly<Obstacle>>,
  visible: Readonly<Bounds>,
  lineWidth = 1,
): void {
  const area = grown(visible, lineWidth);
  for (const obstacle of obstacles) {
    if (!overlap(boxAround(obstacle), area)) continue;
    const { position, collision, blocks = ['walking'] } = obstacle;
    const stopsShots = blocks.includes('shots');
    const color = blocks.includes('walking') ? (stopsShots ? WALL : WALKING) : stopsShots ? SHOTS : SIGHT;
    if (collision.type === 'tiles') {
      drawTiles(pen, position, collision, area, color, lineWidth);
    } else if (collision.type === 'polygon' || collision.type === 'polyline') {
      const isClosed = collision.type === 'polygon';
      pen.poly(
        collision.points.flatMap(({ x, y }) => [position.x + x, position.y + y]),
        isClosed,
      );
      if (isClosed) pen.fill({ color, alpha: FILL_ALPHA });
      // A wall with no thickness has no fill to show it.
      pen.stroke({ color, width: isClosed ? lineWidth : 2 * lineWidth, join: 'bevel' });
    } else {
      traceBox(pen, readMask(collision, box), position.x, position.y)
        .fill({ color, alpha: FILL_ALPHA })
        .stroke({ color, width: lineWidth });
    }
  }
}

export function boxAround({ position, collision }: Readonly<Obstacle>): Bounds {
  if (collision.type === 'tiles') {
    const { width, height } = tileSize(collision);
    const { rows } = collision;
    return {
      x: position.x,
      y: position.y,
      width: width * (rows[0]?.length ?? 0),
      height: height * rows.length,
    };
  }
  if (collision.type === 'polygon' || collision.type === 'polyline') {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of collision.points) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    return { x: position.x + left, y: position.y + top, width: right - left, height: bottom - top };
  }
  const { x, y, halfWidth, halfHeight, radius } = readMask(collision, box);
  const core = {
    x: position.x + x - halfWidth,
    y: position.y + y - halfHeight,
    width: 2 * halfWidth,
    height: 2 * halfHeight,
  };
  return grown(core, radius);
}

function tileSize({ size }: TilesShape): Readonly<{ width: number; height: number }> {
  return typeof size === 'number' ? { width: size, height: size } : size;
}

/** Fills runs of solid cells, and strokes only the edges between a solid cell and an empty one. */
function drawTiles(
  pen: Pen,
  { x, y }: Vector,
  shape: TilesShape,
  area: Bounds,
  color: number,
  lineWidth: number,
): void {
  const { rows } = shape;
  const { width, height } = tileSize(shape);
  const left = Math.max(0, Math.floor((area.x - x) / width));
  const top = Math.max(0, Math.floor((area.y - y) / height));
  const right = Math.min(rows[0]?.length ?? 0, Math.ceil((area.x + area.width - x) / width));
  const bottom = Math.min(rows.length, Math.ceil((area.y + area.height - y) / height));
  const isSolid = (column: number, row: number): boolean => !'. '.includes(rows[row]?.[column] ?? '.');

  let isEmpty = true;
  for (let row = top; row < bottom; row++) {
    for (const [from, to] of runs(left, right, (column) => isSolid(column, row))) {
      pen.rect(x + from * width, y + row * height, (to - from) * width, height);
      isEmpty = false;
    }
  }
  if (isEmpty) return;
  pen.fill({ color, alpha: FILL_ALPHA }).beginPath();
  for (let row = top; row <= bottom; row++) {
    for (const [from, to] of runs(
      left,
      right,
      (column) => isSolid(column, row) !== isSolid(column, row - 1),
    )) {
      pen.moveTo(x + from * width, y + row * height).lineTo(x + to * width, y + row * height);
    }
  }
  for (let column = left; column <= right; column++) {
    for (const [from, to] of runs(top, bottom, (row) => isSolid(column, row) !== isSolid(column - 1, row))) {
      pen.moveTo(x + column * width, y + from * height).lineTo(x + column * width, y + to * height);
    }
  }
  pen.stroke({ color, width: lineWidth, cap: 'square' });
}

/** The stretches between `start` and `end` in which `holds` is true. */
function* runs(
  start: number,
  end: number,
  holds: (at: number) => boolean,
): Generator<[from: number, to: number]> {
  for (let at = start; at < end; at++) {
    const from = at;
    while (at < end && holds(at)) at++;
    if (at > from) yield [from, at];
  }
}
