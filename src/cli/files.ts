import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { limitFileSize, messageOf } from '../sheets/internal.js';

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

function inPlainWords(error: unknown): string {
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
