import type { Field } from '../../sheets/internal.js';
import { type DraftObject, rectangle } from '../draft.js';
import { pairOf, pixels, plainValue } from '../fields.js';
import type { LevelLayer, Properties } from '../level.js';
import { move } from '../transform.js';

export function readFields(owner: Field): Properties {
  const fields = owner.get('fieldInstances').entries();
  return Object.fromEntries(
    fields.map((field) => [field.get('__identifier').text(), plainValue(field.get('__value').value)]),
  );
}

/** Old versions leave the size and the pivot to the entity's `definition`. */
export function readEntity(entity: Field, definition: Field, layer: LevelLayer): DraftObject {
  const type = entity.get('__identifier').text();
  const side = (key: string): number => pixels(entity.get(key), pixels(definition.get(key), 0));
  const [width, height] = [side('width'), side('height')];
  const [pivotX, pivotY] = entity.get('__pivot').present
    ? pairOf(entity.get('__pivot'))
    : [pixels(definition.get('pivotX'), 0), pixels(definition.get('pivotY'), 0)];
  const [x, y] = pairOf(entity.get('px'));
  const left = layer.offset.x + x - pivotX * width;
  const top = layer.offset.y + y - pivotY * height;
  const properties = readFields(entity);
  const name = properties.name ?? properties.Name;
  const tags = entity.get('__tags').present ? entity.get('__tags') : definition.get('tags');
  return {
    label: { name: type, classes: tags.entries().map((tag) => tag.text()), properties },
    marker: {
      id: entity.get('iid').text(''),
      name: typeof name === 'string' ? name : '',
      type,
      layer: layer.name,
      position: { x: left + width / 2, y: top + height / 2 },
      width,
      height,
      rotation: 0,
      properties,
    },
    outline: rectangle(width, height, move(left, top)),
    depth: 0,
  };
}
