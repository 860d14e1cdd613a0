export type Vector = v128;

export function vector(x: f64, y: f64): Vector {
  return f64x2.replace_lane(both(x), 1, y);
}

export function both(value: f64): Vector {
  return f64x2.splat(value);
}

export function xOf(v: Vector): f64 {
  return f64x2.extract_lane(v, 0);
}

export function yOf(v: Vector): f64 {
  return f64x2.extract_lane(v, 1);
}

export function plus(a: Vector, b: Vector): Vector {
  return f64x2.add(a, b);
}

export function minus(a: Vector, b: Vector): Vector {
  return f64x2.sub(a, b);
}

export function times(a: Vector, b: Vector): Vector {
  return f64x2.mul(a, b);
}

export function scaled(v: Vector, factor: f64): Vector {
  return times(v, both(factor));
}

/** The sum of both axes, on both. */
export function folded(v: Vector): Vector {
  return plus(v, f64x2.shuffle(v, v, 1, 0));
}

export function sumOf(v: Vector): f64 {
  return xOf(v) + yOf(v);
}

/** `v`, negated on each axis on which `by` is negative. */
export function signed(v: Vector, by: Vector): Vector {
  return v128.xor(v, i64x2.shl(f64x2.lt(by, both(0)), 63));
}

export function onBothAxes(comparison: v128): bool {
  return i64x2.bitmask(comparison) === 3;
}

/** The low 32 bits of the nearest whole numbers, in lanes 0 and 2: adding this much leaves no room for a fraction. */
export function toIntegers(v: Vector): v128 {
  return plus(v, both(6755399441055744.0));
}
