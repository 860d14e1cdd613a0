import { Container, Graphics, GraphicsContext } from 'pixi.js';
import type { View } from '../../sync/index.js';
import type { PixelGrid } from '../pixel-grid.js';

const CAPACITY = 8;
const LIFETIME = 0.45;
const COLORS = { move: 0x9dff8a, attackMove: 0xff6a58 };

class Mark extends Graphics {
  age = 0;
}

/** A ring that closes on each place where the player has sent a unit. */
export class GroundMarks {
  readonly container = new Container<Mark>({ label: 'marks' });
  private readonly shape = drawMark();
  private shown = 0;

  draw(marks: View['marks'], seconds: number, grid: PixelGrid): void {
    for (const mark of this.container.children) mark.age += seconds;
    for (const { type, position } of marks) {
      const mark =
        this.container.children[this.shown++ % CAPACITY] ?? this.container.addChild(new Mark(this.shape));
      mark.label = type;
      mark.tint = COLORS[type];
      mark.position.copyFrom(position);
      mark.age = 0;
    }
    for (const mark of this.container.children) {
      const left = 1 - mark.age / LIFETIME;
      mark.visible = left > 0;
      if (!mark.visible) continue;
      mark.scale.set((0.45 + 0.55 * left * left) * grid.dot);
      mark.alpha = Math.min(1, left * 2.5);
    }
  }

  destroy(): void {
    this.container.destroy({ children: true });
    this.shape.destroy();
  }
}

function drawMark(): GraphicsContext {
  const shape = new GraphicsContext().ellipse(0, 0, 18, 10).stroke({ color: 0xffffff, width: 2.5 });
  for (const side of [-1, 1]) {
    shape.poly([side * 9, 0, side * 27, -5, side * 27, 5]).fill(0xffffff);
    shape.poly([0, side * 5, -6, side * 16, 6, side * 16]).fill(0xffffff);
  }
  return shape;
}
