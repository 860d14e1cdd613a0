import { WireError } from '../../format/bits/stream.js';

/** The bit stream of format 1. */
export class Bits {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Lowest bit first. */
  take(count: number): number {
    if (count > this.left) throw new WireError('it ends too soon');
    let value = 0;
    for (let bit = 0, place = 1; bit < count; bit++, place *= 2, this.position++) {
      value += ((this.bytes[this.position >>> 3] >> (this.position & 7)) & 1) * place;
    }
    return value;
  }

  flag(): boolean {
    return this.take(1) === 1;
  }

  uint(width = 0): number {
    let base = 0;
    while (this.flag()) {
      base += 2 ** width;
      if (++width > 52) throw new WireError('a number is too large');
    }
    return base + this.take(width);
  }

  int(width = 0): number {
    const folded = this.uint(width);
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  }

  index(size: number): number {
    const index = this.take(size > 1 ? 32 - Math.clz32(size - 1) : 0);
    if (index >= size) throw new WireError(`it names item ${index} of a list of ${size}`);
    return index;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.index(items.length)];
  }

  number(): number {
    if (this.flag()) return this.int(4);
    if (this.flag()) return this.int(10) / 1000;
    const float = new DataView(new ArrayBuffer(8));
    for (let byte = 0; byte < 8; byte += 2) float.setUint16(byte, this.take(16));
    if (Number.isNaN(float.getFloat64(0))) throw new WireError('a number is NaN');
    return float.getFloat64(0);
  }

  numberOr(expected: number): number {
    return this.flag() ? expected : this.number();
  }

  idOr(expected: number): number {
    return this.flag() ? expected : this.uint(7);
  }

  headingOr(expected: number): number {
    return this.flag() ? expected : this.take(9);
  }

  eighthsNear(expected: number, width: number): number {
    const base = Math.round(expected * 8) / 8 + 0;
    if (!(Math.abs(base) < 2 ** 44)) return this.number();
    const steps = this.int(width);
    return steps === 2 ** 48 ? this.number() : base + steps / 8;
  }

  text(): string {
    return this.list(() => String.fromCharCode(this.uint(7))).join('');
  }

  textOr(expected: string): string {
    return this.flag() ? expected : this.text();
  }

  list<Item>(read: () => Item): Item[] {
    const length = this.uint(2);
    if (length > this.left) throw new WireError(`it is too short for ${length} items`);
    return Array.from({ length }, read);
  }

  private get left(): number {
    return this.bytes.length * 8 - this.position;
  }
}
