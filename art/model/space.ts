/** A point or direction on the stage: x to the right, y up, z toward the viewer. */
export type Vec3 = readonly [x: number, y: number, z: number];
export type Vec2 = readonly [x: number, y: number];

export const sin = (degrees: number): number => Math.sin((degrees * Math.PI) / 180);
export const cos = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);
export const angleOf = (x: number, y: number): number => (Math.atan2(y, x) * 180) / Math.PI;
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec3): Vec3 => times(a, 1 / (length(a) || 1));
export const between = (a: Vec3, b: Vec3, t: number): Vec3 => add(a, times(subtract(b, a), t));
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** `make(0)` to `make(count - 1)`. */
export function series<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The two sides of a body, as signs of its own z. */
export const SIDES = [1, -1] as const;

const turned = (from: Vec3, toward: Vec3, degrees: number): Vec3 =>
  add(times(from, cos(degrees)), times(toward, sin(degrees)));

/** A place and attitude that parts hang from. Each method gives a new joint, in this one's own axes. */
export class Joint {
  static readonly ground = new Joint([0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]);

  readonly origin: Vec3;
  private readonly forward: Vec3;
  private readonly up: Vec3;
  private readonly side: Vec3;

  private constructor(origin: Vec3, forward: Vec3, up: Vec3, side: Vec3) {
    this.origin = origin;
    this.forward = forward;
    this.up = up;
    this.side = side;
  }

  /** At `from`, with its y axis toward `to`. */
  static along(from: Vec3, to: Vec3): Joint {
    const up = unit(subtract(to, from));
    const forward = unit(cross(up, Math.abs(up[2]) > 0.99 ? [0, 1, 0] : [0, 0, 1]));
    return new Joint(from, forward, up, cross(forward, up));
  }

  direction(x: number, y: number, z: number): Vec3 {
    const { forward, up, side } = this;
    return [
      forward[0] * x + up[0] * y + side[0] * z,
      forward[1] * x + up[1] * y + side[1] * z,
      forward[2] * x + up[2] * y + side[2] * z,
    ];
  }

  point(x: number, y: number, z = 0): Vec3 {
    return add(this.origin, this.direction(x, y, z));
  }

  /** The same attitude at another point of the stage. */
  at(origin: Vec3): Joint {
    return new Joint(origin, this.forward, this.up, this.side);
  }

  move(x: number, y: number, z = 0): Joint {
    return this.at(this.point(x, y, z));
  }

  scale(x: number, y = x, z = x): Joint {
    return new Joint(this.origin, times(this.forward, x), times(this.up, y), times(this.side, z));
  }

  /** Lifts the nose: x turns toward y. */
  pitch(degrees: number): Joint {
    const { origin, forward, up, side } = this;
    return new Joint(origin, turned(forward, up, degrees), turned(up, forward, -degrees), side);
  }

  /** Turns to face the viewer: x turns toward z. */
  yaw(degrees: number): Joint {
    const { origin, forward, up, side } = this;
    return new Joint(origin, turned(forward, side, degrees), up, turned(side, forward, -degrees));
  }

  /** Tips sideways: y turns toward z. */
  roll(degrees: number): Joint {
    const { origin, forward, up, side } = this;
    return new Joint(origin, forward, turned(up, side, degrees), turned(side, up, -degrees));
  }
}

/** The root, middle and end of an arm or leg. */
export type Limb = readonly [root: Vec3, middle: Vec3, end: Vec3];

/** Two-bone inverse kinematics: equal bones of total `span` reach for `target` and bend toward `pole`. */
export function reach(root: Vec3, target: Vec3, span: number, pole: Vec3): Limb {
  const direction = unit(subtract(target, root));
  const distance = Math.min(span, length(subtract(target, root)));
  const end = add(root, times(direction, distance));
  const outward = unit(subtract(pole, times(direction, dot(pole, direction))));
  const bend = Math.sqrt(span * span - distance * distance) / 2;
  return [root, add(between(root, end, 0.5), times(outward, bend)), end];
}
