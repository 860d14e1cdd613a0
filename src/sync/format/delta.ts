import type { SceneRecord } from './records/record.js';
import type { Movement } from './scene.js';

/** All that happened from one send to the next. */
export interface Delta {
  /** Where it ends. */
  readonly tick: number;
  readonly records: readonly SceneRecord[];
  readonly movements: readonly Movement[];
}
