import type { ZoneType } from '../../catalog/index.js';
import { readMask, RoundedBox } from '../../collision/index.js';
import type { Area } from '../../combat/index.js';
import { distanceToBox } from '../shapes.js';
import { type Atlas, type Frame, plainFrame } from './art.js';

/** About the most pixels along a side. A larger zone gets larger pixels. */
const SIDE = 200;
const LONGEST_SIDE = 500;
/** The steps in which a line's warning fills along its length. */
const LINE_STEPS = 48;
const MOST_SPOTS = 160;
const INK = 0x1a1226;
const LAYERS = 4;

/** An area that lies at the origin and points right. */
interface Outline {
  left: number;
  right: number;
  halfHeight: number;
  /** How far a point is inside it. */
  depthAt(x: number, y: number): number;
}

/** One look on one shape, as pixel art. It points right, from the middle of a mask or the start of a cone or line. */
export interface ZoneArt {
  readonly atlas: Atlas;
  /** World units for each of its pixels. */
  readonly scale: number;
  readonly floor: Frame;
  /** The pattern's bright parts, which pulse. */
  readonly glow: Frame;
  readonly rim: Frame;
  /** The whole shape in white. */
  readonly solid: Frame;
  /** For a line: `solid`, ever longer. */
  readonly lengths: readonly Frame[];
  /** How far ahead its middle is, and half of its narrower side, in world units. */
  readonly middle: number;
  readonly radius: number;
  /** Where its particles may stand, evenly spread, and how far they may stray. */
  readonly spots: readonly { x: number; y: number; room: number }[];
}

export function drawZone(look: ZoneType, area: Area): ZoneArt {
  const outline = outlineOf(area);
  const [across, down] = [outline.right - outline.left, 2 * outline.halfHeight];
  const scale = Math.ceil(
    Math.max(1, Math.sqrt(across * down) / SIDE, Math.max(across, down) / LONGEST_SIDE),
  );
  // A clear pixel all round keeps the layers from bleeding into each other.
  const left = Math.floor(outline.left / scale) - 1;
  const top = Math.floor(-outline.halfHeight / scale) - 1;
  const width = Math.ceil(outline.right / scale) + 1 - left;
  const height = -2 * top;
  const size = { width, height: LAYERS * height };
  const frame = (layer: number, share = 1): Frame =>
    plainFrame([0, layer * height, Math.ceil(width * share), height, left, top], size);

  const paint = (): Uint8Array => {
    const words = new Uint32Array(width * height * LAYERS);
    const layer = width * height;
    for (let at = 0; at < layer; at++) {
      const x = left + (at % width) + 0.5;
      const y = top + Math.floor(at / width) + 0.5;
      const depth = outline.depthAt(x * scale, y * scale) / scale;
      if (depth <= 0) continue;
      const bright = depth < 3 ? 0 : PATTERNS[look.pattern](x, y, depth);
      // A checkerboard between the bands shades them as pixel art does.
      const band = depth + ((x + y) & 1) * 2;
      words[at] = word(look.color, Math.min(1, look.opacity + (band < 8 ? 0.2 : band < 14 ? 0.1 : 0)));
      if (bright > 0) words[layer + at] = word(look.edgeColor, bright);
      if (depth < 3) words[2 * layer + at] = depth < 1 ? word(INK, 0.55) : word(look.edgeColor, 1);
      words[3 * layer + at] = 0xffffffff;
    }
    return new Uint8Array(words.buffer);
  };

  return {
    atlas: { label: `zone ${look.id}`, ...size, pixels: paint },
    scale,
    floor: frame(0),
    glow: frame(1),
    rim: frame(2),
    solid: frame(3),
    lengths: Array.from({ length: area.type === 'line' ? LINE_STEPS : 0 }, (_, step) =>
      frame(3, (step + 1) / LINE_STEPS),
    ),
    middle: (outline.left + outline.right) / 2,
    radius: Math.min(across, down) / 2,
    spots: look.particle === undefined ? [] : spotsIn(outline, look.spacing ?? 32),
  };
}

function outlineOf(area: Area): Outline {
  if (area.type === 'line') {
    const { length, width } = area;
    const depthAt = (x: number, y: number): number => Math.min(x, length - x, width / 2 - Math.abs(y));
    return { left: 0, right: length, halfHeight: width / 2, depthAt };
  }
  if (area.type === 'cone') {
    const { radius, angle } = area;
    const half = (angle * Math.PI) / 360;
    const depthAt = (x: number, y: number): number => {
      const distance = Math.sqrt(x * x + y * y);
      const toEdge =
        distance * Math.sin(Math.max(-Math.PI / 2, Math.min(Math.PI / 2, half - Math.atan2(Math.abs(y), x))));
      return Math.min(radius - distance, angle >= 360 ? Infinity : toEdge);
    };
    const halfHeight = radius * Math.sin(Math.min(half, Math.PI / 2));
    return { left: Math.min(0, radius * Math.cos(half)), right: radius, halfHeight, depthAt };
  }
  const box = Object.assign(readMask(area, new RoundedBox()), { x: 0, y: 0 });
  const right = box.halfWidth + box.radius;
  return {
    left: -right,
    right,
    halfHeight: box.halfHeight + box.radius,
    depthAt: (x, y) => -distanceToBox(box, x, y),
  };
}

/** From the top down, so that nearer particles are drawn over further ones. */
function spotsIn({ left, right, halfHeight, ...outline }: Outline, wanted: number): ZoneArt['spots'] {
  const spacing = Math.max(
    wanted,
    Math.sqrt(((right - left) * 2 * halfHeight) / MOST_SPOTS),
    (right - left) / MOST_SPOTS,
    halfHeight / MOST_SPOTS,
  );
  const rows = Math.floor(halfHeight / spacing);
  const columns = Math.ceil((right - left) / 2 / spacing);
  const spots = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const x = (left + right) / 2 + (column + (row & 1) / 2) * spacing;
      const room = Math.min(spacing / 2, outline.depthAt(x, row * spacing) - 3);
      if (room > 0) spots.push({ x, y: row * spacing, room });
    }
  }
  return spots;
}

/** Cracks cost the most to work out, so they repeat, and each pixel of the tile is kept once it is known. */
const TILE = 128;
const CELLS = { across: 6, down: 8 };
let crackTile: Float32Array | undefined;

/** How bright a pixel is, `depth` pixels inside the edge. */
const PATTERNS: Record<ZoneType['pattern'], (x: number, y: number, depth: number) => number> = {
  none: () => 0,
  cracks(x, y) {
    const column = Math.floor(x) & (TILE - 1);
    const row = Math.floor(y) & (TILE - 1);
    crackTile ??= new Float32Array(TILE * TILE);
    const gap = (crackTile[row * TILE + column] ||= gapBetweenCells(
      (column * CELLS.across) / TILE,
      (row * CELLS.down) / TILE,
    ));
    return gap < 0.06 ? 0.85 : gap < 0.14 ? 0.25 : 0;
  },
  pools(x, y) {
    const level = 0.7 * smoothNoise(x / 17, y / 11) + 0.3 * smoothNoise(x / 7 + 40, y / 5);
    return level > 0.68 ? 0.85 : level > 0.48 ? 0.62 : level > 0.45 ? 1 : 0;
  },
  ring: (x, y, depth) => (depth > 7 && depth < 9 && Math.sin(Math.atan2(y, x) * 24) > -0.3 ? 0.8 : 0),
  runes(x, y, depth) {
    if ((depth > 5 && depth < 6) || (depth > 17 && depth < 18.3)) return 0.9;
    if (depth > 8 && depth < 15)
      return chance(Math.floor(x / 2), Math.floor(y / 2)) > 0.5 && Math.sin(Math.atan2(y, x) * 18) > -0.2
        ? 0.9
        : 0;
    return depth > 18 && ((x + y + 4096) % 24 < 1 || (x - y + 4096) % 24 < 1) ? 0.3 : 0;
  },
};

/** From 0 up to 1, and always the same for the same two whole numbers. */
export function chance(a: number, b: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

function smoothNoise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const mix = (from: number, to: number, t: number): number => from + (to - from) * t * t * (3 - 2 * t);
  const along = (line: number): number => mix(chance(column, line), chance(column + 1, line), x - column);
  return mix(along(row), along(row + 1), y - row);
}

/** Worley noise: 0 on the border between two cells. */
function gapBetweenCells(x: number, y: number): number {
  let nearest = Infinity;
  let next = Infinity;
  for (let around = 0; around < 9; around++) {
    const column = Math.floor(x) + (around % 3) - 1;
    const row = Math.floor(y) + Math.floor(around / 3) - 1;
    const cell = ((row + CELLS.down) % CELLS.down) * CELLS.across + ((column + CELLS.across) % CELLS.across);
    const squared =
      (column + 0.15 + 0.7 * chance(cell, 1) - x) ** 2 + (row + 0.15 + 0.7 * chance(cell, 2) - y) ** 2;
    next = Math.min(next, Math.max(nearest, squared));
    nearest = Math.min(nearest, squared);
  }
  return Math.sqrt(next) - Math.sqrt(nearest);
}

/** Premultiplied RGBA bytes, as a little-endian word. */
function word(rgb: number, alpha: number): number {
  return (
    ((alpha * 255) << 24) |
    (((rgb & 255) * alpha) << 16) |
    ((((rgb >> 8) & 255) * alpha) << 8) |
    ((rgb >> 16) * alpha)
  );
}
