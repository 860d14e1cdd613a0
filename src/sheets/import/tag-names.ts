import type { Compass } from '../../combat/index.js';
import type { Role } from '../unit-clips.js';

/** What a tag's name says about it. */
export interface TagMeaning {
  name: string;
  role: Role | undefined;
  /** Among the tags of one role, the lowest is the best fit. */
  rank: number;
  /** The words before the role's, which usually name the character: `bullet frog` in `BulletFrog_Idle`. */
  character: string;
  facing: Compass | undefined;
  /** The same for tags that differ only by a direction. */
  family: string;
  /** Its words, with those that were run together parted. */
  words: string[];
  /** How the facing is spelt. */
  facingWord: string;
  /** The word suggests a shot rather than a blow. */
  shoots: boolean;
}

const words = (text: string): string[] => text.split(' ');

/** Best first. Roles are listed so that `run_attack` is an attack and `walk_idle` a walk. */
const PLAIN_WORDS: [Role, string[]][] = [
  ['death', words('death die dead dying dies died faint defeat')],
  ['attack', words('attack atk attk melee slash strike swing punch stab thrust shoot kick bite smash chop')],
  ['walk', words('walk run move moving sprint jog march')],
  ['idle', words('idle stand idling breath')],
];
/** These have other meanings too (`fire_worm`, `sword_idle`), so they count only when no plain word does. */
const VAGUE_WORDS: [Role, string[]][] = [
  ['death', words('ko killed destroy destroyed')],
  [
    'attack',
    words(
      'shot fire firing throw cast spit bow claw swipe slam jab slice pierce lunge combo fight att action',
    ),
  ],
  ['walk', words('fly flight flap crawl hop')],
  ['idle', words('rest wait still stance hover')],
];
/** These make a variant that a unit would not play by default, even beside a name as long. */
const UNUSUAL_WORDS = new Set(
  words('air aerial jump jumping crouch crouching dash wall swim sp special super heavy strong spin charge'),
);
const SHOOTING_WORDS = new Set(words('shoot shot fire firing throw cast spit bow ranged gun'));

const DIRECTION_WORDS: [Compass, string[]][] = [
  ['n', words('n u up north back rear top')],
  ['s', words('s d down south front bottom')],
  ['e', words('e r right east side')],
  ['w', words('w l left west')],
  ['ne', words('ne ur upright rightup northeast backright upside sideup')],
  ['nw', words('nw ul upleft leftup northwest backleft')],
  ['se', words('se dr downright rightdown southeast frontright downside sidedown')],
  ['sw', words('sw dl downleft leftdown southwest frontleft')],
];

/** Longest first. Letters and pairs of them end too many other words to be looked for inside one. */
const LONG_DIRECTIONS = DIRECTION_WORDS.flatMap(([, spellings]) => spellings)
  .filter((word) => word.length > 2 || word === 'up')
  .sort((a, b) => b.length - a.length);

export function compassOf(word: string): Compass | undefined {
  const letters = word.toLowerCase().replace(/[^a-z]/g, '');
  return DIRECTION_WORDS.find(([, spellings]) => spellings.includes(letters))?.[0];
}

/** `knightAtk_02` is `knight`, `atk`, `02`, and `GIFs` is one word. */
export function splitWords(name: string): string[] {
  const spaced = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(?!\p{Lu}s(?!\p{Ll}))(\p{Lu}\p{Ll})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

interface Match {
  role: Role;
  word: string;
  /** Which of the name's words holds it. */
  at: number;
  rank: number;
}

type Test = (token: string, word: string) => boolean;

/** `run`, `runs` and `running`, but not `rune`. */
const isFormOf: Test = (token, word) =>
  token.startsWith(word) && /^(s|.?ing|.?ed)?$/.test(token.slice(word.length));
/** A short word must be at an end, or `soldier` would die. */
const holds: Test = (token, word) =>
  word.length > 3 ? token.includes(word) : token.startsWith(word) || token.endsWith(word);

const SEARCHES: [[Role, string[]][], Test][] = [
  [PLAIN_WORDS, isFormOf],
  [PLAIN_WORDS, (token, word) => word.length > 3 && holds(token, word)],
  [VAGUE_WORDS, isFormOf],
  [PLAIN_WORDS, holds],
];

/** Whether the word alone names a role. */
export function isRoleWord(token: string, kind: 'plain' | 'any' = 'any'): boolean {
  return (kind === 'plain' ? PLAIN_WORDS : [...PLAIN_WORDS, ...VAGUE_WORDS]).some(([, known]) =>
    known.some((word) => isFormOf(token, word)),
  );
}

/** `runleft` and `upattacking` are two words each, but `cleft` is one. */
function partDirection(token: string): string[] {
  const before = LONG_DIRECTIONS.find((word) => token.startsWith(word));
  const after = LONG_DIRECTIONS.find((word) => token.endsWith(word));
  if (before && isRoleWord(token.slice(before.length))) return [before, token.slice(before.length)];
  const rest = after && token.slice(0, -after.length);
  return rest && findRole([rest]) ? [rest, after] : [token];
}

function findRole(tokens: readonly string[]): Match | undefined {
  for (const [search, [table, test]] of SEARCHES.entries()) {
    for (const [role, known] of table) {
      for (const [index, word] of known.entries()) {
        const at = tokens.findIndex((token) => test(token, word));
        if (at >= 0) return { role, word, at, rank: search * 10_000 + index };
      }
    }
  }
  return undefined;
}

/** The last direction in the name, which may be one word or two. */
function findFacing(tokens: readonly string[]): { facing: Compass; spelling: string[] } | undefined {
  for (let end = tokens.length; end > 0; end--) {
    for (const spelling of [tokens.slice(Math.max(0, end - 2), end), [tokens[end - 1]]]) {
      const facing = spelling.every((token) => compassOf(token)) && compassOf(spelling.join(''));
      if (facing) return { facing, spelling };
    }
  }
  return undefined;
}

export function readTagName(name: string): TagMeaning {
  let tokens = splitWords(name).flatMap(partDirection);
  const match = findRole(tokens);
  if (match) {
    // Words may be run together, as in `knightattackup`.
    const token = tokens[match.at];
    const start = token.indexOf(match.word);
    const parts = isFormOf(token, match.word)
      ? [token]
      : [token.slice(0, start), match.word, token.slice(start + match.word.length)];
    tokens = tokens.toSpliced(match.at, 1, ...parts.filter(Boolean));
    if (start > 0) match.at++;
  }
  const direction = findFacing(tokens);
  const undirected = (list: string[]): string[] => [
    ...new Set(list.filter((token) => !direction?.spelling.includes(token))),
  ];
  const rest = undirected(tokens);
  const extraWords = rest.filter((token) => !/^\d/.test(token)).length;
  return {
    name,
    role: match?.role,
    rank: (match?.rank ?? 0) + extraWords * 100 + (rest.some((token) => UNUSUAL_WORDS.has(token)) ? 300 : 0),
    character: undirected(tokens.slice(0, match?.at ?? 1)).join(' '),
    words: tokens,
    facingWord: direction?.spelling.join('') ?? '',
    facing: direction?.facing,
    family: rest.join(' '),
    shoots: tokens.some((token) => [...SHOOTING_WORDS].some((word) => isFormOf(token, word))),
  };
}
