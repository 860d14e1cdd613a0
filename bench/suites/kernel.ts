import { defineUnit, World } from 'hitframe';
import { shared } from '../../src/collision/records.js';
import { hitframeTick } from '../crowd/hitframe.js';
import { makeCrowd } from '../crowd/scene.js';
import { race } from '../race.js';
import { atLeast, formatNumber, formatTicks, type Row, type Suite } from '../suite.js';

const COUNT = 2000;
const PLAN = { warmUp: 600, rounds: 20, calls: 20 };

const idler = defineUnit({
  id: 'idler',
  collision: { type: 'circle', radius: 12 },
  baseStats: { health: 1, movementSpeed: 300 },
});

/** Units at rest, on a square lattice. At a spacing under 24 they start overlapping, and end packed. */
function resting(spacing: number): () => void {
  const world = new World({ units: [idler] });
  for (let index = 0; index < COUNT; index++) {
    world.spawn('idler', {
      team: 0,
      position: { x: (index % 45) * spacing, y: Math.floor(index / 45) * spacing },
    });
  }
  return () => world.step();
}

function measure(work: string, make: () => () => void): Row {
  const [withKernel, tick] = [make(), make()];
  withKernel();
  tick();
  const { workspace } = shared;
  const { kernel } = workspace;
  const without = (): void => {
    workspace.kernel = undefined;
    tick();
    workspace.kernel = kernel;
  };
  const times = race({ withKernel, without }, PLAN);
  return {
    work: `${formatNumber(COUNT)} ${work}`,
    figures: { kernel: formatTicks(times.withKernel), TypeScript: formatTicks(times.without) },
    targets: [atLeast('times as fast', times.without.median / times.withKernel.median, 1.5)],
  };
}

export default {
  title: 'A whole tick with the WebAssembly kernel, and with the TypeScript solver',
  *run() {
    for (const shapes of ['circles', 'mixed'] as const)
      yield measure(shapes, () => hitframeTick(makeCrowd(COUNT, shapes)));
    yield measure('units at rest, packed', () => resting(23));
    yield { ...measure('units at rest, spaced', () => resting(45)), targets: [] };
  },
} satisfies Suite;
