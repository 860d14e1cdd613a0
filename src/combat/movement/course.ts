import { Sweep } from '../space/terrain.js';

/** The next stretch of a walk: from (x, y) along the unit vector (dx, dy). */
export class Course extends Sweep {
  /** How far it means to go before it thinks again. */
  length = 0;
  /** How far off its waypoint is. */
  distance = 0;
  /** Whether that waypoint is where the walk ends. */
  isLast = true;
}
