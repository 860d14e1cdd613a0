import { readMask, RoundedBox, type Vector } from '../collision/index.js';
import { type Area, gapBetween, placeHurtShape } from '../combat/index.js';
import type { ViewUnit } from '../sync/index.js';
import type { Pen } from './painter.js';

/** In radians. */
const ARC_STEP = 0.08;

const scratch = new RoundedBox();
const other = new RoundedBox();

/** Writes a unit's hurt shape, as worn at `position`, into `box`. Without one of its own, that is its mask. */
export function readHurtShape(
  { definition, mirrored }: Pick<ViewUnit, 'definition' | 'mirrored'>,
  position: Readonly<Vector>,
  box: RoundedBox,
): RoundedBox {
  return placeHurtShape(readMask(definition.hurtShape ?? definition.collision, box), position, mirrored, box);
}

/** How far one unit could walk before its mask met the other's. */
export function gapBetweenMasks(a: ViewUnit, b: ViewUnit): number {
  return Math.max(0, gapBetween(placeMask(a, scratch), placeMask(b, other)));
}

function placeMask({ definition, position }: ViewUnit, box: RoundedBox): RoundedBox {
  readMask(definition.collision, box);
  box.x += position.x;
  box.y += position.y;
  return box;
}

/** Negative inside the box. */
export function distanceToBox(box: RoundedBox, x: number, y: number): number {
  const across = Math.abs(x - box.x) - box.halfWidth;
  const down = Math.abs(y - box.y) - box.halfHeight;
  const outside = Math.sqrt(Math.max(across, 0) ** 2 + Math.max(down, 0) ** 2);
  return outside + Math.min(Math.max(across, down), 0) - box.radius;
}

/** Traces `box`, worn at (`x`, `y`) and grown by `margin`, ready to fill or stroke. */
export function traceBox(pen: Pen, box: RoundedBox, x = 0, y = 0, margin = 0): Pen {
  const radius = Math.max(0, box.radius + margin);
  const halfWidth = Math.max(0, box.halfWidth + box.radius + margin);
  const halfHeight = Math.max(0, box.halfHeight + box.radius + margin);
  const left = x + box.x - halfWidth;
  const top = y + box.y - halfHeight;
  if (radius === 0) return pen.rect(left, top, halfWidth * 2, halfHeight * 2);
  if (box.halfWidth + box.halfHeight === 0) return pen.ellipse(x + box.x, y + box.y, radius, radius);
  return pen.roundRect(left, top, halfWidth * 2, halfHeight * 2, radius);
}

export function traceArea(pen: Pen, area: Area, origin: Vector, aim: Vector): Pen {
  const forward = area.offset?.x ?? 0;
  const aside = area.offset?.y ?? 0;
  const x = origin.x + aim.x * forward - aim.y * aside;
  const y = origin.y + aim.y * forward + aim.x * aside;

  if (area.type === 'cone') {
    const middle = Math.atan2(aim.y, aim.x);
    const half = (area.angle * Math.PI) / 360;
    const steps = Math.ceil((2 * half) / ARC_STEP);
    const rim = Array.from({ length: steps + 1 }, (_, step) => middle + half * ((2 * step) / steps - 1));
    return pen.poly([
      x,
      y,
      ...rim.flatMap((angle) => [x + area.radius * Math.cos(angle), y + area.radius * Math.sin(angle)]),
    ]);
  }
  if (area.type === 'line') {
    const sideX = (-aim.y * area.width) / 2;
    const sideY = (aim.x * area.width) / 2;
    const endX = x + aim.x * area.length;
    const endY = y + aim.y * area.length;
    return pen.poly([
      x + sideX,
      y + sideY,
      endX + sideX,
      endY + sideY,
      endX - sideX,
      endY - sideY,
      x - sideX,
      y - sideY,
    ]);
  }
  readMask(area, scratch);
  return traceBox(pen, scratch, x - scratch.x, y - scratch.y);
}
