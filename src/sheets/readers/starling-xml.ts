import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { limitDepth, limitFrames, limitSides } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { emptySheet } from './empty-sheet.js';
import { clipsByStem } from './stems.js';
import { placeIn } from './text.js';

/** Starling's and Sparrow's `TextureAtlas`. */
export function readStarlingXml(path: string, text: string): Sheet {
  const atlas = parse(path, text);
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

function parse(path: string, text: string): XmlElement | null {
  enforceLimits(path, text);
  try {
    // The parser reads no DTD, so a declared entity stays as it is written.
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line')[0];
    throw new SheetError(path, `bad or cut-off XML at line ${error.line}, column ${error.column}: ${cause}`);
  }
}

/** A quick pass before any tree is built. The parser recurses, so it must never see deep nesting. */
function enforceLimits(path: string, text: string): void {
  const markup = /<!--|<!\[CDATA\[|<\?|<\/|<[^!]/g;
  const closers: Partial<Record<string, string>> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };
  let depth = 0;
  let frames = 0;
  for (let found = markup.exec(text); found; found = markup.exec(text)) {
    const { 0: opener, index } = found;
    const closer = closers[opener];
    const end = closer ? text.indexOf(closer, index) : tagEnd(text, index);
    if (end < 0) break;
    markup.lastIndex = end;
    if (closer) continue;
    if (text.startsWith('<SubTexture', index)) frames++;
    if (opener === '</') depth = Math.max(0, depth - 1);
    else if (text[end - 1] !== '/') limitDepth(path, ++depth, () => placeIn(text, index));
  }
  limitFrames(path, frames);
}

function tagEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    if (text[at] === '>') return at;
    if (text[at] === '"' || text[at] === "'") at = text.indexOf(text[at], at + 1);
    if (at < 0) break;
  }
  return -1;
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
