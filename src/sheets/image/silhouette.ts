import type { Vector } from '../../collision/index.js';
import type { SpriteDefinition } from '../../combat/index.js';
import type { LoadedSheet, Size } from '../sheet.js';
import { frameAnchor } from '../sprite.js';
import { framePixels } from './pixels.js';

/** A frame's solid pixels, placed about the unit's position. */
export interface Silhouette extends Size {
  /** Its top-left corner, from the unit's position. */
  origin: Vector;
  /** 1 or 0 for each pixel, row by row. */
  solid: Uint8Array;
}

/** Solid means at least half as opaque as the frame gets, which leaves out shadows and glows but not a ghost. */
export function silhouetteOf(
  sheet: LoadedSheet,
  sprite: SpriteDefinition,
  index: number,
  mirrored: boolean,
): Silhouette {
  const { width, height, data } = framePixels(sheet, index);
  let mostOpaque = 1;
  for (let at = 3; at < data.length; at += 4) mostOpaque = Math.max(mostOpaque, data[at]);
  const solid = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] * 2 >= mostOpaque)
        solid[y * width + (mirrored ? width - 1 - x : x)] = 1;
    }
  }
  const anchor = frameAnchor(sprite, sheet.frames[index]);
  return { width, height, solid, origin: { x: mirrored ? anchor.x - width : -anchor.x, y: -anchor.y } };
}

/** Visits the centre of each solid pixel. */
export function forEachSolid(
  { width, origin, solid }: Silhouette,
  visit: (x: number, y: number) => void,
): void {
  for (let at = 0; at < solid.length; at++) {
    if (solid[at]) visit(origin.x + (at % width) + 0.5, origin.y + Math.floor(at / width) + 0.5);
  }
}

export function isSolidAt({ width, height, origin, solid }: Silhouette, x: number, y: number): boolean {
  const column = Math.floor(x - origin.x);
  const row = Math.floor(y - origin.y);
  return column >= 0 && column < width && row >= 0 && row < height && solid[row * width + column] === 1;
}

export function solidCount({ solid }: Silhouette): number {
  return solid.reduce((sum, pixel) => sum + pixel, 0);
}
