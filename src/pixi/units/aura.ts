import { Container, Graphics, Sprite } from 'pixi.js';
import type { Glyphs } from '../hud/glyphs.js';
import { ROOT, STUN } from '../hud/signs.js';
import type { PixelGrid } from '../pixel-grid.js';

const STARS = 3;
const STAR_TURNS_A_SECOND = 1.1;

/** The conditions that show on the body itself: stars for a stun and thorns for a root. */
export class Aura extends Container {
  private readonly stars: Container<Sprite>;
  private readonly thorns: Graphics;
  private readonly halfWidth: number;

  /** The body spans `top` to `bottom`, from the unit's position. */
  constructor(glyphs: Glyphs, halfWidth: number, top: number, bottom: number) {
    super({ label: 'aura' });
    this.halfWidth = halfWidth;
    const star = (): Sprite => new Sprite({ texture: glyphs.get('spark'), tint: 0xffd84a, anchor: 0.5 });
    this.thorns = this.addChild(drawThorns(halfWidth + 3, bottom));
    this.stars = this.addChild(
      new Container<Sprite>({ label: 'stars', y: top + 3, children: Array.from({ length: STARS }, star) }),
    );
  }

  show(signs: number, time: number, grid: PixelGrid): void {
    this.thorns.visible = (signs & ROOT) !== 0;
    this.stars.visible = (signs & STUN) !== 0;
    if (!this.stars.visible) return;
    for (let index = 0; index < STARS; index++) {
      const angle = (time * STAR_TURNS_A_SECOND + index / STARS) * 2 * Math.PI;
      const star = this.stars.children[index];
      star.x = grid.snap(Math.cos(angle) * this.halfWidth);
      star.y = grid.snap(Math.sin(angle) * this.halfWidth * 0.3);
      star.scale.set(2 * grid.dot);
    }
  }
}

function drawThorns(halfWidth: number, ground: number): Graphics {
  const thorns = new Graphics({ label: 'thorns' });
  const height = Math.min(16, halfWidth * 0.8);
  for (const across of [-1, 1, -0.55, 0.55, 0]) {
    const x = across * halfWidth;
    const y = ground - Math.abs(across) * halfWidth * 0.3;
    thorns.poly([x - height / 4, y, x - across * height * 0.4, y - height, x + height / 4, y]);
    thorns.fill(0x8fdc5a).stroke({ color: 0x1f3a1a, width: 1 });
  }
  return thorns;
}
