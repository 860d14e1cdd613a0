/** Names come from other people's files, and must not be able to steer the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, (character) =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/\p{Cc}/u, '?'),
  );
}

/** Results go to standard output. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(printable).join('\n'));
}

/** Warnings and errors go to standard error. */
export function complain(lines: readonly string[]): void {
  if (lines.length > 0) console.error(lines.map(printable).join('\n'));
}

export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  // One very long name must not pad every other row to its length.
  const pad = (cell: string, column: number): string => cell.padEnd(Math.min(widths[column], 48));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
