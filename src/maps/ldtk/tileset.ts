import { show } from '../../base/index.js';
import type { Field } from '../../sheets/internal.js';
import type { PlacedTile } from '../draft.js';
import { pairOf, pixels, positivePixels } from '../fields.js';
import type { LevelFrame, LevelImage } from '../level.js';
import type { Reading } from '../reading.js';
import { scale } from '../transform.js';

export interface Tile {
  frames: LevelFrame[];
  held: PlacedTile;
}

export class Tileset {
  readonly tileSize: number;
  readonly #image: LevelImage | undefined;
  readonly #tags = new Map<number, string[]>();
  readonly #tiles = new Map<string, Tile>();
  readonly #reading: Reading;

  constructor(definition: Field, reading: Reading) {
    this.#reading = reading;
    this.tileSize = positivePixels(definition.get('tileGridSize'));
    const [width, height] = [pixels(definition.get('pxWid'), 0), pixels(definition.get('pxHei'), 0)];
    this.#image = reading.image(definition.get('relPath'), width, height);
    if (!this.#image)
      reading.notes.add(`the tileset ${show(definition.get('identifier').text(''))} has no image file`);
    for (const tag of definition.get('enumTags').entries()) {
      for (const id of tag.get('tileIds').entries()) {
        this.#tags.set(id.whole(), [...(this.#tags.get(id.whole()) ?? []), tag.get('enumValueId').text()]);
      }
    }
  }

  /** The tile that an entry of `gridTiles` or `autoLayerTiles` shows. */
  tile(entry: Field): Tile {
    const [x, y] = pairOf(entry.get('src'));
    let tile = this.#tiles.get(`${x} ${y}`);
    if (!tile) {
      this.#reading.budget.spend('different tiles', 1, () => entry.path);
      const size = this.tileSize;
      const picture = { image: this.#image, source: { x, y, width: size, height: size } };
      const label = { name: '', classes: this.#tags.get(entry.get('t').whole(-1, -1)) ?? [], properties: {} };
      tile = {
        frames: [{ picture, duration: 0 }],
        held: { tile: { label, shapes: [] }, transform: scale(size, size) },
      };
      this.#tiles.set(`${x} ${y}`, tile);
    }
    return tile;
  }
}
