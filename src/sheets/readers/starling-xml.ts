import { XmlElement } from '@rgrove/parse-xml';
import { limitSides } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { emptySheet } from './empty-sheet.js';
import { clipsByStem } from './stems.js';
import { parseXmlRoot } from './xml.js';

/** Starling's and Sparrow's `TextureAtlas`. */
export function readStarlingXml(path: string, text: string): Sheet {
  const atlas = parseXmlRoot(path, text);
  if (atlas?.name !== 'TextureAtlas') {
    throw new SheetError(path, `the XML's root is <${atlas?.name}>, but a Starling atlas has <TextureAtlas>`);
  }
  const sheet = emptySheet(path, 'starling-xml');
  const size = { width: Number(atlas.attributes.width), height: Number(atlas.attributes.height) };
  const stated = size.width > 0 && size.height > 0;
  if (stated) limitSides(path, 'the image', size);
  sheet.pages.push({ source: path, imageName: atlas.attributes.imagePath, size: stated ? size : undefined });
  for (const child of atlas.children) {
    if (child instanceof XmlElement && child.name === 'SubTexture') {
      sheet.frames.push(readSubTexture(path, child.attributes, sheet.frames.length));
    }
  }
  sheet.clips = clipsByStem(sheet.frames);
  return sheet;
}

function readSubTexture(
  path: string,
  attributes: Partial<Record<string, string>>,
  index: number,
): SheetFrame {
  const name = attributes.name ?? '';
  const place = `SubTexture ${index} ("${name}")`;
  const number = (key: string, least: number, fallback?: number): number => {
    const text = attributes[key];
    const value = text?.trim() ? Number(text) : fallback;
    if (value !== undefined && Number.isFinite(value) && value >= least) return value;
    const kind = least === 0 ? 'a number, 0 or more' : 'a number';
    throw new SheetError(
      path,
      `${place}: ${key} is ${JSON.stringify(text) ?? 'missing'}, but must be ${kind}`,
    );
  };
  const whole = (key: string, least: number, fallback?: number): number =>
    Math.round(number(key, least, fallback));

  const rotated = /^(true|1)$/i.test(attributes.rotated ?? '');
  const rect = {
    x: whole('x', -Infinity),
    y: whole('y', -Infinity),
    width: whole('width', 0),
    height: whole('height', 0),
  };
  const frame: SheetFrame = {
    name,
    page: 0,
    rect,
    rotated,
    offset: { x: 0 - whole('frameX', -Infinity, 0), y: 0 - whole('frameY', -Infinity, 0) },
    width: whole('frameWidth', 0, 0) || (rotated ? rect.height : rect.width),
    height: whole('frameHeight', 0, 0) || (rotated ? rect.width : rect.height),
    durationMs: null,
    texts: [],
  };
  limitSides(path, place, rect);
  limitSides(path, place, frame);
  if (attributes.pivotX ?? attributes.pivotY) {
    frame.pivot = { x: number('pivotX', -Infinity, 0), y: number('pivotY', -Infinity, 0) };
  }
  return frame;
}
