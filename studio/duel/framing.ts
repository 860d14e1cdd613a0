import type { Bounds, Vector } from 'hitframe';
import { union } from '../model/art.js';
import { Bout, type BoutSetup } from './bout.js';
import { dummyBounds } from './dummy.js';
import type { Outline } from './setup.js';

/** What a number needs over the head that it rises from, and to each side of it, in CSS pixels at any zoom. */
export const NUMBER_ROOM = { above: 46, beside: 62 };
/** The strip that the lane's caption takes, and the margin of the other sides, in CSS pixels. */
export const CAPTION = 16;
const MARGIN = 2;
/** A dash or a knock-back is followed for this many times the unit's height, and no further. */
const FARTHEST = 6;
/** A round is looked through at this many seconds a step, for at most this many steps. */
const STEP = 0.1;
const MOST_STEPS = 100;

/** All that a lane has to show, in world units. */
export interface Extent {
  art: Bounds;
  /** Holds each point that a number rises from. */
  heads: Bounds;
}

/** Plays a round unseen, to learn where the fighters go. */
export function extentOf(setup: BoutSetup, { body, action }: Outline): Extent {
  const bout = new Bout({ ...setup, roundTrip: 0 });
  const dummy = dummyBounds(body);
  const { ability } = bout;
  const isHealed = !!(ability?.heal ?? ability?.selfEffects ?? ability?.zone?.heal);
  const art: Bounds[] = [];
  const heads: Bounds[] = [];
  const stand = (pose: Bounds, { x, y }: Vector, hasNumbers: boolean): void => {
    const limit = body.height * FARTHEST;
    const at = { x: Math.max(-limit, Math.min(x, limit)), y };
    art.push({ ...pose, x: pose.x + at.x, y: pose.y + at.y });
    if (hasNumbers) heads.push({ x: at.x, y: at.y + Math.min(body.y, dummy.y), width: 0, height: 0 });
  };
  stand(action, { x: 0, y: 0 }, isHealed);
  stand(dummy, setup.dummyAt, true);
  for (let step = 0; step < MOST_STEPS && bout.roundsFought === 0; step++) {
    for (const { id, position, facing } of bout.advance(STEP).units) {
      const turned = { ...action, x: -action.x - action.width };
      if (id === bout.dummyId) stand(dummy, position, true);
      else if (id === bout.unitId) stand(facing.x < 0 ? turned : action, position, isHealed);
    }
  }
  return { art: union(art)!, heads: union(heads)! };
}

/** The closest view that holds every extent, so that lanes can be compared. Art pixels are whole where they can be. */
export function frame(
  extents: readonly Extent[],
  width: number,
  height: number,
  resolution: number,
): { zoom: number; centre: Vector } {
  const art = union(extents.map((each) => each.art))!;
  const heads = union(extents.map((each) => each.heads))!;
  const across = spanOf(
    width,
    [edge(art.x, MARGIN), edge(heads.x, NUMBER_ROOM.beside)],
    [edge(art.x + art.width, MARGIN), edge(heads.x + heads.width, NUMBER_ROOM.beside)],
  );
  const down = spanOf(
    height,
    [edge(art.y, CAPTION), edge(heads.y, CAPTION + NUMBER_ROOM.above)],
    [edge(art.y + art.height, MARGIN)],
  );
  const most = Math.min(across.mostZoom, down.mostZoom) * resolution;
  const zoom = Math.max(0.01, most >= 1 ? Math.floor(most) : most) / resolution;
  return { zoom, centre: { x: across.middle(zoom), y: down.middle(zoom) } };
}

/** A world coordinate, and the CSS pixels that must be free beyond it. */
interface Edge {
  at: number;
  room: number;
}

function edge(at: number, room: number): Edge {
  return { at, room };
}

function spanOf(
  pixels: number,
  starts: Edge[],
  ends: Edge[],
): { mostZoom: number; middle(zoom: number): number } {
  const zooms = starts.flatMap((start) =>
    ends
      .filter(({ at }) => at > start.at)
      .map((end) => (pixels - start.room - end.room) / (end.at - start.at)),
  );
  return {
    mostZoom: Math.min(...zooms),
    middle: (zoom) =>
      (Math.min(...starts.map(({ at, room }) => at - room / zoom)) +
        Math.max(...ends.map(({ at, room }) => at + room / zoom))) /
      2,
  };
}
