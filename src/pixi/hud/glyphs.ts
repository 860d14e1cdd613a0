import { BufferImageSource, Rectangle, Texture } from 'pixi.js';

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
  spark: '.#. ### .#.',
};

/** The side of an atlas cell, and the height of an outlined character. */
const CELL = 12;
export const GLYPH_HEIGHT = 9;
const WHITE = [255, 255, 255, 255];
const OUTLINE = [22, 18, 28, 255];

/** One small atlas for bars, numbers and signs, so that they all draw in one batch. */
export class Glyphs {
  /** A white square with sides of 1, to scale into a bar. */
  readonly pixel: Texture;
  private readonly textures = new Map<string, Texture>();
  private readonly source: BufferImageSource;

  constructor() {
    const pictures = Object.entries(PICTURES);
    const width = CELL * (pictures.length + 1);
    const bytes = new Uint8Array(width * CELL * 4);
    this.source = new BufferImageSource({
      resource: bytes,
      width,
      height: CELL,
      format: 'rgba8unorm',
      scaleMode: 'nearest',
    });
    const plot = (x: number, y: number, color: number[]): void => bytes.set(color, (y * width + x) * 4);
    const cut = (x: number, y: number, across: number, down: number, label: string): Texture =>
      new Texture({ source: this.source, frame: new Rectangle(x, y, across, down), label });

    pictures.forEach(([name, picture], cell) => {
      const rows = picture.split(' ');
      const left = cell * CELL + 1;
      forEachDot(rows, (x, y) => {
        for (let around = 0; around < 9; around++) {
          plot(left + x + (around % 3), 1 + y + Math.floor(around / 3), OUTLINE);
        }
      });
      forEachDot(rows, (x, y) => plot(left + x + 1, y + 2, WHITE));
      this.textures.set(name, cut(left, 1, rows[0].length + 2, rows.length + 2, name));
    });

    const last = pictures.length * CELL;
    forEachDot(['###', '###', '###'], (x, y) => plot(last + x, y, WHITE));
    this.pixel = cut(last + 1, 1, 1, 1, 'pixel');
  }

  /** A character or a sign. What the atlas lacks shows as a question mark. */
  get(name: string): Texture {
    return this.textures.get(name) ?? this.textures.get('?')!;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    this.pixel.destroy();
    this.source.destroy();
  }
}

function forEachDot(rows: string[], visit: (x: number, y: number) => void): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') visit(x, y);
  });
}
