// Tells whether a project's dist/ is what its source would build now.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INPUTS = [
  'src',
  'games',
  'studio',
  'scripts',
  'package.json',
  'package-lock.json',
  'node_modules/.package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];

const STAMP = 'node_modules/.cache/hitframe-build';

function filesAt(root: string, path: string): string[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(root, join(path, name)));
}

function digest(root: string, paths: readonly string[]): string {
  const hash = createHash('sha1');
  for (const file of paths.flatMap((path) => filesAt(root, path))) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

/** A digest of all that a build depends on. */
export function readInputs(root: string): string {
  return `${digest(root, INPUTS)} ${process.env.NODE_ENV || 'production'}`;
}

function stampOf(root: string, inputs: string): string {
  return `${inputs} ${digest(root, ['dist'])}`;
}

export function noteBuild(root: string, inputs: string): void {
  mkdirSync(dirname(join(root, STAMP)), { recursive: true });
  writeFileSync(join(root, STAMP), stampOf(root, inputs));
}

export function isBuilt(root: string): boolean {
  const stamp = join(root, STAMP);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === stampOf(root, readInputs(root));
}
