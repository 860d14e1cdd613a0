import type { Cel } from '../model/film.js';
import type { Vec2 } from '../model/space.js';
import { Bitmap, type Rect } from '../raster/bitmap.js';

/** The untrimmed size of a sheet's frames, and the pixel on which the unit stands. */
export interface Canvas {
  width: number;
  height: number;
  pivot: Vec2;
}

export interface Frame {
  cel: Cel;
  /** Keyframes as cel text, such as `damage`. */
  mark?: string;
  /** From the pivot. */
  muzzle?: Vec2;
  /** From the pivot to the feet. */
  lunge?: Vec2;
}

export interface Tag {
  name: string;
  frameSeconds: number;
  frames: Frame[];
}

export interface Sheet {
  /** From the project's root, without an extension. */
  path: string;
  canvas: Canvas;
  tags: Tag[];
}

const GAP = 2;

/** A sheet of pictures that do not move, each under a tag of its own. */
export function stills(path: string, canvas: Canvas, pictures: [name: string, cel: Cel][]): Sheet {
  return {
    path,
    canvas,
    tags: pictures.map(([name, cel]) => ({ name, frameSeconds: 0.1, frames: [{ cel }] })),
  };
}

/** A sheet as Aseprite exports one: trimmed and packed, with tags, cel text and slices. */
export function exportSheet({ path, canvas, tags }: Sheet): { json: string; image: Bitmap } {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const frames = tags.flatMap((tag) => tag.frames.map((frame, index) => ({ ...frame, tag, index })));
  const { image, places } = pack(frames.map(({ cel }) => cel.bitmap));
  const [pivotX, pivotY] = canvas.pivot;
  const whole = { x: 0, y: 0, w: canvas.width, h: canvas.height };
  const spot = ([x, y]: Vec2): Rect => ({ x: pivotX + x - 1, y: pivotY + y - 1, w: 2, h: 2 });
  const muzzles = frames.flatMap(({ muzzle }, frame) => (muzzle ? [{ frame, bounds: spot(muzzle) }] : []));
  // A key holds until the next, so an empty one ends each lunge.
  const lunges = frames.flatMap(({ lunge }, frame) =>
    lunge || frames[frame - 1]?.lunge
      ? [{ frame, bounds: lunge ? spot(lunge) : { x: 0, y: 0, w: 0, h: 0 } }]
      : [],
  );
  const document = {
    frames: frames.map(({ cel, tag, index }, frame) => ({
      filename: `${tag.name} ${index}`,
      frame: places[frame],
      rotated: false,
      trimmed: true,
      spriteSourceSize: { ...places[frame], x: pivotX + cel.x, y: pivotY + cel.y },
      sourceSize: { w: whole.w, h: whole.h },
      duration: Math.round(tag.frameSeconds * 1000),
    })),
    meta: {
      app: 'hitframe',
      image: `${name}.png`,
      format: 'RGBA8888',
      size: { w: image.width, h: image.height },
      scale: '1',
      frameTags: tags.map((tag) => {
        const from = frames.findIndex((frame) => frame.tag === tag);
        return { name: tag.name, from, to: from + tag.frames.length - 1, direction: 'forward' };
      }),
      layers: [
        {
          name: 'art',
          opacity: 255,
          blendMode: 'normal',
          cels: frames.flatMap(({ mark }, frame) => (mark ? [{ frame, data: mark }] : [])),
        },
      ],
      slices: [
        { name: 'pivot', keys: [{ frame: 0, bounds: whole, pivot: { x: pivotX, y: pivotY } }] },
        ...(muzzles.length > 0 ? [{ name: 'muzzle', keys: muzzles }] : []),
        ...(lunges.length > 0 ? [{ name: 'lunge', keys: lunges }] : []),
      ],
    },
  };
  return { json: `${JSON.stringify(document)}\n`, image };
}

/** Shelf packing, tallest first, into a page that is roughly square. */
function pack(bitmaps: Bitmap[]): { image: Bitmap; places: Rect[] } {
  const places = bitmaps.map(({ width, height }): Rect => ({ x: 0, y: 0, w: width, h: height }));
  const area = places.reduce((sum, { w, h }) => sum + (w + GAP) * (h + GAP), 0);
  const width = Math.max(Math.ceil(Math.sqrt(area) * 1.1), ...places.map(({ w }) => w + 2 * GAP));
  let [x, y, bottom] = [GAP, GAP, GAP];
  for (const place of places.toSorted((a, b) => b.h - a.h)) {
    if (x + place.w + GAP > width) [x, y] = [GAP, bottom];
    [place.x, place.y] = [x, y];
    x += place.w + GAP;
    bottom = Math.max(bottom, y + place.h + GAP);
  }
  const image = new Bitmap(width, bottom);
  bitmaps.forEach((bitmap, index) => {
    extrudeTile(image, bitmap, places[index]);
    image.draw(bitmap, places[index].x, places[index].y);
  });
  return { image, places };
}

/** Repeats a tile's edge into the gap around it, so that no seam shows between tiles at a fractional zoom. */
function extrudeTile(image: Bitmap, tile: Bitmap, { x, y, w, h }: Rect): void {
  const copy = (column: number, row: number, stepX: number, stepY: number): void => {
    if (tile.alphaAt(column, row) < 255) return;
    image.plot(x + column + stepX, y + row + stepY, tile.colorAt(column, row));
  };
  if (![0, w - 1].some((column) => [0, h - 1].some((row) => tile.alphaAt(column, row) === 255))) return;
  for (let column = 0; column < w; column++) {
    copy(column, 0, 0, -1);
    copy(column, h - 1, 0, 1);
  }
  for (let row = 0; row < h; row++) {
    copy(0, row, -1, 0);
    copy(w - 1, row, 1, 0);
  }
}
