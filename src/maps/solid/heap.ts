import type { Bounds, Vector } from '../../collision/index.js';
import type { Size } from '../../sheets/internal.js';
import type { Obstacle } from '../../terrain/index.js';
import { snap } from './polygon.js';
import type { Piece } from './shapes.js';

/** Cells share one `tiles` obstacle while it is this small, or has no more than so many cells for each solid one. */
const SMALL_GRID = 64 * 64;
const SPARSEST = 64;

type Placed = Omit<Obstacle, 'blocks'>;

/** Solid things of one kind, gathered so that they become few obstacles. */
export class Heap {
  /** A column and then a row for each. */
  readonly #cells: number[] = [];
  readonly #boxes: Bounds[] = [];
  readonly #others: Placed[] = [];

  addCell(column: number, row: number): void {
    this.#cells.push(column, row);
  }

  add(piece: Piece, x = 0, y = 0): void {
    if ('box' in piece) this.#boxes.push({ ...piece.box, x: piece.box.x + x, y: piece.box.y + y });
    else this.#others.push({ ...piece, position: { x: piece.position.x + x, y: piece.position.y + y } });
  }

  /** With `cell`, it holds a grid's tiles, whose boxes are joined. Objects stay apart, so that each can be removed. */
  obstacles(origin: Vector, cell?: Size): Placed[] {
    const boxes = cell ? joined(joined(this.#boxes, 'x'), 'y') : this.#boxes;
    return [
      ...(cell ? grids(this.#cells, origin, cell) : []),
      ...boxes.map(({ x, y, width, height }): Placed => ({
        position: { x: x + width / 2, y: y + height / 2 },
        collision: { type: 'rectangle', width, height },
      })),
      ...this.#others,
    ];
  }
}

/** Joins boxes that follow on along an axis, and are alike across it. */
function joined(boxes: Bounds[], along: 'x' | 'y'): Bounds[] {
  const [across, length, breadth] =
    along === 'x' ? (['y', 'width', 'height'] as const) : (['x', 'height', 'width'] as const);
  boxes.sort((a, b) => a[across] - b[across] || a[breadth] - b[breadth] || a[along] - b[along]);
  const runs: Bounds[] = [];
  for (const box of boxes) {
    const run = runs.at(-1);
    if (
      run?.[across] === box[across] &&
      run[breadth] === box[breadth] &&
      box[along] <= run[along] + run[length]
    ) {
      run[length] = Math.max(run[length], box[along] + box[length] - run[along]);
    } else {
      runs.push(box);
    }
  }
  return runs;
}

/** One grid round the cells or, where they lie far apart, one for each half. */
function grids(cells: readonly number[], origin: Vector, cell: Size): Placed[] {
  if (cells.length === 0) return [];
  const least = [Infinity, Infinity];
  const most = [-Infinity, -Infinity];
  cells.forEach((value, at) => {
    least[at & 1] = Math.min(least[at & 1], value);
    most[at & 1] = Math.max(most[at & 1], value);
  });
  const [left, top] = least;
  const [columns, rows] = [most[0] - left + 1, most[1] - top + 1];
  if (columns * rows > Math.max(SMALL_GRID, (cells.length / 2) * SPARSEST)) {
    const axis = columns > rows ? 0 : 1;
    const middle = (least[axis] + most[axis]) / 2;
    return [true, false].flatMap((isFirst) =>
      grids(
        cells.filter((_, at) => cells[(at & ~1) + axis] <= middle === isFirst),
        origin,
        cell,
      ),
    );
  }

  const text = new Uint8Array(columns * rows).fill('.'.charCodeAt(0));
  for (let at = 0; at < cells.length; at += 2)
    text[(cells[at + 1] - top) * columns + cells[at] - left] = '#'.charCodeAt(0);
  const decoder = new TextDecoder();
  const lines = Array.from({ length: rows }, (_, row) =>
    decoder.decode(text.subarray(row * columns, (row + 1) * columns)),
  );
  const { width, height } = cell;
  return [
    {
      position: { x: snap(origin.x) + left * width, y: snap(origin.y) + top * height },
      collision: { type: 'tiles', size: width === height ? width : { width, height }, rows: lines },
    },
  ];
}
