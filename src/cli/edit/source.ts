import { parse, parseExpression, type ParserOptions } from '@babel/parser';
import type { ArrayExpression, Node, ObjectExpression, ObjectProperty, Statement } from '@babel/types';
import { describePath, type Path } from './changes.js';
import type { Style } from './print.js';

/** A value that cannot be written where the file defines it. */
export class NotLiteralError extends Error {}

export type Collection = ObjectExpression | ArrayExpression;

interface Token {
  start: number;
  end: number;
  type: string | { label: string };
}

/** Stops a constant that is defined by itself from being followed for ever. */
const MOST_STEPS = 64;

/** A unit file's syntax tree. JSON with comments is read as the JavaScript expression that it also is. */
export class Source {
  readonly text: string;
  private readonly isJson: boolean;
  private readonly root: Node;
  private readonly tokens: Token[];

  constructor(text: string, isJson: boolean) {
    this.text = text;
    this.isJson = isJson;
    const options: ParserOptions = {
      tokens: true,
      createParenthesizedExpressions: true,
      attachComment: false,
    };
    const tree = isJson
      ? parseExpression(text, options)
      : parse(text, { ...options, sourceType: 'module', plugins: ['typescript'] });
    this.root = tree;
    this.tokens = (tree as { tokens?: Token[] }).tokens ?? [];
  }

  /** The node that gives the value at `path`. In a module, the path starts with an export's name. */
  find(path: Path): Node {
    const start = this.isJson ? 0 : 1;
    let node = this.resolve(this.isJson ? this.root : this.exported(String(path[0])));
    for (let depth = start; depth < path.length; depth++) {
      const key = path[depth];
      const collection = this.asCollection(node, path.slice(0, depth));
      const child =
        collection.type === 'ArrayExpression'
          ? collection.elements[Number(key)]
          : this.valueIn(collection, String(key));
      if (!child) throw this.notLiteral(this.lastSpread(collection) ?? collection, path.slice(0, depth + 1));
      node = this.resolve(child);
    }
    return node;
  }

  findCollection(path: Path): Collection {
    return this.asCollection(this.find(path), path);
  }

  /** The last property of that name, unless a spread after it might replace it. */
  property(object: ObjectExpression, key: string): ObjectProperty | undefined {
    const last = object.properties.findLast(
      (member) => member.type === 'SpreadElement' || keyOf(member) === key,
    );
    return last?.type === 'ObjectProperty' ? last : undefined;
  }

  /** Where the comma that follows `node` is, if one does. */
  commaAfter(node: Node): number | undefined {
    const next = this.tokens.find(({ start, type }) => start >= node.end! && typeof type !== 'string');
    return next && this.text[next.start] === ',' ? next.start : undefined;
  }

  /** That of the file's first string, and of its first indented line. */
  get style(): Style {
    const { text, isJson } = this;
    const first = this.tokens.find(({ type }) => typeof type !== 'string' && type.label === 'string');
    return {
      quote: first ? text[first.start] : isJson ? '"' : "'",
      bareKeys: !isJson,
      tab: /^[ \t]+(?=[^\s*])/m.exec(text)?.[0] ?? '  ',
      newline: text.includes('\r\n') ? '\r\n' : '\n',
    };
  }

  notLiteral(node: Node, path: Path): NotLiteralError {
    const code = this.text.slice(node.start!, node.end!).replace(/\s+/g, ' ');
    const excerpt = code.length > 48 ? `${code.slice(0, 47)}…` : code;
    return new NotLiteralError(
      `${describePath(path)} comes from \`${excerpt}\` on line ${node.loc!.start.line}, which is not a literal`,
    );
  }

  private asCollection(node: Node, path: Path): Collection {
    if (node.type === 'ObjectExpression') return node;
    if (node.type !== 'ArrayExpression') throw this.notLiteral(node, path);
    // A spread or a hole would put the indices out of step with the values.
    if (node.elements.some((element) => !element || element.type === 'SpreadElement')) {
      throw this.notLiteral(this.lastSpread(node) ?? node, path);
    }
    return node;
  }

  private lastSpread(collection: Collection): Node | undefined {
    const members: (Node | null)[] =
      collection.type === 'ArrayExpression' ? collection.elements : collection.properties;
    return members.findLast((member) => member?.type === 'SpreadElement') ?? undefined;
  }

  /** Looks through spreads of this file's own objects. The save's final comparison catches a wrong guess. */
  private valueIn(object: ObjectExpression, key: string, steps = 0): Node | undefined {
    for (const member of object.properties.toReversed()) {
      if (member.type === 'ObjectProperty' && keyOf(member) === key) return member.value;
      const spread = member.type === 'SpreadElement' && steps < MOST_STEPS && this.resolve(member.argument);
      const value = spread && spread.type === 'ObjectExpression' && this.valueIn(spread, key, steps + 1);
      if (value) return value;
    }
    return undefined;
  }

  /** Sees through brackets, type assertions, constants of this file and wrappers. */
  private resolve(start: Node): Node {
    let node = start;
    for (let step = 0; step < MOST_STEPS; step++) {
      const inner = this.inside(node);
      if (!inner) break;
      node = inner;
    }
    return node;
  }

  private inside(node: Node): Node | undefined {
    switch (node.type) {
      case 'ParenthesizedExpression':
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSTypeAssertion':
      case 'TSNonNullExpression':
        return node.expression;
      case 'Identifier':
        return this.constant(node.name);
      case 'CallExpression':
        return node.arguments.length === 1 && isWrapper(node.callee) ? node.arguments[0] : undefined;
      default:
        return undefined;
    }
  }

  private get statements(): Statement[] {
    return this.root.type === 'File' ? this.root.program.body : [];
  }

  private constant(name: string): Node | undefined {
    for (const statement of this.statements) {
      const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      if (declaration?.type !== 'VariableDeclaration') continue;
      const match = declaration.declarations.find(({ id }) => id.type === 'Identifier' && id.name === name);
      if (match) return match.init ?? undefined;
    }
    return undefined;
  }

  private exported(name: string): Node {
    let local = name;
    for (const statement of this.statements) {
      if (statement.type === 'ExportDefaultDeclaration' && name === 'default') return statement.declaration;
      if (statement.type !== 'ExportNamedDeclaration' || statement.source) continue;
      for (const specifier of statement.specifiers) {
        if (specifier.type === 'ExportSpecifier' && nameOf(specifier.exported) === name)
          local = specifier.local.name;
      }
    }
    const node = this.constant(local);
    if (node) return node;
    throw new NotLiteralError(`the export "${name}" is not a constant of this file`);
  }
}

/** A call that is taken to return its argument: `defineUnit`, a game's own `defineChampion`, `Object.freeze`. */
function isWrapper(callee: Node): boolean {
  const name = nameOf(callee.type === 'MemberExpression' ? callee.property : callee) ?? '';
  return name.startsWith('define') || name === 'freeze';
}

function nameOf(node: Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'StringLiteral' || node.type === 'NumericLiteral' ? String(node.value) : undefined;
}

function keyOf(member: ObjectExpression['properties'][number]): string | undefined {
  if (member.type === 'SpreadElement' || (member.computed && member.key.type === 'Identifier'))
    return undefined;
  return nameOf(member.key);
}

/** Whether replacing `node` would lose nothing but a value. */
export function isLiteral(node: Node | null): boolean {
  switch (node?.type) {
    case 'NumericLiteral':
    case 'StringLiteral':
    case 'BooleanLiteral':
    case 'NullLiteral':
      return true;
    case 'TemplateLiteral':
      return node.expressions.length === 0;
    case 'UnaryExpression':
      return '+-'.includes(node.operator) && node.argument.type === 'NumericLiteral';
    case 'ArrayExpression':
      return node.elements.every(isLiteral);
    case 'ObjectExpression':
      return node.properties.every((member) => member.type === 'ObjectProperty' && isLiteral(member.value));
    default:
      return false;
  }
}
