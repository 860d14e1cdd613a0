/** What the per-tick loops read of each body besides its shape. Rows match those of `Bodies`. */
export class Columns {
  velocityX = new Float64Array(16);
  velocityY = new Float64Array(16);
  team = new Float64Array(16);
  /** `UnitKind.extent` for a living unit; 0 for a dead one. */
  extent = new Float64Array(16);
  /** For a unit that holds or is rooted: where, and how far it may be shoved from there. `give` is 0 for the rest. */
  postX = new Float64Array(16);
  postY = new Float64Array(16);
  give = new Float64Array(16);

  /** Makes room for `row`, and clears it. */
  open(row: number): void {
    for (const name of NAMES) {
      if (row === this[name].length) {
        const grown = new Float64Array(row * 2);
        grown.set(this[name]);
        this[name] = grown;
      }
      this[name][row] = 0;
    }
  }

  move(from: number, to: number): void {
    for (const name of NAMES) this[name][to] = this[name][from];
  }
}

const NAMES = ['velocityX', 'velocityY', 'team', 'extent', 'postX', 'postY', 'give'] as const;
