import { openFile, startsWith, tryFile } from '../files.js';
import { baseName, folderOf, isAbsolute, joinPath, withoutExtension } from '../paths.js';
import { SheetError } from '../sheet-error.js';
import type { ReadFile, Sheet, SheetImage, SheetOptions, SheetPage, Size } from '../sheet.js';
import { imageFormat, imageSize } from './formats.js';
import { avifError, openImage } from './open-image.js';

/** The image of one page. Where the sheet's own name for it is stale, a note says which file was taken. */
export async function findImage(
  sheet: Sheet,
  index: number,
  read: ReadFile,
  options: SheetOptions,
): Promise<SheetImage> {
  const page = sheet.pages[index];
  if (page.image) return page.image;
  const open = async (path: string, bytes: Uint8Array): Promise<SheetImage> => {
    if (imageFormat(bytes) === 'AVIF') return undecoded(path, bytes, page.size ?? extentOf(sheet, index));
    const image = await openImage(path, bytes);
    if (page.size && !sameSize(page.size, image)) {
      const sizes = `${image.width}x${image.height}, but the sheet states ${page.size.width}x${page.size.height}`;
      sheet.notes.push(`${baseName(path)} is ${sizes}`);
    }
    return image;
  };
  if (options.image !== undefined && index === 0)
    return open(options.image, await openFile(options.image, read));

  const folder = folderOf(page.source);
  const named = page.imageName && !isAbsolute(page.imageName) ? joinPath(folder, page.imageName) : undefined;
  const tried = new Set<string>();
  for await (const { path, why } of candidates(sheet, page, named, read, options)) {
    if (tried.has(path)) continue;
    tried.add(path);
    const bytes = await tryFile(path, read);
    // A development server answers a missing file with its index page.
    if (typeof bytes === 'string' || startsWith(bytes, '<')) continue;
    if (path !== named) sheet.notes.push(`${describeName(page)}; took ${baseName(path)}, ${why}`);
    return open(path, bytes);
  }
  const looked = tried.size > 0 ? ` Looked for ${[...tried].join(', ')}.` : '';
  throw new SheetError(
    page.source,
    `${describeName(page)}.${looked} Name the image with --image or sprite.image`,
  );
}

function describeName({ imageName }: SheetPage): string {
  return imageName ? `the image "${imageName}" is not there` : 'the sheet names no image';
}

async function* candidates(
  sheet: Sheet,
  page: SheetPage,
  named: string | undefined,
  read: ReadFile,
  { list }: SheetOptions,
): AsyncGenerator<{ path: string; why: string }> {
  const folder = folderOf(page.source);
  if (named) yield { path: named, why: '' };

  const beside = (await list?.(folder).catch(() => [])) ?? [];
  const fold = (name: string): string => name.normalize().toLowerCase();
  const spelt = (name: string): string =>
    folder + (beside.includes(name) ? name : (beside.find((other) => fold(other) === fold(name)) ?? name));
  if (page.imageName) yield { path: spelt(baseName(page.imageName)), why: 'which is beside the sheet' };

  // With several pages in one file, neither the file's name nor a size tells them apart.
  if (sheet.pages.some((other) => other !== page && other.source === page.source)) return;
  yield {
    path: spelt(`${withoutExtension(baseName(page.source))}.png`),
    why: "which has the sheet's own name",
  };

  if (!page.size) return;
  const fitting: string[] = [];
  for (const name of beside.filter((other) => /\.(png|gif|webp|jpe?g)$/i.test(other))) {
    const size = await read(folder + name).then(imageSize, () => undefined);
    if (size && sameSize(size, page.size)) fitting.push(name);
  }
  const why = `the only ${page.size.width}x${page.size.height} image beside the sheet`;
  if (fitting.length === 1) yield { path: folder + fitting[0], why };
}

function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function extentOf(sheet: Sheet, page: number): Size {
  const size = { width: 0, height: 0 };
  for (const { rect } of sheet.frames.filter((frame) => frame.page === page)) {
    size.width = Math.max(size.width, rect.x + rect.width);
    size.height = Math.max(size.height, rect.y + rect.height);
  }
  return size;
}

/** An AVIF is left for the browser to draw, and is taken to be of the size that the sheet states. */
function undecoded(path: string, bytes: Uint8Array, stated: Size): SheetImage {
  const pixels = (): never => {
    throw avifError(path);
  };
  return { path, ...stated, encoded: bytes, pixels };
}
