import { openFile } from '../files.js';
import { imageFormat } from '../image/formats.js';
import { openReel } from '../image/open-image.js';
import { once } from '../image/pixels.js';
import { limitPackFiles } from '../limits.js';
import { foreignKind, loadSheet } from '../load.js';
import { baseName, folderOf, joinPath, withoutExtension } from '../paths.js';
import { decodeText } from '../readers/text.js';
import { SheetError } from '../sheet-error.js';
import type { SheetOptions } from '../sheet.js';
import type { Layout } from './cut.js';
import { readGodot } from './formats/godot.js';
import { readLibgdxAtlas } from './formats/libgdx.js';
import { sheetTakes } from './formats/sheet.js';
import { withoutBackground } from './previews.js';
import { isPackedSheet } from './record.js';
import {
  groupBy,
  type LeftOut,
  naturalOrder,
  type PackFiles,
  type Place,
  type Still,
  type Take,
} from './take.js';
import { roleOf } from './words.js';

/** What some files hold, before anything is made of their names. */
export interface Survey {
  takes: Take[];
  stills: Still[];
  leftOut: LeftOut[];
  notes: string[];
}

interface Entry extends Place {
  file: string;
  /** It was given by name, and not found in a folder. */
  isNamed: boolean;
}

const ART = /\.(png|gif|webp|jpe?g|avif|ase|aseprite)$/i;
/** These may describe art, or be anything else. */
const TEXT = /\.(atlas|atlas\.txt|pack|tres|tscn|json|xml)$/i;
const DESCRIBES_ART = /"(frames|textures)"\s*:\s*[[{]\s*["{]|<TextureAtlas|"SpriteFrames"/;
/** What systems and engines put beside each file. */
const LITTER = /(^|\/)(\.|__MACOSX\/|(thumbs\.db|desktop\.ini)$)|\.(import|meta|uid)$/i;

/** Whether a unit can draw straight from this file, with nothing packed. */
export async function isWholeSheet(path: string, files: PackFiles, layout: Layout): Promise<boolean> {
  if (layout.rows || (await files.walk(path))) return false;
  const bytes = await openFile(path, files.read);
  if (imageFormat(bytes)) return !!layout.grid && !(await openReel(path, bytes)).durationsMs;
  return !foreignKind(path, decodeText(bytes.subarray(0, 4096)));
}

export async function survey(paths: readonly string[], files: PackFiles): Promise<Survey> {
  const found: Survey = { takes: [], stills: [], leftOut: [], notes: [] };
  const entries = await listEntries(paths, files);
  const beside = groupBy(entries, ({ file }) => folderOf(file));
  const list = async (folder: string): Promise<string[]> =>
    (beside.get(folder) ?? []).map(({ file }) => baseName(file));

  // Descriptions first, since the images that they name are not art of their own.
  const claimed = new Set<string>();
  for (const entry of entries.toSorted((a, b) => Number(ART.test(a.file)) - Number(ART.test(b.file)))) {
    if (claimed.has(entry.file.normalize())) continue;
    try {
      for (const image of await addEntry(entry, found, files, { list })) claimed.add(image.normalize());
    } catch (error) {
      // Without its attack, or with a frame less, a unit would be wrong in a way that is easy to miss.
      const isNeeded = [entry.name, ...entry.folders.slice(-1)].some((name) => roleOf(name));
      if (!(error instanceof SheetError) || isNeeded || (entry.isNamed && entries.length === 1)) throw error;
      found.leftOut.push({ file: entry.file, why: 'cannot be read' });
      found.notes.push(error.message);
    }
  }
  return found;
}

async function listEntries(paths: readonly string[], files: PackFiles): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    const inside = await files.walk(path);
    if (!inside) await openFile(path, files.read);
    const root = inside ? path : folderOf(path);
    for (const relative of inside?.filter((name) => !LITTER.test(name)) ?? [baseName(path)]) {
      const folders = [baseName(root.replace(/[/\\]+$/, '')), ...relative.normalize().split('/')];
      const name = withoutExtension(folders.pop() ?? '').replace(/\.(atlas|png)$/i, '');
      const file = joinPath(root, relative);
      entries.set(file, { file, folders, name, isNamed: !inside });
    }
    limitPackFiles(path, entries.size);
  }
  return [...entries.values()].sort((a, b) => naturalOrder(a.file, b.file));
}

/** Returns the images that the file describes. */
async function addEntry(
  entry: Entry,
  found: Survey,
  { read }: PackFiles,
  options: SheetOptions,
): Promise<string[]> {
  const { file, isNamed } = entry;
  const skip = (): string[] => {
    found.leftOut.push({ file, why: 'not art' });
    return [];
  };
  if (!isNamed && !ART.test(file) && !TEXT.test(file)) return skip();
  const bytes = await openFile(file, read);
  if (imageFormat(bytes)) {
    await addImage(entry, bytes, found);
    return [];
  }

  const text = ART.test(file) ? '' : decodeText(bytes);
  // An earlier import may have written its unit among the art.
  if (isPackedSheet(text)) return [file.replace(/json$/i, 'png')];
  if (/^\s*"formatVersion"\s*:/m.test(text)) return [];
  const kind = foreignKind(file, text);
  if (text && kind !== 'atlas' && !DESCRIBES_ART.test(text) && !(isNamed && (kind || TEXT.test(file))))
    return skip();

  const within = <Item extends Place>(item: Item): Item =>
    item.name === '' && item.folders.length === 0
      ? { ...item, folders: entry.folders, name: entry.name }
      : { ...item, folders: [...entry.folders, entry.name, ...item.folders] };
  if (kind === 'godot') {
    found.takes = found.takes.concat((await readGodot(file, text, read)).map(within));
    return [];
  }
  if (kind === 'atlas') {
    const { stills, images, notes } = await readLibgdxAtlas(file, text, read, options);
    found.stills = found.stills.concat(stills.map(within));
    found.notes.push(...notes);
    return images;
  }

  const sheet = await loadSheet(file, read, options);
  const takes = sheetTakes(sheet).map(within);
  if (sheet.format === 'aseprite' && sheet.frames.length === 1) {
    const [{ width, height }] = sheet.frames;
    const drawing = once(() => ({ ...takes[0].frames()[0], durationMs: null }));
    found.stills.push({ ...entry, format: 'aseprite', width, height, drawing });
  } else {
    found.takes = found.takes.concat(takes);
  }
  return sheet.images.map(({ path }) => path);
}

async function addImage({ file, folders, name }: Entry, bytes: Uint8Array, found: Survey): Promise<void> {
  const reel = await openReel(file, bytes);
  const { width, height, durationsMs } = reel;
  const kind = imageFormat(bytes);
  const format = kind === 'GIF' || kind === 'WebP' || kind === 'JPEG' ? kind : 'frames';
  const frames = once(() =>
    Array.from(reel.frames(), (picture, step) => ({
      ...withoutBackground(picture, format === 'JPEG' || format === 'WebP'),
      durationMs: durationsMs?.[step] ?? null,
    })),
  );
  if (durationsMs) found.takes.push({ files: [file], folders, name, format, frames });
  else found.stills.push({ file, folders, name, format, width, height, drawing: () => frames()[0] });
}
