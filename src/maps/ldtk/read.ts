import { show } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import { Field } from '../../sheets/internal.js';
import { type Draft, type DraftCells, type DraftLayer, type PlacedTile, plainLayer } from '../draft.js';
import { colorOf, opacityOf, pairOf, pixels, positivePixels } from '../fields.js';
import type { LevelLayer, LevelStamp } from '../level.js';
import type { Reading } from '../reading.js';
import { chain, mirror, move, scale } from '../transform.js';
import { readEntity, readFields } from './entities.js';
import { readIntGrid } from './int-grid.js';
import { listLevels, pickLevel } from './levels.js';
import { Tileset } from './tileset.js';

export async function readLdtk(project: Field, wanted: string | undefined, reading: Reading): Promise<Draft> {
  const levels = listLevels(project);
  const { name, field } = pickLevel(project, levels, wanted);
  if (wanted === undefined && levels.length > 1) {
    reading.notes.add(`the project has ${levels.length} levels; took the first, ${show(name)}`);
  }
  const external = field.get('externalRelPath');
  const isApart = external.present && !field.get('layerInstances').present;
  const level = isApart ? await reading.follow(external, 'level file') : field;
  if (!level.get('layerInstances').present) level.get('layerInstances').expected('a list');

  const bounds = {
    x: 0,
    y: 0,
    width: positivePixels(level.get('pxWid')),
    height: positivePixels(level.get('pxHei')),
  };
  const layers = new LayerReader(project, bounds, reading).read(level.get('layerInstances').entries());
  return {
    format: 'ldtk',
    name,
    levels: levels.map((listed) => listed.name),
    bounds,
    properties: readFields(level),
    background: colorOf(level.get('__bgColor'))?.rgb,
    layers: [...readBackground(project, level, reading), ...layers],
  };
}

class LayerReader {
  readonly #tilesets = new Map<Field, Tileset>();
  readonly #definitions = new Map<unknown, Field>();
  readonly #project: Field;
  readonly #bounds: Bounds;
  readonly #reading: Reading;

  constructor(project: Field, bounds: Bounds, reading: Reading) {
    this.#project = project;
    this.#bounds = bounds;
    this.#reading = reading;
    for (const kind of ['layers', 'entities', 'tilesets']) {
      for (const entry of project.get('defs').get(kind).entries()) {
        this.#definitions.set(`${kind} ${entry.get('uid').text()}`, entry);
      }
    }
  }

  /** LDtk lists layers from the front to the back. */
  read(instances: Field[]): DraftLayer[] {
    this.#reading.budget.spend('layers', instances.length, () => 'layerInstances');
    const layers = instances.map((instance) => this.#layer(instance));
    instances.forEach((instance, index) => {
      const { value } = this.#definition('layers', instance.get('layerDefUid')).get('autoSourceLayerDefUid');
      const source = layers[instances.findIndex((other) => other.get('layerDefUid').value === value)];
      if (!source || instance.get('__type').value !== 'AutoLayer') return;
      layers[index].dresses = source;
      // Values show as colours only where no art stands for them.
      if (layers[index].look.stamps.length > 0) source.look = { ...source.look, grid: undefined };
    });
    return layers.reverse();
  }

  #definition(kind: string, uid: Field): Field {
    return this.#definitions.get(`${kind} ${uid.text('')}`) ?? new Field(this.#project.file, undefined);
  }

  #layer(instance: Field): DraftLayer {
    const definition = this.#definition('layers', instance.get('layerDefUid'));
    const look = this.#look(instance, definition);
    const labels = [{ name: look.name, classes: [], properties: {} }];
    const type = instance.get('__type').text();
    if (type === 'Entities') {
      const entities = instance.get('entityInstances').entries();
      this.#reading.budget.spend('objects', entities.length, () => instance.path);
      const objects = entities.map((entity) =>
        readEntity(entity, this.#definition('entities', entity.get('defUid')), look),
      );
      return { labels, look: { ...look, kind: 'objects' }, objects };
    }
    const { stamps, cells } = this.#tiles(instance, definition);
    if (type !== 'IntGrid') return { labels, look: { ...look, stamps }, cells, objects: [] };
    const values = readIntGrid(instance, definition, this.#reading);
    const grid = stamps.length > 0 ? undefined : values.grid;
    return { labels, look: { ...look, kind: 'values', stamps, grid }, cells: values.cells, objects: [] };
  }

  #look(instance: Field, definition: Field): LevelLayer {
    const name = instance.get('__identifier').text();
    const offset = (axis: string): number =>
      pixels(instance.get(`__pxTotalOffset${axis}`), pixels(instance.get(`pxOffset${axis}`), 0));
    const [lagX, lagY] = [
      pixels(definition.get('parallaxFactorX'), 0),
      pixels(definition.get('parallaxFactorY'), 0),
    ];
    if (lagX !== 0 && definition.get('parallaxScaling').flag()) {
      this.#reading.notes.add(`layer ${show(name)} is drawn without its parallax scaling`);
    }
    return {
      ...plainLayer(name, 'tiles'),
      visible: instance.get('visible').flag(true),
      opacity: opacityOf(instance.get('__opacity')),
      offset: { x: offset('X'), y: offset('Y') },
      parallax: {
        factor: { x: 1 - lagX, y: 1 - lagY },
        origin: { x: this.#bounds.width / 2, y: this.#bounds.height / 2 },
      },
    };
  }

  /** Tiles may be stacked in a cell, or lie off the grid, so they are stamps. */
  #tiles(instance: Field, definition: Field): { stamps: LevelStamp[]; cells?: DraftCells } {
    const entries = [...instance.get('autoLayerTiles').entries(), ...instance.get('gridTiles').entries()];
    if (entries.length === 0) return { stamps: [] };
    const tileset = this.#tileset(instance, definition);
    const [size, cell] = [tileset.tileSize, positivePixels(instance.get('__gridSize'))];
    const [shiftX, shiftY] = ['tilePivotX', 'tilePivotY'].map(
      (key) => pixels(definition.get(key), 0) * (cell - size),
    );
    const filled: [number, number, PlacedTile][] = [];
    const stamps = entries.map((entry) => {
      const { frames, held } = tileset.tile(entry);
      const [x, y] = pairOf(entry.get('px'));
      const flips = entry.get('f').whole(0, 0);
      filled.push([Math.round(x / cell), Math.round(y / cell), held]);
      const transform = chain(
        mirror((flips & 1) > 0, (flips & 2) > 0),
        scale(size, size),
        move(x + shiftX, y + shiftY),
      );
      return { frames, transform, opacity: opacityOf(entry.get('a')) };
    });
    return {
      stamps,
      cells: { width: cell, height: cell, forEach: (visit) => filled.forEach((each) => visit(...each)) },
    };
  }

  #tileset(instance: Field, layerDefinition: Field): Tileset {
    const uids = [
      instance.get('overrideTilesetUid'),
      instance.get('__tilesetDefUid'),
      layerDefinition.get('tilesetDefUid'),
      layerDefinition.get('autoTilesetDefUid'),
    ];
    const definition = this.#definition('tilesets', uids.find((uid) => uid.present) ?? uids[1]);
    if (!definition.present) instance.fail('the layer has tiles, but its tileset is not in the project');
    const tileset = this.#tilesets.get(definition) ?? new Tileset(definition, this.#reading);
    this.#tilesets.set(definition, tileset);
    return tileset;
  }
}

/** The level's background image, as a layer of its own. */
function readBackground(project: Field, level: Field, reading: Reading): DraftLayer[] {
  // Its path counts from the project, even in a level's own file.
  const image = reading.image(new Field(project.file, level.get('bgRelPath').text('')));
  const place = level.get('__bgPos');
  if (!image || !place.present) return [];
  const crop = place.get('cropRect');
  const [x, y, width, height = crop.expected('four numbers')] = crop.entries().map((entry) => pixels(entry));
  const [scaleX, scaleY] = pairOf(place.get('scale'));
  const [left, top] = pairOf(place.get('topLeftPx'));
  const repeats = level.get('bgPos').value === 'Repeat';
  const source = repeats ? undefined : { x, y, width, height };
  const backdrop = { image, source, scale: { x: scaleX, y: scaleY }, repeatX: repeats, repeatY: repeats };
  const look = { ...plainLayer('Background image', 'image'), offset: { x: left, y: top }, backdrop };
  return [{ labels: [{ name: look.name, classes: [], properties: {} }], look, objects: [] }];
}
