import type { Bounds, Vector } from '../collision/index.js';
import type { Blocks, Obstacle } from '../terrain/index.js';

export interface MapOptions {
  /** Which level of an LDtk project: its name, `World/Level` or its iid. Default: the first. */
  level?: string;
  /** The layers, objects, classes, properties and IntGrid values that are solid, by name. It replaces the guess. */
  solid?: readonly string[];
}

export type PropertyValue = string | number | boolean | null | readonly PropertyValue[] | Properties;

/** The custom properties of Tiled, or the fields of LDtk. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

/** A level as `readMap` gives it: plain data, deeply frozen. One pixel is one world unit. */
export interface Level {
  readonly path: string;
  readonly format: 'tiled' | 'ldtk';
  readonly name: string;
  /** Every level in the file, as `options.level` names them. A Tiled map is one level. */
  readonly levels: readonly string[];
  readonly bounds: Readonly<Bounds>;
  readonly obstacles: readonly Obstacle[];
  /** Where the obstacles came from. */
  readonly solids: readonly LevelSolid[];
  /** The objects that are not solid, and every LDtk entity. */
  readonly markers: readonly Marker[];
  readonly properties: Properties;
  /** What was guessed or left out. */
  readonly notes: readonly string[];
  /** From the back to the front, with groups opened. */
  readonly layers: readonly LevelLayer[];
  /** The images that the layers draw from. */
  readonly images: readonly LevelImage[];
  /** 0xRRGGBB. */
  readonly background?: number;
}

export interface Marker {
  /** Tiled's object id, or LDtk's iid: what a property that refers to it holds. */
  readonly id: number | string;
  readonly name: string;
  /** Tiled's class, or LDtk's identifier. */
  readonly type: string;
  readonly layer: string;
  /** Its centre. */
  readonly position: Readonly<Vector>;
  readonly width: number;
  readonly height: number;
  /** In degrees, clockwise. */
  readonly rotation: number;
  /** The corners of a polygon or polyline, in the world. */
  readonly points?: readonly Readonly<Vector>[];
  /** What a text object says. */
  readonly text?: string;
  readonly properties: Properties;
}

/** The things of one layer that are solid for one reason. */
export interface LevelSolid {
  readonly layer: string;
  readonly kind: 'tile' | 'cell' | 'object';
  /** Of the objects or the IntGrid value. Empty if they have none. */
  readonly name: string;
  readonly count: number;
  readonly reason: string;
  readonly blocks: readonly Blocks[];
  /** The ids that a world gives their obstacles: 1 is the first of `obstacles`. */
  readonly obstacleIds: readonly number[];
  /** The objects themselves, with their places and properties. Empty for tiles and cells. */
  readonly objects: readonly Marker[];
}

/** Its groups' visibility, opacity, tint, offset and parallax are worked in. */
export interface LevelLayer {
  readonly name: string;
  /** The groups that hold it, outermost first. */
  readonly groups: readonly string[];
  readonly kind: 'tiles' | 'values' | 'objects' | 'image';
  readonly properties: Properties;
  readonly visible: boolean;
  readonly opacity: number;
  /** 0xRRGGBB. */
  readonly tint: number;
  readonly blendMode: 'normal' | 'add' | 'multiply' | 'screen';
  /** Added to everything in it. */
  readonly offset: Readonly<Vector>;
  /** It moves with the world at a `factor` of 1, and is in place when the screen's centre is at `origin`. */
  readonly parallax: { readonly factor: Readonly<Vector>; readonly origin: Readonly<Vector> };
  readonly grid?: LevelGrid;
  /** Tiles that lie anywhere, in the order in which they are drawn. */
  readonly stamps: readonly LevelStamp[];
  readonly backdrop?: LevelBackdrop;
}

export interface LevelGrid {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The way in which each row is drawn, and then the rows. */
  readonly order: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** What a cell may hold, placed from the cell's top left corner. */
  readonly palette: readonly LevelStamp[];
  readonly patches: readonly LevelPatch[];
}

/** A rectangle of cells, row by row. 0 is empty, and 1 is the first of the palette. */
export interface LevelPatch {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly cells: readonly number[];
}

/** Takes (x, y) to (a x + c y + e, b x + d y + f). */
export type Transform = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface LevelStamp {
  /** More than one if the tile is animated. */
  readonly frames: readonly LevelFrame[];
  /** From a picture whose corners are (0, 0) and (1, 1). It holds the size, flips and rotation. */
  readonly transform: Transform;
  readonly opacity: number;
  /** The marker that it shows, if it is a tile object that is not solid. */
  readonly marker?: Marker;
}

export interface LevelFrame {
  readonly picture: LevelPicture;
  /** In seconds. */
  readonly duration: number;
}

/** A part of an image, or a flat 0xRRGGBB. `image` is missing where the level has none for a tile. */
export type LevelPicture =
  | { readonly image?: LevelImage; readonly source: Readonly<Bounds> }
  | { readonly color: number };

/** An image that is drawn whole, or as much of it as `source` says. */
export interface LevelBackdrop {
  readonly image: LevelImage;
  readonly source?: Readonly<Bounds>;
  readonly scale: Readonly<Vector>;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export interface LevelImage {
  /** Joined to the level's own path. */
  readonly path: string;
  /** As the level states them, or 0. */
  readonly width: number;
  readonly height: number;
  /** A 0xRRGGBB that stands for no paint. */
  readonly transparent?: number;
}
