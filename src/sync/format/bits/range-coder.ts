import { WireError } from './stream.js';

/** Counts are halved at this total, so that the odds follow a fight as it changes. */
const MEMORY = 400;
/** The reader works this many bytes ahead of the bits that it has given out. */
const LOOK_AHEAD = 4;

/** For each of several yes-or-no questions: how often the answer has been no, and yes. */
export type Odds = Uint16Array;

export function createOdds(questions: number): Odds {
  return new Uint16Array(2 * questions);
}

/**
 * A binary arithmetic coder: an answer that the odds expect takes a small part of a bit. As with `Stream`, each
 * method writes its argument, or ignores it and reads, and returns the value either way.
 */
export class RangeCoder {
  readonly reading: boolean;
  private readonly source: Uint8Array | undefined;
  private readonly written: number[] = [];
  private position = 0;
  private low = 0;
  private high = 0xffffffff;
  private window = 0;

  /** Reads `source`, or writes if there is none. */
  constructor(source?: Uint8Array) {
    this.reading = source !== undefined;
    this.source = source;
    for (let byte = 0; source && byte < LOOK_AHEAD; byte++) this.pull(source);
  }

  /** The reader takes the bytes past the end as 0, so one more is enough to settle every answer. */
  finish(): number[] {
    this.written.push((this.low >>> 24) + 1);
    return this.written;
  }

  flag(value: boolean, odds: Odds, question: number): boolean {
    const no = 2 * question;
    const total = odds[no] + odds[no + 1];
    const answer = this.split(value, (odds[no + 1] + 0.25) / (total + 0.5));
    odds[answer ? no + 1 : no]++;
    if (total >= MEMORY) {
      odds[no] >>= 1;
      odds[no + 1] >>= 1;
    }
    return answer;
  }

  /** A number of `width` bits, each judged by those before it. It uses 2^`width` questions, from `first` on. */
  symbol(value: number, width: number, odds: Odds, first = 0): number {
    let node = 1;
    for (let bit = width - 1; bit >= 0; bit--) {
      node = 2 * node + Number(this.flag(((value >> bit) & 1) === 1, odds, first + node));
    }
    return node - (1 << width);
  }

  /** A whole number under 2^`width`, of which nothing is expected. */
  raw(value: number, width: number): number {
    let coded = 0;
    for (let place = 2 ** (width - 1); place >= 1; place /= 2) {
      if (this.split(value >= coded + place, 0.5)) coded += place;
    }
    return coded;
  }

  private split(value: boolean, chanceOfYes: number): boolean {
    const { source } = this;
    const middle = this.low + Math.floor((this.high - this.low) * chanceOfYes);
    const answer = source ? this.window <= middle : value;
    if (answer) this.high = middle;
    else this.low = middle + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      if (source) this.pull(source);
      else this.written.push(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return answer;
  }

  private pull(source: Uint8Array): void {
    if (this.position >= source.length + LOOK_AHEAD) throw new WireError('it ends too soon');
    this.window = ((this.window << 8) | (source[this.position++] ?? 0)) >>> 0;
  }
}

/** Whole numbers from 0, as a length in bits and then those bits. It learns the lengths, and small numbers whole. */
export class Counts {
  private readonly lengths = createOdds(64);
  private readonly small = createOdds(32);

  code(coder: RangeCoder, value: number): number {
    let length = 0;
    for (let next = 2; next <= value + 1; next *= 2) length++;
    length = coder.symbol(length, 6, this.lengths);
    if (length > 52) throw new WireError('a number is too large');
    const least = 2 ** length - 1;
    const rest = value - least;
    return least + (length < 5 ? coder.symbol(rest, length, this.small, least + 1) : coder.raw(rest, length));
  }

  codeSigned(coder: RangeCoder, value: number): number {
    const folded = this.code(coder, value < 0 ? -2 * value - 1 : 2 * value);
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  }
}
