// Plain JSON values, which are never changed in place. So an undo step is just the earlier value.

export type Path = readonly (string | number)[];

export type Fields = Record<string | number, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Fields {
  return isObject(value) && !Array.isArray(value);
}

export function getAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

/** A copy with `next` at `path`. Undefined removes the property or element. */
export function setAt<Value>(value: Value, path: Path, next: unknown): Value {
  if (path.length === 0) return next as Value;
  const [key, ...rest] = path;
  const inner = setAt(getAt(value, [key]), rest, next);
  if (Array.isArray(value)) {
    return (inner === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), inner)) as Value;
  }
  const copy: Fields = { ...value, [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy as Value;
}

/** Equal in content, whatever the order of keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
