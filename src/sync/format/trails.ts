import type { Vector } from '../../collision/index.js';
import type { Hindsight } from '../../combat/index.js';
import { isMirrored } from './bits/quantise.js';
import { indexOf } from './by-id.js';
import type { Delta } from './delta.js';
import { Started } from './records/actions.js';
import { Placed, Removed } from './records/units.js';
import type { Scene, SceneUnit } from './scene.js';

/** A point is its time, x, y, and 1 if the unit is mirrored from then on. */
const STRIDE = 4;
/** Old points are let go this many at a time. */
const BATCH = 16;

/**
 * Where views showed each unit in the last moments. The host and a replica each make it from the same deltas, so the
 * two test an aimed blow against the very same shapes.
 */
export class Trails implements Hindsight {
  private readonly scene: Scene;
  private readonly seconds: number;
  private readonly points = new Map<number, number[]>();
  private lastTime: number;

  constructor(scene: Scene, seconds: number) {
    this.scene = scene;
    this.seconds = seconds;
    this.lastTime = scene.time;
  }

  /** Once the scene has been brought up to it. A replica keeps only those `among`, so that a far crowd costs it nothing. */
  add({ records, movements }: Delta, among?: ReadonlySet<SceneUnit>): void {
    const { scene, lastTime } = this;
    for (const record of records) {
      if (record instanceof Removed) this.points.delete(record.unitId);
      if (!(record instanceof Placed || record instanceof Started)) continue;
      const unit = scene.unit(record.unitId);
      const trail = this.points.get(record.unitId);
      if (!unit || !trail) continue;
      const [time, x, y, mirrored] = trail.slice(-STRIDE);
      if (record instanceof Placed)
        trail.push(record.time, x, y, mirrored, record.time, record.x, record.y, mirrored);
      else if (unit.stepX === 0 && unit.stepY === 0)
        trail.push(Math.max(time, record.time), x, y, Number(isMirrored(record.heading)));
    }
    if (among) {
      for (const id of this.points.keys()) if (!among.has(scene.unit(id)!)) this.points.delete(id);
      for (const unit of among) if (indexOf(movements, unit.id) >= 0) this.extend(unit, lastTime);
    } else {
      let index = 0;
      for (const { id } of movements) {
        while (scene.units[index].id !== id) index++;
        this.extend(scene.units[index], lastTime);
      }
    }
    this.lastTime = scene.time;
  }

  /** Past the newest data, a unit keeps its course. */
  read(unitId: number, time: number, out: Vector): boolean | undefined {
    const trail = this.points.get(unitId);
    if (!trail) {
      const unit = this.scene.unit(unitId);
      if (unit) [out.x, out.y] = [unit.x, unit.y];
      return unit && isMirrored(unit.heading);
    }
    let to = trail.length - STRIDE;
    while (to > STRIDE && trail[to - STRIDE] > time) to -= STRIDE;
    const from = to - STRIDE;
    const span = trail[to] - trail[from];
    const most = trail[to] === this.lastTime ? 2 : 1;
    const share = span > 0 ? Math.min(Math.max((time - trail[from]) / span, 0), most) : 1;
    out.x = trail[from + 1] + (trail[to + 1] - trail[from + 1]) * share;
    out.y = trail[from + 2] + (trail[to + 2] - trail[from + 2]) * share;
    return trail[(time < trail[to] ? from : to) + 3] === 1;
  }

  private extend({ id, x, y, stepX, stepY, heading, placedAt }: SceneUnit, lastTime: number): void {
    const { time } = this.scene;
    const mirrored = Number(isMirrored(heading));
    const from = Math.max(lastTime, placedAt);
    let trail = this.points.get(id);
    if (!trail) this.points.set(id, (trail = []));
    if (!(trail[trail.length - STRIDE] >= from))
      trail.push(from, x - stepX, y - stepY, trail.at(-1) ?? mirrored);
    trail.push(time, x, y, mirrored);
    if (trail[BATCH * STRIDE + STRIDE] < time - this.seconds) trail.splice(0, BATCH * STRIDE);
  }
}
