import type { Bitmap } from '../raster/bitmap.js';
import { OUTLINE, WHITE } from '../raster/palette.js';

const CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789:';
/** Five octal digits a glyph: its rows from the top, three pixels each. */
const GLYPHS = (
  '25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 ' +
  '34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 55711 74616 34757 71222 75757 75716 02020'
).split(' ');

export const LETTER_WIDTH = 4;

/** Small capitals with a drop shadow. What has no glyph becomes a space. */
export function letter(bitmap: Bitmap, text: string, left: number, top: number, color = WHITE): void {
  for (let index = 0; index < text.length; index++) {
    const glyph = GLYPHS[CHARACTERS.indexOf(text[index].toLowerCase())] ?? '';
    for (let pixel = 0; pixel < glyph.length * 3; pixel++) {
      const [column, row] = [pixel % 3, Math.floor(pixel / 3)];
      if ((Number(glyph[row]) & (4 >> column)) === 0) continue;
      const x = left + index * LETTER_WIDTH + column;
      bitmap.plot(x, top + row + 1, OUTLINE);
      bitmap.plot(x, top + row, color);
    }
  }
}
