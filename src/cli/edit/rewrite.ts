import type { Node } from '@babel/types';
import { type Change, findChanges } from './changes.js';
import { printFlat, printMember } from './print.js';
import { isLiteral, Source, type Collection } from './source.js';

/** Replaces the text from `start` to `end`. */
type Splice = { start: number; end: number; text: string };

/** Edits `text`, which holds `before`, to hold `after`. Comments and the layout of everything else stay. */
export function patchJson(text: string, before: unknown, after: unknown): string {
  return findChanges(before, after).reduce((patched, change) => rewrite(patched, true, change), text);
}

/** Makes one change to a unit file's text, and leaves every other character as it was. */
export function rewrite(text: string, isJson: boolean, change: Change): string {
  const source = new Source(text, isJson);
  // From the last to the first, so that each leaves the others' positions true.
  return splicesFor(source, change)
    .reverse()
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), text);
}

function splicesFor(source: Source, change: Change): Splice[] {
  const { path } = change;
  if (change.kind === 'set') {
    const node = source.find(path);
    if (!isLiteral(node)) throw source.notLiteral(node, path);
    return [{ start: node.start!, end: node.end!, text: printFlat(change.value, source.style) }];
  }

  const key = path.at(-1)!;
  const parent = source.findCollection(path.slice(0, -1));
  const members = membersOf(parent);
  const isList = parent.type === 'ArrayExpression';
  if (change.kind === 'insert') {
    const print = (indent?: string): string =>
      printMember(isList ? undefined : String(key), change.value, source.style, indent);
    return insert(source, parent, isList ? Number(key) : members.length, print);
  }
  const member = isList ? members[Number(key)] : source.property(parent, String(key));
  if (!member) throw source.notLiteral(parent, path);
  return remove(source, parent, members.indexOf(member));
}

function membersOf(collection: Collection): Node[] {
  return collection.type === 'ArrayExpression' ? (collection.elements as Node[]) : collection.properties;
}

/** The white space before `position`, if nothing else is before it on its line. */
function indentAt(text: string, position: number): string | undefined {
  const before = text.slice(text.lastIndexOf('\n', position - 1) + 1, position);
  return /^[ \t]*$/.test(before) ? before : undefined;
}

function put(position: number, text: string): Splice {
  return { start: position, end: position, text };
}

/** Follows its neighbours: on a line of its own if they are, and with a trailing comma if they have one. */
function insert(
  source: Source,
  parent: Collection,
  index: number,
  print: (indent?: string) => string,
): Splice[] {
  const { text } = source;
  const members = membersOf(parent);
  const opening = parent.start! + 1;
  if (members.length === 0)
    return [put(opening, parent.type === 'ObjectExpression' ? ` ${print()} ` : print())];

  const previous: Node | undefined = members[index - 1];
  const comma = previous && source.commaAfter(previous);
  const missingComma = previous && comma === undefined ? [put(previous.end!, ',')] : [];
  const ending = missingComma.length > 0 ? '' : ',';
  const after = previous ? (comma === undefined ? previous.end! : comma + 1) : opening;

  const indent = indentAt(text, (previous ?? members[0]).start!);
  if (indent === undefined) {
    return previous
      ? [...missingComma, put(after, ` ${print()}${ending}`)]
      : [put(members[0].start!, `${print()}, `)];
  }
  // A comment at the end of the line before stays on that line.
  const comments = /^(?:[ \t]*(?:\/\/.*|\/\*.*?\*\/))*/.exec(text.slice(after))![0];
  const line = `${source.style.newline}${indent}${print(indent)}${ending}`;
  return [...missingComma, put(after + comments.length, line)];
}

function remove(source: Source, parent: Collection, index: number): Splice[] {
  const { text } = source;
  const members = membersOf(parent);
  const member = members[index];
  const comma = source.commaAfter(member);
  const cut = (start: number, end: number): Splice => ({ start, end, text: '' });
  const between = text.slice(member.end!, comma ?? member.end!);
  let start = member.start!;
  let end = comma === undefined ? member.end! : comma + 1;

  const onlyContent = text.slice(parent.start! + 1, start) + between + text.slice(end, parent.end! - 1);
  if (onlyContent.trim() === '') return [cut(parent.start! + 1, parent.end! - 1)];

  const indent = indentAt(text, start);
  const [spaces, lineEnd] = /^([ \t]*)(\r?\n)?/.exec(text.slice(end))!.slice(1);
  if (indent !== undefined && lineEnd && between.trim() === '') {
    start -= indent.length;
    end += spaces.length + lineEnd.length;
  } else if (indent === undefined && (comma === undefined || lineEnd)) {
    while (text[start - 1] === ' ') start--;
  } else {
    end += spaces.length;
  }

  // The last member may have no comma, as in JSON. The one that becomes last then loses its own.
  const earlierComma = comma === undefined && index > 0 ? source.commaAfter(members[index - 1]) : undefined;
  const removal = { start, end, text: between.trim() === '' ? '' : between };
  return earlierComma === undefined ? [removal] : [cut(earlierComma, earlierComma + 1), removal];
}
