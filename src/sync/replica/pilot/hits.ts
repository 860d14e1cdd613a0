import type { EventOf, WorldEvent } from '../../../combat/index.js';

/** Seconds by which the true hit may come before or after the predicted one. */
const TOLERANCE = 0.25;
/** Seconds for which a hit is remembered, so that it is not predicted again when the rehearsal runs again. */
const MEMORY = 3;

type Predicted = Omit<EventOf<'HIT_PREDICTED'>, 'type'>;

/** The hits that have been shown ahead of the server, until each is settled. */
export class PredictedHits {
  /** `time` is the world time at which each is expected. */
  private pending: Predicted[] = [];
  private readonly seen = new Map<string, number>();

  /** By unit: the damage that is not yet settled. */
  get wounds(): Map<number, number> {
    const wounds = new Map<number, number>();
    for (const { targetId, amount } of this.pending)
      wounds.set(targetId, (wounds.get(targetId) ?? 0) + amount);
    return wounds;
  }

  /** False if the same blow has been predicted to strike the same unit before. */
  isNew(key: string, time: number): boolean {
    if (this.seen.has(key)) return false;
    this.seen.set(key, time);
    return true;
  }

  add(hit: Predicted): void {
    this.pending.push(hit);
  }

  /** Whether it had been predicted. If so, that is settled. */
  confirm({ sourceId, targetId, abilityId, cause, time }: EventOf<'DAMAGE'>): boolean {
    const apart = (hit: Predicted): number => Math.abs(hit.time - time);
    const [nearest] = this.pending
      .filter(
        (hit) =>
          cause === 'ability' &&
          hit.sourceId === sourceId &&
          hit.targetId === targetId &&
          hit.abilityId === abilityId &&
          apart(hit) <= TOLERANCE,
      )
      .sort((a, b) => apart(a) - apart(b));
    if (nearest) this.pending = this.pending.filter((hit) => hit !== nearest);
    return nearest !== undefined;
  }

  /** Those that the view at `time` is past. */
  deny(time: number): WorldEvent[] {
    for (const [key, at] of this.seen) if (at < time - MEMORY) this.seen.delete(key);
    const denied = this.pending.filter((hit) => hit.time + TOLERANCE < time);
    if (denied.length > 0) this.pending = this.pending.filter((hit) => !denied.includes(hit));
    return denied.map(({ sourceId, targetId, abilityId }) => ({
      type: 'HIT_DENIED',
      time,
      sourceId,
      targetId,
      abilityId,
    }));
  }
}
