import { entries, lent, members, starts } from './workspace';
import { both, minus, onBothAxes, plus, times, Vector, xOf, yOf } from './vector';
import { bodyOf } from './records';

/** As `Grid.lend` writes it. */
@unmanaged
export class Grid {
  scale!: Vector;
  /** The occupied cells: the first column and row, and the last counted from there. */
  corner!: Vector;
  last!: Vector;
  from!: i32;
  to!: i32;
  base!: i32;
  mask!: i32;
  stride!: i32;

  get finestScale(): f64 {
    return max(xOf(this.scale), yOf(this.scale));
  }

  /** Lists in `members` the bodies whose bounding boxes meet the one given, and returns how many. */
  search(centre: Vector, reach: Vector): i32 {
    let length = 0;
    const first = f64x2.pmax(both(0), this.cellOf(minus(centre, reach), -0.5));
    const more = minus(f64x2.pmin(this.last, this.cellOf(plus(centre, reach), 0.5)), first);
    if (!onBothAxes(f64x2.ge(more, both(0)))) return length;

    const stride = this.stride;
    const size = this.mask + 1;
    const columns = i32(xOf(more)) + 1;
    const span = yOf(more) * stride + columns;
    const limit = span < size ? i32(span) : size;
    const run = columns < stride && span < size ? columns : limit;
    const origin = i32(yOf(first)) * stride + i32(xOf(first)) + 1;
    for (let offset = 0; offset + run <= limit; offset += stride) {
      for (let from = (origin + offset) & this.mask, end = from + run; end > 0; from = 0, end -= size) {
        const last = starts[this.base + min(end, size)];
        for (let entry = starts[this.base + from]; entry < last; entry++) {
          const id = entries[entry];
          const body = bodyOf(id);
          members[length] = id;
          length += i32(
            onBothAxes(f64x2.le(f64x2.abs(minus(body.position, centre)), plus(body.reach, reach))),
          );
        }
      }
    }
    return length;
  }

  private cellOf(point: Vector, margin: f64): Vector {
    return minus(f64x2.floor(plus(times(point, this.scale), both(margin))), this.corner);
  }
}

export function gridAt(level: i32): Grid {
  return changetype<Grid>(lent + level * 80);
}
