import { framePixels, once } from '../../image/pixels.js';
import { keyAt, shapesFor } from '../../import/art.js';
import { hasOwnPivot } from '../../import/fit-masks.js';
import { markedKeyframes, markerTags, writeMark } from '../../import/marks.js';
import { playedFrames } from '../../readers/tags.js';
import { SHAPE_ROLES, shapeRole } from '../../shape-names.js';
import type { LoadedSheet } from '../../sheet.js';
import { type Drawing, drawingOf } from '../drawing.js';
import type { Take } from '../take.js';

/** The clips of a sheet that could stand alone, with all that its artist marked. A tagless one is named ''. */
export function sheetTakes(sheet: LoadedSheet): Take[] {
  const markers = markerTags(sheet);
  return [...sheet.clips]
    .filter(([name]) => !markers.has(name))
    .map(([clip, { tag }]) => {
      const numbers = playedFrames(sheet, clip) ?? [];
      const folders = (clip === 'default' && !tag ? '' : clip).split('/');
      return {
        files: [sheet.path],
        name: folders.pop() ?? '',
        folders,
        format: sheet.format === 'aseprite' ? 'aseprite' : 'sheet',
        frames: once(() => drawingsOf(sheet, clip, numbers)),
        origin: { clip, frames: numbers },
        notes: sheet.notes.map((note) => `${sheet.path}: ${note}`),
      };
    });
}

function drawingsOf(sheet: LoadedSheet, clip: string, numbers: readonly number[]): Drawing[] {
  const keyframes = markedKeyframes(sheet, clip, numbers);
  const slices = [
    ...SHAPE_ROLES.flatMap((role) => shapesFor(sheet, role)),
    ...sheet.slices.filter(({ name }) => !shapeRole(name)),
  ];
  const hasPivots = sheet.frames.some(hasOwnPivot);
  const pictures = new Map(
    [...new Set(numbers)].map((frame) => [frame, drawingOf(framePixels(sheet, frame))]),
  );
  return numbers.map((frame, step) => ({
    ...(pictures.get(frame) as Drawing),
    durationMs: sheet.frames[frame].durationMs,
    pivot: hasPivots ? sheet.frames[frame].pivot : undefined,
    marks: keyframes.filter((keyframe) => keyframe.frame === step).map(({ trigger }) => writeMark(trigger)),
    shapes: slices.flatMap((slice) => {
      const key = keyAt(slice, frame);
      return key ? { name: slice.name, bounds: key.bounds, pivot: key.pivot } : [];
    }),
  }));
}
