import type { UnitDefinition } from 'hitframe';
import { merge, type Choose, type Conflict } from './merge.js';
import { getAt, same } from './values.js';

export function idOf(unit: unknown): unknown {
  return getAt(unit, ['id']);
}

/** One unit being edited: what its file holds, what the page holds, and the way back. */
export class Draft {
  /** It may have faults, as the file may. */
  unit: UnitDefinition;
  saved: UnitDefinition;
  /** The version of the file that `saved` came from. */
  version: string;
  /** What the file became while there were unsaved edits. */
  incoming: { unit: UnitDefinition; version: string } | undefined;
  /** The unit as it was last sent to be saved. */
  sent: UnitDefinition | undefined;

  private past: UnitDefinition[] = [];
  private future: UnitDefinition[] = [];
  private gesture: object | undefined;

  constructor(unit: UnitDefinition, version: string) {
    this.unit = this.saved = unit;
    this.version = version;
  }

  get dirty(): boolean {
    return !same(this.unit, this.saved);
  }

  /** The values that both the unsaved edits and the incoming file have changed. */
  get conflicts(): Conflict[] {
    const found: Conflict[] = [];
    const note: Choose = (conflict) => {
      found.push(conflict);
      return 'mine';
    };
    if (this.incoming) merge(this.saved, this.unit, this.incoming.unit, note);
    return found;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row that share a `gesture`, such as those of one drag, are undone together. */
  edit(unit: UnitDefinition, gesture?: object): void {
    if (same(unit, this.unit)) return;
    if (!gesture || gesture !== this.gesture) this.past.push(this.unit);
    this.gesture = gesture;
    this.future = [];
    this.unit = unit;
    // A gesture that is back where it began leaves nothing to undo.
    if (same(unit, this.past.at(-1))) {
      this.past.pop();
      this.gesture = undefined;
    }
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Takes what the file now holds, unless that would cost unsaved edits. */
  receive(unit: UnitDefinition, version: string): void {
    this.incoming = undefined;
    if (same(unit, this.saved)) {
      this.version = version;
    } else if (same(unit, this.sent) || same(unit, this.unit)) {
      this.saved = unit;
      this.version = version;
      this.sent = undefined;
    } else {
      this.incoming = { unit, version };
      if (this.dirty) return;
      // Undo must not bring one unit's values into another that has taken its place.
      if (idOf(unit) !== idOf(this.saved)) [this.past, this.future] = [[], []];
      this.settle('discard');
    }
  }

  /**
   * Goes on from the file's new content, with or without the unsaved edits. Undo brings back what lost: the edits
   * that were discarded, or the file's side of the conflicts.
   */
  settle(edits: 'keep' | 'discard', choose?: Choose): void {
    if (!this.incoming) return;
    const { unit, version } = this.incoming;
    const rebase = (edited: UnitDefinition, side?: Choose): UnitDefinition =>
      merge(this.saved, edited, unit, side);
    const [lost, kept] =
      edits === 'keep'
        ? [rebase(this.unit, () => 'theirs'), rebase(this.unit, choose)]
        : [rebase(this.unit), unit];
    this.past = this.past.map((earlier) => rebase(earlier));
    this.future = this.future.map((later) => rebase(later));
    this.unit = lost;
    this.edit(kept);
    this.saved = unit;
    this.version = version;
    this.incoming = undefined;
  }

  private travel(from: UnitDefinition[], to: UnitDefinition[]): void {
    const unit = from.pop();
    if (!unit) return;
    to.push(this.unit);
    this.unit = unit;
    this.gesture = undefined;
  }
}
