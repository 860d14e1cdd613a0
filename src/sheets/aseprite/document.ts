import type { TagRecord } from '../readers/tags.js';
import type { SheetSlice, Size } from '../sheet.js';

/** An .aseprite file as it is stored: layers, and a cel for each layer that a frame uses. */
export interface AsepriteDocument extends Size {
  /** 4 for RGBA, 2 for greyscale, 1 for indexed. */
  bytesPerPixel: number;
  transparentIndex: number;
  hasLayerOpacity: boolean;
  /** Groups have an opacity and a blend mode of their own, and are composed apart. */
  composesGroups: boolean;
  /** Back to front; a group comes before its children. */
  layers: Layer[];
  frames: Frame[];
  tags: TagRecord[];
  slices: SheetSlice[];
  tilesets: Map<number, Tileset>;
  /** Every cel's and tileset's bytes. */
  stores: Store[];
}

export interface Layer {
  name: string;
  parent: Layer | undefined;
  depth: number;
  isGroup: boolean;
  isBackground: boolean;
  /** It and all its groups are visible, and it is not a reference layer. */
  exported: boolean;
  blendMode: number;
  opacity: number;
  tilesetId: number | undefined;
}

export interface Frame {
  durationMs: number;
  cels: Map<Layer, Cel>;
  /** 256 RGBA entries. */
  palette: Uint8Array;
}

export interface Cel {
  layer: Layer;
  x: number;
  y: number;
  opacity: number;
  zIndex: number;
  text: string;
  /** Linked cels share one. */
  image: CelImage;
}

/** Its size is in tiles if it has `tiles`, and otherwise in pixels. */
export interface CelImage extends Size {
  store: Store;
  tiles?: TileFormat;
}

export interface TileFormat {
  bytesPerTile: number;
  idMask: number;
  flipXMask: number;
  flipYMask: number;
  flipDiagonalMask: number;
}

/** Its size is that of one tile. The tiles are stored one above another. */
export interface Tileset extends Size {
  count: number;
  zeroIsEmpty: boolean;
  /** Undefined when the tiles are in another file. */
  store: Store | undefined;
}

/** Bytes that stay compressed until the whole file is known to be within the limits. */
export interface Store {
  size: number;
  bytes(): Uint8Array;
}
