import type { View } from '../../sync/index.js';
import type { Drawing, Painter } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';

const CAPACITY = 8;
const LIFETIME = 0.45;
const COLORS = { move: 0x9dff8a, attackMove: 0xff6a58 };
const WHITE = { color: 0xffffff };

/** A ring that closes on each place where the player has sent a unit. */
export class GroundMarks {
  private readonly painter: Painter;
  private readonly marks: { ring: Drawing; age: number }[] = [];
  private shown = 0;

  constructor(painter: Painter) {
    this.painter = painter;
  }

  draw(added: View['marks'], seconds: number, grid: PixelGrid): void {
    const { marks, painter } = this;
    for (const mark of marks) mark.age += seconds;
    for (const { type, position } of added) {
      const mark = (marks[this.shown++ % CAPACITY] ??= { ring: drawRing(painter), age: 0 });
      painter.setName(mark.ring, type);
      painter.setTint(mark.ring, COLORS[type]);
      mark.ring.x = position.x;
      mark.ring.y = position.y;
      mark.age = 0;
    }
    for (const { ring, age } of marks) {
      const left = 1 - age / LIFETIME;
      ring.visible = left > 0;
      if (!ring.visible) continue;
      const scale = (0.45 + 0.55 * left * left) * grid.dot;
      painter.setScale(ring, scale, scale);
      ring.alpha = Math.min(1, left * 2.5);
    }
  }
}

function drawRing(painter: Painter): Drawing {
  const ring = painter.addDrawing('', painter.groups.marks);
  ring.ellipse(0, 0, 18, 10).stroke({ ...WHITE, width: 2.5 });
  for (const side of [-1, 1]) {
    ring.poly([side * 9, 0, side * 27, -5, side * 27, 5]).fill(WHITE);
    ring.poly([0, side * 5, -6, side * 16, 6, side * 16]).fill(WHITE);
  }
  return ring;
}
