import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parseTree,
} from 'jsonc-parser';
import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../combat/definition/consistency.js';

const LINE_WIDTH = 100;

/** JSON as a person would lay it out: whatever fits on a line stays on one. */
export function formatJson(value: unknown, indent = '', used = 0): string {
  const flat = oneLine(value);
  if (typeof value !== 'object' || value === null || (indent && used + flat.length < LINE_WIDTH)) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, part]) => {
    const lead = Array.isArray(value) ? inner : `${inner}${JSON.stringify(key)}: `;
    return lead + formatJson(part, inner, lead.length);
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}: ${oneLine(part)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** Edits `text`, which holds `before`, to hold `after`. Comments and the layout of everything else stay. */
export function patchJson(text: string, before: unknown, after: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  return [...changes(before, after, [])].reduce((patched, { path, value, inPlace }) => {
    if (value === undefined) return applyEdits(patched, removal(patched, path));
    // Formatting reflows the whole line, which a number that replaces another does not need.
    return applyEdits(patched, modify(patched, path, value, inPlace ? {} : { formattingOptions }));
  }, text);
}

/** Takes out a member and one comma. The library's own removal takes the comments between members too. */
function removal(text: string, path: JSONPath): Edit[] {
  const value = findNodeAtLocation(parseTree(text) as Node, path) as Node;
  const member = value.parent?.type === 'property' ? value.parent : value;
  const siblings = member.parent?.children ?? [];
  const commaAfter = (node: Node | undefined): Edit[] => {
    if (!node) return [];
    const scanner = createScanner(text, true);
    scanner.setPosition(node.offset + node.length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === ','
      ? [{ offset: scanner.getTokenOffset(), length: 1, content: '' }]
      : [];
  };
  const own = commaAfter(member);
  const comma = own.length > 0 ? own : commaAfter(siblings[siblings.indexOf(member) - 1]);
  // Its line goes with it, unless more follows there that an earlier line's comment would swallow.
  const end = member.offset + member.length;
  const endsLine = /^,?[ \t]*[\r\n]/.test(text.slice(end, end + 200));
  const offset = endsLine ? text.slice(0, member.offset).trimEnd().length : member.offset;
  return [...comma, { offset, length: end - offset, content: '' }];
}

function* changes(
  before: unknown,
  after: unknown,
  path: JSONPath,
): Generator<{ path: JSONPath; value: unknown; inPlace: boolean }> {
  if (isDeepStrictEqual(before, after)) return;
  if (
    Array.isArray(before) &&
    Array.isArray(after) &&
    (before.length === after.length || isObject(before[0]))
  ) {
    for (const [index, part] of after.entries()) yield* changes(before[index], part, [...path, index]);
    for (let index = before.length - 1; index >= after.length; index--)
      yield* changes(before[index], undefined, [...path, index]);
  } else if (isObject(before) && isObject(after)) {
    const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    for (const key of new Set([...fresh.keys(), ...old.keys()]))
      yield* changes(old.get(key), fresh.get(key), [...path, key]);
  } else {
    yield { path, value: after, inPlace: before !== undefined };
  }
}
