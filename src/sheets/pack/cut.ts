import { limitFrames } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Size } from '../sheet.js';
import { CellFinder } from './cells.js';
import { cutOut, type Drawing, isBlank, sizeName } from './drawing.js';
import { lpcRows } from './formats/lpc.js';
import { type Animation, groupBy, type Take } from './take.js';
import { cellHint, countHint, namesOnlyMotion, roleOf } from './words.js';

/** What the user has said of the strips and grids. */
export interface Layout {
  grid?: Size;
  /** The facing of each row, from the top. */
  rows?: string[];
}

interface Uncut {
  take: Take;
  picture: Drawing;
  finder: CellFinder;
  rows: string[] | undefined;
  /** From a flag or from its name. */
  stated: Size | undefined;
  /** From its own pixels alone. */
  own: Size;
}

/** Cuts may graze a weapon, but beyond this they pass through bodies. */
const MOST_DAMAGE = 0.35;
/** `4x2` counts cells, and `16x16` measures them. */
const MOST_CELLS_A_SIDE = 12;

/** Gives each take its frames. `known` are the cells of the unit's other art. */
export function cutTakes(takes: readonly Take[], layout: Layout, known: readonly Size[]): Animation[] {
  const uncut = new Map(takes.filter((take) => take.uncut).map((take) => [take, examine(take, layout)]));
  const usual = usualCells(takes, uncut, known);
  return takes.flatMap((take) => {
    const strip = uncut.get(take);
    return strip
      ? cutStrip(strip, strip.stated ?? settleCell(strip, usual), layout)
      : { ...take, frames: take.frames() };
  });
}

function examine(take: Take, layout: Layout): Uncut {
  const [picture] = take.frames();
  const finder = new CellFinder(picture);
  const lpc = layout.grid || layout.rows ? undefined : lpcRows(take.name, picture);
  const given = layout.grid && fitsIn(layout.grid, picture) ? layout.grid : undefined;
  const stated = given ?? (lpc ? { width: 64, height: 64 } : cellInName(take, picture, finder));
  const wanted = layout.rows ?? lpc;
  // A death is often drawn for one facing alone.
  const height = wanted && picture.height / wanted.length;
  const hasRows = stated
    ? Math.floor(picture.height / stated.height) === wanted?.length
    : height && height % 1 === 0 && finder.damage({ width: picture.width, height }) < MOST_DAMAGE;
  const rows = hasRows ? wanted : undefined;
  return { take, picture, finder, rows, stated, own: stated ?? finder.best(rows?.length) };
}

function fitsIn(cell: Size, picture: Size): boolean {
  return cell.width <= picture.width && cell.height <= picture.height;
}

function divides(cell: Size, picture: Size): boolean {
  return picture.width % cell.width === 0 && picture.height % cell.height === 0;
}

function cellInName({ uncut: name = '' }: Take, picture: Drawing, finder: CellFinder): Size | undefined {
  const count = countHint(name);
  if (count && picture.width % count === 0) return { width: picture.width / count, height: picture.height };
  const hint = cellHint(name);
  if (!hint || !divides(hint, picture) || sizeName(hint) === sizeName(picture)) return undefined;
  const counted = { width: picture.width / hint.width, height: picture.height / hint.height };
  const readings = Math.max(hint.width, hint.height) <= MOST_CELLS_A_SIDE ? [counted, hint] : [hint];
  // The size may be that of the game's tiles.
  return readings.find((cell) => finder.damage(cell) < MOST_DAMAGE);
}

/** The cells that the pack uses, commonest first, each with how often. */
function usualCells(
  takes: readonly Take[],
  uncut: ReadonlyMap<Take, Uncut>,
  known: readonly Size[],
): { cell: Size; uses: number }[] {
  const cells = takes.flatMap((take): Size[] => {
    const strip = uncut.get(take);
    if (!strip) return roleOf(take.name) ? take.frames().slice(0, 1) : [];
    const inFolders = take.folders.flatMap((folder) => cellHint(folder) ?? []);
    return sizeName(strip.own) === sizeName(strip.picture) ? inFolders : [strip.own, ...inFolders];
  });
  return [...groupBy([...cells, ...known], sizeName).values()]
    .map((same) => ({ cell: same[0], uses: same.length }))
    .sort((a, b) => b.uses - a.uses);
}

/** A strip whose figure falls apart or lunges tells less than its neighbours do. */
function settleCell({ picture, finder, own, rows }: Uncut, usual: ReturnType<typeof usualCells>): Size {
  const ownScore = finder.score(own);
  const isWhole = sizeName(own) === sizeName(picture);
  const ownUses = isWhole ? 0 : (usual.find(({ cell }) => sizeName(cell) === sizeName(own))?.uses ?? 0);
  const likelier = usual.find(({ cell, uses }) => {
    if (uses <= ownUses || !divides(cell, picture) || (rows && cell.height !== own.height)) return false;
    if (sizeName(cell) === sizeName(picture)) return ownScore < 0.7;
    return finder.damage(cell) < MOST_DAMAGE && (isWhole || finder.score(cell) >= ownScore - 0.25);
  });
  if (likelier) return likelier.cell;
  const square = { width: picture.height, height: picture.height };
  const isSquares = isWhole && divides(square, picture) && finder.damage(square) < MOST_DAMAGE;
  return isSquares && finder.score(square) > 0 && picture.width > 2 * square.width ? square : own;
}

function cutStrip({ take, picture, rows, stated }: Uncut, cell: Size, layout: Layout): Animation[] {
  const { width, height } = cell;
  const [file] = take.files;
  const isWhole = sizeName(cell) === sizeName(picture);
  // A cell that was found may be cropped at the image's edge.
  const fit = stated ? Math.floor : Math.ceil;
  const [columns, rowCount] = [fit(picture.width / width), fit(picture.height / height)];
  limitFrames(file, columns * rowCount);
  const grid = Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      isWhole ? picture : cutOut(picture, { x: column * width, y: row * height, width, height }),
    ),
  );

  const notes = [...(take.notes ?? [])];
  if (stated && !divides(cell, picture))
    notes.push(`cells of ${sizeName(cell)} do not fill ${file}, which is ${sizeName(picture)}`);
  const cellGuess = stated || isWhole ? undefined : sizeName(cell);
  if (rows) {
    return grid.map((row, index) => ({
      ...take,
      name: `${take.name}_${rows[index]}`,
      frames: withoutEmptyEnd(row),
      origin: undefined,
      cellGuess,
      notes,
    }));
  }

  const isUsed = roleOf(take.name) && namesOnlyMotion(take.name);
  if (isUsed && !layout.grid && isWhole && picture.art.width > 5 * picture.height) {
    throw new SheetError(
      file,
      `this ${sizeName(picture)} strip has no cells that look alike. Give their size, as --grid WxH`,
    );
  }
  if (isUsed && !layout.grid && isWhole && picture.art.width > 2.5 * picture.height)
    notes.push(`${file} is taken for one frame. This is a guess: --grid WxH cuts it`);
  return [
    {
      ...take,
      frames: withoutEmptyEnd(grid.flat()),
      cellGuess,
      notes,
      columns: rowCount > 1 && columns > 1 ? columns : undefined,
    },
  ];
}

function withoutEmptyEnd(frames: Drawing[]): Drawing[] {
  return frames.slice(0, frames.findLastIndex((frame) => !isBlank(frame)) + 1);
}
