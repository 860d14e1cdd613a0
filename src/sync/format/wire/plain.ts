import type { Plain } from '../../../combat/index.js';
import { seal, unseal } from '../bits/seal.js';
import { Stream, WireError } from '../bits/stream.js';

const KINDS = ['number', 'undefined', 'true', 'false', 'NaN', 'string', 'list', 'record'] as const;
const CONSTANTS = { undefined, true: true, false: false, NaN };
const DEEPEST = 16;
const scratch = new Stream();

type Kind = (typeof KINDS)[number];
type Entries = Readonly<Record<string, Plain>>;

/** Sealed, since a client runs what it reads here as the state of a world, and cannot judge that field by field. */
export function codeSealedPlain(stream: Stream, value: Plain, before: Plain): Plain {
  if (!stream.reading) {
    codePlain(scratch, value, before, 0);
    stream.blob(seal(scratch.take()));
    return value;
  }
  const bytes = unseal(stream.blob());
  if (!bytes) throw new WireError('the state of its own units is damaged');
  return codePlain(new Stream(bytes), undefined, before, 0);
}

/** A tree of plain values, exactly, as it differs from the one before. What has not changed takes a bit or less. */
function codePlain(stream: Stream, value: Plain, before: Plain, depth: number): Plain {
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
      if (!stream.reading) return value;
      return Object.fromEntries(keys.map((key, index) => [key as string, values[index]]));
    }
    default:
      return CONSTANTS[kind];
  }
}

/** Each item that has changed, behind the count of those passed over. */
function codeItems(
  stream: Stream,
  items: readonly Plain[],
  before: readonly Plain[],
  depth: number,
): readonly Plain[] {
  const length = stream.flag(items.length === before.length) ? before.length : stream.uint(items.length, 2);
  if (length > before.length + 2 ** 16) throw new WireError(`it holds a list of ${length} values`);
  const coded = stream.reading ? before.slice(0, length) : undefined;
  while (coded && coded.length < length) coded.push(undefined);
  for (let index = 0; index < length; index++) {
    let next = index;
    if (!stream.reading) while (next < length && isSame(items[next], before[next])) next++;
    if (stream.flag(next === length)) break;
    index += stream.index(next - index, length - index);
    const item = codePlain(stream, items[index], before[index], depth + 1);
    if (coded) coded[index] = item;
  }
  return coded ?? items;
}

function kindOf(value: Plain): Kind {
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'record';
  if (typeof value === 'number') return Number.isNaN(value) ? 'NaN' : 'number';
  if (typeof value === 'boolean') return value ? 'true' : 'false';
  return value === undefined ? 'undefined' : 'string';
}

function isSame(a: Plain, b: Plain): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  if (!Array.isArray(a))
    return isSame(Object.keys(a), Object.keys(b)) && isSame(Object.values(a), Object.values(b));
  const first: readonly Plain[] = a;
  const second = b as readonly Plain[];
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++)
    if (first[index] !== second[index] && !isSame(first[index], second[index])) return false;
  return true;
}
