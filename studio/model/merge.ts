import { describeKeyframe, durationsOf, withDurations, type Keyframe, type Timing } from './clips.js';
import { AS_TWINS, isKeyframeList, pairKeyframes } from './keyframes.js';
import { getAt, isRecord, same, type Fields } from './values.js';

/** A value that both sides changed, and differently. Undefined stands for one that was removed. */
export interface Conflict {
  /** The keys that lead to it, with a keyframe's description in place of its index. */
  place: string[];
  mine: unknown;
  theirs: unknown;
}

export type Choose = (conflict: Conflict) => 'mine' | 'theirs';

/** One value, as it was and as each side left it. */
type Versions<Value = unknown> = readonly [base: Value, mine: Value, theirs: Value];

/** A unit with every change that `mine` and `theirs` made to `base`. `choose` is asked about each conflict. */
export function merge<Unit>(base: Unit, mine: Unit, theirs: Unit, choose: Choose = () => 'mine'): Unit {
  return mergeAt([], [base, mine, theirs], choose) as Unit;
}

function mergeAt(place: string[], versions: Versions, choose: Choose): unknown {
  const [base, mine, theirs] = versions;
  if (same(base, theirs)) return mine;
  if (same(base, mine) || same(mine, theirs)) return theirs;
  if (place.at(-1) === 'keyframes' && all(versions, isKeyframeList)) {
    return mergeKeyframes(place, versions, choose);
  }
  if (!all(versions, isRecord) || !areOneThing(place, versions))
    return decide({ place, mine, theirs }, choose);
  if (all(versions, isClip)) return mergeClip(place, versions, choose);
  return mergeFields(place, same(place, ['abilities']) ? inTheirSlots(versions) : versions, choose);
}

function decide(conflict: Conflict, choose: Choose): unknown {
  return conflict[choose(conflict)];
}

/** The fields of two types of shape, or of two abilities that have had one slot, cannot be mixed. */
function areOneThing(place: string[], versions: Versions<Fields>): boolean {
  const mark = place.length === 2 && place[0] === 'abilities' ? 'id' : 'type';
  return versions.every((version) => version[mark] === versions[0][mark]);
}

function mergeFields(place: string[], versions: Versions<Fields>, choose: Choose): Fields {
  const [, mine, theirs] = versions;
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
    const values = map(versions, (fields) => fields[key]);
    return [key, mergeAt([...place, key], values, choose)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** An edit to an ability goes with it to the slot that the other side gave it. */
function inTheirSlots(versions: Versions<Fields>): Versions<Fields> {
  const [base, mine, theirs] = versions;
  const idAt = (abilities: Fields, slot: string): unknown => getAt(abilities, [slot, 'id']);
  const reslot = (abilities: Fields): Fields => {
    const entries = Object.entries(abilities).map(([slot, ability]) => {
      const moved = Object.keys(theirs).find((each) => idAt(theirs, each) === idAt(abilities, slot));
      return [moved ?? slot, ability] as const;
    });
    return Object.fromEntries(entries);
  };
  const moved = [reslot(base), reslot(mine), theirs] as const;
  const hasRoom = moved.every(
    (each, side) => Object.keys(each).length === Object.keys(versions[side]).length,
  );
  return hasRoom ? moved : versions;
}

function isClip(value: unknown): value is Fields & Timing {
  return isRecord(value) && Number.isInteger(value.totalFrames);
}

/** A clip's timing is one value in three fields: a list of durations overrides the base, and must fit the count. */
function mergeClip(place: string[], versions: Versions<Fields & Timing>, choose: Choose): Fields {
  const timings = map(versions, ({ totalFrames, baseFrameDuration, frameDurations }) => ({
    totalFrames,
    baseFrameDuration,
    frameDurations,
  }));
  const timing = mergeTiming([...place, 'timing'], timings, choose);
  return mergeFields(
    place,
    map(versions, (clip) => ({ ...clip, ...timing })),
    choose,
  );
}

function mergeTiming(place: string[], versions: Versions<Timing>, choose: Choose): Timing {
  const [base, mine, theirs] = versions;
  if (same(base, theirs)) return mine;
  if (same(base, mine) || same(mine, theirs)) return theirs;
  if (versions.some(({ totalFrames }) => totalFrames !== base.totalFrames)) {
    return versions[
      choose({ place, mine: durationsOf(mine), theirs: durationsOf(theirs) }) === 'mine' ? 1 : 2
    ];
  }
  // Frame by frame, but with one question for all the frames that both sides changed.
  const [old, my, their] = map(versions, durationsOf);
  const over = (top: number[], under: number[]): number[] =>
    top.map((seconds, frame) => (seconds === old[frame] ? under[frame] : seconds));
  const conflict = { place, mine: over(my, their), theirs: over(their, my) };
  const durations = conflict[same(conflict.mine, conflict.theirs) ? 'mine' : choose(conflict)];
  return { frameDurations: undefined, ...withDurations(theirs, durations) };
}

/** The result is in their order. Each that I added follows the one that it follows in my list. */
function mergeKeyframes(place: string[], versions: Versions<Keyframe[]>, choose: Choose): Keyframe[] {
  const [base, mine, theirs] = versions;
  const [inMine, inTheirs] = [pairKeyframes(base, mine), pairKeyframes(base, theirs)];
  // A row is one keyframe's index in each version, or -1.
  const rows = theirs.map((_, their) => {
    const old = inTheirs.indexOf(their);
    return { old, my: inMine[old] ?? -1, their };
  });

  const myAdditions = [...mine.keys()].filter((my) => !inMine.includes(my));
  const theirAdditions = rows.filter(({ old }) => old < 0);
  const twins = pairKeyframes(
    theirAdditions.map(({ their }) => theirs[their]),
    myAdditions.map((my) => mine[my]),
    AS_TWINS,
  );
  for (const [index, row] of theirAdditions.entries()) row.my = myAdditions[twins[index]] ?? -1;

  let previous = -1;
  for (const my of mine.keys()) {
    const found = rows.findIndex((row) => row.my === my);
    if (found >= 0) previous = found;
    else rows.splice(++previous, 0, { old: inMine.indexOf(my), my, their: -1 });
  }

  return rows.flatMap(({ old, my, their }) => {
    const name = describeKeyframe(base[old] ?? mine[my] ?? theirs[their]);
    return (mergeAt([...place, name], [base[old], mine[my], theirs[their]], choose) as Keyframe) ?? [];
  });
}

function all<Value>(versions: Versions, is: (value: unknown) => value is Value): versions is Versions<Value> {
  return versions.every(is);
}

function map<From, To>([base, mine, theirs]: Versions<From>, convert: (value: From) => To): Versions<To> {
  return [convert(base), convert(mine), convert(theirs)];
}
