import type { Rule, World } from 'hitframe';
import { Host } from 'hitframe/sync';
import { makeBattle } from '../battle/armies.js';
import { race } from '../race.js';
import { atMost, formatNumber, formatTicks, type Row, type Suite } from '../suite.js';

/** Ten seconds from the order to march, as in the world suite. */
const PLAN = { warmUp: 0, rounds: 60, calls: 10 };
const UNITS = 200;

const lifesteal: Rule = {
  DAMAGE({ sourceId, amount, cause }, world) {
    if (cause === 'attack') world.heal(sourceId, { amount: amount * 0.2 });
  },
};

/** Every unit gives armour to the allies within 100 of it: about a dozen. */
function withAuras(world: World): World {
  for (const { id } of world.units()) {
    const whileInside = [{ type: 'modifier', name: 'guarded', add: { armor: 10 } } as const];
    world.addZone({ sourceId: id, follow: id, area: { type: 'circle', radius: 100 }, whileInside });
  }
  return world;
}

/** The first battles warm the compiler up, and the middle one of the others counts. */
function beside(work: string, make: () => World, limit: number): Row {
  const runs = Array.from({ length: 14 }, () => {
    const [plain, changed] = [makeBattle(UNITS), make()];
    return race({ plain: () => plain.step(), changed: () => changed.step() }, PLAN);
  }).slice(5);
  const middle = (figure: (run: (typeof runs)[number]) => number): number =>
    runs.map(figure).sort((a, b) => a - b)[runs.length >> 1];
  const describe = (lane: 'plain' | 'changed'): string =>
    formatTicks({ median: middle((run) => run[lane].median), worst: middle((run) => run[lane].worst) });
  return {
    work,
    figures: {
      with: describe('changed'),
      without: describe('plain'),
      'by means': `${formatNumber(middle(({ plain, changed }) => changed.mean / plain.mean))} times`,
    },
    targets: [
      atMost(
        'times the tick',
        middle(({ plain, changed }) => changed.median / plain.median),
        limit,
      ),
    ],
  };
}

function bytesAtRest(): Row {
  const [without, auras] = [makeBattle(UNITS), withAuras(makeBattle(UNITS))].map((world) => {
    for (const { id } of world.units()) world.order(id, { type: 'stop' });
    const host = new Host(world);
    let bytes = 0;
    host.connect({ send: ({ length }) => (bytes += length) });
    while (world.time < 1) host.step();
    bytes = 0;
    while (world.time < 11) host.step();
    return bytes;
  });
  return {
    work: `${UNITS} auras that nobody enters or leaves, for 10 s`,
    figures: { with: `${auras} B`, without: `${without} B` },
    targets: [atMost('bytes more', auras - without, 0)],
  };
}

export default {
  title: `Rules and zones in the fight of ${UNITS} units in lines (median time a tick)`,
  *run() {
    yield beside('Lifesteal on every hit', () => makeBattle(UNITS, 'line', { rules: [lifesteal] }), 1.1);
    yield beside(`${UNITS} auras`, () => withAuras(makeBattle(UNITS)), 2);
    yield bytesAtRest();
  },
} satisfies Suite;
