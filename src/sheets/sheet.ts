import type { Bounds, Vector } from '../collision/index.js';

export type Size = { width: number; height: number };

/** RGBA bytes, row by row, not premultiplied. */
export interface Pixels extends Size {
  data: Uint8Array;
}

/** `width` and `height` are those of the frame as drawn, before any trimming. */
export interface SheetFrame extends Size {
  name: string;
  /** An index into the sheet's pages. */
  page: number;
  /** The pixels that it takes on the page. When `rotated`, this is as wide as the art is tall. */
  rect: Bounds;
  /** The art lies on the page turned a quarter clockwise. */
  rotated: boolean;
  /** Where the trimmed art's top-left corner lies in the untrimmed frame. */
  offset: Vector;
  /** Null in formats that have no timing. */
  durationMs: number | null;
  /** In pixels of the untrimmed frame. */
  pivot?: Vector;
  /** The user data of the frame's cels. */
  texts: string[];
}

export interface SheetClip {
  /** One pass, in play order. */
  frames: number[];
  /** One for each entry of `frames`. Null in formats that have no timing. */
  durationsMs: number[] | null;
  /** Set when the clip is an Aseprite tag. */
  tag?: SheetTag;
}

export type TagDirection = 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';

export interface SheetTag {
  /** The tag's frames in file order. */
  span: number[];
  direction: TagDirection;
  /** 0 when unset. */
  repeat: number;
  /** The tag's user data. */
  text: string;
}

export interface SheetSlice {
  name: string;
  /** The slice's user data. */
  text: string;
  /** Each key holds from its frame until the next. Empty bounds hide the slice. `pivot` is from the frame's corner. */
  keys: { frame: number; bounds: Bounds; pivot?: Vector }[];
}

export interface SheetPage {
  /** The file that describes this page. */
  source: string;
  /** The image's name as that file gives it, which may be stale. */
  imageName?: string;
  /** The size that the file states. */
  size?: Size;
  /** Set when the sheet's own file holds the pixels. */
  image?: SheetImage;
}

export interface SheetImage extends Size {
  path: string;
  /** The image file's bytes, which a browser decodes faster. An Aseprite file has none. */
  encoded?: Uint8Array;
  /** @internal The browser's own decoding, premultiplied, which a renderer may take for its texture. */
  bitmap?: ImageBitmap;
  /** Decodes on the first call. */
  pixels(): Pixels;
}

export type SheetFormat = 'aseprite' | 'aseprite-json' | 'atlas-json' | 'starling-xml' | 'grid';

export interface Sheet {
  path: string;
  format: SheetFormat;
  frames: SheetFrame[];
  /** By name, in file order. */
  clips: Map<string, SheetClip>;
  /** The artist's slices, in file order. */
  slices: SheetSlice[];
  /** Layers named for a shape, such as `hitbox`, as the bounds of their pixels on each frame, hidden or not. */
  shapeLayers: SheetSlice[];
  pages: SheetPage[];
  /** @internal Import wrote it, from a pack. */
  packed?: boolean;
  /** What the reader had to guess or leave out, in words for the user. */
  notes: string[];
}

export interface LoadedSheet extends Sheet {
  /** One for each page. */
  images: SheetImage[];
}

/** Gives a file's bytes, and rejects if there is no such file. Paths are joined with `/`. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

export interface SheetOptions {
  /** The cell size, for a plain image. */
  grid?: Size;
  /** The path of the first page's image, in place of the one that the sheet names. */
  image?: string;
  /** Names the files in a folder, so that a renamed image can be found. */
  list?: (folder: string) => Promise<string[]>;
}
