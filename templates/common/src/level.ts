/// <reference types="vite/client" />
import type { Vector } from 'hitframe';
import { memoryFiles, readMap } from 'hitframe/maps';
import levelText from '../assets/level.tmj?raw';

export { levelText };

/** The server takes its walls from this, and the page its picture. */
export const level = await readMap('../assets/level.tmj', memoryFiles({ '../assets/level.tmj': levelText }));

/** Where the level's points of that name are. */
export function places(name: string): Vector[] {
  const found = level.markers.filter((marker) => marker.name === name);
  if (found.length === 0) throw new Error(`assets/level.tmj has no point named "${name}"`);
  return found.map((marker) => marker.position);
}
