import { suggest } from '../../base/index.js';
import { ROLE_WEIGHTS } from '../import/mapping.js';
import { isRoleWord, readTagName, splitWords } from '../import/tag-names.js';
import { SheetError } from '../sheet-error.js';
import type { Role } from '../unit-clips.js';
import type { NamedTake } from './clip-names.js';
import { FORMATS, groupBy, isPreviewFormat, type Take } from './take.js';
import { isModifier, isNumber, lettersOf, namesPreview, namesProp, roleOf, trimmed } from './words.js';

/** The takes that share a folder, and the words before and after their animations' names. */
export interface Character {
  /** As `--character` takes it. */
  name: string;
  /** Each under its name less the character's. */
  takes: Take[];
  roles: Set<Role>;
}

/** The words around a role's: `orc 1` and `body` in `orc1_attack_body`. */
interface Affixes {
  lead: string[];
  tail: string[];
}

/** The most complete first. */
export function findCharacters(takes: readonly NamedTake[]): Character[] {
  const homes = groupBy(takes, ({ home }) => JSON.stringify(home.map(lettersOf)));
  const characters = [...homes.values()].flatMap((neighbours) => {
    const known = sharedAffixes(neighbours.map(({ name }) => name));
    const owned = neighbours.map(({ take, name, home }) => {
      const affixes = known.find((candidate) => fits(name, candidate));
      const { lead, tail } = affixes ?? { lead: affixesOf(name)?.lead ?? [], tail: [] };
      const label = [...home, lead.join('_'), tail.join('_')].filter(Boolean).join('/');
      return { label, take: { ...take, name: (affixes && without(name, affixes)) || name } };
    });
    return [...groupBy(owned, ({ label }) => label)].map(([label, own]): Character => ({
      name: label || own[0].take.folders[0],
      takes: own.map(({ take }) => take),
      roles: new Set(own.flatMap(({ take }) => roleOf(take.name) ?? [])),
    }));
  });
  const merits = new Map(characters.map((character) => [character, meritsOf(character)]));
  return characters.sort((a, b) => {
    const [first, second] = [merits.get(a) ?? [], merits.get(b) ?? []];
    return second.map((merit, at) => merit - first[at]).find(Boolean) ?? 0;
  });
}

/** In order of weight. */
function meritsOf({ name, takes, roles }: Character): number[] {
  return [
    [...roles].reduce((sum, role) => sum + ROLE_WEIGHTS[role], 0),
    -Number(namesPreview(name) || namesProp(name)),
    -takes.reduce<number>((best, { format }) => Math.min(best, FORMATS.indexOf(format)), FORMATS.length),
    new Set(takes.map((take) => lettersOf(take.name))).size,
    -splitWords(name).length,
  ];
}

/** Could stand in a game alone, where a lone `air_attack` or `coin` could not. */
export function isWhole({ roles }: Pick<Character, 'roles'>): boolean {
  return roles.size > 1 || roles.has('idle');
}

/** One character's files may be spread over folders, or be named in two ways. Only the pixels can settle it. */
export function mayBePartOf(whole: Character, part: Character): boolean {
  if (namesPreview(part.name) || namesProp(part.name)) return false;
  return !isWhole(part) || [...part.roles].every((role) => !whole.roles.has(role));
}

/** A folder of GIFs, whatever it is called, may show the animations of a folder of stills. */
export function mayPreview(stills: Character, other: Character): boolean {
  return other.takes.every(isPreviewFormat) && !stills.takes.some(isPreviewFormat);
}

export function characterNamed(characters: readonly Character[], wanted: string, path: string): Character {
  const letters = lettersOf(wanted);
  const tests: ((name: string) => boolean)[] = [
    (name) => lettersOf(name) === letters,
    (name) => name.split('/').some((part) => lettersOf(part) === letters),
    (name) => lettersOf(name).includes(letters),
  ];
  for (const test of tests) {
    const found = characters.find(({ name }) => test(name));
    if (found) return found;
  }
  const names = characters.filter(({ roles }) => roles.size > 0).map(({ name }) => name);
  throw new SheetError(path, `--character "${wanted}" is not there; ${suggest(wanted, names.slice(0, 200))}`);
}

/** The affixes that enough names share to be a character's, longest first. */
function sharedAffixes(names: readonly string[]): Affixes[] {
  const uses = names.flatMap((name) => {
    const found = affixesOf(name);
    return found ? [found, { ...found, tail: [] }] : [];
  });
  return [...groupBy(uses, ({ lead, tail }) => `${lead.join('')}/${tail.join('')}`).values()]
    .filter((same) => {
      const [{ lead, tail }] = same;
      const roles = new Set(same.map(({ role }) => role));
      // Neither `idle_sword` nor `attack_idle` is a character of one clip.
      return tail.length > 0 || isRoleWord(lead.at(-1) ?? '') ? roles.size > 1 : isWhole({ roles });
    })
    .map(([first]) => first)
    .sort((a, b) => b.lead.join('').length - a.lead.join('').length || b.tail.length - a.tail.length);
}

function affixesOf(name: string): (Affixes & { role: Role }) | undefined {
  const meaning = readTagName(name);
  if (!meaning.role) return undefined;
  const { words } = meaning;
  // The last, since a character may be called `Death` or `Walker`.
  const plainAt = words.findLastIndex((word) => isRoleWord(word, 'plain'));
  const at = plainAt >= 0 ? plainAt : words.findLastIndex((word) => isRoleWord(word));
  const end = words.slice(0, Math.max(0, at)).findLastIndex((word) => !isModifier(word)) + 1;
  const lead = words.slice(0, end);
  const tail = words.slice(at + 1).filter((word) => word.length > 1 && !isNumber(word) && !isModifier(word));
  return {
    lead: lead.every((word) => isNumber(word) || isModifier(word)) ? [] : lead,
    tail,
    role: roleOf(words[at] ?? '') ?? meaning.role,
  };
}

function fits(name: string, { lead, tail }: Affixes): boolean {
  const words = splitWords(name);
  return words.join('').startsWith(lead.join('')) && tail.every((word) => words.includes(word));
}

/** The name as it was spelt, less the affixes. */
function without(name: string, { lead, tail }: Affixes): string {
  const afterLead = new RegExp(
    `^(?:[^\\p{L}\\p{M}\\d]*[\\p{L}\\p{M}\\d]){${Array.from(lead.join('')).length}}`,
    'u',
  );
  const rest = tail.reduce(
    (text, word) => text.replace(new RegExp(`${word}(?!.*${word})`, 'iu'), ''),
    name.replace(afterLead, ''),
  );
  return trimmed(rest);
}
