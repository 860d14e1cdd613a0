import type { Vector } from '../../../collision/index.js';
import type { WorldEvent } from '../../../combat/index.js';
import { codeEighths, isMirrored } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import { END_REASONS, type EndReason } from '../names.js';
import { indexOf, insertById } from '../by-id.js';
import { coast, home, type Scene, SceneProjectile, type SceneUnit, sightKey } from '../scene.js';
import { codeId, codeMember, SceneRecord } from './record.js';

const MISSES = /* @__PURE__ */ END_REASONS.filter((reason) => reason !== 'hit');

/** The start of a leg of a shot's flight. */
abstract class Leg extends SceneRecord {
  projectileId = 0;
  targetId = 0;
  x = 0;
  y = 0;
  directionX = 1;
  directionY = 0;
  range = 0;

  protected codeCourse(stream: Stream, expected: Vector): void {
    this.x = codeEighths(stream, this.x, expected.x, 0);
    this.y = codeEighths(stream, this.y, expected.y, 0);
    if (this.targetId !== 0) return;
    this.directionX = stream.number(this.directionX);
    this.directionY = stream.number(this.directionY);
    this.range = stream.number(this.range);
  }

  protected begin(shot: SceneProjectile, scene: Scene): void {
    shot.targetId = this.targetId;
    shot.x = shot.originX = this.x;
    shot.y = shot.originY = this.y;
    shot.at = this.time;
    if (this.targetId === 0) {
      shot.directionX = this.directionX;
      shot.directionY = this.directionY;
      shot.range = this.range;
    }
    const target = scene.unit(this.targetId);
    if (target) home(shot, target, target, this.time);
  }
}

/** Most follow their source's `Fired`, and then the rest is in that unit's action. */
export class Launched extends Leg {
  type = '';
  speed = 0;
  radius = 0;
  /** Whether it looks into the past, so that its own client draws it ahead. Replays do not keep this. */
  isRewound = false;

  code(stream: Stream, scene: Scene): void {
    const actor = scene.unit(scene.lastActorId);
    // A team is not told of every shot, and may be told of one again.
    const next = scene.lastProjectileId + 1;
    this.projectileId = scene.team === undefined ? next : next + stream.int(this.projectileId - next);
    if (!this.fits(scene)) throw new WireError(`projectile ${this.projectileId} is in flight already`);
    if (actor?.actionKind.projectile && stream.flag(this.isFiredBy(actor, scene))) {
      const { projectile, timeline } = actor.actionKind;
      const { x = 0, y = 0 } = timeline.clip?.launchPoint ?? {};
      this.time = scene.cursor;
      this.unitId = actor.id;
      this.targetId = actor.targetId;
      this.speed = projectile.speed;
      this.radius = projectile.radius;
      this.type = stream.textOr(this.type, projectile.type);
      this.isRewound = this.targetId === 0 && stream.flag(this.isRewound);
      return this.codeCourse(stream, { x: actor.x + (isMirrored(actor.heading) ? -x : x), y: actor.y + y });
    }
    const last = scene.projectiles.at(-1) ?? new SceneProjectile();
    this.codeTime(stream, scene);
    this.unitId = codeId(stream, this.unitId, last.sourceId);
    this.targetId = codeId(stream, this.targetId, 0);
    this.speed = stream.numberOr(this.speed, last.speed);
    this.radius = stream.numberOr(this.radius, last.radius);
    this.type = stream.textOr(this.type, last.type);
    this.codeCourse(stream, scene.unit(this.unitId) ?? last);
  }

  override fits(scene: Scene): boolean {
    return this.projectileId > 0 && !scene.projectile(this.projectileId);
  }

  apply(scene: Scene): void {
    const shot = new SceneProjectile();
    shot.id = this.projectileId;
    shot.isRewound = this.isRewound;
    scene.lastProjectileId = Math.max(scene.lastProjectileId, shot.id);
    shot.type = this.type;
    shot.sourceId = this.unitId;
    shot.speed = this.speed;
    shot.radius = this.radius;
    this.begin(shot, scene);
    insertById(scene.projectiles, shot);
  }

  override event(): WorldEvent {
    const { time, projectileId, unitId: sourceId, targetId, type: projectileType, x, y } = this;
    return {
      type: 'PROJECTILE_SPAWNED',
      time,
      projectileId,
      sourceId,
      targetId,
      projectileType,
      position: { x, y },
    };
  }

  private isFiredBy({ id, targetId, actionKind }: SceneUnit, scene: Scene): boolean {
    const { speed, radius } = actionKind.projectile!;
    const isNow = Math.abs(this.time - scene.cursor) < 3e-6;
    return (
      isNow &&
      this.unitId === id &&
      this.targetId === targetId &&
      this.speed === speed &&
      this.radius === radius
    );
  }
}

/** A bounce, a return, or a flight on to where a target was lost. */
export class Turned extends Leg {
  code(stream: Stream, scene: Scene): void {
    const shot = codeMember(stream, scene.projectiles, this.projectileId);
    this.projectileId = shot.id;
    this.codeTime(stream, scene);
    this.targetId = codeId(stream, this.targetId, shot.sourceId);
    this.codeCourse(stream, coast(shot, this.time));
  }

  override fits(scene: Scene): boolean {
    return scene.projectile(this.projectileId) !== undefined;
  }

  apply(scene: Scene): void {
    this.begin(scene.projectile(this.projectileId)!, scene);
  }

  override event(): WorldEvent {
    const { time, projectileId, targetId, x, y } = this;
    return { type: 'PROJECTILE_TURNED', time, projectileId, targetId, position: { x, y } };
  }
}

/** A door has opened or shut in a straight shot's way. */
export class Ranged extends SceneRecord {
  projectileId = 0;
  range = 0;

  override isNews(scene: Scene): boolean {
    return scene.projectile(this.projectileId)!.range !== this.range;
  }

  code(stream: Stream, scene: Scene): void {
    this.projectileId = codeMember(stream, scene.projectiles, this.projectileId).id;
    this.codeTime(stream, scene);
    this.range = stream.number(this.range);
  }

  override fits(scene: Scene): boolean {
    return scene.projectile(this.projectileId) !== undefined;
  }

  apply(scene: Scene): void {
    scene.projectile(this.projectileId)!.range = this.range;
  }
}

export class Landed extends SceneRecord {
  projectileId = 0;
  x = 0;
  y = 0;
  reason: EndReason = 'hit';

  code(stream: Stream, scene: Scene): void {
    const last = scene.projectile(scene.lastShotId);
    const shot =
      last && stream.flag(last.id === this.projectileId)
        ? last
        : codeMember(stream, scene.projectiles, this.projectileId);
    this.projectileId = shot.id;
    this.codeTime(stream, scene);
    this.reason = stream.flag(this.reason === 'hit') ? 'hit' : stream.choice(this.reason, MISSES);
    const expected = coast(shot, this.time);
    this.x = codeEighths(stream, this.x, expected.x, 1);
    this.y = codeEighths(stream, this.y, expected.y, 1);
  }

  override fits(scene: Scene): boolean {
    return scene.projectile(this.projectileId) !== undefined;
  }

  apply(scene: Scene): void {
    scene.projectiles.splice(indexOf(scene.projectiles, this.projectileId), 1);
    if (scene.fog) scene.watchers.delete(sightKey('shot', this.projectileId));
  }

  override event(): WorldEvent {
    const { time, projectileId, x, y, reason } = this;
    return { type: 'PROJECTILE_ENDED', time, projectileId, position: { x, y }, reason };
  }
}
