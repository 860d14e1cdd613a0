export interface Fault {
  /** The unit's id, or `world` for a World's own options. */
  unit: string;
  /** Such as `animations.attack.keyframes[0].frame`. Empty for the definition as a whole. */
  path: string;
  value: unknown;
  /** The cause, with the value. */
  message: string;
}

/** Every fault of one or more definitions, a line each. */
export class DefinitionError extends RangeError {
  override readonly name = 'DefinitionError';
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(({ unit, path, message }) => `${unit}${path && `.${path}`}: ${message}`).join('\n'));
    this.faults = faults;
  }
}

export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');
}

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string' && typeof value !== 'object') return String(value as number);
  try {
    const text = JSON.stringify(value, (_key, part: unknown) =>
      typeof part === 'number' && !Number.isFinite(part) ? String(part) : part,
    );
    return text.length > 80 ? `${text.slice(0, 77)}...` : text;
  } catch {
    return 'an object that is not JSON';
  }
}

/** The end of a message about an unknown name: the near one if there is one, else all that are known. */
export function suggest(name: unknown, known: readonly string[]): string {
  const wanted = String(name).toLowerCase().slice(0, 64);
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, wanted.length / 3) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const isPart =
      Math.min(wanted.length, lower.length) > 3 && (lower.includes(wanted) || wanted.includes(lower));
    const edits = Math.min(editDistance(wanted, lower), isPart ? 2.5 : Infinity);
    if (edits < fewestEdits && edits < wanted.length) [nearest, fewestEdits] = [candidate, edits];
  }
  if (nearest !== undefined) return `did you mean "${nearest}"?`;
  return known.length > 0 ? `known: ${known.join(', ')}` : 'there are none';
}

/** Levenshtein distance. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
