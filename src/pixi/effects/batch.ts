import type { Container } from 'pixi.js';
import type { Brush } from '../../stage/index.js';

/** Draws what its brush is given. */
export interface Batch {
  readonly brush: Brush;
  readonly view: Container;
  /** Shows what was added since the last flush, and nothing else. */
  flush(): void;
  destroy(): void;
}
