/**
 * Tells the values that an earlier import proposed from those that the user has set since. It is a
 * three-way merge whose base is kept as fingerprints, in `sprite.imported`.
 */
export class Ledger {
  /** What this import proposed. */
  readonly fingerprints: Record<string, string> = {};
  /** Hand-set values that were kept although the sheet now suggests something new. */
  readonly overruled: string[] = [];
  readonly #earlier: Map<string, string>;

  constructor(earlier: Record<string, string> = {}) {
    this.#earlier = new Map(Object.entries(earlier));
  }

  /** Whether the user has changed, added or removed the value since the last import. */
  isHandSet(key: string, current: unknown): boolean {
    return fingerprint(current) !== this.#earlier.get(key);
  }

  /** The proposal, unless the current value is hand-set. */
  settle<Value>(key: string, current: Value | undefined, proposal: Value | undefined): Value | undefined {
    const proposed = fingerprint(proposal);
    if (proposed !== undefined) this.fingerprints[key] = proposed;
    if (!this.isHandSet(key, current)) return proposal;
    const isNews =
      proposed !== undefined && proposed !== this.#earlier.get(key) && proposed !== fingerprint(current);
    if (isNews && current !== undefined) this.overruled.push(key);
    return current;
  }
}

/** FNV-1a over the value's JSON, with keys sorted so that a formatter cannot change it. */
export function fingerprint(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const json = JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < json.length; at++) hash = Math.imul(hash ^ json.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
