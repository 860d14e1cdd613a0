import type { RoundedBox } from '../../collision/index.js';
import type { Ground } from '../space/ground.js';
import type { Proximity } from '../space/proximity.js';
import { centreX, centreY, lengthOf, Point, RANGE_TOLERANCE } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

/** Answers who has a place in sight. It keeps no state of the fight. */
export class Lookouts {
  private readonly sim: Simulation;
  private readonly proximity: Proximity;
  private readonly ground: Ground;
  private readonly eye = new Point();
  private readonly line = new Point();
  /** No less than any unit's range of sight or of detection, once it has been worked out. */
  private furthest: number | undefined;
  private surveyedAt = 0;

  constructor(sim: Simulation, proximity: Proximity, ground: Ground) {
    this.sim = sim;
    this.proximity = proximity;
    this.ground = ground;
  }

  /** For a unit whose stats have just been worked out. */
  noteRanges({ stats }: Unit): void {
    this.furthest &&= Math.max(this.furthest, stats.sightRange, stats.detectRange);
  }

  /**
   * Adds to `teams` those, but for `ownTeam`, that see `shape`. One that `isInvisible` they must detect. One that
   * `isGround` they also see by standing on it.
   */
  addTeams(
    teams: number[],
    shape: RoundedBox,
    ownTeam: number,
    isInvisible: boolean,
    isGround = false,
  ): void {
    const { sim } = this;
    const reach = this.furthestSight() + shape.radius + Math.max(shape.halfWidth, shape.halfHeight) * 1.5;
    const { count, bodies } = this.proximity.wide.search(shape, reach, ownTeam);
    for (let index = 0; index < count; index++) {
      const team = sim.columns.team[bodies[index]];
      if (!teams.includes(team) && this.sees(sim.unitAt[bodies[index]], shape, isInvisible, isGround))
        teams.push(team);
    }
  }

  sees({ body, kind, stats }: Unit, shape: RoundedBox, isInvisible: boolean, isGround = false): boolean {
    const { sim, ground, eye, line } = this;
    const range = isInvisible ? stats.detectRange : stats.sightRange;
    eye.x = centreX(sim, body);
    eye.y = centreY(sim, body);
    const gap = gapFrom(eye.x - kind.body.x, eye.y - kind.body.y, shape);
    if (isGround && gap <= kind.extent) return true;
    if (range === 0 || gap > range + RANGE_TOLERANCE) return false;
    line.x = shape.x - eye.x;
    line.y = shape.y - eye.y;
    return !ground.map.hides(eye, line);
  }

  /** It is worked out afresh now and then, so that a far-sighted unit costs nothing once it has gone. */
  private furthestSight(): number {
    const { units, clock } = this.sim;
    if (this.furthest && clock.now < this.surveyedAt + 1) return this.furthest;
    this.surveyedAt = clock.now;
    this.furthest = RANGE_TOLERANCE;
    for (const unit of units.values()) this.noteRanges(unit);
    return this.furthest;
  }
}

function gapFrom(x: number, y: number, shape: RoundedBox): number {
  return (
    lengthOf(
      Math.max(Math.abs(x - shape.x) - shape.halfWidth, 0),
      Math.max(Math.abs(y - shape.y) - shape.halfHeight, 0),
    ) - shape.radius
  );
}
