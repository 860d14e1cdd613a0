// Writes schema/unit-v1.json from the schema that `defineUnit` checks against: npx tsx scripts/unit-schema.ts

import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { formatJson } from '../src/cli/edit/print.js';
import { FORMAT_VERSION } from '../src/cli/unit-files.js';
import { unitSchema } from '../src/combat/definition/schema.js';

export const schemaPath = fileURLToPath(new URL(`../schema/unit-v${FORMAT_VERSION}.json`, import.meta.url));

export function unitJsonSchema(): object {
  // Draft 7 is the newest that every editor completes from.
  const { $schema, ...schema } = z.toJSONSchema(unitSchema, { target: 'draft-7', reused: 'ref' });
  return {
    $schema,
    title: `Hitframe unit, format version ${FORMAT_VERSION}`,
    description: 'Lengths are art pixels, times are seconds, and frames count from 0.',
    allowComments: true,
    allowTrailingCommas: true,
    ...schema,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(schemaPath, `${formatJson(unitJsonSchema())}\n`);
}
