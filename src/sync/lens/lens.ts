import type { Vector } from '../../collision/index.js';
import { isNearHeading, toEighths, toMillionths } from '../format/bits/quantise.js';
import { indexOf } from '../format/by-id.js';
import { CastStarted, Started } from '../format/records/actions.js';
import { Blow, Damaged } from '../format/records/hits.js';
import { GameEventSent, JsonEvent, Refused, StateSet } from '../format/records/messages.js';
import { ObstacleAdded, ObstacleRemoved } from '../format/records/obstacles.js';
import { Landed, Launched, Ranged, Turned } from '../format/records/projectiles.js';
import type { SceneRecord } from '../format/records/record.js';
import { Appeared, Sighted, Vanished } from '../format/records/sight.js';
import { Announced, Died, Removed, Spawned, Status } from '../format/records/units.js';
import { OrderEnded, Routed } from '../format/records/walks.js';
import { OfAZone, ZoneAdded, ZoneCrossed, ZoneEnded } from '../format/records/zones.js';
import { coast, type Movement, Scene, SceneProjectile, sightKey, type Thing } from '../format/scene.js';
import { readTeamKey, stateFor, teamKey } from '../format/team-state.js';
import { SceneZone } from '../format/zone.js';
import { asItIs, asItLooks, enemyAbilities } from './censor.js';

/** How far a shot is shown to fly on, once the unit that it homes on is not seen. */
const ONWARD = 2000;

/**
 * Turns what happens in a whole scene into what one team is told of it. The host has one for each team that it serves,
 * and a replay one for the eyes that it is watched through. A record that it does not know how to tell is left out,
 * unless it is about a unit that the team sees.
 */
export class Lens {
  readonly scene: Scene;
  /** It must apply each record to `scene`, and may change it. */
  tell!: (record: SceneRecord) => void;
  private readonly whole: Scene;
  private readonly team: number | null;
  /** The unit that was spawned last, and when. */
  private newborn: Spawned | undefined;

  constructor(whole: Scene, team: number | null) {
    this.whole = whole;
    this.team = team;
    const scene = (this.scene = Object.assign(new Scene(whole.kinds, whole.tickRate, whole.map.clone()), {
      fog: whole.fog,
      team,
      tick: whole.tick,
    }));
    const units = whole.units.filter((unit) => unit.team === team || this.sees('unit', unit.id));
    const known = (id: number): number => (indexOf(units, id) < 0 ? 0 : id);
    scene.units = units.map((unit) =>
      unit.team === team || !whole.fog ? asItIs(unit, known) : asItLooks(unit, whole.time, known),
    );
    scene.projectiles = whole.projectiles
      .filter(({ id }) => this.sees('shot', id))
      .map((shot) => this.shotInFlight(shot));
    scene.lastProjectileId = scene.projectiles.at(-1)?.id ?? 0;
    scene.zones = whole.zones
      .filter((zone) => this.sees('zone', zone.id) && known(zone.followId) === zone.followId)
      .map((zone) => this.zoneAsItLooks(zone));
    scene.state = stateFor(whole.state, (other) => other === team);
  }

  /** Once the whole scene has had `record`. It leaves that as it is. */
  see(record: SceneRecord): void {
    if (!this.whole.fog && !(record instanceof StateSet || record instanceof GameEventSent))
      return this.tell(record.copy());
    if (record instanceof Sighted) return record.team === this.team ? this.sighted(record) : undefined;
    if (record instanceof Launched || record instanceof ZoneAdded) return;
    if (record instanceof Spawned) {
      this.newborn = record;
      return record.team === this.team
        ? this.tell(Object.assign(record.copy(), { ownerId: this.known(record.ownerId) }))
        : undefined;
    }
    if (record.unitId !== 0 && !this.scene.unit(record.unitId)) return;
    if (record instanceof Removed) this.loseTrackOf(record.unitId, record.time);
    const told = record.unitId === 0 ? this.ofNoUnit(record) : this.ofAUnit(record);
    if (told) this.tell(told);
  }

  /** Once the whole scene has been brought to the end of a send. */
  findMovements(): Movement[] {
    const movements: Movement[] = [];
    const { units } = this.whole;
    let index = 0;
    for (const known of this.scene.units) {
      while (units[index].id !== known.id) index++;
      const { id, x, y, heading, walking } = units[index];
      const keepsHeading = isNearHeading(heading, known.heading);
      if (x === known.x && y === known.y && walking === known.walking && keepsHeading && !walking) continue;
      movements.push({ id, x, y, walking, heading: keepsHeading ? known.heading : heading });
    }
    return movements;
  }

  private sees(what: Thing, id: number): boolean {
    return !this.whole.fog || (this.whole.watchers.get(sightKey(what, id))?.includes(this.team!) ?? false);
  }

  private known(id: number): number {
    return this.scene.unit(id) ? id : 0;
  }

  private ofAUnit(record: SceneRecord): SceneRecord | undefined {
    const unit = this.scene.unit(record.unitId)!;
    const isOwn = unit.team === this.team;
    if (!isOwn && (record instanceof OrderEnded || record instanceof Routed)) return undefined;
    if (record instanceof ZoneCrossed && indexOf(this.scene.zones, record.zoneId) < 0) return undefined;
    const told = record.copy();
    if (told instanceof Status && !isOwn) told.abilities = enemyAbilities(told.abilities, unit);
    if (told instanceof Blow) told.sourceId = this.known(told.sourceId);
    if (told instanceof Died) told.killerId = this.known(told.killerId);
    // The wire takes a shot's word for whose it is.
    if (told instanceof Damaged && this.scene.projectile(told.projectileId)?.sourceId !== told.sourceId)
      told.projectileId = 0;
    if (told instanceof Started && this.known(told.targetId) !== told.targetId) {
      told.targetId = 0;
      if (told instanceof CastStarted) Object.assign(told, { x: unit.x, y: unit.y });
    }
    return told;
  }

  private ofNoUnit(record: SceneRecord): SceneRecord | undefined {
    const { scene, team } = this;
    if (record instanceof ObstacleAdded || record instanceof ObstacleRemoved) return record.copy();
    if (record instanceof GameEventSent)
      return !record.isPrivate || record.teams.includes(team!) ? record.copy() : undefined;
    if (record instanceof StateSet) return this.stateSet(record);
    if (record instanceof JsonEvent) return this.spelt(record);
    if (record instanceof Refused)
      return scene.unit(record.entityId)?.team === team ? record.copy() : undefined;
    if (record instanceof OfAZone) return indexOf(scene.zones, record.zoneId) < 0 ? undefined : record.copy();
    const isOfAShot = record instanceof Landed || record instanceof Ranged || record instanceof Turned;
    if (!isOfAShot || !scene.projectile(record.projectileId)) return undefined;
    const isBlind = record instanceof Turned && this.known(record.targetId) !== record.targetId;
    return isBlind ? Object.assign(record.copy(), { targetId: 0, range: ONWARD }) : record.copy();
  }

  private stateSet(record: StateSet): SceneRecord | undefined {
    const { state } = this.whole;
    const { team, key } = readTeamKey(record.key);
    if (team !== undefined && team !== this.team) return undefined;
    const own = this.team === null ? undefined : state.get(teamKey(this.team, key));
    return Object.assign(record.copy(), { key, json: own ?? state.get(key) });
  }

  /** A rare event is told if the team sees whom it happened to, and with no other unit or place that it does not see. */
  private spelt(record: JsonEvent): SceneRecord | undefined {
    const event = JSON.parse(record.json) as Record<string, unknown> & { type: string };
    const subject = this.scene.unit((event.entityId ?? event.targetId) as number);
    const isPlaceless = event.type === 'ATTACK_MISSED' || event.type === 'BLOCKED';
    if (!subject || !(isPlaceless || subject.team === this.team)) return undefined;
    for (const name of ['sourceId', 'targetId', 'killerId'])
      if (name in event) event[name] = this.known(event[name] as number);
    return Object.assign(record.copy(), { json: JSON.stringify({ ...event, time: 0 }) });
  }

  private sighted(record: Sighted): void {
    const { what, id, isSeen, time } = record;
    if (what === 'unit') return isSeen ? this.appear(record) : this.vanish(id, time);
    if (what === 'shot') return isSeen ? this.launch(record) : this.endShot(id, time);
    const zone = this.whole.zones[indexOf(this.whole.zones, id)];
    if (!isSeen) return this.endZone(id, time);
    if (this.known(zone.followId) === zone.followId)
      this.tell(Object.assign(new ZoneAdded(), { time, zone: this.zoneAsItLooks(zone) }));
  }

  private appear({ id, time, x, y, heading, walking }: Sighted): void {
    const whole = Object.assign(this.whole.unit(id)!.clone(), { x, y, heading, walking });
    const unit = asItLooks(whole, time, (other) => (other === id ? id : this.known(other)));
    this.tell(Object.assign(new Appeared(), { unitId: id, time, unit }));
    if (this.newborn?.unitId === id && this.newborn.time === time)
      this.tell(Object.assign(new Announced(), { unitId: id, time }));
  }

  private vanish(id: number, time: number): void {
    this.loseTrackOf(id, time);
    this.tell(Object.assign(new Vanished(), { unitId: id, time }));
  }

  /** The zones that go with the unit go too, and the shots that home on it fly on. */
  private loseTrackOf(unitId: number, time: number): void {
    const { zones, projectiles } = this.scene;
    for (const { id } of zones.filter(({ followId }) => followId === unitId)) this.endZone(id, time);
    for (const shot of projectiles.filter(({ targetId }) => targetId === unitId)) {
      const { id: projectileId, directionX, directionY } = shot;
      this.tell(
        Object.assign(new Turned(), {
          projectileId,
          time,
          ...rounded(coast(shot, time)),
          directionX,
          directionY,
          range: ONWARD,
        }),
      );
    }
  }

  /** It begins where it came into sight. */
  private launch({ id, time, x, y, directionX, directionY }: Sighted): void {
    const shot = this.whole.projectile(id)!;
    const { type, speed, radius, isRewound } = shot;
    const targetId = this.known(shot.targetId);
    const range = shot.targetId ? ONWARD : rangeLeft(shot, { x, y });
    const fields = {
      projectileId: id,
      unitId: this.known(shot.sourceId),
      time,
      type,
      speed,
      radius,
      targetId,
      x,
      y,
      directionX,
      directionY,
      range,
    };
    this.tell(Object.assign(new Launched(), fields, { isRewound: isRewound && shot.at === time }));
  }

  private endShot(projectileId: number, time: number): void {
    const place = rounded(coast(this.scene.projectile(projectileId)!, time));
    this.tell(Object.assign(new Landed(), { projectileId, time, reason: 'unseen', ...place }));
  }

  private endZone(zoneId: number, time: number): void {
    if (indexOf(this.scene.zones, zoneId) >= 0)
      this.tell(Object.assign(new ZoneEnded(), { zoneId, time, reason: 'unseen' }));
  }

  private shotInFlight(whole: SceneProjectile): SceneProjectile {
    const shot = Object.assign(new SceneProjectile(), whole);
    if (!this.whole.fog) return shot;
    const at = toMillionths(this.whole.time);
    const place = rounded(coast(whole, at));
    const range = whole.targetId ? ONWARD : rangeLeft(whole, place);
    return Object.assign(shot, place, {
      at,
      range,
      originX: place.x,
      originY: place.y,
      sourceId: this.known(whole.sourceId),
      targetId: this.known(whole.targetId),
    });
  }

  private zoneAsItLooks(whole: SceneZone): SceneZone {
    const { x, y } = (this.whole.fog && this.scene.unit(whole.followId)) || whole;
    return Object.assign(new SceneZone(), whole, {
      x,
      y,
      sourceId: this.whole.fog ? this.known(whole.sourceId) : whole.sourceId,
    });
  }
}

function rangeLeft({ range, originX, originY }: SceneProjectile, { x, y }: Vector): number {
  return toEighths(Math.max(0, range - Math.hypot(x - originX, y - originY)));
}

function rounded({ x, y }: Vector): Vector {
  return { x: toEighths(x), y: toEighths(y) };
}
