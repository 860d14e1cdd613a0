import { Ray, RoundedBox } from '../collision/index.js';
import { Hit } from './actions/hit.js';
import { Course } from './movement/course.js';
import { Goal } from './movement/goal.js';
import { FlightTarget } from './projectiles/flight.js';
import { Point } from './space/shapes.js';
import { Sweep } from './space/terrain.js';

/**
 * The working values of one world, reused so that a tick allocates nothing. They are the world's own because a
 * user's hook may run another world while some of them are in use.
 */
export class Scratch {
  /** For measuring one unit against another. They hold only until the next such measure. */
  readonly own = new RoundedBox();
  readonly other = new RoundedBox();
  readonly hurtShape = new FlightTarget();

  /** The middle of a straight shot's flight through this tick. */
  readonly midway = new Point();

  readonly hit = new Hit();
  /** Where an action is aimed, the way to there, and where a blow comes from. */
  readonly aim = new Point();
  readonly direction = new Point();
  readonly origin = new Point();

  readonly goal = new Goal();
  readonly walker = new RoundedBox();
  readonly course = new Course();
  readonly velocity = new Point();
  readonly approach = new Ray();
  readonly sweep = new Sweep();
}
