import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

interface Manifest {
  version: string;
  files: string[];
  devDependencies: Record<string, string>;
  engines: Record<string, string>;
}

export function packageManifest(root = packageRoot()): Manifest {
  return JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest;
}

export function packageVersion(): string {
  return packageManifest().version;
}

/** Where a prebuilt page is. Tests and `npm run dev` build their own, and name the place in HITFRAME_PAGES. */
export function pageFolder(page: string): string {
  return join(process.env.HITFRAME_PAGES ?? join(packageRoot(), 'dist', 'pages'), page);
}
