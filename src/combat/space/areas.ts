import { castRay, Ray, readMask, RoundedBox, type Vector } from '../../collision/index.js';
import type { Area } from '../definition/types.js';
import { lengthOf, overlaps } from './shapes.js';

/** An area set down in the world. */
export interface PlacedArea {
  readonly x: number;
  readonly y: number;
  /** No part of it is further than this from (x, y). */
  readonly reach: number;
  /** All that is nearer than this to (x, y) is part of it. Negative if that point is not well inside. */
  readonly core: number;
  covers(shape: RoundedBox): boolean;
}

const ray = new Ray();

/** `aim` is a unit vector: the area's own x axis. */
export function placeArea(area: Area, origin: Vector, aim: Vector): PlacedArea {
  const offset = turn(area.offset ?? { x: 0, y: 0 }, aim);
  const start = { x: origin.x + offset.x, y: origin.y + offset.y };
  if (area.type === 'cone') return placeCone(start, aim, area.radius, area.angle);
  if (area.type === 'line') return placeLine(start, aim, area.length, area.width);
  const box = Object.assign(readMask(area, new RoundedBox()), start);
  const reach = lengthOf(box.halfWidth, box.halfHeight) + box.radius;
  return {
    ...start,
    reach,
    core: Math.min(box.halfWidth, box.halfHeight) + box.radius,
    covers: (shape) => overlaps(box, shape),
  };
}

/** A convex shape meets a sector if it crosses an edge, or else if its point nearest the apex is inside. */
function placeCone(apex: Vector, aim: Vector, radius: number, angle: number): PlacedArea {
  const half = directionAt((angle / 360) * Math.PI);
  const edges = [1, -1].map((side) => turn({ x: half.x * radius, y: half.y * radius * side }, aim));
  const covers = (shape: RoundedBox): boolean => {
    const toX = Math.min(Math.max(apex.x, shape.x - shape.halfWidth), shape.x + shape.halfWidth) - apex.x;
    const toY = Math.min(Math.max(apex.y, shape.y - shape.halfHeight), shape.y + shape.halfHeight) - apex.y;
    const distance = lengthOf(toX, toY);
    if (distance - shape.radius >= radius) return false;
    if (angle === 360 || toX * aim.x + toY * aim.y > distance * half.x) return true;
    return edges.some((edge) => crosses(apex, edge, shape));
  };
  return { ...apex, reach: radius, core: -Infinity, covers };
}

/** A convex shape meets a turned rectangle if it crosses a side, or else if its centre is inside. */
function placeLine(start: Vector, aim: Vector, length: number, width: number): PlacedArea {
  const along = { x: aim.x * length, y: aim.y * length };
  const across = { x: -aim.y * width, y: aim.x * width };
  const corner = (forward: number, side: number): Vector => ({
    x: start.x + along.x * forward + across.x * side,
    y: start.y + along.y * forward + across.y * side,
  });
  const covers = (shape: RoundedBox): boolean => {
    const centre = turn({ x: shape.x - start.x, y: shape.y - start.y }, { x: aim.x, y: -aim.y });
    return (
      (centre.x > 0 && centre.x < length && Math.abs(centre.y) < width / 2) ||
      crosses(corner(0, -0.5), along, shape) ||
      crosses(corner(0, 0.5), along, shape) ||
      crosses(corner(0, -0.5), across, shape) ||
      crosses(corner(1, -0.5), across, shape)
    );
  };
  return { ...corner(0.5, 0), reach: lengthOf(length, width) / 2, core: Math.min(length, width) / 2, covers };
}

function crosses(from: Vector, span: Vector, shape: RoundedBox): boolean {
  ray.x = from.x;
  ray.y = from.y;
  ray.dx = span.x;
  ray.dy = span.y;
  return castRay(ray, shape) && ray.t < 1;
}

function turn({ x, y }: Vector, aim: Vector): Vector {
  return { x: x * aim.x - y * aim.y, y: x * aim.y + y * aim.x };
}

/** Cosine and sine by Taylor series, for up to π: engines differ on `Math.cos`, and a world must not. */
export function directionAt(radians: number): Vector {
  let x = 1;
  let y = 1;
  for (let n = 28; n > 0; n -= 2) {
    x = 1 - (x * radians * radians) / (n * (n - 1));
    y = 1 - (y * radians * radians) / (n * (n + 1));
  }
  return { x, y: y * radians };
}
