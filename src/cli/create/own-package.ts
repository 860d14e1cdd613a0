import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageManifest } from '../package-files.js';

/** How a project gets this very Hitframe: a line for its package.json, and any file that the line names. */
export interface Dependency {
  specifier: string;
  files: Map<string, Uint8Array>;
}

/** npm notes where it found each package, in a file beside them. */
async function isFromRegistry(root: string, version: string): Promise<boolean> {
  try {
    const { packages } = JSON.parse(await readFile(join(root, '../.package-lock.json'), 'utf8')) as {
      packages: Record<string, { resolved: string }>;
    };
    const { resolved } = packages['node_modules/hitframe'];
    return /^https?:/.test(resolved) && resolved.endsWith(`/hitframe/-/hitframe-${version}.tgz`);
  } catch {
    return false;
  }
}

/** Packs a copy that has no scripts, since npm 10 runs `prepare` even under --ignore-scripts. */
async function pack(root: string, tarball: string): Promise<Uint8Array> {
  if (!existsSync(join(root, 'dist')))
    throw new Error(`${root} is not built: run "npm run build" there first`);
  const manifest = packageManifest(root);
  const copy = await mkdtemp(join(tmpdir(), 'hitframe-pack-'));
  try {
    // npm applies the patterns, so it is enough to copy the folders that they are in.
    const paths = manifest.files.map((pattern) => pattern.replace(/\/[^/]*[*{].*/, ''));
    for (const path of new Set([...paths, 'README.md', 'LICENSE'])) {
      await cp(join(root, path), join(copy, path), { recursive: true });
    }
    await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    await promisify(exec)('npm pack --pack-destination=. --no-dry-run --loglevel=error', { cwd: copy });
    return await readFile(join(copy, tarball));
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** Only a registry is sure to give the same bytes again. A clone, a tarball or a branch may move, so it is packed. */
export async function ownPackage(root: string): Promise<Dependency> {
  const { version } = packageManifest(root);
  if (await isFromRegistry(root, version)) return { specifier: version, files: new Map() };
  const tarball = `hitframe-${version}.tgz`;
  const path = `vendor/${tarball}`;
  return { specifier: `file:${path}`, files: new Map([[path, await pack(root, tarball)]]) };
}
