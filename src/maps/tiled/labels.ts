import type { Field } from '../../sheets/internal.js';
import type { Label } from '../draft.js';
import { plainValue } from '../fields.js';
import type { Properties, PropertyValue } from '../level.js';

/** A list of `{ name, type, value }` or, before Tiled 1.2, a record. */
export function readProperties(list: Field): Properties {
  if (!Array.isArray(list.value)) {
    return Object.fromEntries(list.entries().map(({ key, value }) => [key, plainValue(value)]));
  }
  return Object.fromEntries(list.entries().map((entry) => [entry.get('name').text(''), readValue(entry)]));
}

function readValue(property: Field): PropertyValue {
  const value = property.get('value');
  switch (property.get('type').text('string')) {
    case 'bool':
      return value.value !== '' && value.flag();
    case 'int':
    case 'float':
    case 'object':
      return value.value === '' ? 0 : value.number(-Infinity, 0);
    case 'class':
      return readProperties(value);
    case 'list':
      return value.entries().map(readValue);
    default:
      return plainValue(value.value);
  }
}

/** Of an object or a tile. Tiled 1.9 wrote `class`, and all before and after it `type`. */
export function classOf(owner: Field): string {
  return owner.get('class').text('') || owner.get('type').text('');
}

export function labelOf(name: string, type: string, properties: Properties): Label {
  return { name, classes: type ? [type] : [], properties };
}
