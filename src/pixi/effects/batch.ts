import type { Container } from 'pixi.js';
import type { Brush } from '../../stage/index.js';

/** A brush whose frames are drawn. */
export interface Batch extends Brush {
  readonly view: Container;
  /** Shows what was added since the last flush, and nothing else. */
  flush(): void;
  destroy(): void;
}
