import { show, suggest } from '../../base/index.js';
import { type Obstacle, readObstacles } from '../../terrain/index.js';
import type { DraftLayer, DraftObject } from '../draft.js';
import type { LevelSolid } from '../level.js';
import { MapError } from '../map-error.js';
import type { Reading } from '../reading.js';
import type { Cover } from './cover.js';
import { LayerSolids } from './layer-solids.js';
import { fold, Rules } from './rules.js';

export interface Solids {
  obstacles: readonly Obstacle[];
  solids: LevelSolid[];
  solidObjects: Set<DraftObject>;
  solidLayers: Set<DraftLayer>;
}

export function findSolids(
  path: string,
  layers: readonly DraftLayer[],
  names: readonly string[] | undefined,
  reading: Reading,
): Solids {
  const rules = new Rules(names, reading.notes);
  const covers: Cover[] = [];
  // From the front to the back, so that a bridge is known before the water under it.
  const judged = new Map(
    layers.toReversed().map((layer) => [layer, new LayerSolids(layer, rules, covers, reading)]),
  );
  if (names) checkNames(path, names, [...rules.seen], reading);

  const obstacles: Obstacle[] = [];
  const found: Omit<Solids, 'obstacles'> = { solids: [], solidObjects: new Set(), solidLayers: new Set() };
  for (const layer of layers) {
    const { groups, objects } = judged.get(layer)!;
    // An auto layer called `Walls` is the art of the values that it is made from, which say it better.
    if (rules.guesses && layer.dresses && judged.get(layer.dresses)!.groups.length > 0) continue;
    for (const object of objects) found.solidObjects.add(object);
    for (const { heap, ...group } of groups) {
      const placed = heap.obstacles(layer.look.offset, layer.cells);
      const obstacleIds = placed.map((each) => obstacles.push({ ...each, blocks: group.blocks }));
      found.solids.push({ ...group, obstacleIds });
      found.solidLayers.add(layer);
    }
  }
  if (obstacles.length === 0) {
    const listed = layers.map(({ look }) => show(look.name)).join(', ');
    reading.notes.add(
      listed
        ? `nothing is solid. Name what is, with the solid option. The layers are ${listed}`
        : 'nothing is solid: there are no layers',
    );
  }
  return { ...found, obstacles: accepted(path, obstacles, found.solids) };
}

/** The obstacles as a world keeps them, so that it need not check them again. Only their number can be at fault. */
function accepted(path: string, given: Obstacle[], solids: readonly LevelSolid[]): readonly Obstacle[] {
  const { obstacles, faults } = readObstacles(given);
  if (faults.length === 0) return obstacles;
  const id = Number(/\[(\d+)\]/.exec(faults[0].path)?.[1]) + 1;
  const source = solids.find(({ obstacleIds }) => obstacleIds.includes(id));
  const place = source ? `layer ${show(source.layer)}` : 'the level';
  throw new MapError(path, `too much is solid for a world: ${place} ${faults[0].message}`);
}

/** One list may serve many levels, so a name may be missing. That all are is a mistake. */
function checkNames(path: string, names: readonly string[], seen: string[], reading: Reading): void {
  const known = new Set(seen.map(fold));
  const problems = names
    .filter((name) => !known.has(fold(name)))
    .map(
      (name) =>
        `nothing is named ${show(name)}, which was given as solid; ${suggest(name, seen.slice(0, 200))}`,
    );
  if (problems.length > 0 && problems.length === names.length) throw new MapError(path, problems[0]);
  for (const problem of problems) reading.notes.add(problem);
}
