import { deepFreeze } from '../base/index.js';
import type { Bounds } from '../collision/index.js';
import { readObstacles } from '../terrain/index.js';
import { Context } from './context.js';
import { DefinitionError } from './definition/faults.js';
import { compileKind, type UnitKind } from './definition/kind.js';
import { groupEffects } from './definition/payload.js';
import { STAT_NAMES } from './definition/stats.js';
import { findWorldFaults } from './definition/validate.js';
import type { WorldOptions } from './options.js';
import { Ground } from './space/ground.js';
import { seedState } from './state/random.js';
import { type Settings, Simulation } from './state/simulation.js';

const NO_OBSTACLES = Object.freeze([]);

export function createContext(options: WorldOptions): Context {
  const { obstacles, faults: obstacleFaults } = readObstacles(options?.obstacles ?? NO_OBSTACLES);
  const faults = [
    ...obstacleFaults.map((fault) => ({ unit: 'world', ...fault })),
    ...findWorldFaults(options),
  ];
  if (faults.length > 0) throw new DefinitionError(faults);

  const { units, tickRate = 60, seed = 1, bounds, rangeBuffer } = options;
  const kinds = units.map(compileKind);
  const sim = new Simulation();
  sim.settings = createSettings(kinds, bounds, rangeBuffer, options.fog);
  sim.agenda.keepsTimesApart = sim.settings.fog;
  sim.clock.tickRate = tickRate;
  sim.clock.tickEnd = 1 / tickRate;
  sim.randomState = sim.seedState = seedState(seed);
  const walkers = kinds.filter(({ stats }) => stats.movementSpeed > 0).map(({ body }) => body);
  return new Context(sim, Ground.of(obstacles, sim.settings.bounds, walkers));
}

export function createSettings(
  kinds: readonly UnitKind[],
  bounds: Bounds | undefined,
  rangeBuffer: number | undefined,
  fog = false,
): Settings {
  const effects = kinds.flatMap(({ definition }) => Object.entries(definition.effects ?? {}));
  return Object.freeze({
    kinds: new Map(kinds.map((kind) => [kind.definition.id, kind])),
    namedEffects: new Map(effects.map(([name, parts]) => [name, deepFreeze(groupEffects(name, parts))])),
    vocabulary: {
      stats: [...new Set([...STAT_NAMES, ...kinds.flatMap(({ customStats }) => customStats)])],
      effects: Object.fromEntries(effects),
    },
    bounds: bounds && Object.freeze({ x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height }),
    rangeBuffer,
    fog,
    fastestKind: kinds.reduce((most, { stats }) => Math.max(most, stats.movementSpeed), 0),
  });
}
