import { defineUnit, type Area } from 'hitframe';
import { expect, test } from 'vitest';
import { moveKeyframe, phaseOf, type Keyframe } from '../../studio/model/clips.js';
import { Draft } from '../../studio/model/draft.js';
import { setAt } from '../../studio/model/values.js';
import { boundsOf, convert, handlesOf } from '../../studio/stage/geometry.js';

const knight = defineUnit({
  id: 'knight',
  collision: { type: 'circle', radius: 8 },
  baseStats: { health: 10 },
});
const sized = (radius: number, unit = knight) => setAt(unit, ['collision', 'radius'], radius);
const tough = setAt(knight, ['baseStats', 'health'], 99);

test('the edits of one drag are one undo step, and a new edit ends redo', () => {
  const draft = new Draft(knight, 'v1');
  const drag = {};
  for (const radius of [9, 10, 11]) draft.edit(sized(radius), drag);
  draft.edit(sized(12));
  draft.undo();
  expect(draft.unit).toEqual(sized(11));
  draft.undo();
  expect([draft.dirty, draft.canUndo]).toEqual([false, false]);
  draft.redo();
  draft.edit(sized(20));
  expect([draft.dirty, draft.canRedo]).toEqual([true, false]);
});

test('with nothing unsaved, a change on disk is taken, and undo does not take it back', () => {
  const draft = new Draft(knight, 'v1');
  draft.edit(sized(9));
  draft.receive(sized(9), 'v2');
  draft.receive(sized(9, tough), 'v3');
  expect(draft).toMatchObject({ unit: sized(9, tough), version: 'v3', incoming: undefined });
  draft.undo();
  expect(draft.unit).toEqual(tough);
});

test.each([
  ['keep', sized(9, tough)],
  ['discard', tough],
] as const)('with unsaved edits, a change on disk waits for the choice to %s them', (choice, result) => {
  const draft = new Draft(knight, 'v1');
  draft.edit(sized(9));
  draft.receive(tough, 'v2');
  expect(draft).toMatchObject({ unit: sized(9), version: 'v1' });
  draft.settle(choice);
  expect(draft).toMatchObject({ unit: result, saved: tough, version: 'v2' });
});

test('an edit made while a save is on its way is kept, and is no conflict', () => {
  const draft = new Draft(knight, 'v1');
  draft.edit((draft.sent = sized(9)));
  draft.edit(sized(10));
  draft.receive(sized(9), 'v2');
  expect(draft).toMatchObject({ unit: sized(10), saved: sized(9), version: 'v2', incoming: undefined });
});

test("undo brings back the file's side of a conflict, and keeps the edits that did not clash", () => {
  const draft = new Draft(knight, 'v1');
  draft.edit(sized(9, tough));
  draft.receive(sized(12), 'v2');
  expect(draft.conflicts).toEqual([{ place: ['collision', 'radius'], mine: 9, theirs: 12 }]);
  draft.settle('keep');
  expect(draft.unit).toEqual(sized(9, tough));
  draft.undo();
  expect(draft.unit).toEqual(sized(12, tough));
});

test('a unit that takes the place of a saved one does not inherit its history', () => {
  const draft = new Draft(knight, 'v1');
  draft.edit(sized(9));
  draft.receive(sized(9), 'v2');
  draft.receive({ ...sized(20), id: 'archer' }, 'v3');
  expect([draft.dirty, draft.canUndo]).toEqual([false, false]);
});

const keyframes: Keyframe[] = [
  { frame: 2, trigger: { type: 'damage', activeFrames: 2 } },
  { frame: 2, trigger: { type: 'sound', soundId: 'hit', onHit: true } },
  { frame: 2, trigger: { type: 'sound', soundId: 'swing' } },
];

test('a hit takes its onHit cues along, and no others', () => {
  expect(moveKeyframe(keyframes, 0, 1).map(({ frame }) => frame)).toEqual([1, 1, 2]);
  expect(moveKeyframe(keyframes, 2, 1).map(({ frame }) => frame)).toEqual([2, 2, 1]);
});

test('the active phase covers active frames', () => {
  const clip = { id: 'attack', totalFrames: 5, baseFrameDuration: 0.1, loop: false, keyframes };
  expect([1, 2, 3, 4].map((frame) => phaseOf(clip, frame))).toEqual([
    'wind-up',
    'active',
    'active',
    'backswing',
  ]);
});

const AREAS: Area[] = [
  { type: 'circle', radius: 8 },
  { type: 'capsule', radius: 8, height: 31, offset: { x: 1, y: -10.5 } },
  { type: 'rectangle', width: 9, height: 20 },
  { type: 'cone', radius: 40, angle: 200, offset: { x: 5, y: 0 } },
  { type: 'line', length: 40, width: 6 },
];

test.each(AREAS)('a handle of a $type that is left where it is changes nothing', (area) => {
  for (const handle of handlesOf(area)) expect(handle.pull(handle.at, false)).toEqual(area);
});

test('pulling a side holds the opposite side, unless the pull is symmetric', () => {
  const top = handlesOf(AREAS[2]).find(({ name }) => name === 'top')!;
  expect(boundsOf(top.pull({ x: 0, y: -15 }, false))).toMatchObject({ y: -15, height: 25 });
  expect(top.pull({ x: 0, y: -15 }, true)).toEqual({ ...AREAS[2], height: 30 });
});

test('no pull or change of type makes a mask that defineUnit refuses', () => {
  const points = [-100, 0, 100].flatMap((x) => [-100, 0, 100].map((y) => ({ x, y })));
  const pulled = AREAS.slice(0, 3).flatMap((area) =>
    handlesOf(area).flatMap((handle) => points.map((point) => handle.pull(point, false))),
  );
  const converted = AREAS.flatMap((area) =>
    (['circle', 'capsule', 'rectangle'] as const).map((type) => convert(area, type)),
  );
  for (const mask of [...pulled, ...converted])
    expect(() => defineUnit(setAt(knight, ['collision'], mask))).not.toThrow();
});
