import { type Bodies, Ray, RoundedBox } from '../collision/index.js';
import { BlowOrigin, Hit } from './actions/hit.js';
import { Course } from './movement/course.js';
import { Goal } from './movement/goal.js';
import { FlightTarget } from './projectiles/flight.js';
import { Launch } from './projectiles/launch-plan.js';
import { Measured, Point } from './space/shapes.js';

/**
 * The working values of one world, reused so that a tick allocates nothing. They are the world's own because a
 * user's hook may run another world while some of them are in use.
 */
export class Scratch {
  /** For measuring one unit against another. They hold only until the next such measure. */
  readonly own = new RoundedBox();
  readonly other = new Measured();
  readonly hurtShape = new FlightTarget();

  /** The middle of a straight shot's flight through this tick. */
  readonly midway = new Point();
  readonly launch = new Launch();

  readonly hit = new Hit();
  /** Where an action is aimed, the way to there, and where a blow comes from. */
  readonly aim = new Point();
  readonly direction = new Point();
  readonly origin = new BlowOrigin();

  readonly goal = new Goal();
  /** A target that is being weighed up, and a walker's shape at some other place. */
  readonly prey = new Goal();
  readonly there = new RoundedBox();
  readonly course = new Course();
  readonly velocity = new Point();
  readonly approach = new Ray();
  readonly push = new Point();

  /** The two ends of a line of fire, and the centre of a mask. */
  readonly eye = new Point();
  readonly mark = new FlightTarget();
  readonly footing = new Point();

  /** A mask that is being looked for, and the teams that see it. */
  readonly sighted = new RoundedBox();
  readonly teams: number[] = [];

  /** Where each body was before the crowd's pushes. */
  keptX = new Float64Array(0);
  keptY = new Float64Array(0);

  keepPlaces({ x, y }: Bodies): void {
    if (this.keptX.length < x.length) {
      this.keptX = new Float64Array(x.length);
      this.keptY = new Float64Array(x.length);
    }
    this.keptX.set(x);
    this.keptY.set(y);
  }
}
