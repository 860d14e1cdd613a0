import type { Plain } from '../../../combat/index.js';
import { type Stream, WireError } from '../bits/stream.js';

const KINDS = ['number', 'undefined', 'true', 'false', 'NaN', 'string', 'list', 'record'] as const;
const DEEPEST = 16;

type Kind = (typeof KINDS)[number];
type Entries = Readonly<Record<string, Plain>>;

/** A tree of plain values, exactly, as it differs from the one before. What has not changed takes a bit or less. */
export function codePlain(stream: Stream, value: Plain, before: Plain, depth = 0): Plain {
  if (depth > DEEPEST) throw new WireError('a value is nested too deeply');
  const kind = stream.choice(kindOf(value), KINDS);
  switch (kind) {
    case 'number':
      return stream.number(value as number);
    case 'string':
      return stream.text(stream.reading ? '' : (value as string));
    case 'list':
      return codeItems(stream, (value ?? []) as Plain[], Array.isArray(before) ? before : [], depth);
    case 'record': {
      const [entries, earlier] = [value ?? {}, kindOf(before) === 'record' ? before : {}] as Entries[];
      const keys = codeItems(stream, Object.keys(entries), Object.keys(earlier), depth);
      const values = codeItems(stream, Object.values(entries), Object.values(earlier), depth);
      return Object.fromEntries(keys.map((key, index) => [key as string, values[index]]));
    }
    default:
      return { undefined, true: true, false: false, NaN }[kind];
  }
}

/** Each item that has changed, behind the count of those passed over. */
function codeItems(
  stream: Stream,
  items: readonly Plain[],
  before: readonly Plain[],
  depth: number,
): Plain[] {
  const length = stream.flag(items.length === before.length) ? before.length : stream.uint(items.length, 2);
  if (length > before.length + 2 ** 16) throw new WireError(`it holds a list of ${length} values`);
  const coded = Array.from({ length }, (_, index) => before[index]);
  for (let index = 0; index < length; index++) {
    let next = index;
    if (!stream.reading) while (next < length && isSame(items[next], before[next])) next++;
    if (stream.flag(next === length)) break;
    index += stream.index(next - index, length - index);
    coded[index] = codePlain(stream, items[index], before[index], depth + 1);
  }
  return coded;
}

function kindOf(value: Plain): Kind {
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'record';
  if (typeof value === 'boolean' || Number.isNaN(value)) return `${value as boolean}`;
  return typeof value as Kind;
}

function isSame(a: Plain, b: Plain): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b || Object.is(a, b);
  if (Array.isArray(a))
    return (
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item: Plain, index) => isSame(item, b[index] as Plain))
    );
  return (
    !Array.isArray(b) && isSame(Object.keys(a), Object.keys(b)) && isSame(Object.values(a), Object.values(b))
  );
}
