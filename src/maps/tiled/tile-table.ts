import type { Field, Size } from '../../sheets/internal.js';
import type { Transform } from '../level.js';
import { resolvePath } from '../paths.js';
import type { Reading } from '../reading.js';
import { chain, mirror, move, scale } from '../transform.js';
import { type Tile, Tileset } from './tileset.js';

const FLIPPED_HORIZONTALLY = 1 << 31;
const FLIPPED_VERTICALLY = 1 << 30;
const FLIPPED_DIAGONALLY = 1 << 29;
/** The fourth bit turns hexagons, and may be left over in any map. */
const ID_BITS = (1 << 28) - 1;
const SWAP_AXES: Transform = [0, 1, 1, 0, 0, 0];

/** Gives the tile for a global id. A map has its ids, and each template its own. */
export type TileTable = (gid: number) => Tile;

/** Opens each tileset file once, for a map and all its templates. */
export class Tilesets {
  readonly #opened = new Map<string, Tileset>();
  readonly #reading: Reading;
  readonly #none: Tileset;

  constructor(reading: Reading, cell: Size) {
    this.#reading = reading;
    this.#none = Tileset.empty(cell, reading);
  }

  async table(references: Field[]): Promise<TileTable> {
    const ranges: { first: number; tileset: Tileset }[] = [];
    for (const reference of references) {
      ranges.push({ first: reference.get('firstgid').whole(0, 1), tileset: await this.#open(reference) });
    }
    ranges.sort((a, b) => a.first - b.first);
    return (gid) => {
      const id = gid & ID_BITS;
      const range = ranges.findLast(({ first }) => first <= id);
      if (range) return range.tileset.tile(id - range.first);
      this.#reading.notes.add('some tiles belong to no tileset');
      return this.#none.tile(0);
    };
  }

  async #open(reference: Field): Promise<Tileset> {
    const source = reference.get('source');
    if (!source.present) return Tileset.read(reference, this.#reading);
    // Such as the tiles for automapping rules, which are inside the editor.
    if (/^(qrc)?:\//.test(source.text())) return this.#none;
    const path = resolvePath(source.file, source.text());
    let tileset = this.#opened.get(path);
    if (!tileset) {
      const root = await this.#reading.follow(source, 'tileset');
      if (root.get('type').text('tileset') !== 'tileset') root.fail('this is not a tileset');
      tileset = await Tileset.read(root, this.#reading);
      this.#opened.set(path, tileset);
    }
    return tileset;
  }
}

/** Whether a global id names a tile, and not flips alone. */
export function isTile(gid: number): boolean {
  return (gid & ID_BITS) !== 0;
}

/** Lays a tile, flipped as `gid` says, into a box of this size whose bottom left corner is (0, 0). */
export function fitTile(tile: Tile, gid: number, box: Size): Transform {
  const { offset, keepsAspect } = tile.tileset;
  const stretch = [box.width / tile.width, box.height / tile.height];
  const [scaleX, scaleY] = keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch;
  const isTurned = (gid & FLIPPED_DIAGONALLY) !== 0;
  // A turned tile keeps the corner, not the centre.
  const [across, down] = isTurned ? [box.height, box.width] : [box.width, box.height];
  const [width, height] = [tile.width * scaleX, tile.height * scaleY];
  return chain(
    isTurned ? SWAP_AXES : scale(1, 1),
    mirror((gid & FLIPPED_HORIZONTALLY) !== 0, (gid & FLIPPED_VERTICALLY) !== 0),
    move(-0.5, -0.5),
    isTurned ? scale(height, width) : scale(width, height),
    move(across / 2 + offset.x * scaleX, -down / 2 + offset.y * scaleY),
  );
}
