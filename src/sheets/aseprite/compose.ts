import { blend, needsColour, pack, scale } from './blend.js';
import type { AsepriteDocument, Cel, Frame, Layer } from './document.js';

/** The sprite's whole canvas, as packed colours. */
type Canvas = Int32Array;
/** Receives a pixel that is not transparent, by its index on the canvas. */
type Plot = (index: number, colour: number) => void;

/** Flattens a frame as Aseprite's export does. */
export function composeFrame(document: AsepriteDocument, frame: Frame): Canvas {
  const cels = [...frame.cels.values()].filter(({ layer }) => layer.exported && !layer.isGroup);
  return composeGroup(document, frame, cels, undefined);
}

/** `cels` are all that lie inside `group`, at any depth. */
function composeGroup(
  document: AsepriteDocument,
  frame: Frame,
  cels: Cel[],
  group: Layer | undefined,
): Canvas {
  const members = new Map<Layer, Cel[]>();
  for (const cel of cels) {
    let member = cel.layer;
    while (document.composesGroups && member.parent && member.parent !== group) member = member.parent;
    const inside = members.get(member);
    if (inside) inside.push(cel);
    else members.set(member, [cel]);
  }
  const zIndex = (layer: Layer): number => (layer.isGroup ? 0 : (frame.cels.get(layer)?.zIndex ?? 0));
  // A z-index counts layers, and a group that is composed apart counts as one, whatever it holds.
  const stack = document.layers.filter(({ parent }) => !document.composesGroups || parent === group);
  const places = new Map(stack.map((layer, place) => [layer, place]));
  const order = (layer: Layer): number => (places.get(layer) ?? 0) + zIndex(layer);
  const backToFront = [...members].sort(
    ([a], [b]) =>
      Number(b.isBackground) - Number(a.isBackground) || order(a) - order(b) || zIndex(a) - zIndex(b),
  );

  const canvas = new Int32Array(document.width * document.height);
  for (const [layer, inside] of backToFront) {
    if (layer.isGroup) {
      const plot = painter(document, canvas, layer, 255);
      composeGroup(document, frame, inside, layer).forEach(
        (colour, index) => colour >>> 24 && plot(index, colour),
      );
    } else {
      forEachPixel(document, frame, inside[0], painter(document, canvas, layer, inside[0].opacity));
    }
  }
  return canvas;
}

function painter(
  { bytesPerPixel }: AsepriteDocument,
  canvas: Canvas,
  layer: Layer,
  celOpacity: number,
): Plot {
  // An indexed sprite exports as indices, which cannot be mixed.
  if (bytesPerPixel === 1) return (index, colour) => void (canvas[index] = colour);
  const mode = bytesPerPixel === 2 && needsColour(layer.blendMode) ? 0 : layer.blendMode;
  const opacity = scale(celOpacity, layer.opacity);
  return (index, colour) => void (canvas[index] = blend(mode, canvas[index], colour, opacity));
}

/** Visits the pixels of a cel that lie on the canvas and are not transparent. */
export function forEachPixel(document: AsepriteDocument, frame: Frame, cel: Cel, plot: Plot): void {
  const { width, height, colourAt } = cel.image.tiles
    ? tilemapSource(document, frame, cel)
    : imageSource(document, frame, cel);
  const right = Math.min(document.width, cel.x + width);
  const bottom = Math.min(document.height, cel.y + height);
  for (let y = Math.max(0, cel.y); y < bottom; y++) {
    for (let x = Math.max(0, cel.x); x < right; x++) {
      const colour = colourAt(x - cel.x, y - cel.y);
      if (colour >>> 24) plot(y * document.width + x, colour);
    }
  }
}

interface Source {
  width: number;
  height: number;
  colourAt: (x: number, y: number) => number;
}

function imageSource(document: AsepriteDocument, frame: Frame, { image, layer }: Cel): Source {
  const { width, height } = image;
  const colourOf = pixelReader(document, frame, layer, image.store.bytes());
  return { width, height, colourAt: (x, y) => colourOf(y * width + x) };
}

function tilemapSource(document: AsepriteDocument, frame: Frame, { image, layer }: Cel): Source {
  const tileset = document.tilesets.get(layer.tilesetId ?? -1);
  if (!tileset?.store || !image.tiles) return { width: 0, height: 0, colourAt: () => 0 };
  const { bytesPerTile, idMask, flipXMask, flipYMask, flipDiagonalMask } = image.tiles;
  const { width, height, count, zeroIsEmpty } = tileset;
  const map = image.store.bytes();
  const colourOf = pixelReader(document, frame, layer, tileset.store.bytes());

  const colourAt = (x: number, y: number): number => {
    const at = (Math.floor(y / height) * image.width + Math.floor(x / width)) * bytesPerTile;
    let tile = 0;
    for (let byte = 0; byte < bytesPerTile; byte++) tile |= map[at + byte] << (8 * byte);
    const id = (tile & idMask) >>> 0;
    if (id >= count || (id === 0 && zeroIsEmpty)) return 0;
    const across = tile & flipXMask ? width - 1 - (x % width) : x % width;
    const down = tile & flipYMask ? height - 1 - (y % height) : y % height;
    if (!(tile & flipDiagonalMask)) return colourOf((id * height + down) * width + across);
    return down < width && across < height ? colourOf((id * height + across) * width + down) : 0;
  };
  return { width: image.width * width, height: image.height * height, colourAt };
}

function pixelReader(
  { bytesPerPixel, transparentIndex }: AsepriteDocument,
  { palette }: Frame,
  layer: Layer,
  bytes: Uint8Array,
): (pixel: number) => number {
  const rgba = (from: Uint8Array, at: number): number =>
    pack(from[at], from[at + 1], from[at + 2], from[at + 3]);
  if (bytesPerPixel === 4) return (pixel) => rgba(bytes, pixel * 4);
  if (bytesPerPixel === 2) {
    return (pixel) => pack(bytes[pixel * 2], bytes[pixel * 2], bytes[pixel * 2], bytes[pixel * 2 + 1]);
  }
  const clear = layer.isBackground ? -1 : transparentIndex;
  return (pixel) => (bytes[pixel] === clear ? 0 : rgba(palette, bytes[pixel] * 4));
}
