import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { join } from '../../format/bits/seal.js';
import { WireError } from '../../format/bits/stream.js';
import type { Layout } from './layout.js';
import { findClash, shapeSchema } from './shape.js';

/** A file's first chunk: the length of this as JSON (32 bits, little-endian), and then that JSON, deflated. */
export interface Header extends Layout {
  readonly tickRate: number;
  readonly definitions: unknown;
  /** The opening map. The first files of this format have none. */
  readonly map?: unknown;
}

/** Deflate cannot shrink anything by more. */
const GREATEST_RATIO = 1032;
const LONGEST_HEADER = 2 ** 28;

export function writeHeader(header: Header): Uint8Array {
  const json = strToU8(JSON.stringify(header));
  const length = new DataView(new ArrayBuffer(4));
  length.setUint32(0, json.length, true);
  return join(new Uint8Array(length.buffer), deflateSync(json));
}

/** `known` is today's layout, with which the file's must agree wherever both have a field. */
export function readHeader(bytes: Uint8Array, known: Layout): Header {
  const header = parse(bytes);
  const schema = z.object({
    records: z.record(z.string(), shapeSchema),
    movements: shapeSchema,
    scene: shapeSchema,
  });
  if (!schema.safeParse(header).success) throw new WireError('its header does not describe its records');
  const [stored, today] = [header, known].map(({ records, movements, scene }) => ({
    type: 'fields' as const,
    fields: { records: { type: 'fields' as const, fields: records }, movements, scene },
  }));
  const clash = findClash(stored, today, 'header');
  if (clash) throw new WireError(`${clash} has the wrong type`);
  return header;
}

function parse(bytes: Uint8Array): Header {
  try {
    const length = new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
    if (length > Math.min(bytes.length * GREATEST_RATIO, LONGEST_HEADER))
      throw new Error(`it claims ${length} bytes`);
    return JSON.parse(strFromU8(inflateSync(bytes.subarray(4), { out: new Uint8Array(length) }))) as Header;
  } catch (error) {
    throw new WireError(`its header cannot be read: ${(error as Error).message}`, { cause: error });
  }
}
