import { RoundedBox } from '../../collision/index.js';
import type { Unit } from '../state/entities.js';

/** The next stretch of a walk: the walker's shape where it is, and the unit vector (dx, dy) along which it goes. */
export class Course extends RoundedBox {
  dx = 0;
  dy = 0;
  /** How far it means to go before it thinks again. */
  length = 0;
  /** How far off its waypoint is. */
  distance = 0;
  /** How far it has to go in all. */
  left = 0;
  /** Whether that waypoint is where the walk ends. */
  isLast = true;
  walker!: Unit;
  /** The unit that it is bound for, which is not in its way. */
  target: Unit | undefined = undefined;
}
