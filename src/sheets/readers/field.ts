import { SheetError } from '../sheet-error.js';
import { type Json, JsonObject } from './json.js';

const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const TRUE: unknown[] = [true, 'true', 1, '1'];
const FALSE: unknown[] = [false, 'false', 0, '0'];

/** A place in a JSON file. Asking it for the wrong kind of value throws an error that names the place. */
export class Field {
  readonly file: string;
  readonly value: Json | undefined;
  readonly key: string | number;
  readonly #parent: Field | undefined;

  constructor(file: string, value: Json | undefined, key: string | number = '', parent?: Field) {
    this.file = file;
    this.value = value;
    this.key = key;
    this.#parent = parent;
  }

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get path(): string {
    if (this.value instanceof JsonObject && this.value.place) return this.value.place();
    if (!this.#parent) return '';
    const plain = typeof this.key === 'string' && /^[a-z_]\w*$/i.test(this.key);
    const step = plain ? `.${this.key}` : `[${JSON.stringify(this.key)}]`;
    return (this.#parent.path + step).replace(/^\./, '');
  }

  /** A member of this object. Every member of a missing object is missing. */
  get(key: string): Field {
    if (!this.present) return new Field(this.file, undefined, key, this);
    if (!(this.value instanceof JsonObject)) this.expected('an object');
    return new Field(this.file, this.value.values[this.value.keys.lastIndexOf(key)], key, this);
  }

  /** The entries of a list or an object, in file order. None if it is missing. */
  entries(): Field[] {
    const { value } = this;
    if (!this.present) return [];
    if (Array.isArray(value)) return value.map((item, index) => new Field(this.file, item, index, this));
    if (!(value instanceof JsonObject)) this.expected('a list or an object');
    return value.values.map((item, index) => new Field(this.file, item, value.keys[index], this));
  }

  /** Takes a number in quotes too, as Aseprite writes `repeat`. */
  number(least = -Infinity, fallback?: number): number {
    if (!this.present && fallback !== undefined) return fallback;
    const value =
      typeof this.value === 'string' && DECIMAL.test(this.value) ? Number(this.value) : this.value;
    if (typeof value !== 'number' || !Number.isFinite(value)) this.expected('a number');
    if (value < least) this.expected(`at least ${least}`);
    return value;
  }

  /** Some packers write fractions of a pixel, so these are rounded. */
  whole(least = -Infinity, fallback?: number): number {
    return Math.round(this.number(least, fallback));
  }

  text(fallback?: string): string {
    if (!this.present && fallback !== undefined) return fallback;
    if (typeof this.value !== 'string' && typeof this.value !== 'number') this.expected('text');
    return String(this.value);
  }

  flag(fallback = false): boolean {
    if (!this.present) return fallback;
    if (FALSE.includes(this.value)) return false;
    return TRUE.includes(this.value) || this.expected('true or false');
  }

  fail(problem: string): never {
    throw new SheetError(this.file, this.path ? `${this.path}: ${problem}` : problem);
  }

  expected(kind: string): never {
    throw new SheetError(this.file, `${this.path || 'the file'} is ${this.#describe()}, but must be ${kind}`);
  }

  #describe(): string {
    if (this.value === undefined) return 'missing';
    if (this.value instanceof JsonObject) return 'an object';
    if (typeof this.value === 'number') return String(this.value);
    return Array.isArray(this.value) ? 'a list' : JSON.stringify(this.value).slice(0, 60);
  }
}
