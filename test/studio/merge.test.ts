import fc from 'fast-check';
import { expect, test } from 'vitest';
import { durationsOf, withDurations } from '../../studio/model/clips.js';
import { merge, type Conflict } from '../../studio/model/merge.js';

const RUNS = { seed: 11, numRuns: 400 };

function mergeBothWays(base: any, mine: any, theirs: any) {
  const conflicts: Conflict[] = [];
  const mineWins = merge(base, mine, theirs, (conflict) => (conflicts.push(conflict), 'mine'));
  return { conflicts, mineWins, theirsWin: merge(base, mine, theirs, () => 'theirs') };
}

// The model is a flat table of cells, in which each keyframe has the id that a real one lacks.

type Cells = Record<string, number | undefined>;
const SOUNDS = ['a', 'b', 'c', 'd', 'e'];
const FRAMES = [0, 1, 2, 3];
const small = fc.integer({ min: 1, max: 3 });
const cell = (name: string) =>
  SOUNDS.includes(name) ? fc.option(small, { nil: undefined, freq: 3 }) : small;
const NAMES = ['radius', 'health', 'blow', 'activeFrames', ...FRAMES.map(String), ...SOUNDS];
const columns = Object.fromEntries(NAMES.map((name) => [name, cell(name)]));
const table: fc.Arbitrary<Cells> = fc.record(columns);
const edits: fc.Arbitrary<Cells> = fc.record(columns, { requiredKeys: [] });
const order = fc.shuffledSubarray(['blow', ...SOUNDS], { minLength: SOUNDS.length + 1 });

function unitOf(cells: Cells, ids = ['blow', ...SOUNDS]) {
  // Each sound has frames of its own. One that came where another went would rightly be taken for it, renamed.
  const keyframes = ids
    .filter((id) => cells[id] !== undefined)
    .map((id) =>
      id === 'blow'
        ? { frame: cells.blow, trigger: { type: 'damage', activeFrames: cells.activeFrames } }
        : { frame: cells[id]! + 3 * SOUNDS.indexOf(id), trigger: { type: 'sound', soundId: id } },
    );
  const clip = { totalFrames: FRAMES.length, baseFrameDuration: 1, keyframes };
  return {
    collision: { type: 'circle', radius: cells.radius },
    baseStats: { health: cells.health },
    attack: withDurations(
      clip,
      FRAMES.map((frame) => cells[frame]!),
    ),
  };
}

function meaningOf({ attack, ...rest }: any) {
  return {
    ...rest,
    durations: durationsOf(attack),
    keyframes: attack.keyframes.map((each: object) => JSON.stringify(each)).sort(),
  };
}

test('every change of either side is kept, and a conflict is reported just where both changed one value', () => {
  const property = fc.property(
    table,
    edits,
    edits,
    order,
    order,
    (base, myEdits, theirEdits, myOrder, theirOrder) => {
      const [mine, theirs] = [myEdits, theirEdits].map((changes) => ({ ...base, ...changes }));
      // A sound that both added, on different frames, is two sounds.
      for (const id of SOUNDS) if (!base[id] && mine[id] && theirs[id]) theirs[id] = mine[id];
      const over = (top: Cells, under: Cells) =>
        Object.fromEntries(NAMES.map((name) => [name, top[name] === base[name] ? under[name] : top[name]]));
      const clashes = NAMES.filter((name) => over(mine, theirs)[name] !== over(theirs, mine)[name]);

      const result = mergeBothWays(unitOf(base), unitOf(mine, myOrder), unitOf(theirs, theirOrder));
      expect(meaningOf(result.mineWins)).toEqual(meaningOf(unitOf(over(mine, theirs))));
      expect(meaningOf(result.theirsWin)).toEqual(meaningOf(unitOf(over(theirs, mine))));
      expect(result.conflicts).toHaveLength(
        new Set(clashes.map((name) => name.replace(/\d/, 'timing'))).size,
      );
    },
  );
  fc.assert(property, RUNS);
});

const sound = (frame: number, soundId = 'step') => ({ frame, trigger: { type: 'sound', soundId } });
const blow = (frame: number, more = {}) => ({ frame, trigger: { type: 'damage', ...more } });

test('among keyframes that look alike, an addition to one side never costs the other side anything', () => {
  const lookalikes = fc.array(
    fc.oneof(
      small.map(blow),
      fc.tuple(small, fc.constantFrom('a', 'b')).map((args) => sound(...args)),
    ),
    { maxLength: 6 },
  );
  const added = { frame: 2, trigger: { type: 'vfx', vfxId: 'spark' } };
  const sorted = (keyframes: object[]) => keyframes.map((each) => JSON.stringify(each)).sort();
  const property = fc.property(
    lookalikes,
    lookalikes,
    fc.nat(6),
    fc.boolean(),
    (base, edited, at, isMine) => {
      const sides = [{ keyframes: edited }, { keyframes: (base as object[]).toSpliced(at, 0, added) }];
      const [mine, theirs] = isMine ? sides : sides.toReversed();
      const { conflicts, mineWins } = mergeBothWays({ keyframes: base }, mine, theirs);
      expect([conflicts, sorted(mineWins.keyframes)]).toEqual([[], sorted([...edited, added])]);
    },
  );
  fc.assert(property, RUNS);
});

const list = (...keyframes: object[]) => ({ keyframes });
const circle = (radius: number) => ({ type: 'circle', radius });
const slots = (...abilities: object[]) => ({
  abilities: Object.fromEntries(abilities.map((each, at) => ['QW'[at], each])),
});

test.each<[string, object, object, object, object]>([
  ['a move and a new name', list(sound(1)), list(sound(2)), list(sound(1, 'clang')), list(sound(2, 'clang'))],
  [
    'moves of two like sounds',
    list(sound(1), sound(4)),
    list(sound(2), sound(4)),
    list(sound(1), sound(5)),
    list(sound(2), sound(5)),
  ],
  [
    'additions, each in its place',
    list(blow(3)),
    list(blow(3), sound(3)),
    list(sound(0), blow(3), sound(5, 'x')),
    list(sound(0), blow(3), sound(3), sound(5, 'x')),
  ],
  [
    'an edit to an ability and a change of its slot',
    slots({ id: 'a', area: circle(1) }, { id: 'b' }),
    slots({ id: 'a', area: circle(2) }, { id: 'b' }),
    slots({ id: 'b' }, { id: 'a', area: circle(1) }),
    slots({ id: 'b' }, { id: 'a', area: circle(2) }),
  ],
])('%s are both kept', (_name, base, mine, theirs, merged) => {
  expect(mergeBothWays(base, mine, theirs)).toEqual({ conflicts: [], mineWins: merged, theirsWin: merged });
});

const even = (totalFrames: number) => ({ totalFrames, baseFrameDuration: 1 });

test.each<[string, object, object, object]>([
  ['a size and a new type of shape', circle(1), circle(2), { type: 'rectangle', width: 1, height: 1 }],
  ['a new type of shape and a size', circle(1), { type: 'capsule', radius: 1, height: 4 }, circle(2)],
  ['a duration and a new count of frames', even(2), { ...even(2), frameDurations: [1, 2] }, even(3)],
  ['two new blows on one frame', list(), list(blow(1)), list(blow(1, { activeFrames: 2 }))],
  ['a move and a list that is no list', list(blow(1)), list(blow(2)), { keyframes: null }],
  [
    'an edit to an ability and another in its slot',
    slots({ id: 'a' }),
    slots({ id: 'a', area: circle(1) }),
    slots({ id: 'b' }),
  ],
])('%s are one conflict, and are never mixed', (_name, base, mine, theirs) => {
  expect(mergeBothWays(base, mine, theirs)).toEqual({
    conflicts: [expect.anything()],
    mineWins: mine,
    theirsWin: theirs,
  });
});
