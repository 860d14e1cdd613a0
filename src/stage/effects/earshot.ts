import type { Vector } from '../../collision/index.js';
import type { Layer } from './surface.js';

/** Hard left or right is tiring on headphones. */
const WIDEST_PAN = 0.75;
/** How far past the screen's edge a sound carries, in half screens. */
const CARRY = 0.6;

/** How something at `position` reaches the player: its side, and from 1 on screen to 0 well off it. */
export function earshot(layer: Layer, position: Readonly<Vector>): { pan: number; volume: number } {
  const seen = layer.onScreen(position);
  if (!seen) return { pan: 0, volume: 1 };
  const across = 2 * seen.x - 1;
  const down = 2 * seen.y - 1;
  const outside = Math.max(0, Math.abs(across) - 1, Math.abs(down) - 1);
  return { pan: WIDEST_PAN * Math.max(-1, Math.min(1, across)), volume: Math.max(0, 1 - outside / CARRY) };
}
