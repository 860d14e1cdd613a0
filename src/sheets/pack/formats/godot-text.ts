import { limitDepth } from '../../limits.js';
import { placeIn } from '../../readers/text.js';
import { SheetError } from '../../sheet-error.js';

/** Such as `Rect2(0, 0, 78, 58)` or `SubResource("a")`. */
export interface Call {
  call: string;
  args: Variant[];
}

/** A bare word, such as `true` or `null`, is its text. */
export type Variant = string | number | Call | Variant[] | Map<string, Variant>;

/** `[kind key=value ...]`, and the properties under it. */
export interface Section {
  kind: string;
  header: Map<string, Variant>;
  properties: Map<string, Variant>;
}

/** The sections of a .tres or a .tscn, of Godot 3 or 4. */
export function parseGodotText(file: string, text: string): Section[] {
  return new Parser(file, text).sections();
}

const SPACE = /\s+|;.*/y;
const WORD = /[^\s,:=;()[\]{}"]+/y;
const PROPERTY = /[^=\r\n]+/y;
const STRING_START = /[&^@]?"/y;
const NUMBER = /^[-+]?\.?\d/;
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

class Parser {
  readonly #file: string;
  readonly #text: string;
  #at = 0;

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text;
  }

  sections(): Section[] {
    const sections: Section[] = [];
    while (this.#next() !== undefined) {
      this.#expect('[');
      const section: Section = { kind: this.#word(), header: new Map(), properties: new Map() };
      while (!this.#take(']')) section.header.set(this.#word(), this.#assigned());
      while (this.#next() !== undefined && this.#next() !== '[') {
        const key = this.#string() ?? this.#match(PROPERTY) ?? this.#fail('a property');
        section.properties.set(key.trim(), this.#assigned());
      }
      sections.push(section);
    }
    return sections;
  }

  #assigned(): Variant {
    this.#expect('=');
    return this.#value(0);
  }

  #value(depth: number): Variant {
    limitDepth(this.#file, depth, () => placeIn(this.#text, this.#at));
    if (this.#take('[')) return this.#list(']', depth);
    if (this.#take('{')) {
      const parts = this.#list('}', depth);
      const members = new Map<string, Variant>();
      for (const [index, key] of parts.entries())
        if (index % 2 === 0 && typeof key === 'string') members.set(key, parts[index + 1]);
      return members;
    }
    const quoted = this.#string();
    if (quoted !== undefined) return quoted;

    const word = this.#word();
    // A typed collection, as in `Array[int]([1])`, is its contents.
    if (this.#text[this.#at] === '[') {
      this.#value(depth + 1);
      this.#expect('(');
      return this.#list(')', depth)[0] ?? [];
    }
    if (this.#take('(')) return { call: word, args: this.#list(')', depth) };
    return NUMBER.test(word) ? Number(word) : word;
  }

  /** A dictionary is read as a list of its keys and values in turn. */
  #list(closer: string, depth: number): Variant[] {
    const items: Variant[] = [];
    while (!this.#take(closer)) {
      items.push(this.#value(depth + 1));
      if (!this.#take(',') && !this.#take(':') && this.#next() !== closer) this.#fail(`"," or "${closer}"`);
    }
    return items;
  }

  #string(): string | undefined {
    if (this.#match(STRING_START) === undefined) return undefined;
    const start = this.#at;
    while (this.#text[this.#at] !== '"') {
      if (this.#at >= this.#text.length) this.#fail('a closing quote');
      this.#at += this.#text[this.#at] === '\\' ? 2 : 1;
    }
    return this.#text
      .slice(start, this.#at++)
      .replace(/\\(u[\da-f]{4}|.)/gis, (_, code: string) =>
        code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
      );
  }

  #word(): string {
    this.#next();
    return this.#match(WORD) ?? this.#fail('a name or a value');
  }

  /** The next character that counts. */
  #next(): string | undefined {
    while (this.#match(SPACE) !== undefined);
    return this.#text[this.#at];
  }

  #take(character: string): boolean {
    if (this.#next() !== character) return false;
    this.#at++;
    return true;
  }

  #expect(character: string): void {
    if (!this.#take(character)) this.#fail(`"${character}"`);
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #fail(wanted: string): never {
    const found = this.#text.slice(this.#at, this.#at + 20);
    const problem = found ? `expected ${wanted}, but found ${JSON.stringify(found)}` : 'the file is cut off';
    throw new SheetError(this.#file, `at ${placeIn(this.#text, this.#at)}: ${problem}`);
  }
}
