import { baseName, folderOf, isAbsolute, joinPath } from '../sheets/internal.js';

/**
 * The path of a file that `from` names. An absolute one is its author's own, so that file is looked for
 * beside `from`.
 */
export function resolvePath(from: string, named: string): string {
  if (named.startsWith('data:')) return named;
  return normalPath(joinPath(folderOf(from), isAbsolute(named) ? baseName(named) : named));
}

/** Works out each `..`, since a record of files or a bundler's table of URLs cannot. */
export function normalPath(path: string): string {
  const [root] = /^([a-z][a-z\d+.-]+:\/\/[^/]*\/|([a-z]:)?[/\\]+)?/i.exec(path)!;
  const steps: string[] = [];
  for (const step of path.slice(root.length).split(/[/\\]+/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  const keepsDot = path.startsWith('./') && steps[0] !== '..';
  return (keepsDot ? './' : root) + steps.join('/');
}
