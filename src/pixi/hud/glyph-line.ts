import { Container, Sprite } from 'pixi.js';
import { GLYPH_HEIGHT, type Glyphs } from './glyphs.js';

/** A line of text whose origin is the middle of its bottom edge. It keeps its sprites for the next text. */
export class GlyphLine extends Container<Sprite> {
  private readonly glyphs: Glyphs;

  constructor(glyphs: Glyphs) {
    super();
    this.glyphs = glyphs;
  }

  write(text: string): void {
    this.label = text;
    let count = 0;
    let x = 0;
    for (const character of text.toUpperCase()) {
      const sprite = this.children[count++] ?? this.addChild(new Sprite());
      sprite.texture = this.glyphs.get(character);
      sprite.visible = true;
      sprite.x = x;
      // Neighbours share an outline.
      x += sprite.texture.width - 1;
    }
    while (count < this.children.length) this.children[count++].visible = false;
    this.pivot.set(Math.ceil(x / 2), GLYPH_HEIGHT);
  }
}
