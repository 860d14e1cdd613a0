// A level as either editor's reader gives it, before anything is judged solid.
import type { Vector } from '../collision/index.js';
import type { Level, LevelLayer, LevelStamp, Marker, Properties, Transform } from './level.js';

/** What its author called a thing. */
export interface Label {
  name: string;
  /** Tiled's class; LDtk's tags, enum values and value group. */
  classes: string[];
  properties: Properties;
}

/** A polygon or a polyline. Ellipses and capsules are kept apart, so that round ones can stay round. */
export type Outline =
  | { type: 'polygon' | 'polyline'; points: Vector[]; transform: Transform }
  | { type: 'ellipse' | 'capsule'; width: number; height: number; transform: Transform };

export interface DraftTile {
  label: Label;
  /** Its own collision shapes, in a tile whose corners are (0, 0) and (1, 1). */
  shapes: { label: Label; outline: Outline }[];
}

export interface PlacedTile {
  tile: DraftTile;
  transform: Transform;
}

export interface DraftCells {
  width: number;
  height: number;
  /** Cells that hold the same are given the same object, placed from the cell's top left corner. */
  forEach(visit: (column: number, row: number, held: PlacedTile) => void): void;
}

/** Its outline and its tile are placed in the world, and its stamp in the layer. */
export interface DraftObject {
  label: Label;
  marker: Marker;
  /** A point or a text has none. */
  outline?: Outline;
  placed?: PlacedTile;
  stamp?: LevelStamp;
  /** Stamps are drawn from the least depth up, and otherwise in the file's order. */
  depth: number;
}

export interface DraftLayer {
  /** Its own, and then those of its groups, from the inside out. */
  labels: Label[];
  look: LevelLayer;
  cells?: DraftCells;
  objects: DraftObject[];
  /** The IntGrid layer that an auto layer dresses. */
  dresses?: DraftLayer;
}

export interface Draft extends Pick<
  Level,
  'format' | 'name' | 'levels' | 'bounds' | 'properties' | 'background'
> {
  layers: DraftLayer[];
}

export function plainLayer(name: string, kind: LevelLayer['kind']): LevelLayer {
  return {
    name,
    groups: [],
    kind,
    properties: {},
    visible: true,
    opacity: 1,
    tint: 0xffffff,
    blendMode: 'normal',
    offset: { x: 0, y: 0 },
    parallax: { factor: { x: 1, y: 1 }, origin: { x: 0, y: 0 } },
    stamps: [],
  };
}

export function rectangle(width: number, height: number, transform: Transform): Outline {
  const points = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return { type: 'polygon', points, transform };
}
