import { describeTrigger, type Keyframe } from './clips.js';
import { getAt, same, type Path } from './values.js';

// A keyframe has no id, and its index changes as others come and go. So it is known again by its likeness.

type Likeness = (a: Keyframe, b: Keyframe) => boolean;

const sameType: Likeness = (a, b) => a.trigger.type === b.trigger.type;
const samePlace: Likeness = (a, b) => sameType(a, b) && a.frame === b.frame;
const sameName: Likeness = (a, b) =>
  sameType(a, b) &&
  (a.trigger.type === 'projectile' || describeTrigger(a.trigger) === describeTrigger(b.trigger));

/** Two that would do one thing twice on one frame. */
export const AS_TWINS: Likeness[] = [same, (a, b) => sameName(a, b) && samePlace(a, b)];
/** One that may have been moved, or renamed, or given other settings. The surest likeness comes first. */
const AS_EDITED: Likeness[] = [...AS_TWINS, (a, b) => same(a.trigger, b.trigger), sameName, samePlace];

export function isKeyframeList(value: unknown): value is Keyframe[] {
  return Array.isArray(value) && value.every((each?: Keyframe) => each?.trigger);
}

/** For each of `before`, its index in `after`, or -1 if it is gone. */
export function pairKeyframes(before: Keyframe[], after: Keyframe[], likenesses = AS_EDITED): number[] {
  const pairs = before.map(() => -1);
  const free = new Set(after.keys());
  for (const alike of likenesses) {
    // Of several that are alike, one that kept its index is the likeliest.
    for (const candidates of [(index: number) => (free.has(index) ? [index] : []), () => [...free]]) {
      for (const [index, keyframe] of before.entries()) {
        if (pairs[index] >= 0) continue;
        pairs[index] = candidates(index).find((other) => alike(keyframe, after[other])) ?? -1;
        free.delete(pairs[index]);
      }
    }
  }
  return pairs;
}

/** Where what `before` has at `path` is in `after`. Undefined if it lay in a keyframe that is gone. */
export function followPath(path: Path, before: unknown, after: unknown): Path | undefined {
  const depth = path.findIndex((key) => typeof key === 'number');
  if (depth < 0) return path;
  const [from, to] = [before, after].map((unit) => getAt(unit, path.slice(0, depth)));
  if (!isKeyframeList(from) || !isKeyframeList(to)) return undefined;
  const index = pairKeyframes(from, to)[Number(path[depth])];
  return index >= 0 ? path.with(depth, index) : undefined;
}
