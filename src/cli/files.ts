import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { limitFileSize, MAX_PACK_FILES, messageOf, type PackFiles } from '../sheets/internal.js';

const PLAIN_WORDS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function inPlainWords(error: unknown): string {
  return PLAIN_WORDS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

function rethrowPlainly(error: unknown): never {
  throw new Error(inPlainWords(error), { cause: error });
}

/** Reads a file, unless it is over the size limit or, like a device, has no end. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(rethrowPlainly);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  limitFileSize(path, stats.size);
  return readFile(path).catch(rethrowPlainly);
}

export function listFolder(folder: string): Promise<string[]> {
  return readdir(folder || '.');
}

/** Every file below a folder, less hidden ones. It follows links, though not in circles, and stops once over the limit. */
async function walk(root: string): Promise<string[] | undefined> {
  if (!(await stat(root).catch(() => undefined))?.isDirectory()) return undefined;
  const files: string[] = [];
  const seen = new Set<string>();
  const folders = [''];
  for (const folder of folders) {
    const real = await realpath(join(root, folder));
    if (seen.has(real) || files.length > MAX_PACK_FILES) continue;
    seen.add(real);
    const entries = await readdir(real, { withFileTypes: true }).catch((error: unknown) => {
      throw new Error(`${join(root, folder)}: cannot be listed: ${inPlainWords(error)}`, { cause: error });
    });
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const target = entry.isSymbolicLink() ? await stat(join(real, entry.name)).catch(() => entry) : entry;
      if (target.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else files.push(folder + entry.name);
    }
  }
  return files;
}

export const disk: PackFiles = { read: readBytes, walk };

/** With forward slashes on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/') || '.';
}

/** One spelling for each file: from the working folder, unless that is a long way round. */
export function usualPath(path: string): string {
  const near = pathFrom('.', path);
  return near.startsWith('../../') ? resolve(path).split(sep).join('/') : near;
}

/** Replaces a file in one step, so that a failure leaves the old one whole. It keeps the file's mode, and follows a link. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.${basename(target)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    const old = await stat(target).catch(() => undefined);
    await mkdir(dirname(target), { recursive: true });
    const file = await open(draft, 'wx');
    try {
      if (old) await file.chmod(old.mode);
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new Error(`${path}: cannot be written: ${inPlainWords(error)}`, { cause: error });
  }
}
