import { readFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';

/** As much of an entry in Vite's manifest as is used. */
interface Chunk {
  file: string;
  /** What it was called before the build: `name` for a script, and `src` for anything else. */
  name?: string;
  src?: string;
  css?: string[];
}

function isHashed({ file, name, src = '' }: Chunk): boolean {
  return /^(.+)-[\w-]{8}$/.exec(parse(file).name)?.[1] === (name ?? parse(src).name);
}

/**
 * The paths of the files in `folder` whose names hold a hash of their content, and which so never change.
 * A name alone cannot tell, since "standing" is as good a hash as any. Vite's manifest can, if there is one.
 */
export function hashedFiles(folder: string): ReadonlySet<string> {
  try {
    const manifest = readFileSync(join(folder, '.vite', 'manifest.json'), 'utf8');
    const files = Object.values(JSON.parse(manifest) as Record<string, Chunk>).flatMap((chunk) =>
      [chunk.file, ...(chunk.css ?? [])].filter((file) => isHashed({ ...chunk, file })),
    );
    return new Set(files.map((file) => resolve(folder, file)));
  } catch {
    return new Set();
  }
}
