import type { Kind } from './kinds.js';
import type { Shot, Unit } from './scene.js';

/** Flies a homing shot on to `time` as format 1's writer did, bit for bit: its end is told by its distance from here. */
export function home(shot: Shot, target: Unit, { hurt }: Kind, time: number): void {
  const centreX = target.x + (target.heading >= 256 ? -hurt.x : hurt.x);
  const centreY = target.y + hurt.y;
  const toX = centreX - shot.x;
  const toY = centreY - shot.y;
  const length = Math.sqrt(toX * toX + toY * toY);
  if (length !== 0) {
    shot.directionX = toX / length;
    shot.directionY = toY / length;
  }
  const reach = { ...hurt, radius: hurt.radius + shot.radius };
  const contact = secondsToMeet(
    shot.x - centreX,
    shot.y - centreY,
    shot.directionX * shot.speed,
    shot.directionY * shot.speed,
    reach,
  );
  const distance = shot.speed * Math.min(contact, Math.max(0, time - shot.at));
  shot.x += shot.directionX * distance;
  shot.y += shot.directionY * distance;
  shot.at = time;
}

/** For a point at (x, y) from the centre of `box`, with the velocity (dx, dy). Infinity if they never meet. */
function secondsToMeet(x: number, y: number, dx: number, dy: number, box: Kind['hurt']): number {
  const { halfWidth, halfHeight, radius } = box;
  if (halfWidth !== 0 || halfHeight !== 0) {
    const [enterX, leaveX] = span(x, dx, halfWidth + radius);
    const [enterY, leaveY] = span(y, dy, halfHeight + radius);
    const enter = Math.max(0, enterX, enterY);
    if (enter >= Math.min(leaveX, leaveY)) return Infinity;
    const [atX, atY] = [x + dx * enter, y + dy * enter];
    if (radius === 0 || Math.abs(atX) < halfWidth || Math.abs(atY) < halfHeight) return enter;
    x -= atX < 0 ? -halfWidth : halfWidth;
    y -= atY < 0 ? -halfHeight : halfHeight;
  }
  const outside = x * x + y * y - radius * radius;
  if (outside < 0) return 0;
  const approach = -(x * dx + y * dy);
  const across = x * dy - y * dx;
  const discriminant = (dx * dx + dy * dy) * radius * radius - across * across;
  return approach <= 0 || discriminant <= 0 ? Infinity : outside / (approach + Math.sqrt(discriminant));
}

/** When a moving coordinate enters and leaves ±`half`. */
function span(at: number, speed: number, half: number): [number, number] {
  if (speed === 0) return Math.abs(at) >= half ? [Infinity, -Infinity] : [0, Infinity];
  const side = speed < 0 ? -half : half;
  return [(-side - at) / speed, (side - at) / speed];
}
