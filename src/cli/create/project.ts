import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { disk, inPlainWords, writeAtomically } from '../files.js';
import { packageRoot } from '../package-files.js';
import { complain } from '../terminal.js';
import type { Choice } from './choice.js';
import { projectManifest } from './manifest.js';
import { type Dependency, ownPackage } from './own-package.js';

/** Under its own name, npm would leave the first out of the package, and editors would obey the second. */
const REAL_NAMES: Partial<Record<string, string>> = {
  _gitignore: '.gitignore',
  '_tsconfig.json': 'tsconfig.json',
};

/** A repository with nothing in it yet counts as empty. */
async function requireEmpty(folder: string): Promise<void> {
  const names = await readdir(resolve(folder)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new Error(`${folder}: cannot hold a project: ${inPlainWords(error)}`, { cause: error });
  });
  const found = names.find((name) => name !== '.git');
  if (found) throw new Error(`${folder}: has files in it, such as ${found}. Name a new or empty folder`);
}

async function templateFiles({ template, renderer }: Choice): Promise<Map<string, Uint8Array>> {
  const root = packageRoot();
  const files = new Map<string, Uint8Array>();
  for (const layer of ['common', renderer, template]) {
    const folder = join(root, 'templates', layer);
    for (const path of (await disk.walk(folder))!) {
      files.set(REAL_NAMES[path] ?? path, await readFile(join(folder, path)));
    }
  }
  const art = JSON.parse(await readFile(join(root, 'templates/art.json'), 'utf8')) as Record<
    string,
    string[]
  >;
  for (const path of art[template]) files.set(`assets/${basename(path)}`, await readFile(join(root, path)));
  return files;
}

/** Writes a project into a new or empty folder. If that fails, it takes back what it wrote. */
export async function createProject(folder: string, choice: Choice, hitframe?: Dependency): Promise<void> {
  await requireEmpty(folder);
  hitframe ??= await ownPackage(packageRoot());
  const files = new Map<string, string | Uint8Array>([...(await templateFiles(choice)), ...hitframe.files]);
  files.set('package.json', projectManifest(folder, choice, hitframe.specifier));

  await requireEmpty(folder); // Packing takes a while.
  try {
    for (const [path, content] of files) await writeAtomically(join(folder, path), content);
  } catch (error) {
    const written = new Set([...files.keys()].map((path) => join(folder, path.split('/')[0])));
    await Promise.allSettled([...written].map((path) => rm(path, { recursive: true, force: true })));
    throw error;
  }
  const awkward = /[#?*]/.exec(resolve(folder));
  if (awkward)
    complain([`warning: Vite may fail in a path with "${awkward[0]}" in it. If so, move the project`]);
}
