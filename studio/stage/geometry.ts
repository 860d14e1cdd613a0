import type { Area, Bounds, Vector } from 'hitframe';

// The stage shows a unit that faces right, so an area's forward is +x.

export interface Handle {
  name: string;
  at: Vector;
  cursor: string;
  /** The area with this handle at `point`. With `symmetric`, the opposite side moves too. */
  pull(point: Vector, symmetric: boolean): Area;
}

export function centreOf(area: Area): Vector {
  return area.offset ?? { x: 0, y: 0 };
}

/** Adds no offset of zero to an area that had none. */
export function placed(area: Area, offset: Vector): Area {
  return !area.offset && offset.x === 0 && offset.y === 0 ? area : { ...area, offset };
}

export function boundsOf(area: Area): Bounds {
  const { x, y } = centreOf(area);
  const around = (width: number, height: number): Bounds => ({
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
  });
  switch (area.type) {
    case 'circle':
      return around(area.radius * 2, area.radius * 2);
    case 'capsule':
      return around(area.radius * 2, area.height);
    case 'rectangle':
      return around(area.width, area.height);
    case 'line':
      return { ...around(area.length, area.width), x };
    case 'cone': {
      const edge = coneEdge(area);
      const back = Math.min(0, edge.x);
      return { ...around(area.radius - back, 2 * (edge.x > 0 ? edge.y : area.radius)), x: x + back };
    }
  }
}

/** SVG path data. */
export function outlineOf(area: Area): string {
  if (area.type === 'cone') {
    const { x, y } = centreOf(area);
    const edge = coneEdge(area);
    const arc = `A${area.radius} ${area.radius} 0 0 1`;
    return `M${x} ${y}l${edge.x} ${-edge.y}${arc} ${x + area.radius} ${y}${arc} ${x + edge.x} ${y + edge.y}Z`;
  }
  const { x, y, width, height } = boundsOf(area);
  if (area.type === 'rectangle' || area.type === 'line') return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const cap = `a${area.radius} ${area.radius} 0 0 1`;
  return `M${x} ${y + area.radius}${cap} ${width} 0v${height - width}${cap} ${-width} 0Z`;
}

export function handlesOf(area: Area): Handle[] {
  const centre = centreOf(area);
  const handle = (name: string, x: number, y: number, pull: Handle['pull']): Handle => {
    const cursor = name === 'angle' ? 'crosshair' : y === 0 ? 'ew-resize' : 'ns-resize';
    return { name, at: { x: centre.x + x, y: centre.y + y }, cursor, pull };
  };
  const across = (point: Vector): number => size(Math.abs(point.x - centre.x));

  /** Moves one side, and holds the other. */
  const side = (name: string, axis: 'x' | 'y', sign: number, length: number, least: number): Handle =>
    handle(
      name,
      axis === 'x' ? (sign * length) / 2 : 0,
      axis === 'y' ? (sign * length) / 2 : 0,
      (point, symmetric) => {
        const fromCentre = (point[axis] - centre[axis]) * sign;
        const pulled = Math.max(least, size(symmetric ? fromCentre * 2 : fromCentre + length / 2));
        const resized = { ...area, [axis === 'x' ? 'width' : 'height']: pulled };
        const shift = symmetric ? 0 : (sign * (pulled - length)) / 2;
        return placed(resized, { ...centre, [axis]: tidy(centre[axis] + shift) });
      },
    );

  switch (area.type) {
    case 'circle':
      return [handle('radius', area.radius, 0, (point) => ({ ...area, radius: across(point) }))];
    case 'capsule':
      return [
        handle('radius', area.radius, 0, (point) => {
          const radius = across(point);
          return { ...area, radius, height: Math.max(area.height, radius * 2) };
        }),
        side('top', 'y', -1, area.height, area.radius * 2),
        side('bottom', 'y', 1, area.height, area.radius * 2),
      ];
    case 'rectangle':
      return [
        side('left', 'x', -1, area.width, 1),
        side('right', 'x', 1, area.width, 1),
        side('top', 'y', -1, area.height, 1),
        side('bottom', 'y', 1, area.height, 1),
      ];
    case 'line':
      return [
        handle('length', area.length, 0, ({ x }) => ({ ...area, length: size(x - centre.x) })),
        handle('width', area.length / 2, -area.width / 2, ({ y }) => ({
          ...area,
          width: size(2 * (centre.y - y)),
        })),
      ];
    case 'cone': {
      const edge = coneEdge(area);
      return [
        handle('radius', area.radius, 0, (point) => ({ ...area, radius: across(point) })),
        handle('angle', edge.x, -edge.y, ({ x, y }) => ({
          ...area,
          angle: size((Math.abs(Math.atan2(y - centre.y, x - centre.x)) * 360) / Math.PI),
        })),
      ];
    }
  }
}

/** An area of another type that covers about the same ground. */
export function convert(area: Area, type: Area['type']): Area {
  const { x, y, width, height } = boundsOf(area);
  const radius = size(Math.min(width, height) / 2);
  const areas: Record<Area['type'], Area> = {
    circle: { type: 'circle', radius },
    capsule: { type: 'capsule', radius, height: Math.max(size(height), radius * 2) },
    rectangle: { type: 'rectangle', width: size(width), height: size(height) },
    cone: { type: 'cone', radius: size(width), angle: 90 },
    line: { type: 'line', length: size(width), width: size(height) },
  };
  const startsAtOffset = type === 'cone' || type === 'line';
  return placed(areas[type], { x: tidy(startsAtOffset ? x : x + width / 2), y: tidy(y + height / 2) });
}

/** Without the noise of floating point, or a negative zero. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

function size(length: number): number {
  return Math.max(1, Math.round(length));
}

/** The end of the cone's lower edge, from its tip. */
function coneEdge({ radius, angle }: { radius: number; angle: number }): Vector {
  const half = (angle * Math.PI) / 360;
  return { x: radius * Math.cos(half), y: radius * Math.sin(half) };
}
