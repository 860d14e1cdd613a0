import { suggest } from '../base/index.js';
import type { ReadFile } from '../sheets/internal.js';
import { normalPath } from './paths.js';

/** A `read` over files that are in memory, by path: each as text, bytes or parsed JSON. */
export function memoryFiles(files: Readonly<Record<string, unknown>>): ReadFile {
  const keyOf = (path: string): string => normalPath(path).replace(/^\.\//, '');
  const contents = new Map(Object.entries(files).map(([path, content]) => [keyOf(path), content]));
  return async (path) => {
    const content = contents.get(keyOf(path));
    if (content === undefined) throw new Error(`there is no such file; ${suggest(path, Object.keys(files))}`);
    if (content instanceof Uint8Array) return content;
    if (content instanceof ArrayBuffer) return new Uint8Array(content);
    if (typeof content === 'function') throw new Error('it is a function, but must be text, bytes or JSON');
    return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
  };
}
