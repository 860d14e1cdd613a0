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

/** Whether `name` is `meant` but for its case, one wrong letter, or two swapped. */
export function isMisspelt(name: string, meant: string): boolean {
  const [a, b] = [name.toLowerCase(), meant.toLowerCase()];
  if (Math.abs(a.length - b.length) > 1) return false;
  const edits = editDistance(a, b);
  return edits <= 1 || (edits === 2 && a.split('').sort().join('') === b.split('').sort().join(''));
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
