import type { ViewUnit } from '../../sync/index.js';
import type { Part } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';

/** What lies on a body in one drawn frame. */
export interface Sheen {
  /** How white it is, from 0 to 1. */
  flash: number;
  outline: number | undefined;
  tint: number;
}

/** What stands for a unit in the picture. Its coordinates are from the unit's position. */
export interface Body {
  readonly part: Part;
  /** Where the head ends when the unit is at rest. */
  readonly top: number;
  /** The index of the sheet's frame on show, if it draws from a sheet. */
  readonly sheetFrame: number | undefined;
  /** `target` is the unit that its action is aimed at. */
  show(unit: ViewUnit, sheen: Sheen, grid: PixelGrid, target: ViewUnit | undefined): void;
  /** Whether it has drawn anything within `slack` of the point. */
  covers(x: number, y: number, slack: number): boolean;
}
