import type { Bounds } from '../collision/index.js';
import type { Layer, LayerName, Surface } from './effects/surface.js';
import type { Glyph } from './hud/glyphs.js';
import type { SheetArt, SpriteSheetOptions } from './sheet/sheet-art.js';

/** One of the renderer's own display objects. These fields are alike in all; a `Painter` sets the rest. */
export interface Part {
  x: number;
  y: number;
  rotation: number;
  alpha: number;
  visible: boolean;
}

export interface Label extends Part {
  readonly width: number;
  readonly height: number;
}

/** Traces shapes, then fills or strokes them. A stroke straight after a fill follows the same shapes. */
export interface Pen {
  clear(): this;
  beginPath(): this;
  moveTo(x: number, y: number): this;
  lineTo(x: number, y: number): this;
  poly(coordinates: number[], closed?: boolean): this;
  rect(x: number, y: number, width: number, height: number): this;
  roundRect(x: number, y: number, width: number, height: number, radius: number): this;
  ellipse(x: number, y: number, radiusX: number, radiusY: number): this;
  fill(style: { color: number; alpha?: number }): this;
  stroke(style: { color: number; alpha?: number; width: number; join?: 'bevel'; cap?: 'square' }): this;
}

export type Drawing = Part & Pen;

/** How the camera shows the world. */
export interface Lens {
  /** CSS pixels for each world unit, and device pixels for each of those. */
  scale: number;
  resolution: number;
  /** The part of the world on screen, if that is known. */
  visible: Readonly<Bounds> | undefined;
}

/** All that the stage asks of a renderer. A new part goes last in its parent, and has its origin at its top left. */
export interface Painter {
  /** Groups that lie, from the bottom up: under the units, then over them and the effects. */
  readonly groups: Readonly<Record<'marks' | 'debug' | 'bars' | 'numbers', Part>>;

  /** With no parent, it stands among the game's scenery, sorted by depth. */
  addGroup(name: string, parent?: Part): Part;
  addPicture(name: string, parent: Part): Part;
  addDrawing(name: string, parent: Part): Drawing;
  /** `style` is the renderer's own, and is laid over white letters with a dark edge. */
  addLabel(text: string, style: object | undefined, parent: Part): Label;
  /** For effects, which are many and have no parts: `paint` is called for each frame that is rendered. */
  addLayer(name: LayerName, paint: (surface: Surface) => void): Layer;
  /** Destroys a part and all that is in it. */
  remove(part: Part): void;

  setName(part: Part, name: string): void;
  setScale(part: Part, x: number, y: number): void;
  setDepth(group: Part, depth: number): void;
  /** Multiplies the colours of a picture or a drawing. */
  setTint(part: Part, color: number): void;
  setResolution(label: Label, resolution: number): void;
  restack(part: Part, to: 'front' | 'back'): void;
  showGlyph(picture: Part, glyph: Glyph): void;
  /** With `white`, the frame's silhouette. */
  showFrame(picture: Part, sheet: SheetArt, index: number, white: boolean): void;

  loadSheet(path: string, options: SpriteSheetOptions): Promise<SheetArt>;
  /** Whether a game's sheet is one that it can show. */
  canShow(sheet: unknown): sheet is SheetArt;
  readLens(lens: Lens): void;
  /** Displaces the picture by this many CSS pixels until the next call. */
  shake(x: number, y: number): void;
}
