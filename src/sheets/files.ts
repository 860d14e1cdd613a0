import { limitFileSize } from './limits.js';
import { messageOf, SheetError } from './sheet-error.js';
import type { ReadFile } from './sheet.js';

const LFS_POINTER = 'version https://git-lfs';

/** Reads a URL with `fetch`. */
export async function fetchFile(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  limitFileSize(url, Number(response.headers.get('content-length') ?? 0));
  return new Uint8Array(await response.arrayBuffer());
}

export function startsWith(bytes: Uint8Array, text: string, offset = 0): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[offset + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}

/** The file's bytes, or why it could not be opened. A file that opens but is of no use throws. */
export async function tryFile(path: string, read: ReadFile): Promise<Uint8Array | string> {
  let bytes: Uint8Array;
  try {
    bytes = await read(path);
  } catch (error) {
    if (error instanceof SheetError) throw error;
    return messageOf(error);
  }
  limitFileSize(path, bytes.length);
  if (bytes.length === 0) throw new SheetError(path, 'the file is empty');
  if (startsWith(bytes, LFS_POINTER)) {
    throw new SheetError(path, 'this is only a Git LFS pointer. Run `git lfs pull` to fetch the file itself');
  }
  return bytes;
}

export async function openFile(path: string, read: ReadFile): Promise<Uint8Array> {
  const bytes = await tryFile(path, read);
  if (typeof bytes === 'string') throw new SheetError(path, `cannot be read: ${bytes}`);
  return bytes;
}
