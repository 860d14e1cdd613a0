import type { SpriteDefinition } from '../combat/index.js';
import { isAseprite, readAseprite } from './aseprite/read.js';
import { openFile } from './files.js';
import { findImage } from './image/find-image.js';
import { imageFormat } from './image/formats.js';
import { openImage } from './image/open-image.js';
import { limitDecoded } from './limits.js';
import { joinPath } from './paths.js';
import { isAsepriteJson, mendExport, readAsepriteJson } from './readers/aseprite-json.js';
import { readAtlasJson } from './readers/atlas-json.js';
import { Field } from './readers/field.js';
import { readGrid } from './readers/grid.js';
import { parseJson } from './readers/json.js';
import { readStarlingXml } from './readers/starling-xml.js';
import { decodeText } from './readers/text.js';
import { SheetError } from './sheet-error.js';
import type { LoadedSheet, ReadFile, Sheet, SheetImage, SheetOptions, Size } from './sheet.js';

const FORMATS =
  'Aseprite files and JSON, TexturePacker and Phaser JSON, Starling XML, and an image with a grid';

/** Reads a sheet's frames, clips and slices without looking for its images. The content tells the format. */
export async function readSheet(path: string, read: ReadFile, options: SheetOptions = {}): Promise<Sheet> {
  const sheet = await readByContent(path, await openFile(path, read), read, options);
  if (sheet.frames.length === 0) throw new SheetError(path, 'the sheet has no frames');
  limitPages(
    path,
    sheet.pages.map((page) => page.size),
  );
  if (options.grid && sheet.format !== 'grid')
    sheet.notes.push('the grid is ignored: the sheet lists its own frames');
  return sheet;
}

/** Reads a sheet, and finds the image of each page. */
export async function loadSheet(
  path: string,
  read: ReadFile,
  options: SheetOptions = {},
): Promise<LoadedSheet> {
  const sheet = await readSheet(path, read, options);
  const images: SheetImage[] = [];
  for (let page = 0; page < sheet.pages.length; page++) {
    images.push(await findImage(sheet, page, read, options));
    if (!sheet.pages[page].image) limitPages(path, images);
  }
  return { ...sheet, images };
}

/** Loads the sheet that a unit's `sprite` names. Its paths count from `folder`. */
export function loadSprite(
  sprite: SpriteDefinition,
  folder: string,
  read: ReadFile,
  list?: SheetOptions['list'],
): Promise<LoadedSheet> {
  const image = sprite.image === undefined ? undefined : joinPath(folder, sprite.image);
  return loadSheet(joinPath(folder, sprite.sheet), read, { grid: sprite.grid, image, list });
}

/** Descriptions of art that only a pack takes. */
export function foreignKind(path: string, text: string): 'godot' | 'atlas' | undefined {
  const start = text.slice(0, 4096).trimStart();
  if (/^\[gd_(scene|resource)\b/m.test(start)) return 'godot';
  if (/^[{[</]/.test(start)) return undefined;
  return /\.atlas$/i.test(path) || /^[ \t]*(xy|bounds) ?:/m.test(start) ? 'atlas' : undefined;
}

function limitPages(path: string, sizes: readonly (Size | undefined)[]): void {
  limitDecoded(
    path,
    sizes.reduce((sum, size) => sum + (size ? size.width * size.height * 4 : 0), 0),
  );
}

async function readByContent(
  path: string,
  bytes: Uint8Array,
  read: ReadFile,
  options: SheetOptions,
): Promise<Sheet> {
  if (isAseprite(bytes)) return cutIfStill(readAseprite(path, bytes), options.grid);
  if (imageFormat(bytes)) return readGrid(await openImage(path, bytes), options.grid);

  // Judged by its start, so that a large file of another kind is not decoded for nothing.
  const start = decodeText(bytes.subarray(0, 4096));
  const foreign = foreignKind(path, start);
  if (foreign) {
    const kind = foreign === 'godot' ? 'a Godot file' : 'an .atlas';
    throw new SheetError(path, `this is ${kind}. \`hitframe import\` makes a unit and a sheet of it`);
  }
  const opener = start.trimStart()[0];
  if (opener === '<') return readStarlingXml(path, decodeText(bytes));
  if (opener !== undefined && !'{[/'.includes(opener)) {
    throw new SheetError(path, `from byte 0, this is no known kind of sheet. Those are ${FORMATS}`);
  }
  const root = new Field(path, parseJson(path, mendExport(decodeText(bytes))));
  if (!root.get('frames').present && !root.get('textures').present) {
    throw new SheetError(path, 'this JSON is not a sheet: it has neither "frames" nor "textures"');
  }
  return isAsepriteJson(root) ? readAsepriteJson(root) : readAtlasJson(root, read);
}

/** Some artists draw a whole sheet on one frame. */
function cutIfStill(sheet: Sheet, grid: Size | undefined): Sheet {
  const [{ image } = {}] = sheet.pages;
  if (!grid || !image || sheet.frames.length > 1) return sheet;
  const cells = readGrid(image, grid);
  return { ...cells, notes: [...sheet.notes, ...cells.notes] };
}
