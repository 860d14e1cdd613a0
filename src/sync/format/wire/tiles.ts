import { TERRAIN_LIMITS } from '../../../terrain/index.js';
import { createOdds, RangeCoder } from '../bits/range-coder.js';
import { WireError } from '../bits/stream.js';

const DOT = 46;
const SPACE = 32;
const HASH = 35;
/** Five tiles of the row above, three of the one above that, two to the left, and the parity of the row and column. */
const NEIGHBOURHOODS = 2 ** 12;
/** Blank tiles past the end of a row, so that a tile's neighbours are always there. */
const MARGIN = 2;

/**
 * Writes or reads rows of tiles. Whether one is solid is judged by those above and to the left of it, so a straight
 * wall costs next to nothing. Its letter is then most often that of the last of its sort.
 */
export class TileCodec {
  private readonly coder: RangeCoder;
  private readonly solids = createOdds(NEIGHBOURHOODS);
  private readonly repeats = createOdds(8);
  private readonly spellings = createOdds(512);
  /** Of an open tile, and of a solid one. */
  private readonly lastLetters = [DOT, HASH];
  private tiles = 0;

  /** Reads `source`, or writes if there is none. */
  constructor(source?: Uint8Array) {
    this.coder = new RangeCoder(source);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.coder.finish());
  }

  code(rows: readonly string[], width: number, height: number): readonly string[] {
    const { coder } = this;
    this.tiles += Math.max(width, 1) * height;
    if (coder.reading && Math.max(this.tiles, width) > TERRAIN_LIMITS.tiles)
      throw new WireError(`its map has over ${TERRAIN_LIMITS.tiles} tiles`);

    const read: string[] = [];
    let [row, above, higher] = [0, 1, 2].map(() => new Uint16Array(width + MARGIN).fill(DOT));
    for (let y = 0; y < height; y++) {
      [row, above, higher] = [higher, row, above];
      let near = 2 * solidity(above[0]) + solidity(above[1]);
      let far = solidity(higher[0]);
      let left = 0;
      for (let x = 0; x < width; x++) {
        near = (2 * near + solidity(above[x + 2])) & 31;
        far = (2 * far + solidity(higher[x + 1])) & 7;
        const neighbourhood = (near << 7) | (far << 4) | (left << 2) | ((y & 1) << 1) | (x & 1);
        const letter = coder.reading ? DOT : rows[y].charCodeAt(x);
        const solid = Number(coder.flag(solidity(letter) === 1, this.solids, neighbourhood));
        row[x] = this.codeLetter(letter, solid, above[x]);
        left = (2 * left + solid) & 3;
      }
      if (coder.reading) read.push(spell(row.subarray(0, width)));
    }
    return coder.reading ? read : rows;
  }

  private codeLetter(letter: number, solid: number, above: number): number {
    const { coder, repeats, spellings } = this;
    const last = this.lastLetters[solid];
    const mayBeAsAbove = above !== last && solidity(above) === solid;
    if (coder.flag(letter === last, repeats, 2 * solid + Number(mayBeAsAbove))) return last;
    return (this.lastLetters[solid] =
      mayBeAsAbove && coder.flag(letter === above, repeats, 4 + solid)
        ? above
        : 256 * coder.symbol(letter >> 8, 8, spellings) + coder.symbol(letter & 255, 8, spellings, 256));
  }
}

function solidity(letter: number): number {
  return letter === DOT || letter === SPACE ? 0 : 1;
}

/** In parts, as a call takes only so many arguments. */
function spell(letters: Uint16Array): string {
  let text = '';
  for (let at = 0; at < letters.length; at += 4096)
    text += Reflect.apply(String.fromCharCode, undefined, letters.subarray(at, at + 4096)) as string;
  return text;
}
