import type { Container } from 'pixi.js';
import type { ViewUnit } from '../../sync/index.js';
import type { PixelGrid } from '../pixel-grid.js';

/** What stands for a unit in the picture. Its coordinates are from the unit's position. */
export interface Body {
  readonly container: Container;
  /** Where the head ends when the unit is at rest. */
  readonly top: number;
  /** The index of the sheet's frame on show, if it draws from a sheet. */
  readonly sheetFrame: number | undefined;
  /** `flash` is how white it is, from 0 to 1. `outline` is a colour, or undefined for none. */
  show(unit: ViewUnit, flash: number, outline: number | undefined, grid: PixelGrid): void;
  /** Whether it has drawn anything within `slack` of the point. */
  covers(x: number, y: number, slack: number): boolean;
}
