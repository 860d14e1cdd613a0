import { isDeepStrictEqual } from 'node:util';

export type Path = (string | number)[];

/** `insert` adds a property, or an element before the one that has that index. */
export type Change = { kind: 'set' | 'insert'; path: Path; value: unknown } | { kind: 'remove'; path: Path };

/** Pairing two lists takes the product of their lengths. Past this, the list is written anew. */
const MOST_PAIRS = 256 * 256;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Such as `animations.attack.keyframes[1].frame`. */
export function describePath(path: Path): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : at > 0 ? `.${key}` : key)).join('');
}

/** The smallest changes that turn one JSON value into another. Each path holds once the changes before it are made. */
export function findChanges(before: unknown, after: unknown, path: Path = []): Change[] {
  if (Array.isArray(before) && Array.isArray(after)) return findListChanges(before, after, path);
  if (!isRecord(before) || !isRecord(after))
    return Object.is(before, after) ? [] : [{ kind: 'set', path, value: after }];

  const changes: Change[] = [];
  for (const [key, value] of Object.entries(after)) {
    if (Object.hasOwn(before, key)) changes.push(...findChanges(before[key], value, [...path, key]));
    else changes.push({ kind: 'insert', path: [...path, key], value });
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) changes.push({ kind: 'remove', path: [...path, key] });
  }
  return changes;
}

/** Pairs the elements that are most alike (a weighted longest common subsequence), so that each keeps its comments. */
function findListChanges(before: unknown[], after: unknown[], path: Path): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (before.length * after.length > MOST_PAIRS) return [{ kind: 'set', path, value: after }];
  // best[i][j] is the greatest likeness between before[i...] and after[j...].
  const best = Array.from({ length: before.length + 1 }, () => new Float64Array(after.length + 1));
  const paired = (i: number, j: number): number => best[i + 1][j + 1] + likeness(before[i], after[j]);
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      best[i][j] = Math.max(paired(i, j), best[i + 1][j], best[i][j + 1]);
    }
  }

  const changes: Change[] = [];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (i < before.length && j < after.length && best[i][j] === paired(i, j)) {
      changes.push(...findChanges(before[i++], after[j], [...path, j++]));
    } else if (i < before.length && best[i][j] === best[i + 1][j]) {
      changes.push({ kind: 'remove', path: [...path, j] });
      i++;
    } else {
      changes.push({ kind: 'insert', path: [...path, j], value: after[j++] });
    }
  }
  return changes;
}

/** About 1 for each value that the two share. A name says more than a number, and any pairing beats none. */
function likeness(a: unknown, b: unknown): number {
  if (!isRecord(a) || !isRecord(b)) {
    if (JSON.stringify(a) !== JSON.stringify(b)) return 1 / 64;
    return typeof a === 'string' ? 2 : 1;
  }
  return Object.keys(a).reduce((sum, key) => sum + likeness(a[key], b[key]), 1 / 64);
}
