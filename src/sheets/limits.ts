import { SheetError } from './sheet-error.js';
import type { Size } from './sheet.js';

const MEGABYTE = 2 ** 20;

const MAX_FILE_BYTES = 256 * MEGABYTE;
const MAX_SIDE = 16_384;
export const MAX_FRAMES = 65_535;
const MAX_DECODED_BYTES = 1024 * MEGABYTE;
export const MAX_PACK_FILES = 20_000;
const MAX_DEPTH = 64;
const MAX_NODES = 2 ** 22;
const MAX_VALUES = 2 ** 25;
/** Tags may overlap, so a small file could otherwise ask for billions of steps. */
const MAX_CLIP_STEPS = 2 ** 20;

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

export function limitFileSize(file: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new SheetError(file, `the file is ${megabytes(bytes)}, over the limit of 256 MB`);
}

export function limitSides(file: string, what: string, { width, height }: Size): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new SheetError(file, `${what} is ${width}x${height}, over the limit of 16,384 px a side`);
}

export function limitFrames(file: string, count: number): void {
  if (count <= MAX_FRAMES) return;
  throw new SheetError(file, `the sheet has ${count} frames, over the limit of 65,535`);
}

export function limitDecoded(file: string, bytes: number): void {
  if (bytes <= MAX_DECODED_BYTES) return;
  throw new SheetError(file, `its pixels would take ${megabytes(bytes)} decoded, over the limit of 1 GB`);
}

export function limitDepth(file: string, depth: number, place: () => string): void {
  if (depth <= MAX_DEPTH) return;
  throw new SheetError(file, `nesting at ${place()} is over the limit of 64 deep`);
}

export function limitNodes(file: string, count: number, what: string): void {
  if (count <= MAX_NODES) return;
  throw new SheetError(file, `the file has ${count} ${what}, over the limit of 4,194,304`);
}

export function limitValues(file: string, count: number): void {
  if (count <= MAX_VALUES) return;
  throw new SheetError(file, `the file has ${count} values, over the limit of 33,554,432`);
}

export function limitClipSteps(file: string, steps: number): void {
  if (steps <= MAX_CLIP_STEPS) return;
  throw new SheetError(file, `its tags cover ${steps} frames between them, over the limit of 1,048,576`);
}

export function limitPackFiles(path: string, count: number): void {
  if (count <= MAX_PACK_FILES) return;
  throw new SheetError(path, "there are over 20,000 files. Give the character's own folder");
}
