import { RoundedBox, type Vector } from '../../collision/index.js';
import { Measured } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';

/** Where a unit is bound: to within `range` of a shape, which may be a point. */
export class Goal extends Measured {
  range = 0;
  /** The unit whose shape it is. */
  unit: Unit | undefined = undefined;
  /** Set for a move order: the unit's centre goes to (x, y), and `range` is not used. */
  destination: Readonly<Vector> | undefined = undefined;
  /** Whether a walker that is hemmed in waits for a gap instead of pushing through. */
  patient = false;
  /** Whether something that stops shots lies between, so that being in range is not enough. */
  isCovered = false;
  private readonly zone = new RoundedBox();

  /** Where the centre of `walker` is in range. Valid until the next call. */
  zoneFor(walker: RoundedBox): RoundedBox {
    const { zone } = this;
    zone.x = this.x;
    zone.y = this.y;
    zone.halfWidth = this.halfWidth + walker.halfWidth;
    zone.halfHeight = this.halfHeight + walker.halfHeight;
    zone.radius = this.radius + walker.radius + this.range;
    return zone;
  }
}
