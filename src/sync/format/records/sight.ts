import type { WorldEvent } from '../../../combat/index.js';
import { isHeading } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import { insertById } from '../by-id.js';
import { type Scene, type SceneUnit, sightKey, type Thing } from '../scene.js';
import { codeWholeUnit } from '../wire/whole-unit.js';
import { SceneRecord } from './record.js';
import { Removed } from './units.js';

/** A team has begun or ceased to see a thing. Replays keep it, and a `Lens` acts on it. No peer is sent it. */
export class Sighted extends SceneRecord {
  what: Thing = 'unit';
  id = 0;
  team = 0;
  isSeen = false;
  /** Where a unit or a shot is as it comes into sight, and how it goes. */
  x = 0;
  y = 0;
  heading = 0;
  walking = false;
  directionX = 0;
  directionY = 0;

  code(): void {}

  override fits(scene: Scene): boolean {
    const isThere =
      this.what === 'unit'
        ? scene.unit(this.id)
        : this.what === 'shot'
          ? scene.projectile(this.id)
          : scene.zones.some(({ id }) => id === this.id);
    return Boolean(isThere) && isHeading(this.heading);
  }

  apply({ watchers }: Scene): void {
    const key = sightKey(this.what, this.id);
    const others = (watchers.get(key) ?? []).filter((team) => team !== this.team);
    if (this.isSeen) others.push(this.team);
    if (others.length > 0) watchers.set(key, others);
    else watchers.delete(key);
  }
}

/** A unit has come into a team's sight, with all that it takes to draw it. */
export class Appeared extends SceneRecord {
  unit: SceneUnit | undefined = undefined;

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    const unit = (this.unit = codeWholeUnit(stream, scene, this.unit, undefined));
    this.unitId = unit.id;
    if (scene.unit(unit.id) || !unit.isSound()) throw new WireError(`unit ${unit.id} cannot appear`);
  }

  apply(scene: Scene): void {
    insertById(scene.units, Object.assign(this.unit!.clone(), { placedAt: this.time, serial: 0 }));
  }

  override event(): WorldEvent {
    return { type: 'UNIT_APPEARED', time: this.time, entityId: this.unitId };
  }
}

export class Vanished extends Removed {
  override event(): WorldEvent {
    return { type: 'UNIT_VANISHED', time: this.time, entityId: this.unitId };
  }
}
