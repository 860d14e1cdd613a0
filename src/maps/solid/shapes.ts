import type { Bounds, Vector } from '../../collision/index.js';
import type { ObstacleShape } from '../../terrain/index.js';
import type { Outline } from '../draft.js';
import type { Transform } from '../level.js';
import { apply, boundsOf, chain } from '../transform.js';
import { simplePieces, snap, trueCorners, withoutRepeats } from './polygon.js';

/** How far inside a curve its polygon may lie, in pixels. */
const CURVE_ERROR = 0.2;
const MAX_CURVE_POINTS = 128;

/** An upright box, which may yet be joined to its neighbours, or any other shape. */
export type Piece = { box: Bounds } | { position: Vector; collision: ObstacleShape };

export interface Pieces {
  pieces: Piece[];
  /** What had to be done to it: "has no size, and is left out". */
  remark?: string;
}

/** An outline as shapes that a world accepts, whatever its author drew. */
export function piecesOf(outline: Outline, placement?: Transform): Pieces {
  const transform = placement ? chain(outline.transform, placement) : outline.transform;
  const mask = 'width' in outline && roundMask(outline, transform);
  if (mask) return { pieces: [mask] };
  const points = withoutRepeats(
    ('points' in outline ? outline.points : curvePoints(outline, transform)).map((point) =>
      snapped(apply(transform, point)),
    ),
  );
  if (points.length < 2) return { pieces: [], remark: 'has no size, and is left out' };
  if (outline.type === 'polyline') return { pieces: [path('polyline', points)] };

  const corners = trueCorners(points);
  if (corners.length < 3)
    return { pieces: [path('polyline', points)], remark: 'has no area, and is taken as a line' };
  const simple = simplePieces(corners);
  if (!simple?.length) {
    const ring = path('polyline', [...corners, corners[0]]);
    return { pieces: [ring], remark: 'crosses itself beyond mending, so only its outline is solid' };
  }
  const remark =
    simple[0] === corners ? undefined : 'crosses or touches itself, and is cut into simple pieces';
  return { pieces: simple.map(polygonPiece), remark };
}

function snapped({ x, y }: Vector): Vector {
  return { x: snap(x), y: snap(y) };
}

function path(type: 'polygon' | 'polyline', points: Vector[]): Piece {
  const [position] = points;
  return {
    position,
    collision: { type, points: points.map(({ x, y }) => ({ x: x - position.x, y: y - position.y })) },
  };
}

function polygonPiece(corners: Vector[]): Piece {
  const isUpright = (from: Vector, at: number): boolean => {
    const to = corners[(at + 1) % corners.length];
    return from.x === to.x || from.y === to.y;
  };
  return corners.length === 4 && corners.every(isUpright)
    ? { box: boundsOf(corners) }
    : path('polygon', corners);
}

type Round = Extract<Outline, { width: number }>;

/** A circle or an upright capsule, if it comes out as one. */
function roundMask({ type, width, height }: Round, transform: Transform): Piece | undefined {
  const [a, b, c, d] = transform;
  const [scaleX, scaleY] = [Math.hypot(a, b), Math.hypot(c, d)];
  const [across, down] = [width * scaleX, height * scaleY];
  const radius = snap(Math.min(across, down) / 2);
  const isSkewed = Math.abs(a * c + b * d) > 1e-9 * scaleX * scaleY;
  if (radius === 0 || isSkewed || (type === 'capsule' && Math.abs(scaleX - scaleY) > 1e-9)) return undefined;
  const position = snapped(apply(transform, { x: width / 2, y: height / 2 }));
  if (Math.abs(across - down) < CURVE_ERROR) return { position, collision: { type: 'circle', radius } };
  const isUpright = type === 'capsule' && (down > across ? c : a) === 0;
  return isUpright
    ? { position, collision: { type, radius, height: snap(Math.max(across, down)) } }
    : undefined;
}

/** Four quarters of an ellipse, which a capsule has apart. */
function curvePoints({ type, width, height }: Round, [a, b, c, d]: Transform): Vector[] {
  const cap = Math.min(width, height) / 2;
  const [radiusX, radiusY] = type === 'capsule' ? [cap, cap] : [width / 2, height / 2];
  const reach = Math.max(radiusX * Math.hypot(a, b), radiusY * Math.hypot(c, d));
  const needed = Math.ceil((Math.PI / 4) * Math.sqrt(reach / (2 * CURVE_ERROR)));
  const steps = Math.min(Math.max(2, needed), MAX_CURVE_POINTS / 4);
  return [0, 1, 2, 3].flatMap((quarter) => {
    const x = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const y = quarter < 2 ? height - radiusY : radiusY;
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((quarter + step / steps) * Math.PI) / 2;
      return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) };
    });
  });
}
