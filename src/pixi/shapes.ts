import type { Graphics } from 'pixi.js';
import { readMask, RoundedBox, type Vector } from '../collision/index.js';
import { type Area, placeHurtShape } from '../combat/index.js';
import type { ViewUnit } from '../sync/index.js';

const scratch = new RoundedBox();

/** Writes a unit's hurt shape, as worn at `position`, into `box`. Without one of its own, that is its mask. */
export function readHurtShape(
  { definition, mirrored }: Pick<ViewUnit, 'definition' | 'mirrored'>,
  position: Readonly<Vector>,
  box: RoundedBox,
): RoundedBox {
  return placeHurtShape(readMask(definition.hurtShape ?? definition.collision, box), position, mirrored, box);
}

/** Negative inside the box. */
export function distanceToBox(box: RoundedBox, x: number, y: number): number {
  const across = Math.abs(x - box.x) - box.halfWidth;
  const down = Math.abs(y - box.y) - box.halfHeight;
  const outside = Math.hypot(Math.max(across, 0), Math.max(down, 0));
  return outside + Math.min(Math.max(across, down), 0) - box.radius;
}

/** Traces `box`, worn at (`x`, `y`) and grown by `margin`, ready to fill or stroke. */
export function traceBox(graphics: Graphics, box: RoundedBox, x = 0, y = 0, margin = 0): Graphics {
  const radius = box.radius + margin;
  const halfWidth = box.halfWidth + radius;
  const halfHeight = box.halfHeight + radius;
  const left = x + box.x - halfWidth;
  const top = y + box.y - halfHeight;
  if (radius === 0) return graphics.rect(left, top, halfWidth * 2, halfHeight * 2);
  if (box.halfWidth + box.halfHeight === 0) return graphics.circle(x + box.x, y + box.y, radius);
  return graphics.roundRect(left, top, halfWidth * 2, halfHeight * 2, radius);
}

export function traceArea(graphics: Graphics, area: Area, origin: Vector, aim: Vector): Graphics {
  const forward = area.offset?.x ?? 0;
  const aside = area.offset?.y ?? 0;
  const x = origin.x + aim.x * forward - aim.y * aside;
  const y = origin.y + aim.y * forward + aim.x * aside;

  if (area.type === 'cone') {
    const middle = Math.atan2(aim.y, aim.x);
    const half = (area.angle * Math.PI) / 360;
    return graphics
      .moveTo(x, y)
      .arc(x, y, area.radius, middle - half, middle + half)
      .closePath();
  }
  if (area.type === 'line') {
    const sideX = (-aim.y * area.width) / 2;
    const sideY = (aim.x * area.width) / 2;
    const endX = x + aim.x * area.length;
    const endY = y + aim.y * area.length;
    return graphics
      .moveTo(x + sideX, y + sideY)
      .lineTo(endX + sideX, endY + sideY)
      .lineTo(endX - sideX, endY - sideY)
      .lineTo(x - sideX, y - sideY)
      .closePath();
  }
  readMask(area, scratch);
  return traceBox(graphics, scratch, x - scratch.x, y - scratch.y);
}
