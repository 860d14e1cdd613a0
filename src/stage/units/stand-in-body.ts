import { readMask, RoundedBox } from '../../collision/index.js';
import type { UnitDefinition } from '../../combat/index.js';
import type { ViewAction, ViewUnit } from '../../sync/index.js';
import { INK } from '../hud/unit-bar.js';
import type { Drawing, Painter, Part } from '../painter.js';
import { distanceToBox, traceBox } from '../shapes.js';
import type { Body, Sheen } from './body.js';

const WHITE = { color: 0xffffff };
const EDGE = 1.5;

/** A unit with no art: its mask, with a pointer that shows its facing and thrusts on each gameplay frame. */
export class StandInBody implements Body {
  readonly part: Part;
  readonly top: number;
  readonly sheetFrame = undefined;

  private readonly painter: Painter;
  private readonly box: RoundedBox;
  /** The radius of the largest circle inside the mask. */
  private readonly size: number;
  private readonly outline: Drawing;
  private readonly mask: Drawing;
  private readonly pointer: Drawing;
  private readonly flash: Drawing;
  private tint = 0xffffff;

  constructor(painter: Painter, parent: Part, definition: UnitDefinition, color: number) {
    this.painter = painter;
    this.part = painter.addGroup('stand-in', parent);
    const box = (this.box = readMask(definition.collision, new RoundedBox()));
    const size = (this.size = Math.min(box.halfWidth, box.halfHeight) + box.radius);
    this.top = box.y - box.halfHeight - box.radius;

    const add = (name: string): Drawing => painter.addDrawing(name, this.part);
    traceBox((this.outline = add('outline')), box, 0, 0, 2).fill(WHITE);
    traceBox((this.mask = add('mask')), box, 0, 0, -EDGE / 2)
      .fill({ color })
      .stroke({ color: INK, width: EDGE });
    this.pointer = add('pointer')
      .poly([size * 0.5, 0, -size * 0.25, -size * 0.4, -size * 0.25, size * 0.4])
      .fill(WHITE)
      .stroke({ color: INK, width: 1 });
    traceBox((this.flash = add('flash')), box).fill(WHITE);
  }

  show(unit: ViewUnit, { flash, outline, tint }: Sheen): void {
    const { facing, action, alive } = unit;
    const reach = this.size * (0.25 + (action ? thrust(action) : 0));
    this.pointer.x = this.box.x + facing.x * reach;
    this.pointer.y = this.box.y + facing.y * reach;
    this.pointer.rotation = Math.atan2(facing.y, facing.x);
    this.pointer.visible = alive;
    this.part.alpha = alive ? 1 : 0.4;
    if (tint !== this.tint) this.painter.setTint(this.mask, (this.tint = tint));
    this.flash.visible = flash > 0;
    this.flash.alpha = flash;
    this.outline.visible = outline !== undefined;
    if (outline !== undefined) this.painter.setTint(this.outline, outline);
  }

  covers(x: number, y: number, slack: number): boolean {
    return distanceToBox(this.box, x, y) <= slack;
  }
}

/** Draws back through the wind-up, leaps out at a gameplay frame, and returns. In mask radii. */
function thrust({ elapsed, duration, keyframeTimes }: ViewAction): number {
  const struck = keyframeTimes.findLast((time) => time <= elapsed + 1e-6);
  if (struck === undefined) return (-0.6 * elapsed) / (keyframeTimes[0] ?? (duration || 1));
  return duration > struck ? 1.2 * Math.max(0, 1 - (elapsed - struck) / (duration - struck)) : 0;
}
