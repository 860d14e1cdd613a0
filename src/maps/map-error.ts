/** A fault in a level, or in a file that it names. The message starts with that file's path. */
export class MapError extends Error {
  override readonly name = 'MapError';
  readonly file: string;

  constructor(file: string, problem: string) {
    super(`${file}: ${problem}`);
    this.file = file;
  }
}
