import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export function packageVersion(): string {
  const manifest = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as {
    version: string;
  };
  return manifest.version;
}

/** Where a prebuilt page is. Tests and `npm run dev` build their own, and name the place in HITFRAME_PAGES. */
export function pageFolder(page: string): string {
  return join(process.env.HITFRAME_PAGES ?? join(packageRoot(), 'dist', 'pages'), page);
}
