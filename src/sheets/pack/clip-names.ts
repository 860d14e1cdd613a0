import { readTagName, splitWords } from '../import/tag-names.js';
import { groupBy, type Take } from './take.js';
import {
  bareName,
  isNumber,
  lettersOf,
  namesMotion,
  namesOnlyFacing,
  namesOnlyMotion,
  namesOnlyPackaging,
  roleOf,
} from './words.js';

/** A take with one name for all that its path says of the animation. */
export interface NamedTake {
  take: Take;
  /** It may still start with the character's. */
  name: string;
  /** The folders that are left, which can only be the character's. The one that was given is not among them. */
  home: string[];
}

/** Tells the folders that name an animation or a facing from those that name a character. */
export function nameTakes(takes: readonly Take[]): NamedTake[] {
  const paths = takes.map((take) => {
    const [root, ...inner] = take.folders;
    const kept = inner.filter((folder) => !namesOnlyPackaging(folder));
    return { take, folders: [root, ...kept].map(bareName), name: bareName(take.name) };
  });
  const namesakes = groupBy(paths, ({ name }) => lettersOf(name));
  return [...groupBy(paths, ({ folders }) => JSON.stringify(folders)).values()].flatMap((siblings) => {
    const names = siblings.map(({ name }) => name);
    const [isSole, roles] = [new Set(names.map(lettersOf)).size === 1, new Set(names.map(roleOf))];
    return siblings.map(({ take, folders, name }) => {
      const recurs = (namesakes.get(lettersOf(name)) ?? []).some((other) => !siblings.includes(other));
      return nameTake(take, folders, name, { isSole, roles, recurs });
    });
  });
}

interface Neighbours {
  /** Its folder holds no other animation. */
  isSole: boolean;
  /** Of all in its folder. */
  roles: ReadonlySet<string | undefined>;
  /** Another folder has a file of its name, as in `Idle/knight.png` and `Run/knight.png`. */
  recurs: boolean;
}

function nameTake(
  take: Take,
  path: readonly string[],
  own: string,
  { isSole, roles, recurs }: Neighbours,
): NamedTake {
  // The folder that was given may be called `d` or `s` for any reason.
  const facings = path.filter((folder, depth) => namesOnlyFacing(folder) && (depth > 0 || folder.length > 2));
  const folders = path.filter((folder, depth) => depth === 0 || !facings.includes(folder));
  let name = own;
  if (saysNothing(name)) {
    do name = joined(folders.pop() ?? '', name);
    while (saysNothing(name) && folders.length > 0);
  } else {
    const parent = folders[folders.length - 1];
    const role = roleOf(parent);
    const holdsNoOtherRole = [...roles].every((other) => !other || other === role);
    const isRun = isSole && !take.uncut;
    const isNamedAlike = isRun && lettersOf(name).endsWith(lettersOf(withoutOrder(parent)));
    const isMotion = namesOnlyMotion(parent) || (namesMotion(parent) && (isRun || (role && roles.has(role))));
    if (holdsNoOtherRole && (isMotion || isNamedAlike)) {
      folders.pop();
      const folder = withoutOrder(parent);
      if (!namesMotion(name) && (recurs || !isSole)) name = `${name}_${folder}`;
      else if (isSole && !lettersOf(name).includes(lettersOf(folder))) name = preferred(folder, name);
    }
  }
  // What is left may still be a folder of like animations, such as `Attacks`.
  const home = folders.slice(1).filter((folder) => !namesOnlyMotion(folder));
  const facing = readTagName(name).facing ? [] : facings.slice(-1);
  return { take, name: [withoutOrder(name), ...facing].join('_') || own || 'default', home };
}

/** `frame`, `2` or `left`: the folder above must tell the rest. */
function saysNothing(name: string): boolean {
  const words = splitWords(name).filter((word) => !isNumber(word));
  return namesOnlyPackaging(words.join(' ')) || namesOnlyFacing(words.join(' '));
}

function joined(folder: string, name: string): string {
  const words = splitWords(name).filter((word) => !namesOnlyPackaging(word));
  return [folder, ...words].filter(Boolean).join('_');
}

/** The folder's name, unless only the file's tells the role or the facing. */
function preferred(folder: string, name: string): string {
  const [outer, inner] = [readTagName(folder), readTagName(name)];
  return (inner.role && !outer.role) || (inner.facing && !outer.facing) ? name : folder;
}

/** `01_idle` is numbered to keep the folders in order, but the 1 of `1_atk` is part of its name. */
function withoutOrder(name: string): string {
  return name.replace(/^\d{2,3}[\s_.-]+(?=.*\p{L})/u, '');
}
