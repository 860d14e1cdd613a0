import type { Vector } from '../../../collision/index.js';
import type { WorldEvent } from '../../../combat/index.js';
import { codeEighths } from '../bits/quantise.js';
import type { Stream } from '../bits/stream.js';
import { ORDER_END_REASONS, type OrderEndReason } from '../names.js';
import type { Scene, SceneUnit } from '../scene.js';
import { SceneRecord } from './record.js';

export class OrderEnded extends SceneRecord {
  reason: OrderEndReason = 'arrived';

  code(stream: Stream, scene: Scene): void {
    this.codeUnitAndTime(stream, scene);
    this.reason = stream.choice(this.reason, ORDER_END_REASONS);
  }

  apply(): void {}

  override event(): WorldEvent {
    return { type: 'ORDER_ENDED', time: this.time, entityId: this.unitId, reason: this.reason };
  }
}

/** The corners that a unit has yet to pass. Only a host that is asked to sends these. */
export class Routed extends SceneRecord {
  route: readonly Readonly<Vector>[] = [];

  override isNews(scene: Scene): boolean {
    const { route } = this.unitIn(scene);
    return route.length !== this.route.length || countSharedEnd(route, this.route) < route.length;
  }

  /** Most often it has only passed a corner, so the end that it shares with the last is not sent again. */
  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnitAndTime(stream, scene);
    const shared = stream.index(countSharedEnd(unit.route, this.route), unit.route.length + 1);
    const start = codeRoute(stream, this.route.slice(0, this.route.length - shared), unit);
    this.route = start.concat(unit.route.slice(unit.route.length - shared));
  }

  apply(scene: Scene): void {
    this.unitIn(scene).route = this.route;
  }
}

export function codeRoute(stream: Stream, route: SceneUnit['route'], from: Readonly<Vector>): Vector[] {
  return stream.list(
    route,
    () => from,
    ({ x, y }) => (from = { x: codeEighths(stream, x, from.x, 10), y: codeEighths(stream, y, from.y, 10) }),
  );
}

function countSharedEnd(a: SceneUnit['route'], b: SceneUnit['route']): number {
  const most = Math.min(a.length, b.length);
  let count = 0;
  while (
    count < most &&
    a.at(-1 - count)!.x === b.at(-1 - count)!.x &&
    a.at(-1 - count)!.y === b.at(-1 - count)!.y
  )
    count++;
  return count;
}
