import type { Field, Size } from '../../sheets/internal.js';
import type { DraftCells, PlacedTile } from '../draft.js';
import { pixels } from '../fields.js';
import type { LevelGrid, LevelPatch, LevelStamp } from '../level.js';
import { FARTHEST_PIXEL } from '../limits.js';
import { cellsOf } from '../patches.js';
import type { Reading } from '../reading.js';
import { chain, move } from '../transform.js';
import { readGids } from './layer-data.js';
import { fitTile, isTile, type TileTable } from './tile-table.js';

const ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

/** Reads a map's tile layers. They share one palette, with an entry for each tile and flip that is used. */
export class TileLayerReader {
  readonly #palette: LevelStamp[] = [];
  readonly #placed: PlacedTile[] = [];
  readonly #cellsByGid = new Map<number, number>();
  readonly #map: Field;
  readonly #cell: Size;
  readonly #tiles: TileTable;
  readonly #reading: Reading;

  constructor(map: Field, cell: Size, tiles: TileTable, reading: Reading) {
    this.#map = map;
    this.#cell = cell;
    this.#tiles = tiles;
    this.#reading = reading;
  }

  /** Counts a layer against the limits, so that a map is refused before any of it is decoded. */
  count(layer: Field): void {
    for (const part of this.#partsOf(layer)) {
      const { columns, rows } = this.#extentOf(part);
      this.#reading.budget.spend('cells', columns * rows, () => `${part.path}, at ${columns}x${rows},`);
    }
  }

  read(layer: Field): { grid: LevelGrid; cells: DraftCells } {
    const stated = this.#map.get('renderorder').text('');
    const grid = {
      cellWidth: this.#cell.width,
      cellHeight: this.#cell.height,
      order: ORDERS.find((order) => order === stated) ?? 'right-down',
      palette: this.#palette,
      patches: this.#partsOf(layer).flatMap((part) => this.#patch(layer, part) ?? []),
    };
    return { grid, cells: cellsOf(grid, this.#placed) };
  }

  #partsOf(layer: Field): Field[] {
    if (layer.get('chunks').present) return layer.get('chunks').entries();
    const { value = '' } = layer.get('data');
    const isBlank =
      typeof value === 'string' ? !/\S/.test(value) : Array.isArray(value) && value.length === 0;
    return isBlank && this.#map.get('infinite').flag() ? [] : [layer];
  }

  #extentOf(part: Field): { column: number; row: number; columns: number; rows: number } {
    const side = (key: string): number => (part.get(key).present ? part : this.#map).get(key).whole(0);
    const [column, row] = [Math.round(pixels(part.get('x'), 0)), Math.round(pixels(part.get('y'), 0))];
    const [columns, rows] = [side('width'), side('height')];
    const reach = Math.max(
      Math.max(-column, column + columns) * this.#cell.width,
      Math.max(-row, row + rows) * this.#cell.height,
    );
    if (reach > FARTHEST_PIXEL)
      part.fail(`it reaches ${reach} px from the origin, over the limit of 1,000,000,000`);
    return { column, row, columns, rows };
  }

  #patch(layer: Field, part: Field): LevelPatch | undefined {
    const { column, row, columns, rows } = this.#extentOf(part);
    const gids = readGids(layer, part, columns * rows);
    if (!gids.some(isTile)) return undefined;
    const cells = Array.from(gids, (gid) =>
      isTile(gid) ? (this.#cellsByGid.get(gid) ?? this.#add(gid, part)) : 0,
    );
    return { column, row, columns, cells: Object.freeze(cells) };
  }

  #add(gid: number, part: Field): number {
    this.#reading.budget.spend('different tiles', 1, () => part.path);
    const tile = this.#tiles(gid);
    const transform = chain(
      fitTile(tile, gid, tile.tileset.fitsGrid ? this.#cell : tile),
      move(0, this.#cell.height),
    );
    this.#placed.push({ tile, transform });
    this.#cellsByGid.set(gid, this.#palette.push({ frames: tile.frames, transform, opacity: 1 }));
    return this.#palette.length;
  }
}
