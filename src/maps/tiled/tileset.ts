import { show } from '../../base/index.js';
import type { Bounds, Vector } from '../../collision/index.js';
import { Field, imageSize, type Size } from '../../sheets/internal.js';
import type { DraftTile } from '../draft.js';
import { colorOf, pixels } from '../fields.js';
import type { LevelFrame, LevelImage, LevelPicture } from '../level.js';
import type { Reading } from '../reading.js';
import { chain, scale } from '../transform.js';
import { classOf, labelOf, readProperties } from './labels.js';
import { readShape } from './shape.js';

export interface Tile extends DraftTile, Size {
  tileset: Tileset;
  frames: LevelFrame[];
}

type Picture = Extract<LevelPicture, { source: unknown }>;

/** One image cut by a grid, or a collection with an image for each tile. Tiles are made as they are used. */
export class Tileset {
  readonly offset: Vector;
  /** The point of a tile object that its position names, from (0, 0) to (1, 1). */
  readonly anchor: Vector;
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;

  readonly #root: Field;
  readonly #reading: Reading;
  readonly #size: Size;
  readonly #entries = new Map<number, Field>();
  readonly #tiles = new Map<number, Tile>();
  readonly #pictures = new Map<number, Picture>();
  /** Of images whose size the file does not state. */
  readonly #measured = new Map<LevelImage, Size | undefined>();

  static async read(root: Field, reading: Reading): Promise<Tileset> {
    const tileset = new Tileset(root, reading);
    for (const owner of [root, ...tileset.#entries.values()]) {
      const image = tileset.#imageOf(owner);
      if (!image || image.width > 0 || (owner === root && root.get('columns').whole(0, 0) > 0)) continue;
      tileset.#measured.set(image, await reading.read(image.path).then(imageSize, () => undefined));
    }
    return tileset;
  }

  /** Stands for a tileset that the map does not have. */
  static empty(size: Size, reading: Reading): Tileset {
    return new Tileset(new Field('', undefined), reading, size);
  }

  private constructor(root: Field, reading: Reading, size?: Size) {
    this.#root = root;
    this.#reading = reading;
    this.#size = size ?? { width: pixels(root.get('tilewidth')), height: pixels(root.get('tileheight')) };
    const offset = root.get('tileoffset');
    this.offset = { x: pixels(offset.get('x'), 0), y: pixels(offset.get('y'), 0) };
    this.anchor = anchorOf(root.get('objectalignment').text('unspecified'));
    this.fitsGrid = root.get('tilerendersize').text('') === 'grid';
    this.keepsAspect = root.get('fillmode').text('') === 'preserve-aspect-fit';
    // Before Tiled 1.2, the JSON had a record by id.
    for (const entry of root.get('tiles').entries()) {
      this.#entries.set(entry.get('id').whole(0, Number(entry.key)), entry);
    }
  }

  tile(id: number): Tile {
    const tile = this.#tiles.get(id) ?? this.#makeTile(id);
    this.#tiles.set(id, tile);
    return tile;
  }

  #makeTile(id: number): Tile {
    const entry = this.#entry(id);
    const picture = this.#picture(id);
    const { width, height } = picture.source;
    const frames = entry
      .get('animation')
      .entries()
      .map((frame) => ({
        picture: this.#picture(frame.get('tileid').whole(0)),
        duration: frame.get('duration').number(0) / 1000,
      }));
    const properties = {
      ...readProperties(this.#root.get('tileproperties').get(String(id))),
      ...readProperties(entry.get('properties')),
    };
    const toUnitSquare = scale(1 / width, 1 / height);
    const shapes = entry
      .get('objectgroup')
      .get('objects')
      .entries()
      .flatMap((object) => {
        const { outline } = readShape((key) => object.get(key));
        if (!outline) return [];
        const label = labelOf(
          object.get('name').text(''),
          classOf(object),
          readProperties(object.get('properties')),
        );
        return { label, outline: { ...outline, transform: chain(outline.transform, toUnitSquare) } };
      });
    const label = labelOf('', classOf(entry), properties);
    return {
      tileset: this,
      width,
      height,
      label,
      shapes,
      frames: frames.length > 0 ? frames : [{ picture, duration: 0 }],
    };
  }

  #entry(id: number): Field {
    return this.#entries.get(id) ?? new Field(this.#root.file, undefined);
  }

  #picture(id: number): Picture {
    let picture = this.#pictures.get(id);
    if (picture) return picture;
    const entry = this.#entry(id);
    const [own, shared] = [this.#imageOf(entry), this.#imageOf(this.#root)];
    if (own) picture = { image: own, source: this.#partOf(own, entry) };
    else if (shared) picture = { image: shared, source: this.#cellOf(shared, id) };
    else picture = { source: { x: 0, y: 0, ...this.#cellSize() } };
    if (!picture.image && this.#root.present) {
      this.#reading.notes.add(`the tileset ${this.#name} has no image for some of the tiles that are used`);
    }
    this.#pictures.set(id, picture);
    return picture;
  }

  get #name(): string {
    return show(this.#root.get('name').text(''));
  }

  #cellSize(): Size {
    return { width: Math.max(1, this.#size.width), height: Math.max(1, this.#size.height) };
  }

  #imageOf(owner: Field): LevelImage | undefined {
    const [width, height] = [pixels(owner.get('imagewidth'), 0), pixels(owner.get('imageheight'), 0)];
    return this.#reading.image(
      owner.get('image'),
      width,
      height,
      colorOf(owner.get('transparentcolor'))?.rgb,
    );
  }

  #partOf(image: LevelImage, entry: Field): Bounds {
    const whole = image.width > 0 ? image : (this.#measured.get(image) ?? this.#cellSize());
    return {
      x: pixels(entry.get('x'), 0),
      y: pixels(entry.get('y'), 0),
      width: Math.max(1, pixels(entry.get('width'), 0) || whole.width),
      height: Math.max(1, pixels(entry.get('height'), 0) || whole.height),
    };
  }

  /** `tilecount` is not asked: it is often stale, after the image has grown. */
  #cellOf(image: LevelImage, id: number): Bounds {
    const { width, height } = this.#cellSize();
    const [margin, spacing] = [pixels(this.#root.get('margin'), 0), pixels(this.#root.get('spacing'), 0)];
    const imageWidth = image.width || (this.#measured.get(image)?.width ?? 0);
    const known =
      this.#root.get('columns').whole(0, 0) ||
      Math.floor((imageWidth - margin + spacing) / (width + spacing));
    if (!(known > 0))
      this.#reading.notes.add(`the tileset ${this.#name} states no width; took it for one column`);
    const columns = known > 0 ? known : 1;
    return {
      x: margin + (id % columns) * (width + spacing),
      y: margin + Math.floor(id / columns) * (height + spacing),
      width,
      height,
    };
  }
}

function anchorOf(alignment: string): Vector {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}
