import { Replay } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { DELTA, FULL_STATE, readChunks } from '../../src/sync/replay/chunks.js';
import { openFormat2 } from '../../src/sync/replay/format-2/codec.js';
import { describeStorage } from '../../src/sync/replay/format-2/layout.js';
import {
  recordAction,
  recordDoors,
  recordEverything,
  recordFog,
  recordSorcery,
  takeDown,
} from './every-record.js';
import { FIXTURES, fixture } from './fixtures.js';

test.each(FIXTURES)('%s gives the very views that it gave when it was written', (name) => {
  const { file, shown } = fixture(name);
  // Later versions may add fields to a view, and may change none.
  expect(takeDown(new Replay(file))).toMatchObject(shown);
});

test.each(FIXTURES.filter((name) => name.endsWith('whole')))(
  '%s holds every event, effect and reason',
  (name) => {
    const events = fixture(name).shown.views.flatMap((view: any) => view.events);
    const kinds = (field: string) => new Set(events.flatMap((event: any) => event[field] ?? [])).size;
    const counts = Object.fromEntries(
      ['type', 'effectType', 'reason', 'cause', 'damageType'].map((field) => [field, kinds(field)]),
    );
    expect(counts).toEqual({ type: 15, effectType: 10, reason: 11, cause: 4, damageType: 3 });
  },
);

test('the fights behind the fixtures hold every kind of record between them', () => {
  const { layout } = describeStorage();
  const kinds = [
    recordEverything(false),
    recordEverything(true),
    recordDoors(),
    recordSorcery(),
    recordAction(),
    recordFog(),
  ].flatMap((file) => {
    const [header, ...bodies] = readChunks(file).bodies;
    const reader = openFormat2(header.subarray(1), layout);
    return bodies.flatMap((body) => {
      if (body[0] === FULL_STATE) reader.passScene();
      return body[0] === DELTA ? reader.readDelta(body.subarray(1)).records.map(({ kind }) => kind) : [];
    });
  });
  expect(new Set(kinds)).toEqual(new Set(Object.keys(layout.records)));
});

test.each(['whole', 'late'])(
  'today, the %s fight takes at most 1.5 times the bytes that it did in format 1',
  (name) => {
    expect(recordEverything(name === 'late').length).toBeLessThan(
      1.5 * fixture(`version-1-${name}`).file.length,
    );
  },
);

test("version-2-fog gives the very views through a team's eyes that it gave when it was written", () => {
  const { file, shown } = fixture('version-2-fog');
  const replay = new Replay(file);
  replay.setTeam(0);
  expect(takeDown(replay)).toMatchObject(shown);
});
