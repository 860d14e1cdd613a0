import type { Sheet, SheetFormat } from '../sheet.js';

export function emptySheet(path: string, format: SheetFormat): Sheet {
  return { path, format, frames: [], clips: new Map(), slices: [], shapeLayers: [], pages: [], notes: [] };
}
