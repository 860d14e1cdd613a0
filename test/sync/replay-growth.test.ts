import { Replay } from 'hitframe/sync';
import { expect, test, vi } from 'vitest';
import { readChunks } from '../../src/sync/replay/chunks.js';
import { readHeader } from '../../src/sync/replay/format-2/header.js';
import { describeStorage } from '../../src/sync/replay/format-2/layout.js';
import { recordEverything, takeDown } from './every-record.js';
import { FIXTURES, fixture } from './fixtures.js';

// A later Hitframe: it has one more stat, event and end reason, each at the front of its table, and a new field.

vi.mock('../../src/combat/definition/stats.js', async (original) => {
  const stats: any = await original();
  const fillStats = (given: any) => ({ luck: given.luck ?? 7, ...stats.fillStats(given) });
  const copyStats = (given: any, custom: any) => ({ luck: given.luck, ...stats.copyStats(given, custom) });
  return { ...stats, fillStats, copyStats, STAT_NAMES: ['luck', ...stats.STAT_NAMES] };
});

vi.mock('../../src/sync/format/names.js', async (original) => {
  const names: any = await original();
  return {
    ...names,
    END_REASONS: ['parried', ...names.END_REASONS],
    EFFECT_TYPES: names.EFFECT_TYPES.toReversed(),
  };
});

vi.mock('../../src/sync/replay/format-2/layout.js', async (original) => {
  const { describeStorage }: any = await original();
  const { Refused } = await import('../../src/sync/format/records/messages.js');
  return {
    describeStorage() {
      const { kinds, layout } = describeStorage();
      const taunt = { ...kinds.refusal, type: class extends Refused {} };
      kinds.heal.shape.fields = { overflow: { type: 'text' }, ...kinds.heal.shape.fields };
      return {
        kinds: { taunt, ...kinds },
        layout: { ...layout, records: { taunt: taunt.shape, ...layout.records } },
      };
    },
  };
});

test.each(FIXTURES)('%s still gives its views, with the new stat at its default', (name) => {
  const { file, shown } = fixture(name);
  const now = takeDown(new Replay(file));
  expect(now).toMatchObject(shown);
  expect(new Set(now.views.flatMap((view: any) => view.units.map(({ stats }: any) => stats.luck)))).toEqual(
    new Set([7]),
  );
});

test('a new file names the additions in its header, and is still of format 2', () => {
  const file = recordEverything(false);
  const { version, bodies } = readChunks(file);
  const { records }: any = readHeader(bodies[0].subarray(1), describeStorage().layout);
  expect([version, Object.keys(records)[0], records.landing.fields.reason.names[0]]).toEqual([
    2,
    'taunt',
    'parried',
  ]);
  expect(records.status.fields.stats.fields).toHaveProperty('luck');
  expect(new Replay(file).sample(5).unit(1)!.stats).toMatchObject({ luck: 7, health: 1500 });
});
