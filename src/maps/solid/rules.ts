import { show, suggest } from '../../base/index.js';
import type { Blocks } from '../../terrain/index.js';
import type { Label } from '../draft.js';
import type { PropertyValue } from '../level.js';
import { type Meaning, meaningOf } from './words.js';

const ALL: readonly Blocks[] = ['walking', 'shots', 'sight'];

/** What one label says of its own thing. */
export interface Mark {
  /** Why it is solid: "is named …". */
  solid?: string;
  /** A property says that it is not solid. */
  denied: boolean;
  /** Its name or class says that it is not solid. */
  open: boolean;
  /** What lies under it can be walked on. */
  covers: boolean;
  /** Its name is not one that an obstacle would have. */
  unfamiliar: boolean;
  /** Its name or class is that of something else, such as a player or a ladder. */
  other: boolean;
  blocks?: readonly Blocks[];
  /** It is named as water or a pit. */
  low: boolean;
  /** It is named as a floor. */
  ground: boolean;
}

/** Reads labels by the usual words or, given `names`, by those. */
export class Rules {
  /** Whether solid things are guessed, and not named. */
  readonly guesses: boolean;
  /** Every name that `options.solid` could have used. */
  readonly seen = new Set<string>();
  readonly #names: Set<string>;
  readonly #marks = new WeakMap<Label, Mark>();
  readonly #meanings = new Map<string, Meaning>();
  readonly #notes: Set<string>;

  constructor(names: readonly string[] | undefined, notes: Set<string>) {
    this.guesses = !names;
    this.#names = new Set(names?.map(fold));
    this.#notes = notes;
  }

  mark(label: Label): Mark {
    const mark = this.#marks.get(label) ?? this.#read(label);
    this.#marks.set(label, mark);
    return mark;
  }

  /** What a solid thing blocks. Its labels run from the particular to the general. */
  blocks(labels: readonly Label[]): readonly Blocks[] {
    const marks = labels.map((label) => this.mark(label));
    return marks.find((mark) => mark.blocks)?.blocks ?? (marks.some((mark) => mark.low) ? ['walking'] : ALL);
  }

  #meaning(name: string): Meaning {
    const meaning = this.#meanings.get(name) ?? meaningOf(name);
    this.#meanings.set(name, meaning);
    return meaning;
  }

  #read({ name, classes, properties }: Label): Mark {
    const entries = Object.entries(properties);
    const [on, off] = [true, false].map((truth) =>
      entries.filter(([, value]) => truthOf(value) === truth).map(([key]) => key),
    );
    const titles = [name, ...classes];
    for (const each of [...titles, ...on]) if (each) this.seen.add(each);
    const says = (names: string[], what: keyof Meaning): boolean =>
      names.some((each) => this.#meaning(each)[what]);
    const isSolid = (each: string): boolean =>
      this.guesses ? this.#meaning(each).solid : this.#names.has(fold(each));
    const stated = entries.find(([key]) => fold(key) === 'blocks')?.[1];
    const blocks = stated === undefined ? undefined : this.#readBlocks(stated);

    const property = on.find(isSolid);
    const title = titles.find(isSolid);
    const notWalkable = this.guesses ? off.find((key) => this.#meaning(key).walkable) : undefined;
    let solid: string | undefined;
    if (property) solid = `has the property ${show(property)}`;
    else if (title) solid = title === name ? `is named ${show(name)}` : `has the class ${show(title)}`;
    else if (notWalkable) solid = `has ${show(notWalkable)} set to false`;
    else if (this.guesses && blocks?.length) solid = 'has a "blocks" property';

    const isSensor = says(on, 'sensor') || (!solid && says(titles, 'sensor'));
    const walkable = says(on, 'walkable') || says(on, 'bridge');
    const denied =
      isSensor || blocks?.length === 0 || (!property && (walkable || says(on, 'open') || off.some(isSolid)));
    // A name that the game gave outranks all that the file says.
    const isChosen = !this.guesses && solid !== undefined;
    if (denied && !isChosen) solid = undefined;
    return {
      solid,
      denied: denied && !isChosen,
      open: !solid && (says(titles, 'open') || says(titles, 'walkable')),
      covers: !solid && (walkable || says(titles, 'walkable') || says(titles, 'bridge')),
      unfamiliar: !says([name], 'scenery') && !says(titles, 'solid') && !says(classes, 'low'),
      other: says(titles, 'other') && !says(titles, 'solid'),
      blocks: blocks?.length ? blocks : undefined,
      ground: says([name], 'ground'),
      low: says([...titles, ...on], 'low'),
    };
  }

  #readBlocks(value: PropertyValue): readonly Blocks[] | undefined {
    const truth = truthOf(value);
    if (truth !== undefined) return truth ? ALL : [];
    const text = [value].flat().map((part) => (typeof part === 'string' ? part : show(part)));
    const words: string[] = fold(text.join()).match(/[^\s,;|+]+/g) ?? [];
    if (words.length === 0) return undefined;
    if (words.includes('all')) return ALL;
    const unknown = words.find((each) => !['none', 'nothing', 'and', ...ALL].includes(each));
    if (unknown === undefined) return ALL.filter((each) => words.includes(each));
    this.#notes.add(`a "blocks" property is ignored, because of ${show(unknown)}; ${suggest(unknown, ALL)}`);
    return undefined;
  }
}

export function fold(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

/** Old files have only text, and some authors use numbers. */
function truthOf(value: PropertyValue): boolean | undefined {
  if (typeof value === 'object') return undefined;
  const text = fold(String(value));
  if (['true', '1', 'yes'].includes(text)) return true;
  return ['false', '0', 'no'].includes(text) ? false : undefined;
}
