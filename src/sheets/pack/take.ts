import type { ReadFile, Size } from '../sheet.js';
import type { Drawing } from './drawing.js';

export interface PackFiles {
  read: ReadFile;
  /** Every file below a folder, by its path from there. Undefined for anything but a folder. */
  walk(path: string): Promise<string[] | undefined>;
}

/** The ways that an animation is kept, best first. */
export const FORMATS = ['aseprite', 'sheet', 'frames', 'strip', 'WebP', 'GIF', 'JPEG'] as const;
export type Format = (typeof FORMATS)[number];

/** What something is called, which is all that tells whose it is and what it shows. */
export interface Place {
  /** From the folder that was given, down. A file of several animations counts as a folder. */
  folders: string[];
  name: string;
}

/** An image or a region of an atlas, which may be one frame, a strip or a grid. */
export interface Still extends Place, Size {
  file: string;
  format: Format;
  /** Decodes on the first call. */
  drawing(): Drawing;
}

/** One animation in one format. A pack may hold several takes of the same. */
export interface Take extends Place {
  files: string[];
  format: Format;
  /** Decodes on the first call. */
  frames(): Drawing[];
  /** Set when `frames` gives one picture that is still to be cut. It is the picture's full name, which may say how. */
  uncut?: string;
  /** What it was in its file, read as a sheet: the clip's name, and the number of each frame. */
  origin?: { clip: string; frames?: readonly number[] };
  /** What was guessed of it, in words for the user. */
  notes?: string[];
}

/** A take with its pixels, under the name that the sheet will give it. */
export interface Animation extends Omit<Take, 'frames' | 'folders' | 'uncut'> {
  frames: Drawing[];
  /** The size of its cells, if only the pixels told it. */
  cellGuess?: string;
  /** Set if it was read row after row from a grid. */
  columns?: number;
}

export interface LeftOut {
  file: string;
  why: string;
}

/** These formats have timing, but are often made for show. */
export function isPreviewFormat({ format }: { format: Format }): boolean {
  return format === 'GIF' || format === 'WebP';
}

export function byFormat(a: { format: Format }, b: { format: Format }): number {
  return FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format);
}

/** In the order of first appearance. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** 2 comes before 10, in any case, and the same on every machine. */
export function naturalOrder(a: string, b: string): number {
  const [first, second] = [a, b].map((text) =>
    text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  );
  return first < second ? -1 : Number(first > second);
}

export function leaveOut({ files }: { files: readonly string[] }, why: string): LeftOut[] {
  return files.map((file) => ({ file, why }));
}
