import { glyph } from '../hud/glyphs.js';
import { ROOT, STUN } from '../hud/signs.js';
import type { Drawing, Painter, Part } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';

const STARS = 3;
const STAR_TURNS_A_SECOND = 1.1;

/** The conditions that show on the body itself: stars for a stun and thorns for a root. */
export class Aura {
  readonly part: Part;
  private readonly painter: Painter;
  private readonly orbit: Part;
  private readonly stars: Part[];
  private readonly thorns: Part;
  private readonly halfWidth: number;

  /** The body spans `top` to `bottom`, from the unit's position. */
  constructor(painter: Painter, parent: Part, halfWidth: number, top: number, bottom: number) {
    this.painter = painter;
    this.halfWidth = halfWidth;
    this.part = painter.addGroup('aura', parent);
    this.thorns = drawThorns(painter.addDrawing('thorns', this.part), halfWidth + 3, bottom);
    this.orbit = painter.addGroup('stars', this.part);
    this.orbit.y = top + 3;
    this.stars = Array.from({ length: STARS }, () => painter.addPicture('star', this.orbit));
    for (const star of this.stars) {
      painter.showGlyph(star, glyph('spark'));
      painter.setTint(star, 0xffd84a);
    }
  }

  show(signs: number, time: number, grid: PixelGrid): void {
    this.thorns.visible = (signs & ROOT) !== 0;
    this.orbit.visible = (signs & STUN) !== 0;
    if (!this.orbit.visible) return;
    const scale = 2 * grid.dot;
    const half = (glyph('spark').width * scale) / 2;
    for (let index = 0; index < STARS; index++) {
      const angle = (time * STAR_TURNS_A_SECOND + index / STARS) * 2 * Math.PI;
      const star = this.stars[index];
      star.x = grid.snap(Math.cos(angle) * this.halfWidth) - half;
      star.y = grid.snap(Math.sin(angle) * this.halfWidth * 0.3) - half;
      this.painter.setScale(star, scale, scale);
    }
  }
}

function drawThorns(thorns: Drawing, halfWidth: number, ground: number): Drawing {
  const height = Math.min(16, halfWidth * 0.8);
  for (const across of [-1, 1, -0.55, 0.55, 0]) {
    const x = across * halfWidth;
    const y = ground - Math.abs(across) * halfWidth * 0.3;
    thorns.poly([x - height / 4, y, x - across * height * 0.4, y - height, x + height / 4, y]);
    thorns.fill({ color: 0x8fdc5a }).stroke({ color: 0x1f3a1a, width: 1 });
  }
  return thorns;
}
