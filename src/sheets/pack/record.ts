import * as z from 'zod/mini';
import type { Vector } from '../../collision/index.js';
import { schemaFaults } from '../../combat/index.js';
import { parsePlainJson } from '../readers/json.js';
import { SheetError } from '../sheet-error.js';
import type { Layout } from './cut.js';

/** The paths and flags of one import. A later one's animations take the place of an earlier one's. */
export interface Source extends Layout {
  paths: string[];
  character?: string;
}

/** What a packed sheet remembers of its making, in `meta.hitframe`. Paths count from the sheet. */
export interface PackRecord {
  sources: Source[];
  /** The clips that the unit asked for by name, which are never taken for strays. */
  wanted: string[];
  /** For each clip: a digest of its art, and where its own cell lies in the sheet's. */
  clips: Record<string, Vector & { digest: string }>;
}

const side = z.int().check(z.positive());
const recordSchema: z.ZodMiniType<PackRecord> = z.object({
  sources: z.array(
    z.object({
      paths: z.array(z.string()).check(z.minLength(1)),
      grid: z.optional(z.object({ width: side, height: side })),
      rows: z.optional(z.array(z.string())),
      character: z.optional(z.string()),
    }),
  ),
  wanted: z.array(z.string()),
  clips: z.record(z.string(), z.object({ digest: z.string(), x: z.number(), y: z.number() })),
});

export function isPackedSheet(text: string): boolean {
  return /"hitframe"\s*:\s*\{/.test(text) && text.includes('"frameTags"');
}

/** Undefined for a sheet that import did not write. */
export function readRecord(file: string, text: string): PackRecord | undefined {
  if (!isPackedSheet(text)) return undefined;
  const { meta } = parsePlainJson(file, text) as { meta?: { hitframe?: unknown } };
  const [fault] = schemaFaults(recordSchema, meta?.hitframe, 'meta.hitframe');
  if (!fault) return meta?.hitframe as PackRecord;
  throw new SheetError(file, `${fault.path}: ${fault.message}. Delete this file, and import the art again`);
}
