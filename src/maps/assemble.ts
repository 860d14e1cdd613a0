import { deepFreeze, show } from '../base/index.js';
import type { Draft, DraftLayer } from './draft.js';
import type { Level, LevelImage, LevelLayer, LevelStamp } from './level.js';
import type { Reading } from './reading.js';
import { findSolids, type Solids } from './solid/find-solids.js';

/** Parts a draft into obstacles, markers and what is drawn. */
export function assemble(
  path: string,
  draft: Draft,
  solid: readonly string[] | undefined,
  reading: Reading,
): Level {
  const found = findSolids(path, draft.layers, solid, reading);
  const layers = draft.layers.map((layer) => finishLayer(layer, found, reading));
  // An entity is there to be spawned, even one that is also in the way.
  const keepsAll = draft.format === 'ldtk';
  const markers = draft.layers.flatMap(({ objects }) =>
    objects.filter((object) => keepsAll || !found.solidObjects.has(object)).map(({ marker }) => marker),
  );
  if (markers.some(({ text }) => text !== undefined))
    reading.notes.add('text objects are markers, and are not drawn');
  const { obstacles, solids } = found;
  return deepFreeze({
    path,
    ...draft,
    obstacles,
    solids,
    markers,
    notes: [...reading.notes],
    layers,
    images: imagesOf(layers),
  });
}

function finishLayer(layer: DraftLayer, { solidObjects, solidLayers }: Solids, reading: Reading): LevelLayer {
  const { look, objects } = layer;
  const stamps = objects
    .toSorted((a, b) => a.depth - b.depth)
    .flatMap((object): LevelStamp | LevelStamp[] => {
      if (!object.stamp) return [];
      return solidObjects.has(object) ? object.stamp : { ...object.stamp, marker: object.marker };
    });
  let { parallax } = look;
  if (solidLayers.has(layer) && (parallax.factor.x !== 1 || parallax.factor.y !== 1)) {
    reading.notes.add(`layer ${show(look.name)} has obstacles, so it is drawn without its parallax`);
    parallax = { ...parallax, factor: { x: 1, y: 1 } };
  }
  return { ...look, parallax, stamps: look.stamps.concat(stamps) };
}

function imagesOf(layers: readonly LevelLayer[]): LevelImage[] {
  const images = new Set<LevelImage | undefined>(layers.map(({ backdrop }) => backdrop?.image));
  for (const stamps of new Set(layers.flatMap(({ grid, stamps }) => [grid?.palette ?? [], stamps]))) {
    for (const { frames } of stamps) {
      for (const { picture } of frames) if ('source' in picture) images.add(picture.image);
    }
  }
  return [...images].filter((image) => image !== undefined);
}
