// Checks also run on a definition whose shape is faulty, so that one error lists everything. These read one safely.

export type Report = (path: string, value: unknown, message: string) => void;

export function isObject<Value>(value: Value): value is Value & object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf<Item>(list: readonly Item[] | undefined): readonly Item[] {
  return Array.isArray(list) ? (list as Item[]) : [];
}

export function keysOf(record: object | undefined): string[] {
  return isObject(record) ? Object.keys(record) : [];
}

export function objectsOf<Value>(record: Record<string, Value> | undefined): [string, Value][] {
  return isObject(record) ? Object.entries(record).filter(([, value]) => isObject(value)) : [];
}
