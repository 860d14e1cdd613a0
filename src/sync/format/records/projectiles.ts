import type { WorldEvent } from '../../../combat/index.js';
import { codeEighths, isMirrored } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import { END_REASONS, type EndReason } from '../names.js';
import { indexOf } from '../by-id.js';
import { coast, home, type Scene, SceneProjectile } from '../scene.js';
import { codeMember, SceneRecord } from './record.js';

const MISSES = /* @__PURE__ */ END_REASONS.filter((reason) => reason !== 'hit');

/** It follows its source's `Fired`, so the rest is in that unit's action. */
export class Launched extends SceneRecord {
  projectileId = 0;
  type = '';
  targetId = 0;
  x = 0;
  y = 0;
  directionX = 1;
  directionY = 0;
  speed = 0;
  radius = 0;
  range = 0;

  code(stream: Stream, scene: Scene): void {
    const source = scene.unit(scene.lastActorId);
    const projectile = source?.actionKind.projectile;
    if (!projectile) throw new WireError('a projectile comes from nowhere');
    const { x = 0, y = 0 } = source.actionKind.timeline.clip?.launchPoint ?? {};
    this.time = scene.cursor;
    this.unitId = source.id;
    this.projectileId = scene.lastProjectileId + 1;
    this.targetId = source.targetId;
    this.speed = projectile.speed;
    this.radius = projectile.radius;
    this.type = stream.textOr(this.type, projectile.type);
    this.x = codeEighths(stream, this.x, source.x + (isMirrored(source.heading) ? -x : x), 0);
    this.y = codeEighths(stream, this.y, source.y + y, 0);
    if (this.targetId !== 0) return;
    this.directionX = stream.number(this.directionX);
    this.directionY = stream.number(this.directionY);
    this.range = stream.number(this.range);
  }

  override fits(scene: Scene): boolean {
    return this.projectileId > scene.lastProjectileId;
  }

  apply(scene: Scene): void {
    const shot = new SceneProjectile();
    shot.id = scene.lastProjectileId = this.projectileId;
    shot.type = this.type;
    shot.sourceId = this.unitId;
    shot.targetId = this.targetId;
    shot.x = shot.originX = this.x;
    shot.y = shot.originY = this.y;
    shot.at = this.time;
    shot.speed = this.speed;
    shot.radius = this.radius;
    if (this.targetId === 0) {
      shot.directionX = this.directionX;
      shot.directionY = this.directionY;
      shot.range = this.range;
    }
    const target = scene.unit(this.targetId);
    if (target) home(shot, target, target, this.time);
    scene.projectiles.push(shot);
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
  }

  override event(): WorldEvent {
    const { time, projectileId, x, y, reason } = this;
    return { type: 'PROJECTILE_ENDED', time, projectileId, position: { x, y }, reason };
  }
}
