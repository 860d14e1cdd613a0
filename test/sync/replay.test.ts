import fc from 'fast-check';
import { Replay, type View } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { chunk, readChunks } from '../../src/sync/replay/chunks.js';
import { recordDoors } from './every-record.js';
import { fixture } from './fixtures.js';
import { recordBrawl } from './recording.js';

const { file, spectator, session } = recordBrawl(25);
const live = spectator.views.filter((view) => view.units.length > 0);
const plain = (view: View) => JSON.stringify(view);
const picture = ({ time, units, projectiles, state }: View) =>
  JSON.stringify({ time, units, projectiles, state });

test('from the start, a replay shows the very views that the spectator saw', () => {
  const replay = new Replay(file);
  expect(replay).toMatchObject({ start: 0, end: session.world.time, truncated: false, tickRate: 60 });
  expect(live.filter((view) => plain(replay.sample(view.time)) !== plain(view))).toEqual([]);
  expect(live.flatMap((view) => view.events).length).toBeGreaterThan(300);
});

test('after any seek it carries no events, and then shows the same views again', () => {
  const replay = new Replay(file);
  fc.assert(
    fc.property(fc.nat(live.length - 100), (index) => {
      replay.sample(replay.end);
      const landed = replay.sample(live[index].time);
      expect(landed).toMatchObject({ jumped: true, events: [], cues: [], gameEvents: [] });
      if (live[index].events.length === 0) expect(picture(landed)).toBe(picture(live[index]));
      for (const view of live.slice(index + 1, index + 20))
        expect(plain(replay.sample(view.time))).toBe(plain(view));
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('paused, it shows the same picture and no event twice', () => {
  const replay = new Replay(file);
  const times = Array.from({ length: 300 }, (_, tick) => tick / 60);
  const events = times.flatMap((time) => [...replay.sample(time).events, ...replay.sample(time).events]);
  expect(events.map(({ type }) => type)).toEqual(
    session.events.slice(0, events.length).map(({ type }) => type),
  );
  expect(picture(replay.sample(299 / 60))).toBe(picture(replay.sample(299 / 60)));
});

test('a file cut anywhere, or ending in zeros, plays as far as it goes and says so', () => {
  fc.assert(
    fc.property(fc.integer({ min: 4000, max: file.length - 1 }), fc.boolean(), (length, zeros) => {
      const replay = new Replay(
        Uint8Array.of(...file.subarray(0, length), ...new Uint8Array(zeros ? 4096 : 0)),
      );
      expect(replay.truncated).toBe(true);
      const time = Math.max(0, replay.end - 0.001);
      expect(replay.sample(Infinity).time).toBe(replay.end);
      expect(picture(replay.sample(time))).toBe(picture(seek(time)));
    }),
    { seed: 8, numRuns: 30 },
  );
  expect(new Replay(file.subarray(0, -1)).end).toBe(session.world.time);
});

function seek(time: number) {
  const whole = new Replay(file);
  whole.sample(whole.end);
  return whole.sample(time);
}

test.each<[string, Uint8Array]>([
  ['the replay is empty', new Uint8Array()],
  ['not a Hitframe replay: it starts with the bytes 7b 22 61 22', new TextEncoder().encode('{"a":1}')],
  ['the replay has format version 7, but this Hitframe reads versions 1 to 2', file.with(8, 7)],
  ['the replay is cut short after 100 bytes, before its first moment', file.subarray(0, 100)],
])('a bad file says: %s', (message, bytes) => {
  expect(() => new Replay(bytes)).toThrow(message);
});

test('any changed byte is found, and its place named', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 9, max: file.length - 1 }),
      fc.integer({ min: 1, max: 255 }),
      (at, mask) => {
        expect(() => new Replay(file.with(at, file[at] ^ mask))).toThrow(
          /^the replay is damaged at byte \d+/,
        );
      },
    ),
    { seed: 9, numRuns: 200 },
  );
});

test.each(['format 1', 'format 2', 'a map'])(
  'damage behind a sound checksum gives a clear error or a view, and never a crash or a hang (%s)',
  (name) => {
    const sound =
      name === 'format 1'
        ? fixture('version-1-late').file
        : name === 'a map'
          ? recordDoors()
          : recordBrawl(3).file;
    const chunks = readChunks(sound).bodies.slice(0, 90);
    const which = fc.oneof(fc.nat(1), fc.nat(chunks.length - 1));
    fc.assert(
      fc.property(which, fc.nat(), fc.integer({ min: 1, max: 255 }), (target, at, mask) => {
        const damaged = chunks.map((body, index) =>
          index === target ? body.with(at % body.length, body[at % body.length] ^ mask) : body,
        );
        try {
          const replay = new Replay(Buffer.concat([sound.subarray(0, 9), ...damaged.map(chunk)]));
          for (const time of [0.5, 1.2, 2, 0.1, Infinity]) replay.sample(time);
        } catch (error) {
          expect((error as Error).message).toMatch(
            /^the replay (is damaged in record \d+: |has no opening state)/,
          );
        }
      }),
      { seed: 10, numRuns: 5 * Number(process.env.HITFRAME_RUNS ?? 60), endOnFailure: true },
    );
  },
);
