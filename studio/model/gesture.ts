import type { UnitDefinition } from 'hitframe';
import type { Draft } from './draft.js';
import { merge } from './merge.js';
import { setAt, type Path } from './values.js';

/**
 * A drag, or a spell of typing in one field: many tries at one edit, which are undone together. It belongs to the
 * unit on which it began, and its paths and values are those of that moment, whatever has changed since.
 */
export class Gesture {
  private readonly draft: Draft;
  private readonly start: UnitDefinition;
  private lastTry: UnitDefinition;

  constructor(draft: Draft) {
    this.draft = draft;
    this.start = this.lastTry = draft.unit;
  }

  /** Replaces the last try. Undefined removes the value. */
  set(path: Path, value: unknown): void {
    this.attempt(setAt(this.start, path, value));
  }

  takeBack(): void {
    this.attempt(this.start);
  }

  private attempt(unit: UnitDefinition): void {
    this.draft.edit(merge(this.lastTry, unit, this.draft.unit), this);
    this.lastTry = unit;
  }
}
