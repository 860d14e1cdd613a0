/** A fault in an input file. The message starts with the file's path and is fit to show as it is. */
export class SheetError extends Error {
  override readonly name = 'SheetError';
  readonly file: string;

  constructor(file: string, problem: string) {
    super(`${file}: ${problem}`);
    this.file = file;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
