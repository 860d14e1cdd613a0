import { WireError } from '../../format/bits/stream.js';
import { Counts, createOdds, type RangeCoder } from '../../format/bits/range-coder.js';

/** What a value is about, such as a unit's id. */
export type Subject = number | string;

/** The latest number that any column on one track has coded: of all, and for each subject. */
export class Track {
  last = 0;
  readonly bySubject = new Map<Subject, number>();
}

/** A column's last value, how far that was from the one before, and how far from its track. */
interface History {
  last: number;
  step: number;
  lead: number;
}

const GUESSES = 5;
// The ways to tell a number: as one of the guesses, as its distance from one, as one seen before, or in full.
const NEAR = GUESSES;
const SEEN = 2 * GUESSES;
const IN_FULL = SEEN + 1;
const WAY_BITS = 4;
/** Past this many parts, the distance between two numbers may not be exact. */
const MOST_PARTS = 2 ** 49;

/** One field's numbers. Each is told by whichever of five guesses comes nearest, so no field needs a rule of its own. */
export class NumberColumn {
  private readonly per: number;
  private readonly track: Track;
  private readonly latest: History = { last: 0, step: 0, lead: 0 };
  private readonly bySubject = new Map<Subject, History>();
  private readonly guesses = new Float64Array(GUESSES);
  private readonly ways = createOdds(1 << (2 * WAY_BITS));
  private lastWay = 0;
  private readonly distances: Counts[] = [];
  /** Those that are no whole number of parts. */
  private readonly seen: number[] = [];
  private readonly placeOf = new Map<number, number>();
  private readonly places = new Counts();

  constructor(per: number, track: Track) {
    this.per = per;
    this.track = track;
  }

  code(coder: RangeCoder, value: number, subject: Subject): number {
    const { guesses, latest, track } = this;
    const own = this.bySubject.get(subject);
    const { last, step, lead } = own ?? latest;
    const anchor = track.bySubject.get(subject) ?? track.last;
    guesses[0] = last;
    guesses[1] = track.last;
    guesses[2] = this.partsOf(anchor + lead) / this.per;
    guesses[3] = this.partsOf(last + step) / this.per;
    guesses[4] = latest.last;

    const way = coder.reading ? 0 : this.bestWay(value);
    this.lastWay = coder.symbol(way, WAY_BITS, this.ways, this.lastWay << WAY_BITS);
    const coded = this.codeBy(coder, this.lastWay, value);

    latest.last = track.last = coded;
    latest.lead = coded - anchor;
    if (own) Object.assign(own, { last: coded, step: coded - last, lead: latest.lead });
    else this.bySubject.set(subject, { ...latest });
    track.bySubject.set(subject, coded);
    return coded;
  }

  private bestWay(value: number): number {
    const { guesses, lastWay } = this;
    if (lastWay < GUESSES && guesses[lastWay] === value) return lastWay;
    const exact = guesses.indexOf(value);
    if (exact >= 0) return exact;
    if (this.partsOf(value) / this.per !== value) return this.placeOf.has(value) ? SEEN : IN_FULL;
    let nearest = 0;
    for (let guess = 1; guess < GUESSES; guess++) {
      if (Math.abs(guesses[guess] - value) < Math.abs(guesses[nearest] - value)) nearest = guess;
    }
    return NEAR + nearest;
  }

  private codeBy(coder: RangeCoder, way: number, value: number): number {
    if (way < NEAR) return this.guesses[way];
    if (way < SEEN) {
      const guess = this.partsOf(this.guesses[way - NEAR]);
      const distances = (this.distances[way - NEAR] ??= new Counts());
      return (guess + distances.codeSigned(coder, this.partsOf(value) - guess)) / this.per;
    }
    const coded =
      way === SEEN
        ? this.seen[this.places.code(coder, this.placeOf.get(value) ?? 0)]
        : codeFloat(coder, value);
    if (coded === undefined || Number.isNaN(coded)) throw new WireError('a number is missing');
    if (way !== SEEN) this.placeOf.set(coded, this.seen.push(coded) - 1);
    return coded;
  }

  /** 0 for what cannot be counted in parts. */
  private partsOf(value: number): number {
    const parts = Math.round(value * this.per);
    return Math.abs(parts) < MOST_PARTS ? parts + 0 : 0;
  }
}

function codeFloat(coder: RangeCoder, value: number): number {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, value);
  for (const at of [0, 4]) bits.setUint32(at, coder.raw(bits.getUint32(at), 32));
  return bits.getFloat64(0);
}
