import type { Vector } from '../../../collision/index.js';
import type { EventOf, Projectile, WorldEvent } from '../../../combat/index.js';
import type { ViewProjectile } from '../../view/view.js';

/** Seconds for which an ended shot is remembered, so that it does not come back when the rehearsal runs again. */
const MEMORY = 3;

interface Shown {
  readonly id: number;
  origin: Vector;
  position: Vector;
  targetId: number;
  endedAt: number | undefined;
}

/** The client's own aimed shots, drawn where the rehearsal has them. Their ids count down from -1. */
export class PredictedShots {
  private readonly shown = new Map<string, Shown>();
  private events: WorldEvent[] = [];
  private lastId = 0;

  has(shot: Readonly<Projectile>): boolean {
    return this.shown.has(keyOf(shot));
  }

  idOf(shot: Readonly<Projectile>): number {
    return this.shown.get(keyOf(shot))?.id ?? 0;
  }

  begin(shot: Readonly<Projectile>): void {
    const { x, y, type, strike } = shot;
    if (this.has(shot)) return;
    const id = --this.lastId;
    this.shown.set(keyOf(shot), {
      id,
      origin: { x, y },
      position: { x, y },
      targetId: 0,
      endedAt: undefined,
    });
    this.events.push({
      type: 'PROJECTILE_SPAWNED',
      time: 0,
      projectileId: id,
      sourceId: strike.sourceId,
      targetId: 0,
      projectileType: type,
      position: { x, y },
    });
  }

  end(shot: Readonly<Projectile>, { position, reason, time }: EventOf<'PROJECTILE_ENDED'>): void {
    const shown = this.shown.get(keyOf(shot));
    if (shown && shown.endedAt === undefined) this.finish(shown, position, reason, time);
  }

  /** Those of `flying` that are on show, at `time`. Any other that was on show has ended. */
  show(flying: readonly Readonly<Projectile>[], time: number): ViewProjectile[] {
    const byKey = new Map(flying.map((shot) => [keyOf(shot), shot]));
    const projectiles: ViewProjectile[] = [];
    for (const [key, shown] of this.shown) {
      const shot = byKey.get(key);
      if (shown.endedAt === undefined && !shot) this.finish(shown, shown.position, 'target-lost', time);
      if (shown.endedAt === undefined) projectiles.push(this.describe(shot!, shown, time));
      else if (!shot && shown.endedAt < time - MEMORY) this.shown.delete(key);
    }
    return projectiles;
  }

  /** What has happened to them since the last view, as of `time`. */
  takeEvents(time: number): WorldEvent[] {
    return this.events.splice(0).map((event) => ({ ...event, time }));
  }

  private finish(
    shown: Shown,
    position: Vector,
    reason: EventOf<'PROJECTILE_ENDED'>['reason'],
    time: number,
  ): void {
    shown.endedAt = time;
    this.events.push({ type: 'PROJECTILE_ENDED', time: 0, projectileId: shown.id, position, reason });
  }

  private describe(shot: Readonly<Projectile>, shown: Shown, time: number): ViewProjectile {
    const { x, y, directionX, directionY, speed, radius, type, legStart, target, strike } = shot;
    const at = (when: number): Vector => ({
      x: x + directionX * speed * (when - legStart),
      y: y + directionY * speed * (when - legStart),
    });
    const { id } = shown;
    const targetId = target?.id ?? 0;
    const position = (shown.position = at(time));
    if (targetId !== shown.targetId) {
      Object.assign(shown, { targetId, origin: position });
      this.events.push({ type: 'PROJECTILE_TURNED', time: 0, projectileId: id, targetId, position });
    }
    const destination = at(target ? Math.min(shot.timer.time, time + 1) : shot.expiresAt);
    return {
      id,
      type,
      sourceId: strike.sourceId,
      targetId,
      position,
      direction: { x: directionX, y: directionY },
      origin: shown.origin,
      destination,
      speed,
      radius,
    };
  }
}

/** The same in every run of the rehearsal, as its id is not. */
export function keyOf({ strike, ordinal, type }: Readonly<Projectile>): string {
  return `${strike.sourceId} ${strike.serial} ${strike.fired} ${ordinal} ${type}`;
}
