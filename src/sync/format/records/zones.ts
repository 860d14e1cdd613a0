import type { EventOf, WorldEvent } from '../../../combat/index.js';
import { codeEighths, codeMillionths } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import { indexOf, insertById } from '../by-id.js';
import { ZONE_END_REASONS, type ZoneEndReason } from '../names.js';
import { type Scene, sightKey } from '../scene.js';
import { areaOfZone, isSoundZone, SceneZone } from '../zone.js';
import { codeId, codeMember, SceneRecord } from './record.js';

export class ZoneAdded extends SceneRecord {
  zone = new SceneZone();

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    const { zone } = this;
    // A team may be told of one that began a while ago, and is older than others that it knows.
    const last = scene.zones.at(-1);
    codeZone(stream, zone, stream.flag(zone.id > (last?.id ?? 0)) ? last : undefined);
    zone.start = stream.numberOr(zone.start, this.time);
    if (!this.fits(scene)) throw new WireError(`zone ${this.zone.id} makes no sense`);
  }

  override fits(scene: Scene): boolean {
    return isSoundZone(this.zone, undefined) && indexOf(scene.zones, this.zone.id) < 0;
  }

  apply(scene: Scene): void {
    insertById(scene.zones, this.zone);
  }

  override event(): WorldEvent {
    const { x, y } = this.zone;
    return { type: 'ZONE_ADDED', ...describe(this.zone, this.time), position: { x, y } };
  }
}

export abstract class OfAZone extends SceneRecord {
  zoneId = 0;

  override fits(scene: Scene): boolean {
    return indexOf(scene.zones, this.zoneId) >= 0;
  }

  apply(_scene: Scene): void {}

  protected codeZoneAndTime(stream: Stream, scene: Scene): SceneZone {
    const zone = codeMember(stream, scene.zones, this.zoneId);
    this.zoneId = zone.id;
    this.codeTime(stream, scene);
    return zone;
  }

  protected zoneIn(scene: Scene): SceneZone {
    return scene.zones[indexOf(scene.zones, this.zoneId)];
  }
}

export class ZoneStruck extends OfAZone {
  x = 0;
  y = 0;

  code(stream: Stream, scene: Scene): void {
    const zone = this.codeZoneAndTime(stream, scene);
    const expected = scene.unit(zone.followId) ?? zone;
    this.x = codeEighths(stream, this.x, expected.x, 0);
    this.y = codeEighths(stream, this.y, expected.y, 0);
  }

  override event(scene: Scene): WorldEvent {
    const zone = this.zoneIn(scene);
    const place = { position: { x: this.x, y: this.y }, direction: { x: zone.aimX, y: zone.aimY } };
    return { type: 'ZONE_STRUCK', ...describe(zone, this.time), area: areaOfZone(zone), ...place };
  }
}

export class ZoneCrossed extends OfAZone {
  enters = false;

  code(stream: Stream, scene: Scene): void {
    this.codeZoneAndTime(stream, scene);
    this.codeUnit(stream, scene);
    this.enters = stream.flag(this.enters);
  }

  override event(scene: Scene): WorldEvent {
    return {
      type: this.enters ? 'ZONE_ENTERED' : 'ZONE_LEFT',
      ...describe(this.zoneIn(scene), this.time),
      entityId: this.unitId,
    };
  }
}

export class ZoneEnded extends OfAZone {
  reason: ZoneEndReason = 'expired';
  private ended!: SceneZone;

  code(stream: Stream, scene: Scene): void {
    this.codeZoneAndTime(stream, scene);
    this.reason = stream.choice(this.reason, ZONE_END_REASONS);
  }

  override apply(scene: Scene): void {
    [this.ended] = scene.zones.splice(indexOf(scene.zones, this.zoneId), 1);
    if (scene.fog) scene.watchers.delete(sightKey('zone', this.zoneId));
  }

  override event(): WorldEvent {
    return { type: 'ZONE_ENDED', ...describe(this.ended, this.time), reason: this.reason };
  }
}

/** All but its start, as it differs from the zone before. */
export function codeZone(stream: Stream, zone: SceneZone, before = new SceneZone()): SceneZone {
  zone.id = before.id + 1 + stream.uint(zone.id - before.id - 1);
  for (const name of ['type', 'abilityId', 'area'] as const)
    zone[name] = stream.textOr(zone[name], before[name]);
  for (const name of ['team', 'delay', 'duration'] as const)
    zone[name] = stream.numberOr(zone[name], before[name]);
  zone.sourceId = codeId(stream, zone.sourceId, before.sourceId);
  zone.followId = codeId(stream, zone.followId, 0);
  zone.x = codeEighths(stream, zone.x, before.x, 10);
  zone.y = codeEighths(stream, zone.y, before.y, 10);
  zone.aimX = codeMillionths(stream, zone.aimX);
  zone.aimY = codeMillionths(stream, zone.aimY);
  return zone;
}

function describe(
  { id, type, sourceId, abilityId }: SceneZone,
  time: number,
): Omit<EventOf<'ZONE_LEFT'>, 'type' | 'entityId'> {
  return { time, zoneId: id, zoneType: type, sourceId, abilityId };
}
