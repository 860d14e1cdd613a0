// A replay as plain data, which is what the reader of each format gives. Its names are those of format-2/layout.ts.

export type Fields = { readonly [name: string]: unknown };

export interface StoredRecord {
  readonly kind: string;
  readonly fields: Fields;
}

/** Its shape and what it blocks are JSON, which costs next to nothing when many are alike. */
export type StoredObstacle = Readonly<{
  id: number;
  x: number;
  y: number;
  collision: string;
  blocks: string;
}>;

export interface StoredDelta {
  readonly records: readonly StoredRecord[];
  readonly movements: readonly Fields[];
}

/** Reads the chunks of one file. Each method takes a body less its first byte. */
export interface FormatReader {
  readonly tickRate: number;
  /** Not yet checked. */
  readonly definitions: unknown;
  /** The opening map, not yet checked. Undefined in a file from before maps were stored. */
  readonly map?: unknown;
  /** How many ticks a delta covers, without reading the rest. */
  countTicks(delta: Uint8Array): number;
  /** Reads a whole scene. The deltas that follow it may then be read, in order. */
  readScene(scene: Uint8Array): Fields;
  /** For a scene that is reached by playing up to it, and so holds no news. */
  passScene(): void;
  readDelta(delta: Uint8Array): StoredDelta;
}
