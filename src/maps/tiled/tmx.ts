// Tiled's XML, turned into the shape of its JSON so that one reader serves both.
import { XmlElement } from '@rgrove/parse-xml';
import { type Json, JsonObject, parseXmlRoot, placeIn } from '../../sheets/internal.js';

type Members = Record<string, Json | undefined>;

/** The JSON's `type` for each element that has one. */
const TYPES = new Map([
  ['map', 'map'],
  ['tileset', 'tileset'],
  ['template', 'template'],
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const LAYERS = ['layer', 'objectgroup', 'imagelayer', 'group'];

export function parseTmx(path: string, whole: string): JsonObject {
  const text = whole.trimStart();

  function convert(element: XmlElement): JsonObject {
    const type = TYPES.get(element.name);
    const object = jsonObject({ ...element.attributes, ...(type && { type }), ...members(element) });
    const { name, start } = element;
    object.place = () => `${placeIn(whole, whole.length - text.length + start)}: <${name}>`;
    return object;
  }

  function members(element: XmlElement): Members {
    const all = (...names: string[]): JsonObject[] => childrenOf(element, ...names).map(convert);
    const one = (name: string): JsonObject | undefined => all(name)[0];
    const within = (outer: string, name: string): JsonObject[] =>
      childrenOf(element, outer).flatMap((list) => childrenOf(list, name).map(convert));
    const properties = within('properties', 'property');
    switch (element.name) {
      case 'map':
      case 'group':
        return { properties, tilesets: all('tileset'), layers: all(...LAYERS) };
      case 'tileset':
        return { properties, ...imageOf(element), tileoffset: one('tileoffset'), tiles: all('tile') };
      case 'tile':
        return {
          properties,
          ...imageOf(element),
          objectgroup: one('objectgroup'),
          animation: within('animation', 'frame'),
        };
      case 'layer': {
        const [data] = childrenOf(element, 'data');
        const chunks = within('data', 'chunk');
        const stated = { properties, ...data?.attributes };
        return chunks.length > 0 ? { ...stated, chunks } : { ...stated, data: data && cellsOf(data) };
      }
      case 'chunk':
        return { data: cellsOf(element) };
      case 'objectgroup':
        return { properties, objects: all('object') };
      case 'imagelayer':
        return { properties, ...imageOf(element) };
      case 'template':
        return { tileset: one('tileset'), object: one('object') };
      case 'object':
        return { properties, ...shapeOf(element) };
      case 'property':
      case 'item': {
        const { type, value = element.text } = element.attributes;
        return type === 'class' ? { value: properties } : { value: type === 'list' ? all('item') : value };
      }
      default:
        return {};
    }
  }

  return convert(parseXmlRoot(path, text)!);
}

function jsonObject(members: Members): JsonObject {
  const object = new JsonObject();
  for (const [key, value] of Object.entries(members)) {
    if (value === undefined) continue;
    object.keys.push(key);
    object.values.push(value);
  }
  return object;
}

function childrenOf({ children }: XmlElement, ...names: string[]): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

/** Encoded text, or one element for each cell. */
function cellsOf(data: XmlElement): Json {
  const tiles = childrenOf(data, 'tile');
  return tiles.length > 0 ? tiles.map(({ attributes }) => attributes.gid ?? 0) : data.text;
}

function imageOf(owner: XmlElement): Members {
  const [image] = childrenOf(owner, 'image');
  if (!image) return {};
  const { source, width, height, trans, format = 'png' } = image.attributes;
  const embedded = image.text.replace(/\s/g, '');
  return {
    image: embedded && !source ? `data:image/${format};base64,${embedded}` : source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

function shapeOf(object: XmlElement): Members {
  const [shape] = childrenOf(object, 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text');
  if (!shape) return {};
  if (shape.name === 'text') return { text: jsonObject({ text: shape.text }) };
  if (!shape.name.startsWith('poly')) return { [shape.name]: true };
  const pairs = shape.attributes.points?.replace(/,\s+/g, ',').match(/\S+/g) ?? [];
  const points = pairs.map((pair) => {
    const [x, y] = pair.split(',');
    return jsonObject({ x, y });
  });
  return { [shape.name]: points };
}
