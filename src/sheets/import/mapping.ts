import { suggest } from '../../base/index.js';
import type { Compass, SpriteClip, SpriteFrames } from '../../combat/index.js';
import { parseFrames } from '../frame-ranges.js';
import { baseName, withoutExtension } from '../paths.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet } from '../sheet.js';
import { compassPoints, listFrames, resolveFrames } from '../sprite.js';
import { type Role, ROLES } from '../unit-clips.js';
import { isFaced, type Side, withFacings } from './facings.js';
import { markerTags } from './marks.js';
import { readTagName, splitWords, type TagMeaning } from './tag-names.js';

/** The user's own mapping of a tag, or of frames such as `4-9`, to a role or an ability. */
export interface ClipChoice {
  name: string;
  facing?: Compass;
  source: string;
}

/** A character that can fight is the likeliest to be wanted. */
export const ROLE_WEIGHTS: Record<Role, number> = { attack: 4, idle: 3, walk: 2, death: 1 };

/** The sheet's clips that `clip` names. */
export function tagsOf(clip: SpriteClip): string[] {
  return (isFaced(clip) ? Object.values(clip) : [clip]).filter((source) => typeof source === 'string');
}

/** Tags that hint at which character is meant. */
interface TagsInUse {
  /** By the user, for this import. */
  chosen: readonly string[];
  /** By the unit as it was. */
  earlier: readonly string[];
}

export interface Mapping {
  roles: Partial<Record<Role, SpriteClip>>;
  notes: string[];
}

/** Picks a tag, or a tag for each facing, for every role that the names reveal. */
export function mapTags(sheet: Sheet, character: string | undefined, inUse: TagsInUse, side: Side): Mapping {
  const markers = markerTags(sheet);
  const tags = [...sheet.clips.keys()].filter((name) => !markers.has(name)).map(readTagName);
  // Packs of plain strips name each file for its one animation.
  if (tags.length === 1 && !tags[0].role) {
    tags[0] = { ...readTagName(withoutExtension(baseName(sheet.path))), name: tags[0].name };
  }

  const mapping: Mapping = { roles: {}, notes: [] };
  const candidates =
    character === undefined ? likeliestCharacter(tags, inUse, mapping.notes) : named(sheet, tags, character);
  for (const role of ROLES) {
    const [best] = candidates.filter((tag) => tag.role === role).sort((a, b) => a.rank - b.rank);
    if (best) mapping.roles[role] = withFacings(best, candidates, side);
  }
  return mapping;
}

function named(sheet: Sheet, tags: readonly TagMeaning[], character: string): TagMeaning[] {
  const wanted = splitWords(character).join('');
  const exact = tags.filter((tag) => tag.character.replaceAll(' ', '') === wanted);
  const own = exact.some(({ role }) => role)
    ? exact
    : tags.filter(({ name }) => splitWords(name).join('').startsWith(wanted));
  if (own.length > 0) return own;
  const hint = suggest(
    character,
    [...new Set(tags.map((tag) => tag.character))].filter(Boolean).slice(0, 200),
  );
  throw new SheetError(sheet.path, `no tag starts with "${character}"; ${hint}`);
}

/** All the tags, unless the sheet plainly holds several characters. */
function likeliestCharacter(tags: TagMeaning[], inUse: TagsInUse, notes: string[]): TagMeaning[] {
  const rolesByCharacter = new Map<string, Set<Role>>();
  for (const { character, role } of tags) {
    if (role) rolesByCharacter.set(character, (rolesByCharacter.get(character) ?? new Set<Role>()).add(role));
  }
  const cast = [...rolesByCharacter].filter(
    ([character, roles]) => character !== '' && (roles.size > 1 || roles.has('idle')),
  );
  const chosen =
    [...inUse.chosen, ...inUse.earlier]
      .map(readTagName)
      .find((tag) => cast.some(([other]) => other === tag.character)) ??
    inUse.earlier.map(readTagName).find((tag) => tag.role && tag.character !== '');
  const weight = (roles: Set<Role>): number => [...roles].reduce((sum, role) => sum + ROLE_WEIGHTS[role], 0);
  const character = chosen?.character ?? cast.toSorted(([, a], [, b]) => weight(b) - weight(a))[0]?.[0];
  const isOwn = (tag: TagMeaning): boolean =>
    tag.character === '' || `${tag.character} `.startsWith(`${character} `);

  const strangers = new Map<string, number>();
  for (const tag of tags) {
    if (!isOwn(tag) && rolesByCharacter.has(tag.character))
      strangers.set(tag.character, (strangers.get(tag.character) ?? 0) + 1);
  }
  // One odd prefix, as in `heavy_attack`, is not another character.
  const others = [...strangers].filter(
    ([other, uses]) => uses > 1 || rolesByCharacter.get(other)?.has('idle'),
  );
  if (character === undefined || others.length === 0 || rolesByCharacter.get('')?.has('idle')) return tags;
  if (!chosen) {
    const list = others
      .slice(0, 20)
      .map(([other]) => `"${other}"`)
      .join(', ');
    notes.push(
      `the sheet holds several characters: took "${character}". --character takes another (${list})`,
    );
  }
  return tags.filter(isOwn);
}

/** The user's choices by clip name. A choice for one facing is added to what `current` has for that clip. */
export function readChoices(
  sheet: Sheet,
  choices: readonly ClipChoice[],
  current: (name: string) => SpriteClip | undefined,
  side: Side,
): Map<string, SpriteClip> {
  const clips = new Map<string, SpriteClip>();
  for (const { name, facing, source } of choices) {
    const family = !facing && facedFamily(sheet, source, side);
    if (family) {
      clips.set(name, family);
      continue;
    }
    const frames = readSource(sheet, source);
    const earlier = clips.get(name) ?? current(name) ?? {};
    clips.set(name, facing ? { ...(isFaced(earlier) ? earlier : { e: earlier }), [facing]: frames } : frames);
  }
  return clips;
}

/** `thrust` stands for `thrust_n`, `thrust_s` and the rest, if no tag has that very name. */
function facedFamily(sheet: Sheet, source: string, side: Side): SpriteClip | undefined {
  if (findTag(sheet, source) !== undefined) return undefined;
  const { family, facing } = readTagName(source);
  const tags = [...sheet.clips.keys()].map(readTagName).filter((tag) => tag.facing && tag.family === family);
  return !facing && tags.length > 0 ? withFacings(tags[0], tags, side) : undefined;
}

function findTag({ clips }: Sheet, source: string): string | undefined {
  if (clips.has(source)) return source;
  const spelt = (name: string): string => splitWords(name).join(' ') || name;
  // `4-9` is frames, even beside a tag named `4_9`.
  return parseFrames(source) ? undefined : [...clips.keys()].find((name) => spelt(name) === spelt(source));
}

function readSource(sheet: Sheet, source: string): SpriteFrames {
  const names = [...sheet.clips.keys()];
  const tag = findTag(sheet, source);
  if (tag !== undefined) return tag;
  const frames = parseFrames(source);
  if (frames === undefined) {
    throw new SheetError(sheet.path, `there is no tag "${source}"; ${suggest(source, names.slice(0, 200))}`);
  }
  if (resolveFrames(sheet, frames)) return listFrames(sheet, frames);
  throw new SheetError(
    sheet.path,
    `frames ${source} were asked for, but the sheet has 0 to ${sheet.frames.length - 1}`,
  );
}

/** A clip has one timeline, so facings with another frame count are stretched to that of the first. */
export function evenFacings(sheet: Sheet, clip: SpriteClip, notes: string[]): SpriteClip {
  if (!isFaced(clip)) return clip;
  const even: typeof clip = {};
  let length: number | undefined;
  for (const point of compassPoints()) {
    const source = clip[point];
    if (source === undefined) continue;
    const frames = resolveFrames(sheet, source);
    length ??= frames?.length;
    even[point] = source;
    if (!frames || !length || frames.length === length) continue;
    const wanted = length;
    const fitted = Array.from({ length }, (_, step) => frames[Math.floor((step * frames.length) / wanted)]);
    even[point] = listFrames(sheet, fitted);
    notes.push(
      `${JSON.stringify(source)} has another frame count (${frames.length}) than its other facings, and is fitted to ${length}`,
    );
  }
  return even;
}
