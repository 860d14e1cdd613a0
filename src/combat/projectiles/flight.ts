import { castRay, Ray, RoundedBox } from '../../collision/index.js';

// How projectiles fly. The server, a replica and a ProjectileSystem on its own all use these functions.

export interface Flight {
  x: number;
  y: number;
  /** A unit vector. */
  directionX: number;
  directionY: number;
  speed: number;
  radius: number;
}

/** A hurt shape over a span of time: where it is at the start, and how it moves until the end. */
export class FlightTarget extends RoundedBox {
  velocityX = 0;
  velocityY = 0;
  /** The span's length. */
  seconds = 0;
  /** Set by `findContact`: seconds from the span's start to the first contact. */
  contact = 0;
}

const ray = new Ray();
const reach = new RoundedBox();

/**
 * Turns a homing shot toward where the target's centre will be at the end of the span, or where
 * the shot can meet it before then. So it cannot overshoot, however long the span.
 */
export function steerHoming(shot: Flight, target: FlightTarget): void {
  const { velocityX, velocityY } = target;
  const toX = target.x - shot.x;
  const toY = target.y - shot.y;

  // The earliest root of |to + velocity × t| = speed × t.
  const distanceSquared = toX * toX + toY * toY;
  const receding = toX * velocityX + toY * velocityY;
  const faster = shot.speed * shot.speed - velocityX * velocityX - velocityY * velocityY;
  const closing = Math.sqrt(receding * receding + faster * distanceSquared) - receding;
  const lead = closing > 0 ? Math.min(distanceSquared / closing, target.seconds) : target.seconds;

  const aimX = toX + velocityX * lead;
  const aimY = toY + velocityY * lead;
  const length = Math.sqrt(aimX * aimX + aimY * aimY);
  if (length === 0) return;
  shot.directionX = aimX / length;
  shot.directionY = aimY / length;
}

/** Whether the shot meets the target if both keep their course. `target.contact` may lie past the span. */
export function findContact(shot: Flight, target: FlightTarget): boolean {
  ray.x = shot.x;
  ray.y = shot.y;
  ray.dx = shot.directionX * shot.speed - target.velocityX;
  ray.dy = shot.directionY * shot.speed - target.velocityY;
  reach.x = target.x;
  reach.y = target.y;
  reach.halfWidth = target.halfWidth;
  reach.halfHeight = target.halfHeight;
  reach.radius = target.radius + shot.radius;
  if (!castRay(ray, reach)) return false;
  target.contact = ray.t;
  return true;
}

/** Flies a homing shot through the span. True if it arrived: it then rests at the point of contact. */
export function flyHoming(shot: Flight, target: FlightTarget): boolean {
  steerHoming(shot, target);
  const arrived = findContact(shot, target) && target.contact <= target.seconds;
  const distance = shot.speed * (arrived ? target.contact : target.seconds);
  shot.x += shot.directionX * distance;
  shot.y += shot.directionY * distance;
  return arrived;
}
