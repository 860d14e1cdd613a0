import { WireError } from '../../format/bits/stream.js';
import type { Fields } from '../stored.js';
import { NumberColumn, type Subject, Track } from './number-column.js';
import { Counts, createOdds, type RangeCoder } from '../../format/bits/range-coder.js';
import type { FieldsShape, Shape } from './shape.js';

/** Writes or reads the values of one shape, and learns from each what to expect of the next. */
export interface Column<Value = unknown> {
  code(coder: RangeCoder, value: Value, subject: Subject): Value;
}

const MOST_ITEMS = 2 ** 24;

/** Columns that are made with the same `tracks` guess from each other. */
export function columnFor(shape: Shape, tracks: Map<string, Track>): Column {
  switch (shape.type) {
    case 'flag':
      return flagColumn();
    case 'text':
      return textColumn();
    case 'name':
      return nameColumn(shape.names);
    case 'number': {
      if (shape.track && !tracks.has(shape.track)) tracks.set(shape.track, new Track());
      return new NumberColumn(shape.per ?? 1, tracks.get(shape.track ?? '') ?? new Track());
    }
    case 'fields':
      return fieldsColumn(shape, tracks);
    case 'list':
      return listColumn(columnFor(shape.of, tracks));
    case 'table':
      return tableColumn(columnFor(shape.of, tracks));
  }
}

/** Judged by the name before. */
export function nameColumn(names: readonly string[]): Column<string | undefined> {
  const width = 32 - Math.clz32(names.length);
  const oddsAfter = new Map<number, ReturnType<typeof createOdds>>();
  let last = 0;
  return {
    code(coder, name) {
      if (!oddsAfter.has(last)) oddsAfter.set(last, createOdds(1 << width));
      last = coder.symbol(names.indexOf(name!) + 1, width, oddsAfter.get(last)!);
      if (last > names.length) throw new WireError(`it names item ${last} of a list of ${names.length}`);
      return names[last - 1];
    },
  };
}

/** Judged by the subject's last. */
function flagColumn(): Column<boolean> {
  const odds = createOdds(2);
  const bySubject = new Map<Subject, boolean>();
  return {
    code(coder, value, subject) {
      const coded = coder.flag(value, odds, Number(bySubject.get(subject) ?? false));
      bySubject.set(subject, coded);
      return coded;
    },
  };
}

/** The subject's last, one seen before, or else spelt out with each letter judged by the one before. */
function textColumn(): Column<string | undefined> {
  const odds = createOdds(2);
  const bySubject = new Map<Subject, string | undefined>();
  const seen: (string | undefined)[] = [undefined];
  const placeOf = new Map<string | undefined, number>([[undefined, 0]]);
  const [places, lengths] = [new Counts(), new Counts()];
  const lettersAfter: ReturnType<typeof createOdds>[] = [];
  let last: string | undefined;

  const spell = (coder: RangeCoder, text: string): string => {
    let spelt = '';
    for (let at = 0, length = lengths.code(coder, text.length), letter = 0; at < length; at++) {
      const code = text.charCodeAt(at) || 0;
      letter = coder.symbol(Math.min(code, 127), 7, (lettersAfter[letter] ??= createOdds(128)));
      spelt += String.fromCharCode(letter < 127 ? letter : coder.raw(code, 16));
    }
    placeOf.set(spelt, seen.push(spelt) - 1);
    return spelt;
  };
  return {
    code(coder, text, subject) {
      const expected = bySubject.has(subject) ? bySubject.get(subject) : last;
      if (coder.flag(text === expected, odds, 0)) last = expected;
      else if (coder.flag(placeOf.has(text), odds, 1))
        last = seen[places.code(coder, placeOf.get(text) ?? 0)];
      else last = spell(coder, text ?? '');
      bySubject.set(subject, last);
      return last;
    },
  };
}

function fieldsColumn({ fields }: FieldsShape, tracks: Map<string, Track>): Column<Fields | undefined> {
  const columns = Object.entries(fields).map(([name, shape]) => ({
    name,
    column: columnFor(shape, tracks),
    isSubject: shape.type === 'number' && shape.subject === true,
  }));
  return {
    code(coder, given, subject) {
      const read: Record<string, unknown> = {};
      for (const { name, column, isSubject } of columns) {
        const value = column.code(coder, given?.[name], subject);
        if (isSubject) subject = value as number;
        if (coder.reading) read[name] = value;
      }
      return coder.reading ? read : given;
    },
  };
}

function listColumn(item: Column): Column<readonly unknown[] | undefined> {
  const lengths = new NumberColumn(1, new Track());
  return {
    code(coder, given = [], subject) {
      const length = lengths.code(coder, given.length, subject);
      if (!(length <= MOST_ITEMS)) throw new WireError(`it holds a list of ${length} items`);
      const coded: unknown[] = [];
      for (let index = 0; index < length; index++) coded.push(item.code(coder, given[index], subject));
      return coded;
    },
  };
}

function tableColumn(item: Column): Column<Fields | undefined> {
  const keys = textColumn();
  let lastKey = '';
  const entries = listColumn({
    code(coder, entry: [string, unknown] | undefined, subject) {
      lastKey = keys.code(coder, entry?.[0], lastKey) ?? '';
      return [lastKey, item.code(coder, entry?.[1], `${subject} ${lastKey}`)];
    },
  });
  return {
    code: (coder, given = {}, subject) =>
      Object.fromEntries(entries.code(coder, Object.entries(given), subject) as [string, unknown][]),
  };
}
