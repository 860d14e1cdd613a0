import type { Vector } from '../../collision/index.js';
import type { Unit } from '../state/entities.js';

/** Where a shot, or the middle of a fan, starts and is bound. */
export class Launch {
  x = 0;
  y = 0;
  /** A unit vector. */
  directionX = 1;
  directionY = 0;
  /** For a straight shot. */
  range = 0;
  target: Unit | undefined = undefined;
  /** Names its look. */
  type = '';
  isOverhead = false;
  /** Its caster's own place, from which no wall may part the start. */
  behind: Readonly<Vector> = this;
}
