import { Container, Graphics } from 'pixi.js';
import { readMask, RoundedBox } from '../../collision/index.js';
import type { UnitDefinition } from '../../combat/index.js';
import type { ViewAction, ViewUnit } from '../../sync/index.js';
import { distanceToBox, traceBox } from '../shapes.js';
import type { Body } from './body.js';

const INK = 0x16121c;

/** A unit with no art: its mask, with a pointer that shows its facing and thrusts on each gameplay frame. */
export class StandInBody implements Body {
  readonly container = new Container({ label: 'stand-in' });
  readonly top: number;
  readonly sheetFrame = undefined;

  private readonly box: RoundedBox;
  /** The radius of the largest circle inside the mask. */
  private readonly size: number;
  private readonly outline: Graphics;
  private readonly pointer: Graphics;
  private readonly flash: Graphics;

  constructor(definition: UnitDefinition, color: number) {
    const box = (this.box = readMask(definition.collision, new RoundedBox()));
    const size = (this.size = Math.min(box.halfWidth, box.halfHeight) + box.radius);
    this.top = box.y - box.halfHeight - box.radius;

    const add = (label: string): Graphics => this.container.addChild(new Graphics({ label }));
    this.outline = traceBox(add('outline'), box, 0, 0, 2).fill(0xffffff);
    traceBox(add('mask'), box).fill(color).stroke({ color: INK, width: 1.5, alignment: 1 });
    this.pointer = add('pointer')
      .poly([size * 0.5, 0, -size * 0.25, -size * 0.4, -size * 0.25, size * 0.4])
      .fill(0xffffff)
      .stroke({ color: INK, width: 1 });
    this.flash = traceBox(add('flash'), box).fill(0xffffff);
  }

  show(unit: ViewUnit, flash: number, outline: number | undefined): void {
    const { facing, action, alive } = unit;
    const reach = this.size * (0.25 + (action ? thrust(action) : 0));
    this.pointer.position.set(this.box.x + facing.x * reach, this.box.y + facing.y * reach);
    this.pointer.rotation = Math.atan2(facing.y, facing.x);
    this.pointer.visible = alive;
    this.container.alpha = alive ? 1 : 0.4;
    this.flash.visible = flash > 0;
    this.flash.alpha = flash;
    this.outline.visible = outline !== undefined;
    if (outline !== undefined) this.outline.tint = outline;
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
