import type { Vector } from '../../collision/index.js';
import { readTagName } from '../import/tag-names.js';
import {
  colourDistance,
  type Drawing,
  forEachVisible,
  isBlank,
  moved,
  sizeName,
  VISIBLE_ALPHA,
} from './drawing.js';
import { type Animation, groupBy } from './take.js';

const MOST_POINTS = 400;
const MOST_PROBES = 6;
const MOST_MODELS = 4;
/** The coarse search takes this many steps along the figure's longer side. */
const COARSE_STEPS = 48;
const SAME_COLOUR = 24;
/** A pixel of another colour still shows that the figures overlap. */
const OVERLAP_WORTH = 0.25;
/** A usual layout is believed if it matches nearly as well as the best. */
const USUAL_SHARE = 0.93;
/** Feet that match to within this share of the figure's height are on the same ground. */
const GROUND_SLACK = 0.15;

export interface AlignedAnimation extends Animation {
  /** Where the corner of its first frame's own cell now lies. */
  shift: Vector;
}

/** Puts every frame into a cell of one size, such that the body stays where it is from one animation to the next. */
export function align(animations: readonly Animation[]): AlignedAnimation[] {
  const frames = animations.flatMap((animation) => animation.frames);
  const shiftOf = frames.every(({ pivot }) => pivot) ? onPivot : onBody(animations);
  const corners = frames.map((frame) => ({ frame, ...shiftOf(frame) }));
  const left = corners.reduce((least, { x }) => Math.min(least, x), Infinity);
  const top = corners.reduce((least, { y }) => Math.min(least, y), Infinity);
  const cell = {
    width: corners.reduce((most, { x, frame }) => Math.max(most, x + frame.width - left), 0),
    height: corners.reduce((most, { y, frame }) => Math.max(most, y + frame.height - top), 0),
  };
  const inCell = (frame: Drawing): Vector => ({ x: shiftOf(frame).x - left, y: shiftOf(frame).y - top });
  return animations.map((animation) => ({
    ...animation,
    shift: inCell(animation.frames[0]),
    frames: animation.frames.map((frame) => moved(frame, inCell(frame), cell)),
  }));
}

function onPivot({ pivot }: Drawing): Vector {
  return { x: -Math.round(pivot?.x ?? 0), y: -Math.round(pivot?.y ?? 0) };
}

/** Frames of one size were drawn on one canvas, so they move together. */
function onBody(animations: readonly Animation[]): (frame: Drawing) => Vector {
  const byRest = animations.toSorted((a, b) => restRank(a) - restRank(b));
  const shown = byRest.map(({ frames }) => frames.filter((frame) => !isBlank(frame)));
  const home = sizeName(shown[0][0]);
  // Each facing of the resting pose is a model.
  const family = readTagName(byRest[0].name).family;
  const models = shown
    .filter(([first], index) => sizeName(first) === home && readTagName(byRest[index].name).family === family)
    .slice(0, MOST_MODELS)
    .map(([first]) => new Model(first));

  // An animation starts or ends near the resting pose.
  const likeliest = new Set([
    ...shown.flatMap((frames) => [frames[0], frames[frames.length - 1]]),
    ...shown.flat(),
  ]);
  const shifts = new Map<string, Vector>();
  for (const [size, frames] of groupBy(likeliest, sizeName))
    shifts.set(size, size === home ? { x: 0, y: 0 } : bestShift(models, frames));
  return (frame) => shifts.get(sizeName(frame)) ?? { x: 0, y: 0 };
}

function restRank({ name }: Animation): number {
  const { role, rank } = readTagName(name);
  return ['idle', 'walk', 'attack', 'death', undefined].indexOf(role) * 1e6 + rank;
}

function bestShift(models: readonly Model[], frames: readonly Drawing[]): Vector {
  const [best] = models
    .flatMap((model) =>
      frames.slice(0, MOST_PROBES).map((probe) => ({ model, probe, ...model.search(probe) })),
    )
    .sort((a, b) => b.score - a.score);
  const { model, probe, x, y, score } = best;
  const rest = model.drawing;
  if (score > 0.9) return { x, y };

  const [spareX, spareY] = [rest.width - probe.width, rest.height - probe.height];
  const centred = { x: Math.round(spareX / 2), y: Math.round(spareY / 2) };
  const usual = [{ x: centred.x, y: spareY }, centred, { x: 0, y: spareY }, { x: spareX, y: spareY }].find(
    (shift) => model.score(probe, shift.x, shift.y) >= score * USUAL_SHARE,
  );
  if (usual) return usual;
  // A head that bobs matches best with the feet off the ground.
  const soles = frames.map(soleOf).sort((a, b) => a - b);
  const grounded = soleOf(rest) - soles[soles.length >> 1];
  return { x, y: Math.abs(grounded - y) <= rest.art.height * GROUND_SLACK ? grounded : y };
}

function soleOf({ offset, art }: Drawing): number {
  return offset.y + art.height;
}

interface Match extends Vector {
  score: number;
}

/** A figure at rest, as points to look for in other frames. */
class Model {
  readonly drawing: Drawing;
  readonly #points: { x: number; y: number; at: number }[] = [];

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    let count = 0;
    forEachVisible(drawing, () => count++);
    const every = Math.ceil(count / MOST_POINTS);
    forEachVisible(drawing, (x, y, at) => {
      if (count-- % every === 0) this.#points.push({ x, y, at });
    });
  }

  /** How much of the figure the frame shows when it is moved by this much. From 0 to 1. */
  score({ art, offset }: Drawing, shiftX: number, shiftY: number): number {
    let sum = 0;
    for (const { x, y, at } of this.#points) {
      const column = x - shiftX - offset.x;
      const row = y - shiftY - offset.y;
      if (column < 0 || row < 0 || column >= art.width || row >= art.height) continue;
      const other = (row * art.width + column) * 4;
      if (art.data[other + 3] < VISIBLE_ALPHA) continue;
      sum += colourDistance(this.drawing.art.data, at, art.data, other) <= SAME_COLOUR ? 1 : OVERLAP_WORTH;
    }
    return sum / (this.#points.length || 1);
  }

  /** Tries every shift that leaves the figure's middle on the frame's art, coarsely, and then finely near the best. */
  search(frame: Drawing): Match {
    const { art, offset } = this.drawing;
    const last = {
      x: offset.x + (art.width >> 1) - frame.offset.x,
      y: offset.y + (art.height >> 1) - frame.offset.y,
    };
    const first = { x: last.x - frame.art.width, y: last.y - frame.art.height };
    const step = Math.ceil(
      Math.max(art.width, art.height, frame.art.width / 4, frame.art.height / 4) / COARSE_STEPS,
    );
    const { x, y } = this.#bestIn(frame, first, last, step);
    return this.#bestIn(frame, { x: x - step, y: y - step }, { x: x + step, y: y + step }, 1);
  }

  #bestIn(frame: Drawing, first: Vector, last: Vector, step: number): Match {
    let best = { ...first, score: -1 };
    for (let y = first.y; y <= last.y; y += step) {
      for (let x = first.x; x <= last.x; x += step) {
        const score = this.score(frame, x, y);
        if (score > best.score) best = { x, y, score };
      }
    }
    return best;
  }
}
