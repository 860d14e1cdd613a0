import { type EntityCollision, readMask, RoundedBox } from '../../collision/index.js';
import type { SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import { isBlankFrame } from '../image/pixels.js';
import { forEachSolid, type Silhouette, silhouetteOf } from '../image/silhouette.js';
import type { LoadedSheet } from '../sheet.js';
import { clipFacings, COMPASS, pickFacing } from '../sprite.js';
import type { PlacedClip } from '../unit-clips.js';
import { error, type Finding, warning } from './finding.js';

/** Below this share of the figure, or of the mask, a mask is probably a mistake. */
const LEAST_SHARE = 0.05;

/** Holds the masks against the unit at rest: the first frame of its first clip that shows anything. */
export function maskFindings(
  unit: UnitDefinition,
  clips: readonly PlacedClip[],
  sprite: SpriteDefinition,
  sheet: LoadedSheet,
): Finding[] {
  for (const { clip } of clips) {
    const facings = clipFacings(sprite, sheet, clip.id);
    if (facings.length === 0) continue;
    const { frames, mirrored } = pickFacing(facings, COMPASS.e);
    const frame = frames.find((index) => !isBlankFrame(sheet, index));
    if (frame === undefined) continue;
    const figure = silhouetteOf(sheet, sprite, frame, mirrored);
    return (['collision', 'hurtShape'] as const).flatMap((field) => judge(unit, field, figure, clip.id));
  }
  return [];
}

function judge(
  unit: UnitDefinition,
  field: 'collision' | 'hurtShape',
  figure: Silhouette,
  clipId: string,
): Finding[] {
  const mask: EntityCollision | undefined = unit[field];
  if (!mask) return [];
  const box = readMask(mask, new RoundedBox());
  let [solid, covered] = [0, 0];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachSolid(figure, (x, y) => {
    solid++;
    // Half a pixel's grace, so that a mask which only reaches into a pixel covers it.
    const beyondX = Math.max(0, Math.abs(x - box.x) - box.halfWidth - 0.499);
    const beyondY = Math.max(0, Math.abs(y - box.y) - box.halfHeight - 0.499);
    if (Math.hypot(beyondX, beyondY) <= box.radius) covered++;
    left = Math.min(left, x - 0.5);
    right = Math.max(right, x + 0.5);
    top = Math.min(top, y - 0.5);
    bottom = Math.max(bottom, y + 0.5);
  });

  const [reachX, reachY] = [box.halfWidth + box.radius, box.halfHeight + box.radius];
  const spans =
    `the mask spans x ${box.x - reachX} to ${box.x + reachX} and y ${box.y - reachY} to ${box.y + reachY}, ` +
    `and the figure in "${clipId}" spans x ${left} to ${right} and y ${top} to ${bottom}`;
  const remedy = "change the mask's size or offset, or sprite.anchor; `hitframe studio` shows them together";
  // With a hurt shape to take the hits, the collision mask may be only a footprint, under a figure that hovers.
  const takesHits = field === 'hurtShape' || !unit.hurtShape;
  const isFootprint = !takesHits && Math.abs(box.x) <= reachX && Math.abs(box.y) <= reachY;
  if (covered === 0 && !isFootprint) return [error('mask', field, `misses the body: ${spans}`, remedy)];
  if (!takesHits) return [];
  if (covered < solid * LEAST_SHARE)
    return [warning('mask', field, `covers almost none of the body: ${spans}`, remedy)];
  if (covered < 4 * reachX * reachY * LEAST_SHARE)
    return [warning('mask', field, `is almost all empty space: ${spans}`, remedy)];
  return [];
}
