import type { Vector } from 'hitframe';
import type { Texture } from 'pixi.js';
import type { Assets } from '../assets.js';
import { blankCanvas, paint } from '../paint.js';
import { centreOf, type Hex, HEXES } from '../rules/hex.js';
import type { Land } from '../rules/rounds.js';

const SIZE = { width: 2048, height: 1792 };
const GROUND_TILE = 128;
/** From the middle of the board to its edges. */
const EDGE = { x: 416, y: 202 };

/** For each kind of prop: the grid that it is strewn on, its share of the cells, and its distance from the board. */
const STREWING = {
  litter: { spacing: 46, share: 0.3, beside: 14, above: 8, below: 26 },
  middling: { spacing: 104, share: 0.55, beside: 62, above: 26, below: 62 },
  tall: { spacing: 78, share: 0.8, beside: 104, above: 58, below: 170 },
};

type Prop = Vector & { texture: Texture };

/** From 0 up to 1, and the same for the same place. */
function luck(x: number, y: number, salt: number): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}

const oneOf = (textures: Texture[], { x, y }: Vector): Texture =>
  textures[Math.floor(luck(x, y, 0) * textures.length)];

function grid(spacing: number): Vector[] {
  const points: Vector[] = [];
  for (let y = -SIZE.height / 2; y < SIZE.height / 2; y += spacing)
    for (let x = -SIZE.width / 2; x < SIZE.width / 2; x += spacing) points.push({ x, y });
  return points;
}

function surfaceOf(hex: Hex): string {
  const fromMiddle = Math.abs(centreOf(hex).x);
  if (fromMiddle < 40 && Math.abs(hex.row - 3) < 2) return 'stone';
  return fromMiddle < 140 ? 'soil' : 'turf';
}

function strew(assets: Assets, land: Land): Prop[] {
  return Object.entries(STREWING).flatMap(([kind, { spacing, share, beside, above, below }]) => {
    const textures = assets.scenery(`${land}_${kind}`);
    return grid(spacing)
      .filter(({ x, y }) => luck(x, y, spacing) < share)
      .map(({ x, y }) => ({ x: x + luck(x, y, 1) * spacing * 0.8, y: y + luck(x, y, 2) * spacing * 0.8 }))
      .filter(({ x, y }) => Math.abs(x) > EDGE.x + beside || y < -EDGE.y - above || y > EDGE.y + below)
      .map((place) => ({ ...place, texture: oneOf(textures, place) }));
  });
}

/** Each side's banners and braziers, along its end of the board. */
function camps(assets: Assets): Prop[] {
  return (['blue', 'red'] as const).flatMap((team, index) => {
    const at = (name: string, x: number, y: number): Prop => ({
      texture: assets.scenery(`${name}_${team}`)[0],
      x: index === 0 ? -x : x,
      y,
    });
    return [
      at('banner', 436, -110),
      at('banner', 436, 130),
      at('brazier', 436, 10),
      at('brazier', 160, -204),
    ];
  });
}

/** The board in its land, as one picture with the board in the middle. It darkens outward, to the page's ink. */
export function paintBackdrop(assets: Assets, land: Land): HTMLCanvasElement {
  const context = blankCanvas(SIZE.width, SIZE.height);
  context.translate(SIZE.width / 2, SIZE.height / 2);
  const cover = (style: string | CanvasGradient): void => {
    context.fillStyle = style;
    context.fillRect(-SIZE.width, -SIZE.height, 2 * SIZE.width, 2 * SIZE.height);
  };

  const grounds = assets.scenery(`${land}_ground`);
  for (const corner of grid(GROUND_TILE)) paint(context, oneOf(grounds, corner), corner.x, corner.y);
  // The board stands out from ground of its own colour.
  cover('#0d0e1830');
  for (const hex of HEXES) {
    const centre = centreOf(hex);
    paint(context, oneOf(assets.scenery(`${land}_${surfaceOf(hex)}`), centre), centre.x, centre.y);
  }
  const props = [...strew(assets, land), ...camps(assets)].sort((a, b) => a.y - b.y);
  for (const { texture, x, y } of props) paint(context, texture, x, y);

  context.scale(1, SIZE.height / SIZE.width);
  const dusk = context.createRadialGradient(0, 0, EDGE.x, 0, 0, SIZE.width / 2);
  dusk.addColorStop(0, '#0d0e1800');
  dusk.addColorStop(0.75, '#0d0e1890');
  dusk.addColorStop(1, '#0d0e18');
  cover(dusk);
  return context.canvas;
}
