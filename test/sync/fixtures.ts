import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/**
 * Each is a file as that version wrote it, beside what `takeDown` saw in it then. Never rewrite one.
 * The views of version 1 are those of commit 22c2d2b, which also wrote the last two of its files.
 */
export const FIXTURES = [
  'version-1',
  'version-1-whole',
  'version-1-late',
  'version-2-whole',
  'version-2-late',
  'version-2-doors',
  'version-2-sorcery',
  'version-2-action',
];

export function fixture(name: string) {
  const read = (ending: string) => readFileSync(new URL(`fixtures/${name}.${ending}`, import.meta.url));
  return { file: read('replay'), shown: JSON.parse(brotliDecompressSync(read('views.br')).toString()) };
}
