import { stat } from 'node:fs/promises';

/**
 * What a set of files looked like just before they were read. Polling these misses no change, where a watcher
 * misses those made while it starts, to a file that does not exist yet, or across a network or a virtual machine.
 */
export class Stamps {
  private readonly taken = new Map<string, string>();
  private lastSeen = '';

  async take(path: string): Promise<void> {
    if (!this.taken.has(path)) this.taken.set(path, await stampOf(path));
  }

  /** True once a file has changed and all have held still since the last call. An export writes several in a row. */
  async haveSettledOnChange(): Promise<boolean> {
    const seen = (await Promise.all(Array.from(this.taken.keys(), stampOf))).join();
    const still = seen === this.lastSeen;
    this.lastSeen = seen;
    return still && seen !== [...this.taken.values()].join();
  }
}

function stampOf(path: string): Promise<string> {
  return stat(path, { bigint: true }).then(
    ({ ino, size, mtimeNs, ctimeNs }) => `${ino} ${size} ${mtimeNs} ${ctimeNs}`,
    () => 'missing',
  );
}
