import { crc32 } from '../../base/index.js';
import { SheetError } from '../sheet-error.js';
import type { Size } from '../sheet.js';
import {
  type Character,
  characterNamed,
  findCharacters,
  isWhole,
  mayBePartOf,
  mayPreview,
} from './characters.js';
import { nameTakes } from './clip-names.js';
import { cutTakes } from './cut.js';
import { pictureDigest, sizeName } from './drawing.js';
import type { Source } from './record.js';
import { questionRows } from './rows.js';
import { takesOfStills } from './sequences.js';
import { Likeness, sift } from './sift.js';
import { survey } from './survey.js';
import {
  type Animation,
  groupBy,
  leaveOut,
  type LeftOut,
  naturalOrder,
  type PackFiles,
  type Take,
} from './take.js';
import { isCalled, lettersOf, namesMotion, namesPreview, roleOf } from './words.js';

/** One character's animations, out of all that some files and folders hold. */
export interface Pack {
  /** In the order of their names. */
  animations: Animation[];
  /** As given, with the character that was taken where there were several. Those that give nothing are gone. */
  sources: Source[];
  leftOut: LeftOut[];
  /** Guesses, in words for the user. */
  notes: string[];
}

const MOST_NAMED = 20;

/** `wanted` are the names of clips that the user has asked for. */
export async function readPack(
  sources: readonly Source[],
  files: PackFiles,
  wanted: readonly string[] = [],
): Promise<Pack> {
  const isWanted = (name: string): boolean => wanted.some((other) => isCalled(name, other));
  const byName = new Map<string, Animation>();
  const parts: Pack[] = [];
  for (const source of sources) {
    const cells = [...byName.values()].map(({ frames }) => frames[0]);
    const part = await readSource(source, files, cells, isWanted);
    for (const animation of part.animations) {
      const key = lettersOf(animation.name) || animation.name;
      const earlier = byName.get(key);
      if (earlier && earlier.files[0] !== animation.files[0])
        part.notes.push(`"${animation.name}" is from ${animation.files[0]}, in place of ${earlier.files[0]}`);
      byName.set(key, animation);
    }
    parts.push(part);
  }

  const animations = [...byName.values()].sort((a, b) => naturalOrder(a.name, b.name));
  const inUse = parts.filter((part) => part.animations.some((animation) => animations.includes(animation)));
  const used = new Set(animations.flatMap((animation) => animation.files));
  const leftOut = inUse.flatMap((part) => part.leftOut).filter(({ file }) => !used.has(file));
  return {
    animations,
    sources: inUse.flatMap((part) => part.sources),
    leftOut: [...groupBy(leftOut, ({ file }) => file).values()].map(([first]) => first),
    notes: [...new Set([...inUse.flatMap((part) => part.notes), ...notesOn(animations)])],
  };
}

/** Changes whenever an animation's pictures, timing or marks do. */
export function digestOf({ frames }: Animation): string {
  const parts = frames.map((frame) => [
    sizeName(frame),
    pictureDigest(frame),
    frame.durationMs,
    frame.marks,
    frame.shapes,
    frame.pivot,
  ]);
  return crc32(new TextEncoder().encode(JSON.stringify(parts))).toString(36);
}

async function readSource(
  source: Source,
  files: PackFiles,
  cells: readonly Size[],
  isWanted: (name: string) => boolean,
): Promise<Pack> {
  const [path] = source.paths;
  const { takes, stills, leftOut, notes } = await survey(source.paths, files);
  const characters = findCharacters(nameTakes([...takes, ...takesOfStills(stills, source.grid)]));
  if (characters.length === 0) throw new SheetError(path, nothingFound(leftOut, notes));
  const isInUse = ({ origin }: Take): boolean =>
    !!origin && origin.clip !== 'default' && isWanted(origin.clip);
  const chosen =
    source.character === undefined
      ? (characters.find((character) => isWhole(character) && character.takes.some(isInUse)) ?? characters[0])
      : characterNamed(characters, source.character, path);

  const isUsable = (take: Take, isNeeded: boolean): boolean => {
    const why = isWanted(take.name) ? undefined : obstacle(take, isNeeded, notes);
    if (why) leftOut.push(...leaveOut(take, why));
    return !why;
  };
  const own = cutTakes(
    chosen.takes.filter((take) => isUsable(take, !!roleOf(take.name))),
    source,
    cells,
  );
  const likeness = Likeness.of(own);
  const names = new Set(own.map(({ name }) => lettersOf(name)));
  const isNew = (take: Take): boolean => !names.has(lettersOf(take.name));
  const belongs = (take: Take): boolean => {
    if (isWanted(take.name) || !likeness) return isUsable(take, false);
    return namesMotion(take.name) && isUsable(take, false) && likeness.showsBody({ frames: take.frames() });
  };

  const others: Character[] = [];
  const adopted: Take[] = [];
  for (const other of characters.filter((character) => character !== chosen)) {
    const [isPart, isPreview] = [mayBePartOf(chosen, other), mayPreview(chosen, other)];
    const taken = other.takes.filter((take) => (isNew(take) ? isPart : isPreview) && belongs(take));
    adopted.push(...taken);
    const isRival = isWhole(other) && taken.length === 0;
    if (isRival) others.push(other);
    for (const take of other.takes)
      leftOut.push(...leaveOut(take, isRival ? 'of another character' : 'not this character'));
  }

  const known = [...cells, ...own.flatMap(({ frames }) => frames.slice(0, 1))];
  const sifted = sift([...own, ...cutTakes(adopted, source, known)], likeness, isWanted);
  if (sifted.kept.length === 0)
    throw new SheetError(path, nothingFound([...sifted.leftOut, ...leftOut], notes));
  notes.push(...questionRows(sifted.kept, source));
  if (others.length > 0 && source.character === undefined) {
    const list = others.slice(0, MOST_NAMED).map(({ name }) => `"${name}"`);
    notes.push(
      `there are several characters: took "${chosen.name}". --character takes another (${list.join(', ')})`,
    );
  }
  return {
    animations: sifted.kept,
    sources: [{ ...source, character: source.character ?? (others.length > 0 ? chosen.name : undefined) }],
    leftOut: [...sifted.leftOut, ...leftOut],
    notes,
  };
}

/** Why a take is of no use, whoever's it is. One that is needed and cannot be decoded is an error. */
function obstacle(take: Take, isNeeded: boolean, notes: string[]): string | undefined {
  if (namesPreview(take.name)) return 'a preview or an icon';
  try {
    take.frames();
    return undefined;
  } catch (error) {
    if (isNeeded || !(error instanceof SheetError)) throw error;
    notes.push(`"${take.name}" is left out: ${error.message}`);
    return 'cannot be read';
  }
}

function nothingFound(leftOut: readonly LeftOut[], notes: readonly string[]): string {
  const found = leftOut.slice(0, MOST_NAMED).map(({ file, why }) => `${file} (${why})`);
  return [
    `no art was found${found.length > 0 ? `, only ${found.join(', ')}` : ''}`,
    ...notes,
    'Give images, .aseprite files, an atlas or Godot SpriteFrames, and unzip an archive first',
  ].join('. ');
}

function notesOn(animations: readonly Animation[]): string[] {
  const cells = new Set(animations.flatMap(({ cellGuess }) => cellGuess ?? []));
  const opaque = animations.filter(({ frames }) => frames.some(({ wasOpaque }) => wasOpaque));
  const notes = animations.flatMap((animation) => animation.notes ?? []);
  if (cells.size > 0)
    notes.push(
      `cells of ${[...cells].join(', ')} were found from the pixels. This is a guess: --grid WxH sets it`,
    );
  if (opaque.length > 0) {
    const names = opaque.map(({ name }) => name).join(', ');
    notes.push(`the art of ${names} is opaque, so the colour of its border is taken for transparent`);
  }
  return notes;
}
