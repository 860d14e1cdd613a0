import type { Vector } from '../../collision/index.js';
import { Field } from '../../sheets/internal.js';
import { type DraftObject, rectangle } from '../draft.js';
import { opacityOf, pixels } from '../fields.js';
import type { LevelLayer, Marker } from '../level.js';
import { resolvePath } from '../paths.js';
import type { Reading } from '../reading.js';
import { apply, chain, move } from '../transform.js';
import { classOf, labelOf, readProperties } from './labels.js';
import { readShape } from './shape.js';
import { fitTile, isTile, type Tilesets, type TileTable } from './tile-table.js';

interface Template {
  object: Field;
  tiles: TileTable;
}

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

export class ObjectReader {
  readonly #templates = new Map<string, Template>();
  readonly #reading: Reading;
  readonly #tilesets: Tilesets;
  readonly #tiles: TileTable;

  constructor(reading: Reading, tilesets: Tilesets, tiles: TileTable) {
    this.#reading = reading;
    this.#tilesets = tilesets;
    this.#tiles = tiles;
  }

  async read(group: Field, layer: LevelLayer): Promise<DraftObject[]> {
    const entries = group.get('objects').entries();
    this.#reading.budget.spend('objects', entries.length, () => group.path);
    const isTopDown = group.get('draworder').text('topdown') === 'topdown';
    const objects: DraftObject[] = [];
    for (const entry of entries) {
      const object = this.#object(entry, await this.#template(entry.get('template')), layer);
      objects.push(isTopDown ? object : { ...object, depth: 0 });
    }
    return objects;
  }

  async #template(name: Field): Promise<Template> {
    if (name.text('') === '') return { object: new Field(name.file, undefined), tiles: this.#tiles };
    const path = resolvePath(name.file, name.text());
    let template = this.#templates.get(path);
    if (!template) {
      const root = await this.#reading.follow(name, 'template');
      const [object, tileset] = [root.get('object'), root.get('tileset')];
      if (!object.present) root.fail('this is not a template: it has no object');
      template = { object, tiles: await this.#tilesets.table(tileset.present ? [tileset] : []) };
      this.#templates.set(path, template);
    }
    return template;
  }

  /** An object has what it states, then what its template does, and then its tile's class and properties. */
  #object(own: Field, template: Template, layer: LevelLayer): DraftObject {
    const hasOwnShape = SHAPES.some((key) => own.get(key).present);
    const get = (key: string): Field =>
      own.get(key).present || (hasOwnShape && SHAPES.includes(key)) ? own.get(key) : template.object.get(key);
    const gid = get('gid').whole(-Infinity, 0);
    const tile = isTile(gid) ? (own.get('gid').present ? this.#tiles : template.tiles)(gid) : undefined;
    const label = labelOf(get('name').text(''), classOf(own) || classOf(template.object), {
      ...readProperties(template.object.get('properties')),
      ...readProperties(own.get('properties')),
    });

    const shape = readShape(get);
    const { outline } = shape;
    const toWorld = chain(shape.transform, move(layer.offset.x, layer.offset.y));
    const box = { ...shape.box };
    if (tile) {
      box.width ||= tile.width;
      box.height ||= tile.height;
      box.x = -tile.tileset.anchor.x * box.width;
      box.y = -tile.tileset.anchor.y * box.height;
    }
    const inWorld = (point: Vector): Vector => apply(toWorld, point);
    const hasCorners = outline && 'points' in outline && get(outline.type).present;
    if (hasCorners) this.#reading.budget.spend('corners of shapes', outline.points.length, () => own.path);
    const marker: Marker = {
      id: own.get('id').whole(-Infinity, 0),
      name: label.name,
      type: label.classes[0] ?? tile?.label.classes[0] ?? '',
      layer: layer.name,
      position: inWorld({ x: box.x + box.width / 2, y: box.y + box.height / 2 }),
      width: box.width,
      height: box.height,
      rotation: pixels(get('rotation'), 0),
      ...(hasCorners && { points: outline.points.map(inWorld) }),
      ...(get('text').present && { text: get('text').get('text').text('') }),
      properties: { ...tile?.label.properties, ...label.properties },
    };
    const depth = pixels(get('y'), 0);
    if (!tile) {
      const moved = outline && {
        ...outline,
        transform: chain(outline.transform, move(layer.offset.x, layer.offset.y)),
      };
      return { label, marker, depth, outline: moved };
    }

    const fitted = chain(fitTile(tile, gid, box), move(box.x, box.y + box.height));
    const placed = { tile, transform: chain(fitted, toWorld) };
    const stamp = get('visible').flag(true)
      ? { frames: tile.frames, transform: chain(fitted, shape.transform), opacity: opacityOf(get('opacity')) }
      : undefined;
    return { label, marker, depth, placed, stamp, outline: rectangle(1, 1, placed.transform) };
  }
}
