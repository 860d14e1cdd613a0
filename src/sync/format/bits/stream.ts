/** Bytes that do not hold what they should. */
export class WireError extends Error {
  override readonly name = 'WireError';
}

const float = new DataView(new ArrayBuffer(8));
const WORD = 2 ** 24;
const NO_BYTES = new Uint8Array(0);

/**
 * Bits going out or coming in. Each method writes its argument or ignores it and reads, and returns the
 * value either way. So one function both writes and reads a format, and the two cannot drift apart.
 */
export class Stream {
  readonly reading: boolean;
  private bytes: Uint8Array;
  /** In bits. */
  private position = 0;

  /** Reads `source`, or writes if there is none. */
  constructor(source?: Uint8Array) {
    this.reading = source !== undefined;
    this.bytes = source ?? new Uint8Array(1024);
  }

  get bitsLeft(): number {
    return this.bytes.length * 8 - this.position;
  }

  get isEmpty(): boolean {
    return this.position === 0;
  }

  /** Returns what has been written, with `tail` behind it, and starts again. */
  take(tail: Uint8Array = NO_BYTES): Uint8Array {
    this.align();
    const { bytes } = this;
    const length = this.position / 8;
    const written = new Uint8Array(length + tail.length);
    // Most messages are a few dozen bytes, for which a loop is quicker than `slice` and `fill`.
    for (let at = 0; at < length; at++) {
      written[at] = bytes[at];
      bytes[at] = 0;
    }
    if (tail.length > 0) written.set(tail, length);
    this.position = 0;
    return written;
  }

  /** A second reader, from where this one is. */
  fork(): Stream {
    const fork = new Stream(this.bytes);
    fork.position = this.position;
    return fork;
  }

  align(): void {
    this.position = Math.ceil(this.position / 8) * 8;
  }

  /** A whole number in `count` bits, at most 24. */
  bits(value: number, count: number): number {
    if (this.reading && count > this.bitsLeft) throw new WireError('it ends too soon');
    if (!this.reading && this.bitsLeft < 64) this.grow();
    const { bytes } = this;
    const shift = this.position & 7;
    const first = this.position >>> 3;
    const end = (this.position + count + 7) >>> 3;
    this.position += count;
    if (!this.reading) {
      for (let index = first, rest = value << shift; index < end; index++, rest >>>= 8) bytes[index] |= rest;
      return value;
    }
    let word = 0;
    for (let index = end - 1; index >= first; index--) word = (word << 8) | bytes[index];
    return (word >>> shift) & ((1 << count) - 1);
  }

  flag(value: boolean): boolean {
    return this.bits(value ? 1 : 0, 1) === 1;
  }

  /** Exponential-Golomb: values under 2^`width` take `width` + 1 bits, and each doubling two more. */
  uint(value: number, width = 0): number {
    let base = 0;
    for (let size = 1 << width; this.flag(value >= base + size); size *= 2) {
      base += size;
      if (++width > 52) throw new WireError('a number is too large');
    }
    return base + this.wide(value - base, width);
  }

  int(value: number, width = 0): number {
    const folded = this.uint(value < 0 ? -2 * value - 1 : 2 * value, width);
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  }

  /** One of `size` places. */
  index(value: number, size: number): number {
    const index = this.wide(value, size > 1 ? 32 - Math.clz32(size - 1) : 0);
    if (!(index >= 0 && index < size)) throw new WireError(`it names item ${index} of a list of ${size}`);
    return index;
  }

  choice<Value>(value: Value, options: readonly Value[]): Value {
    return options[this.index(options.indexOf(value), options.length)];
  }

  /** Any number but NaN, exactly. Whole numbers and thousandths are short. */
  number(value: number): number {
    const small = Math.abs(value) < 2 ** 40;
    if (this.flag(small && Number.isInteger(value))) return this.int(value, 4);
    const thousandths = Math.round(value * 1000);
    if (this.flag(small && thousandths / 1000 === value)) return this.int(thousandths, 10) / 1000;
    float.setFloat64(0, value);
    for (let byte = 0; byte < 8; byte += 2) float.setUint16(byte, this.bits(float.getUint16(byte), 16));
    const exact = float.getFloat64(0);
    if (Number.isNaN(exact)) throw new WireError('a number is NaN');
    return exact;
  }

  /** One bit if it is as expected. */
  numberOr(value: number, expected: number): number {
    return this.flag(value === expected) ? expected : this.number(value);
  }

  text(value: string): string {
    const length = this.length(value.length);
    let read = '';
    for (let index = 0; index < length; index++) {
      const code = this.reading ? 0 : value.charCodeAt(index);
      if (this.reading) read += String.fromCharCode(this.uint(code, 7));
      // The same bits as `uint` gives for ASCII, in one go.
      else if (code < 128) this.bits(code << 1, 8);
      else this.uint(code, 7);
    }
    return this.reading ? read : value;
  }

  textOr(value: string, expected: string): string {
    return this.flag(value === expected) ? expected : this.text(value);
  }

  /** Text that is known to parse. */
  json(value: string): string {
    const text = this.text(value);
    if (this.reading && !isJson(text)) throw new WireError('it holds text that is not JSON');
    return text;
  }

  /** Whole bytes. What is read is a view of the source, not a copy. */
  blob(value: Uint8Array = NO_BYTES): Uint8Array {
    const length = this.uint(value.length, 4);
    this.align();
    const start = this.position / 8;
    if (this.reading && start + length > this.bytes.length) throw new WireError('it ends too soon');
    this.position += 8 * length;
    if (this.reading) return this.bytes.subarray(start, start + length);
    while (this.bitsLeft < 64) this.grow();
    this.bytes.set(value, start);
    return value;
  }

  /** `code` gets each item, or `blank()` when reading. Each must take at least a bit. */
  list<Item>(items: readonly Item[], blank: () => Item, code: (item: Item, index: number) => Item): Item[] {
    const length = this.length(items.length);
    const coded: Item[] = [];
    for (let index = 0; index < length; index++)
      coded.push(code(this.reading ? blank() : items[index], index));
    return coded;
  }

  private length(value: number): number {
    const length = this.uint(value, 2);
    if (this.reading && length > this.bitsLeft) throw new WireError(`it is too short for ${length} items`);
    return length;
  }

  private wide(value: number, count: number): number {
    if (count <= 24) return this.bits(value, count);
    return this.bits(value % WORD, 24) + this.wide(Math.floor(value / WORD), count - 24) * WORD;
  }

  private grow(): void {
    const grown = new Uint8Array(this.bytes.length * 2);
    grown.set(this.bytes);
    this.bytes = grown;
  }
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
