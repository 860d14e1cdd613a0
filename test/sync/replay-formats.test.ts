import { readFileSync } from 'node:fs';
import { Replay, type View } from 'hitframe/sync';
import { expect, test } from 'vitest';

// Each fixture is a file as that version wrote it, beside what the world itself reported. Never rewrite one.

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([1])('a replay of format version %i opens whole', (version) => {
  const truth = JSON.parse(fixture(`version-${version}.json`).toString());
  const replay = new Replay(fixture(`version-${version}.replay`));
  expect(replay).toMatchObject({ start: 0, end: truth.end, truncated: false });

  const views = Array.from({ length: 24 }, (_, step) => replay.sample(step / 2));
  const events = views.flatMap((view) => view.events);
  const counts: Record<string, number> = {};
  for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
  expect(counts).toEqual(truth.events);
  expect(events.reduce((sum, event) => sum + (event.type === 'DAMAGE' ? event.amount : 0), 0)).toBe(
    truth.damage,
  );
  expect(views.flatMap((view) => view.gameEvents)).toHaveLength(22);

  const checkEnd = (view: View) => {
    expect(view.state).toEqual({ turn: 21 });
    for (const { id, type, x, y, health } of truth.units) {
      expect(view.unit(id)).toMatchObject({ type, position: { x, y } });
      expect(Math.abs(view.unit(id)!.health - health)).toBeLessThanOrEqual(1 / 8);
    }
  };
  checkEnd(views.at(-1)!);
  replay.sample(0);
  checkEnd(replay.sample(replay.end));
});
