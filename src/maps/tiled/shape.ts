import type { Bounds } from '../../collision/index.js';
import type { Field } from '../../sheets/internal.js';
import { type Outline, rectangle } from '../draft.js';
import { pixels } from '../fields.js';
import type { Transform } from '../level.js';
import { MAX_POLYGON_POINTS } from '../limits.js';
import { boundsOf, chain, move, turn } from '../transform.js';

export interface Shape {
  /** From the object's own space, in which `box` lies, to its layer. */
  transform: Transform;
  box: Bounds;
  /** A point or a text has none. */
  outline?: Outline;
}

/** `get` gives a member of the object, or of its template. */
export function readShape(get: (key: string) => Field): Shape {
  const transform = chain(turn(pixels(get('rotation'), 0)), move(pixels(get('x'), 0), pixels(get('y'), 0)));
  for (const type of ['polygon', 'polyline'] as const) {
    if (!get(type).present) continue;
    const corners = get(type).entries();
    if (corners.length > MAX_POLYGON_POINTS) {
      get(type).fail(`it has ${corners.length} points, over the limit of 16,384`);
    }
    const points = corners.map((point) => ({ x: pixels(point.get('x')), y: pixels(point.get('y')) }));
    return { transform, box: boundsOf(points), outline: { type, points, transform } };
  }

  const [width, height] = [pixels(get('width'), 0), pixels(get('height'), 0)];
  const box = boundsOf([
    { x: 0, y: 0 },
    { x: width, y: height },
  ]);
  if (get('point').flag() || get('text').present) return { transform, box };
  const type = (['ellipse', 'capsule'] as const).find((round) => get(round).flag());
  if (!type) return { transform, box, outline: rectangle(width, height, transform) };
  const fromCorner = chain(move(box.x, box.y), transform);
  return { transform, box, outline: { type, width: box.width, height: box.height, transform: fromCorner } };
}
