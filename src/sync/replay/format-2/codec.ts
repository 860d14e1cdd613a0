import type { Fields, FormatReader, StoredDelta, StoredRecord } from '../stored.js';
import { type Column, columnFor, nameColumn } from './columns.js';
import { readHeader } from './header.js';
import type { Layout } from './layout.js';
import type { Track } from './number-column.js';
import { Counts, RangeCoder } from '../../format/bits/range-coder.js';

/** Codes the deltas from one full state to the next. Each is told by what those before it have taught. */
export class DeltaCodec {
  private readonly kinds: Column<string | undefined>;
  private readonly records: ReadonlyMap<string, Column>;
  private readonly movements: Column;

  constructor({ records, movements }: Layout) {
    const tracks = new Map<string, Track>();
    this.kinds = nameColumn(Object.keys(records));
    this.records = new Map(Object.entries(records).map(([kind, shape]) => [kind, columnFor(shape, tracks)]));
    this.movements = columnFor(movements, tracks);
  }

  code(coder: RangeCoder, delta: StoredDelta | undefined): StoredDelta {
    const records: StoredRecord[] = [];
    for (;;) {
      const given = delta?.records[records.length];
      const kind = this.kinds.code(coder, given?.kind, 0);
      if (kind === undefined) break;
      records.push({ kind, fields: this.records.get(kind)!.code(coder, given?.fields, 0) as Fields });
    }
    return { records, movements: this.movements.code(coder, delta?.movements, 0) as Fields[] };
  }
}

/** A delta starts with this, and it learns nothing, so that a file's length in time is known without playing it. */
export function codeTickCount(coder: RangeCoder, ticks: number): number {
  return 1 + new Counts().code(coder, ticks - 1);
}

export function codeScene(coder: RangeCoder, layout: Layout, scene: Fields | undefined): Fields {
  return columnFor(layout.scene, new Map()).code(coder, scene, 0) as Fields;
}

export function openFormat2(headerBytes: Uint8Array, known: Layout): FormatReader {
  const header = readHeader(headerBytes, known);
  let deltas = new DeltaCodec(header);
  const passScene = (): void => {
    deltas = new DeltaCodec(header);
  };
  return {
    tickRate: header.tickRate,
    definitions: header.definitions,
    map: header.map,
    countTicks: (bytes) => codeTickCount(new RangeCoder(bytes), 0),
    passScene,
    readScene(bytes) {
      passScene();
      return codeScene(new RangeCoder(bytes), header, undefined);
    },
    readDelta(bytes) {
      const coder = new RangeCoder(bytes);
      codeTickCount(coder, 0);
      return deltas.code(coder, undefined);
    },
  };
}
