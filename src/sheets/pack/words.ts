import { compassOf, isRoleWord, readTagName, splitWords } from '../import/tag-names.js';
import type { Size } from '../sheet.js';
import type { Role } from '../unit-clips.js';

// What the words in the names of a pack's files and folders mean.

const set = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Animations that a character has besides its roles. */
const MOTIONS = set(`jump fall hurt hit gethit takehit damage damaged roll dash slide climb crouch duck block
  defend defense defence guard shield parry dodge land landing ground spawn appear taunt emote sit sleep swim turn
  push pull spell spellcast skill special magic heal stun stunned charge victory win cheer teleport reload aim`);
/** These say how an animation goes, and not whose it is. */
const MANNERS = set(`air aerial wall ledge ladder take get light heavy strong quick fast slow basic normal sp
  super spin combo combat battle start end loop cycle in to the and on of extra alt blink blinking`);
/** These say how art is kept. */
const PACKAGING = set(`png pngs gif gifs webp jpg jpeg aseprite ase sprite sprites sheet sheets spritesheet
  spritesheets frame frames tile img image images individual separate separated sequence sequences anim anims
  animation animations animated strip strips source sources file files export exports default layer tag`);
const PREVIEWS = set(`preview previews sample samples thumbnail thumb cover banner screenshot mockup promo
  showcase icon icons button btn portrait avatar logo palette tileset background`);
/** These are drawn apart from the body, unless the name means that it has them too. */
const PROPS =
  set(`shadow shadows projectile projectiles bullet arrow fireball missile effect effects fx vfx dust
  smoke explosion blood particle particles parts weapon head`);
const QUALIFIERS = set('with without no');

export const isNumber = (word: string): boolean => /^\d/.test(word);

export function roleOf(name: string): Role | undefined {
  return readTagName(name).role;
}

function isMotionWord(word: string): boolean {
  const stems = [word, word.replace(/(s|ing)$/, ''), word.replace(/.ing$/, ''), word.replace(/ing$/, 'e')];
  return stems.some((stem) => MOTIONS.has(stem));
}

/** A word that could stand in the name of any character's animation, beside the one for its role. */
export function isModifier(word: string): boolean {
  return isMotionWord(word) || MANNERS.has(word) || PACKAGING.has(word) || !!compassOf(word);
}

export function namesMotion(name: string): boolean {
  return !!roleOf(name) || splitWords(name).some(isMotionWord);
}

/** `Attack 2` and `jump_down` do, and `Knight_Attack` does not. */
export function namesOnlyMotion(name: string): boolean {
  return (
    namesMotion(name) &&
    readTagName(name).words.every((word) => isNumber(word) || isModifier(word) || isRoleWord(word))
  );
}

export function namesOnlyFacing(name: string): boolean {
  const words = splitWords(name).filter((word) => !PACKAGING.has(word) && word !== 'facing');
  return words.length > 0 && !words.some(isNumber) && !!compassOf(words.join(''));
}

/** `PNG`, `Sprite Sheets`, `frame_`, `48x48`, or nothing at all. */
export function namesOnlyPackaging(name: string): boolean {
  return splitWords(withoutCellHint(name)).every((word) => PACKAGING.has(word));
}

export function namesPreview(name: string): boolean {
  return splitWords(name).some((word) => PREVIEWS.has(word));
}

export function namesProp(name: string): boolean {
  const words = splitWords(name);
  return words.some((word, at) => PROPS.has(word) && !QUALIFIERS.has(words[at - 1]));
}

/** The same for any case and any separators. */
export function lettersOf(name: string): string {
  return splitWords(name).join('');
}

/** Whether `--clip NAME=wanted` would take this animation, alone or as one facing. */
export function isCalled(name: string, wanted: string): boolean {
  return [name, readTagName(name).family].map(lettersOf).includes(lettersOf(wanted));
}

const CELL = /(?<!\d)(\d{1,4}) ?[x×] ?(\d{1,4})(?!\d)(?: ?px)?/i;
const COUNT = /strip[ _-]?(\d+)|(?<!\d)(\d+)[ _-]?frames(?![a-z])/i;

/** `48x48`, which may also count columns and rows. */
export function cellHint(name: string): Size | undefined {
  const [, width, height] = CELL.exec(name)?.map(Number) ?? [];
  return width && height ? { width, height } : undefined;
}

/** `strip8`, or `8 frames`. */
export function countHint(name: string): number | undefined {
  const match = COUNT.exec(name);
  return Number(match?.[1] ?? match?.[2]) || undefined;
}

export function withoutCellHint(name: string): string {
  return name.replace(CELL, '').replace(COUNT, '');
}

/** Less its cell size, `-Sheet` and the like, and the separators that those leave. */
export function bareName(name: string): string {
  return trimmed(
    withoutCellHint(name).replace(/(sprite[ _-]?)?(?:sheet|strip|anim(?:ation)?)(?![a-z])/gi, ''),
  );
}

export function trimmed(name: string): string {
  return name
    .replace(/\(\s*\)|\[\s*\]/g, '')
    .replace(/([\s_.-])[\s_.-]+/g, '$1')
    .replace(/^[\s_.#-]|[\s_.#-]$/g, '');
}
