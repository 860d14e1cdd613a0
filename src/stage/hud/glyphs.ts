import type { PixelAtlas } from '../effects/art.js';

// Each picture is its rows, joined by spaces. `#` is white, so that a tint colours it; the outline is added below.
const PICTURES: Record<string, string> = {
  0: '.###. ##.## ##.## ##.## ##.## ##.## .###.',
  1: '.##. ###. .##. .##. .##. .##. ####',
  2: '####. ...## ...## .###. ##... ##... #####',
  3: '####. ...## ...## .###. ...## ...## ####.',
  4: '##.## ##.## ##.## ##### ...## ...## ...##',
  5: '##### ##... ####. ...## ...## ...## ####.',
  6: '.###. ##... ####. ##.## ##.## ##.## .###.',
  7: '##### ...## ...## ..##. .##.. .##.. .##..',
  8: '.###. ##.## ##.## .###. ##.## ##.## .###.',
  9: '.###. ##.## ##.## ##.## .#### ...## .###.',
  A: '.###. ##.## ##.## ##### ##.## ##.## ##.##',
  B: '####. ##.## ##.## ####. ##.## ##.## ####.',
  C: '.#### ##... ##... ##... ##... ##... .####',
  D: '####. ##.## ##.## ##.## ##.## ##.## ####.',
  E: '##### ##... ##... ####. ##... ##... #####',
  F: '##### ##... ##... ####. ##... ##... ##...',
  G: '.#### ##... ##... ##.## ##.## ##.## .####',
  H: '##.## ##.## ##.## ##### ##.## ##.## ##.##',
  I: '#### .##. .##. .##. .##. .##. ####',
  J: '...## ...## ...## ...## ...## ##.## .###.',
  K: '##.## ##.## ####. ###.. ####. ##.## ##.##',
  L: '##... ##... ##... ##... ##... ##... #####',
  M: '##...## ###.### ####### ##.#.## ##...## ##...## ##...##',
  N: '##..## ###.## ###### ##.### ##..## ##..## ##..##',
  O: '.###. ##.## ##.## ##.## ##.## ##.## .###.',
  P: '####. ##.## ##.## ####. ##... ##... ##...',
  Q: '.###. ##.## ##.## ##.## ##.## ##.#. .##.#',
  R: '####. ##.## ##.## ####. ##.## ##.## ##.##',
  S: '.#### ##... ##... .###. ...## ...## ####.',
  T: '###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..',
  U: '##.## ##.## ##.## ##.## ##.## ##.## .###.',
  V: '##.## ##.## ##.## ##.## ##.## .###. ..#..',
  W: '##...## ##...## ##...## ##.#.## ####### ###.### ##...##',
  X: '##.## ##.## .###. ..#.. .###. ##.## ##.##',
  Y: '##..## ##..## ##..## .####. ..##.. ..##.. ..##..',
  Z: '##### ...## ..##. .###. .##.. ##... #####',
  '+': '..... ..#.. ..#.. ##### ..#.. ..#.. .....',
  '-': '.... .... .... #### .... .... ....',
  '!': '## ## ## ## ## .. ##',
  '?': '####. ...## ...## .###. .##.. ..... .##..',
  '.': '.. .. .. .. .. ## ##',
  '%': '##..# ##..# ...#. ..#.. .#... #..## #..##',
  ' ': '.. .. .. .. .. .. ..',
  stun: '...#... ...#... ####### .#####. ..###.. .##.##. .#...#.',
  root: '..###.. .#...#. .#...#. ####### ###.### ###.### #######',
  silence: '.#####. ##.#.## ###.### ##.#.## .#####. .##.... .#.....',
  slow: '#.....# ##...## .##.##. #.###.# ##.#.## .##.##. ..###..',
  shield: '####### ####### ###.### ####### .#####. .#####. ...#...',
  invulnerable: '.#####. #.....# .#####. ....... #..#..# ####### .#####.',
  untargetable: '..###.. .#####. ##.#.## ####### ####### ####### #.#.#.#',
  block: '...#... ..###.. .##.##. ##...## .##.##. ..###.. ...#...',
  disarm: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  taunt: '.##.##. .##.##. .##.##. .##.##. .##.##. ....... .##.##.',
  fear: '.#####. ####### #..#..# #..#..# ###.### .#####. .#.#.#.',
  '×': '..... ..... #...# .#.#. ..#.. .#.#. #...#',
  pixel: '### ### ###',
  spark: '.#. ### .#.',
};

/** The side of an atlas cell, and the height of an outlined character. */
const CELL = 12;
export const GLYPH_HEIGHT = 9;
const WHITE = [255, 255, 255, 255];
const OUTLINE = [22, 18, 28, 255];

/** A character or a sign, and where it lies on the atlas. */
export interface Glyph {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

let glyphs: Map<string, Glyph> | undefined;

/** What the atlas lacks shows as a question mark. `pixel` is a white square with sides of 1, to scale into a bar. */
export function glyph(wanted: string): Glyph {
  glyphs ??= new Map(
    Object.entries(PICTURES).map(([name, picture], cell) => {
      const rows = picture.split(' ');
      if (name === 'pixel') return [name, { name, x: cell * CELL + 3, y: 3, width: 1, height: 1 }];
      return [name, { name, x: cell * CELL + 1, y: 1, width: rows[0].length + 2, height: rows.length + 2 }];
    }),
  );
  return glyphs.get(wanted) ?? glyphs.get('?')!;
}

/** One small atlas for bars, numbers and signs, so that they all draw in one batch. */
export function glyphAtlas(): PixelAtlas {
  const pictures = Object.values(PICTURES);
  const width = CELL * pictures.length;
  const pixels = (): Uint8Array => {
    const bytes = new Uint8Array(width * CELL * 4);
    const plot = (x: number, y: number, color: number[]): void => bytes.set(color, (y * width + x) * 4);
    pictures.forEach((picture, cell) => {
      const rows = picture.split(' ');
      const left = cell * CELL + 1;
      forEachDot(rows, (x, y) => {
        for (let around = 0; around < 9; around++) {
          plot(left + x + (around % 3), 1 + y + Math.floor(around / 3), OUTLINE);
        }
      });
      forEachDot(rows, (x, y) => plot(left + x + 1, y + 2, WHITE));
    });
    return bytes;
  };
  return { label: 'hitframe glyphs', width, height: CELL, pixels };
}

function forEachDot(rows: string[], visit: (x: number, y: number) => void): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') visit(x, y);
  });
}
