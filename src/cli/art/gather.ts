import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import {
  type ClipChoice,
  clipNames,
  followAnchor,
  isCalled,
  isWholeSheet,
  type LeftOut,
  type LoadedSheet,
  loadSheet,
  type Pack,
  type PackRecord,
  readPack,
  readSheet,
  renameFrames,
  roleOf,
  type Sheet,
  SheetError,
  type Size,
  type Source,
  supersedes,
  tagsOf,
} from '../../sheets/internal.js';
import { disk, listFolder, pathFrom, readBytes, usualPath } from '../files.js';
import { count } from '../terminal.js';
import { type Packed, packInMemory, recordAt } from './packed-sheet.js';
import { mergeSources } from './sources.js';

export interface ArtFlags extends Omit<Source, 'paths'> {
  /** The unit's file. */
  out: string;
  image?: string;
  clip?: ClipChoice[];
  /** Forget the art that the unit had. */
  replace?: boolean;
}

/** The sheet that a unit will draw from: the one that was given, or one packed from all that was. */
export interface Art {
  sheet: LoadedSheet;
  source: Pick<SpriteDefinition, 'sheet' | 'image' | 'grid'>;
  /** The unit as it was, in this sheet's terms. */
  previous: UnitDefinition | undefined;
  /** To be written with the unit. */
  files: Packed['files'];
  leftOut: LeftOut[];
  notes: string[];
}

/** The art that a unit has now. */
interface Earlier {
  path: string;
  sources: Source[];
  clips: string[];
  /** Of a packed sheet. */
  record?: PackRecord;
  /** Of any other, if it can still be read. */
  sheet?: Sheet;
}

export async function gatherArt(
  given: readonly string[],
  flags: ArtFlags,
  previous: UnitDefinition | undefined,
): Promise<Art> {
  const earlier = previous?.sprite && (await earlierArt(previous.sprite, dirname(flags.out)));
  const named = [...new Set(given.map((path) => usualPath(path)))];
  if (named.length === 0 && !earlier)
    throw new SheetError(
      flags.out,
      'there is no unit with art here to refresh. Name a sheet, a folder or some files',
    );
  // A shell's * catches what an earlier import wrote.
  const written = earlier?.record ? [earlier.path, earlier.path.replace(/json$/, 'png')] : [];
  const paths = named.filter(
    (path) => !written.includes(path) && (named.length === 1 || path !== usualPath(flags.out)),
  );
  if (paths.length === 0 && earlier && !earlier.record) paths.push(earlier.path);

  const isSame = paths.length === 1 && paths[0] === earlier?.path;
  const remembered = isSame ? previous?.sprite : undefined;
  const grid = flags.grid ?? remembered?.grid;
  const isPacked =
    earlier?.record?.sources.some((source) => source.paths.includes(paths[0])) && !flags.replace;
  if (paths.length === 1 && !isPacked && (await isWholeSheet(paths[0], disk, { ...flags, grid }))) {
    const art = await wholeSheet(paths[0], grid, flags, remembered, previous);
    if (!earlier || isSame) return art;
    if (flags.replace || supersedes(clipNames(art.sheet), earlier.clips))
      return { ...art, notes: [`the unit's art was ${earlier.path}, and is now ${paths[0]}`] };
  }
  return packedArt(paths, flags, earlier, previous);
}

async function earlierArt({ sheet: name, grid }: SpriteDefinition, folder: string): Promise<Earlier> {
  const path = usualPath(resolve(folder, name));
  const record = await recordAt(path);
  if (record) return { path, record, sources: record.sources, clips: Object.keys(record.clips) };
  const sheet = await readSheet(path, readBytes, { grid }).catch(() => undefined);
  if (!sheet) return { path, sources: [], clips: [] };
  return { path, sheet, sources: [{ paths: [path], grid }], clips: clipNames(sheet) };
}

async function wholeSheet(
  path: string,
  grid: Size | undefined,
  flags: ArtFlags,
  remembered: SpriteDefinition | undefined,
  previous: UnitDefinition | undefined,
): Promise<Art> {
  const folder = dirname(flags.out);
  const image =
    flags.image ?? (remembered?.image === undefined ? undefined : resolve(folder, remembered.image));
  const sheet = await loadSheet(path, readBytes, { grid, image, list: listFolder });
  // A browser cannot list a folder, so an image that had to be looked for is written down.
  const [page] = sheet.pages;
  const isAsNamed =
    page.image || resolve(dirname(page.source), page.imageName ?? '') === resolve(sheet.images[0].path);
  const source = {
    sheet: pathFrom(folder, path),
    image: isAsNamed ? undefined : pathFrom(folder, sheet.images[0].path),
    grid: sheet.format === 'grid' ? grid : undefined,
  };
  return { sheet, source, previous, files: [], leftOut: [], notes: [] };
}

async function packedArt(
  paths: string[],
  { out, grid, rows, character, clip = [], image, replace }: ArtFlags,
  earlier: Earlier | undefined,
  unit: UnitDefinition | undefined,
): Promise<Art> {
  if (image !== undefined)
    throw new SheetError(image, '--image is for a single JSON or XML sheet, and not for a pack');
  const path = usualPath(out.replace(/(\.unit)?\.jsonc?$/i, '.sheet.json'));
  const png = path.replace(/json$/, 'png');
  const isOurs = path === earlier?.path ? !earlier.sheet : !existsSync(path) && !existsSync(png);
  if (!isOurs && !(await recordAt(path))) {
    const file = existsSync(path) ? path : png;
    throw new SheetError(
      file,
      'the packed sheet would take the place of this file. Move it, or give another --out',
    );
  }

  const notes: string[] = [];
  const kept = replace && paths.length > 0 ? [] : (earlier?.sources ?? []);
  const sources = mergeSources(kept, { paths, grid, rows, character }, notes);
  const inUse = Object.values(unit?.sprite?.clips ?? {}).flatMap(tagsOf);
  const asked = [
    ...clip.map(({ source }) => source),
    ...(earlier?.record?.wanted ?? []),
    ...(earlier?.sheet ? inUse : []),
  ];
  const pack = await readPack(sources, disk, asked);
  if (clip.length === 0 && !unit) refuseNameless(pack);
  const wanted = [...new Set(asked)].filter((name) =>
    pack.animations.some((each) => isCalled(each.name, name)),
  );
  const { sheet, record, files } = await packInMemory(path, pack, wanted);

  const isCarried = earlier?.sheet && pack.animations.some((each) => each.files[0] === earlier.path);
  const previous =
    unit && earlier?.sheet && isCarried ? renameFrames(unit, earlier.sheet, pack) : structuredClone(unit);
  if (previous && (isCarried || earlier?.record))
    followAnchor(previous, earlier?.record?.clips, record.clips);
  if (earlier?.sheet && !isCarried) notes.push(`the unit's art was ${earlier.path}, and is now ${path}`);
  const source = { sheet: pathFrom(dirname(out), path) };
  return { sheet, source, previous, files, leftOut: pack.leftOut, notes: [...notes, ...pack.notes] };
}

function refuseNameless({ animations, sources }: Pack): void {
  if (animations.some(({ name }) => roleOf(name))) return;
  const found = animations.slice(0, 20).map(({ name, frames }) => {
    const [{ width, height }] = frames;
    return `"${name}" (${count(frames.length, 'frame')} of ${width}x${height})`;
  });
  const [{ name, frames }] = animations;
  const example = animations.length > 1 ? name : `0-${Math.min(frames.length - 1, 5)}`;
  throw new SheetError(
    sources[0].paths[0],
    `found ${found.join(', ')}, but nothing is named for idle, walk, attack or death. Say which is which, as in ` +
      `--clip attack=${example}. If the cells are of another size, give it as --grid WxH`,
  );
}
