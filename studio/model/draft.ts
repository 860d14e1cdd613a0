import type { UnitDefinition } from 'hitframe';
import { merge, same } from './values.js';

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
      if (!this.dirty) this.settle('discard');
    }
  }

  /** Goes on from the file's new content, with or without the unsaved edits. Undo brings discarded ones back. */
  settle(edits: 'keep' | 'discard'): void {
    if (!this.incoming) return;
    const { unit, version } = this.incoming;
    const rebase = (earlier: UnitDefinition): UnitDefinition => merge(this.saved, earlier, unit);
    this.past = this.past.map(rebase);
    this.future = this.future.map(rebase);
    this.unit = rebase(this.unit);
    if (edits === 'discard') this.edit(unit);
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
