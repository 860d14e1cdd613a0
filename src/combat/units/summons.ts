import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { UnitKind } from '../definition/kind.js';
import { giveOrder } from '../orders/orders.js';
import { directionAt } from '../space/areas.js';
import { lengthOf, positionOf } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { spawnUnit } from './lifecycle.js';

export interface Summoning {
  readonly ownerId: number;
  readonly team: number;
  readonly count: number;
  readonly lifetime: number;
  readonly position: Vector;
  /** A unit vector. */
  readonly aim: Vector;
}

/** An ability's summons stand in a ring about the place, clear of their owner, and guard it. */
export function summon(context: Context, kind: UnitKind, summoning: Summoning): void {
  const { sim } = context;
  const { ownerId, team, count, lifetime, position, aim } = summoning;
  const owner = sim.units.get(ownerId);
  const radius = Math.max(
    count > 1 ? sizeOf(kind) / directionAt(Math.PI / count).y : 0,
    clearanceOf(sim, owner, kind, position),
  );
  for (let index = 0; index < count; index++) {
    const by = directionAt((index / count - Math.round(index / count)) * 2 * Math.PI);
    const offset = { x: (by.x * aim.x - by.y * aim.y) * radius, y: (by.x * aim.y + by.y * aim.x) * radius };
    const unit = spawnUnit(context, kind, {
      team,
      position: shortOfWalls(context, position, offset),
      level: 1,
      ranks: kind.actionKinds.map(() => 1),
      facing: aim,
      revivable: false,
      ownerId,
      lifetime,
    });
    if (kind.stats.attackDamage === 0) continue;
    const post = Object.freeze(positionOf(sim, unit));
    giveOrder(
      context,
      unit.id,
      Object.freeze(kind.stats.movementSpeed > 0 ? { type: 'attackMove', position: post } : { type: 'hold' }),
    );
  }
}

/** Where one of `kind` stands just in front of its owner. */
export function placeBefore(context: Context, owner: Unit, kind: UnitKind): Vector {
  const distance = sizeOf(owner.kind) + sizeOf(kind);
  return shortOfWalls(context, positionOf(context.sim, owner), {
    x: owner.facingX * distance,
    y: owner.facingY * distance,
  });
}

function sizeOf({ body }: UnitKind): number {
  return lengthOf(body.halfWidth, body.halfHeight) + body.radius;
}

/** How far from `position` one of `kind` is sure to be clear of the owner, if the owner is in the way. */
function clearanceOf(sim: Simulation, owner: Unit | undefined, kind: UnitKind, position: Vector): number {
  if (!owner?.alive) return 0;
  const { x, y } = positionOf(sim, owner);
  const distance = lengthOf(x - position.x, y - position.y);
  const room = sizeOf(owner.kind) + sizeOf(kind);
  return distance < room ? distance + room : 0;
}

/** So that nobody summons through a wall. */
function shortOfWalls({ ground }: Context, from: Vector, offset: Vector): Vector {
  const to = { x: from.x + offset.x, y: from.y + offset.y };
  const hit = ground.raycast(from, to, 'walking');
  return hit ? { x: (from.x + hit.position.x) / 2, y: (from.y + hit.position.y) / 2 } : to;
}
