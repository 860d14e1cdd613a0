import type { Painter, Part } from '../painter.js';
import { glyph, GLYPH_HEIGHT } from './glyphs.js';

/** A line of text whose origin is the middle of its bottom edge. It keeps its pictures for the next text. */
export class GlyphLine {
  readonly part: Part;
  /** In pixels of the font. */
  halfWidth = 0;
  private readonly painter: Painter;
  private readonly pictures: Part[] = [];
  private text = '';
  private color = 0xffffff;

  constructor(painter: Painter, parent: Part) {
    this.painter = painter;
    this.part = painter.addGroup('', parent);
  }

  write(text: string, color = 0xffffff): void {
    if (text === this.text && color === this.color) return;
    const { painter, pictures } = this;
    this.text = text;
    this.color = color;
    painter.setName(this.part, text);
    const glyphs = Array.from(text.toUpperCase(), glyph);
    // Neighbours share an outline.
    this.halfWidth = Math.ceil(glyphs.reduce((sum, { width }) => sum + width - 1, 0) / 2);
    let x = -this.halfWidth;
    glyphs.forEach((each, nth) => {
      const picture = (pictures[nth] ??= painter.addPicture('glyph', this.part));
      painter.showGlyph(picture, each);
      painter.setTint(picture, color);
      picture.x = x;
      picture.y = -GLYPH_HEIGHT;
      x += each.width - 1;
    });
    pictures.forEach((picture, nth) => (picture.visible = nth < glyphs.length));
  }
}
