import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { limitDepth, limitFrames, limitNodes } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import { placeIn } from './text.js';

/** The root element. Offsets in the tree count in `text`, as it is without any leading space. */
export function parseXmlRoot(path: string, text: string): XmlElement | null {
  enforceLimits(path, text);
  try {
    // The parser reads no DTD, so a declared entity stays as it is written.
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: true, includeOffsets: true }).root;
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
  let elements = 0;
  for (let found = markup.exec(text); found; found = markup.exec(text)) {
    const { 0: opener, index } = found;
    const closer = closers[opener];
    const end = closer ? text.indexOf(closer, index) : tagEnd(text, index);
    if (end < 0) break;
    markup.lastIndex = end;
    if (closer) continue;
    if (text.startsWith('<SubTexture', index)) frames++;
    if (opener !== '</') elements++;
    if (opener === '</') depth = Math.max(0, depth - 1);
    else if (text[end - 1] !== '/') limitDepth(path, ++depth, () => placeIn(text, index));
  }
  limitFrames(path, frames);
  limitNodes(path, elements, 'elements');
}

function tagEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    if (text[at] === '>') return at;
    if (text[at] === '"' || text[at] === "'") at = text.indexOf(text[at], at + 1);
    if (at < 0) break;
  }
  return -1;
}
