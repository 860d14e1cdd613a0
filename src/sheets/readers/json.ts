import { printParseErrorCode, visit } from 'jsonc-parser';
import { limitDepth, limitFrames, limitNodes, limitValues } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import { placeIn } from './text.js';

/** Keeps what `JSON.parse` loses and frame lists need: the order of keys such as "10" and "2", and repeated keys. */
export class JsonObject {
  readonly keys: string[] = [];
  readonly values: Json[] = [];
  /** Where it stands in its file, if it was made from something other than JSON. */
  place?: () => string;
}

export type Json = null | boolean | number | string | Json[] | JsonObject;

/** Parses JSON that may have comments and trailing commas. */
export function parseJson(file: string, text: string): Json {
  enforceLimits(file, text);
  const root: Json[] = [];
  const open = [root];
  const objects: JsonObject[] = [];
  const add = (value: Json): void => void open[open.length - 1].push(value);
  visit(
    text,
    {
      onLiteralValue: add,
      onObjectProperty: (key) => void objects[objects.length - 1].keys.push(key),
      onObjectBegin() {
        const object = new JsonObject();
        add(object);
        objects.push(object);
        open.push(object.values);
      },
      onObjectEnd() {
        objects.pop();
        open.pop();
      },
      onArrayBegin() {
        const list: Json[] = [];
        add(list);
        open.push(list);
      },
      onArrayEnd: () => void open.pop(),
      onError(code, offset, length) {
        throw new SheetError(file, syntaxProblem(text, printParseErrorCode(code), offset, length));
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** As ordinary objects. A key that is given twice is refused, since either value might be the one meant. */
export function parsePlainJson(file: string, text: string): unknown {
  const plain = (value: Json, path: string): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => plain(item, `${path}[${index}]`));
    if (!(value instanceof JsonObject)) return value;
    const members = new Map<string, unknown>();
    for (const [index, key] of value.keys.entries()) {
      const place = path ? `${path}.${key}` : key;
      if (members.has(key)) throw new SheetError(file, `${place} is given twice. Remove one of them`);
      members.set(key, plain(value.values[index], place));
    }
    return Object.fromEntries(members);
  };
  return plain(parseJson(file, text), '');
}

function syntaxProblem(text: string, code: string, offset: number, length: number): string {
  const place = placeIn(text, offset);
  const found = text.slice(offset, offset + Math.min(length, 30));
  if (/^(<<<<<<<|=======|>>>>>>>)/.test(found)) return `an unresolved merge conflict is at ${place}`;
  if (offset + length >= text.length && code !== 'EndOfFileExpected') {
    return `the JSON is cut off at ${place}`;
  }
  const cause = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return `bad JSON at ${place}: ${cause}, found ${JSON.stringify(found)}`;
}

/** A quick pass that allocates nothing, so that a file over a limit costs no more than its text. */
function enforceLimits(file: string, text: string): void {
  let at = 0;
  let depth = 0;
  let frames = 0;
  let nodes = 0;
  let values = 1;
  let frameListDepth = -1;
  let afterFramesKey = false;
  const place = (): string => placeIn(text, at);
  for (; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      afterFramesKey = text.startsWith('"frames"', at);
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ',') {
      values++;
    } else if (character === '/') {
      at = commentEnd(text, at);
    } else if (character === '{' || character === '[') {
      nodes++;
      if (depth === frameListDepth) frames++;
      limitDepth(file, ++depth, place);
      if (afterFramesKey && frameListDepth < 0) frameListDepth = depth;
      afterFramesKey = false;
    } else if (character === '}' || character === ']') {
      if (depth-- === frameListDepth) frameListDepth = -1;
    }
  }
  limitFrames(file, frames);
  limitNodes(file, nodes, 'objects and lists');
  limitValues(file, values);
}

function commentEnd(text: string, start: number): number {
  let at = start + 2;
  if (text[start + 1] === '*') {
    while (at < text.length && !text.startsWith('*/', at)) at++;
    return at + 1;
  }
  while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
  return at;
}
