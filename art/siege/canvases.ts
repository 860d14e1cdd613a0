import type { Canvas } from '../sheet/aseprite.js';

// Unit definitions repeat these pivots as their anchors.
export const CHAMPION_CANVAS: Canvas = { width: 320, height: 264, pivot: [160, 136] };

export const SMALL_CANVAS: Canvas = { width: 176, height: 120, pivot: [88, 80] };
export const LARGE_CANVAS: Canvas = { width: 288, height: 272, pivot: [144, 208] };
