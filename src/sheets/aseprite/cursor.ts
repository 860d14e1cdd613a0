import { SheetError } from '../sheet-error.js';

const utf8 = /* @__PURE__ */ new TextDecoder();

/** Reads little-endian values from one part of a file, and names the place when the bytes run out. */
export class Cursor {
  readonly path: string;
  /** From the start of the file. */
  offset: number;
  readonly #view: DataView;
  readonly #end: number;
  readonly #part: string;

  constructor(path: string, view: DataView, part: string, offset = 0, end = view.byteLength) {
    this.path = path;
    this.#view = view;
    this.#part = part;
    this.offset = offset;
    this.#end = end;
  }

  get left(): number {
    return this.#end - this.offset;
  }

  get place(): string {
    return `byte ${this.offset}, in ${this.#part}`;
  }

  fail(problem: string): never {
    throw new SheetError(this.path, `corrupt at ${this.place}: ${problem}`);
  }

  /** Steps over `count` bytes, and returns where they start. */
  skip(count: number, part = this.#part): number {
    if (count > this.left) {
      if (this.#end < this.#view.byteLength)
        this.fail(`${count} bytes are needed, but ${this.left} are left`);
      throw new SheetError(this.path, `cut off at byte ${this.#end}, in ${part}`);
    }
    this.offset += count;
    return this.offset - count;
  }

  /** A cursor over a frame or a chunk, which starts with a size that counts itself. */
  block(part: string, leastSize: number): Cursor {
    const size = this.#view.getUint32(this.skip(4, part), true);
    if (size < leastSize) this.fail(`${part} claims to be ${size} bytes long`);
    const start = this.skip(size - 4, part);
    return new Cursor(this.path, this.#view, part, start, this.offset);
  }

  byte(): number {
    return this.#view.getUint8(this.skip(1));
  }

  word(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  short(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  dword(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  long(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  bytes(count: number): Uint8Array {
    return new Uint8Array(this.#view.buffer, this.#view.byteOffset + this.skip(count), count);
  }

  text(): string {
    return utf8.decode(this.bytes(this.word()));
  }
}
