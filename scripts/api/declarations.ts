import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from '@babel/parser';
import { getBindingIdentifiers, traverseFast, type Node } from '@babel/types';

export interface Declaration {
  readonly name: string;
  readonly module: DeclarationFile;
  /** More than one for an overloaded function. */
  readonly nodes: Node[];
}

/** A name that is declared in another file. */
interface Link {
  readonly from: string;
  readonly name: string;
}

function declaredNames(node: Node): string[] {
  if ('id' in node && node.id?.type === 'Identifier') return [node.id.name];
  return node.type === 'VariableDeclaration' ? Object.keys(getBindingIdentifiers(node)) : [];
}

function nameOf(node: { name: string } | { value: string }): string {
  return 'name' in node ? node.name : node.value;
}

/** One .d.ts file, and the way from each name in it to that name's declaration. */
export class DeclarationFile {
  static readonly #opened = new Map<string, DeclarationFile>();

  /** From each exported name to the local name that it stands for, or to another file. */
  readonly exports = new Map<string, string | Link>();
  readonly #path: string;
  readonly #text: string;
  readonly #own = new Map<string, Declaration>();
  readonly #imports = new Map<string, Link>();

  static open(path: string): DeclarationFile {
    if (!this.#opened.has(path)) this.#opened.set(path, new DeclarationFile(path));
    return this.#opened.get(path)!;
  }

  private constructor(path: string) {
    this.#path = path;
    this.#text = readFileSync(path, 'utf8');
    const { program } = parse(this.#text, {
      sourceType: 'module',
      errorRecovery: true,
      plugins: [['typescript', { dts: true }]],
    });
    for (const statement of program.body) this.#read(statement);
  }

  findExport(name: string): Declaration | undefined {
    const target = this.exports.get(name);
    return typeof target === 'string' ? this.#findLocal(target) : target && this.#follow(target);
  }

  /** The package's other declarations that this one mentions. */
  references({ nodes }: Declaration): Declaration[] {
    const found: (Declaration | undefined)[] = [];
    const visit = (node: Node): void => {
      if (node.type === 'TSImportType' && node.qualifier?.type === 'Identifier') {
        found.push(this.#follow({ from: node.argument.value, name: node.qualifier.name }));
      }
      const mentioned =
        (node.type === 'TSTypeReference' && node.typeName) ||
        (node.type === 'TSTypeQuery' && node.exprName) ||
        (node.type === 'TSExpressionWithTypeArguments' && node.expression) ||
        (node.type === 'ClassDeclaration' && node.superClass);
      if (mentioned && mentioned.type === 'Identifier') found.push(this.#findLocal(mentioned.name));
    };
    for (const node of nodes) traverseFast(node, visit);
    return found.filter((declaration) => declaration !== undefined);
  }

  /** The declaration as a user sees it, without its private members. */
  print({ nodes }: Declaration): string {
    return nodes
      .flatMap((node) => this.#text.slice(node.start!, node.end!).split('\n'))
      .filter((line) => !/^\s*(#private;|private (?!constructor))/.test(line))
      .map((line) => line.replace(/^declare /, '').replace(/import\(['"][^'"]+['"]\)\./g, ''))
      .join('\n');
  }

  #read(statement: Node): void {
    if (statement.type === 'ExportAllDeclaration')
      throw new Error(`${this.#path}: name each export; no "export *"`);
    if (statement.type === 'ImportDeclaration') {
      for (const specifier of statement.specifiers) {
        if (specifier.type !== 'ImportSpecifier') continue;
        this.#imports.set(specifier.local.name, {
          from: statement.source.value,
          name: nameOf(specifier.imported),
        });
      }
    } else if (statement.type === 'ExportNamedDeclaration') {
      for (const name of statement.declaration ? this.#declare(statement.declaration) : [])
        this.exports.set(name, name);
      for (const specifier of statement.specifiers) {
        if (specifier.type !== 'ExportSpecifier') continue;
        const { name } = specifier.local;
        this.exports.set(
          nameOf(specifier.exported),
          statement.source ? { from: statement.source.value, name } : name,
        );
      }
    } else {
      this.#declare(statement);
    }
  }

  #declare(node: Node): string[] {
    const names = declaredNames(node);
    for (const name of names) {
      this.#own.set(name, { name, module: this, nodes: [...(this.#own.get(name)?.nodes ?? []), node] });
    }
    return names;
  }

  #findLocal(name: string): Declaration | undefined {
    const link = this.#imports.get(name);
    return link ? this.#follow(link) : this.#own.get(name);
  }

  #follow({ from, name }: Link): Declaration | undefined {
    if (!from.startsWith('.')) return undefined;
    return DeclarationFile.open(join(dirname(this.#path), from.replace(/\.js$/, '.d.ts'))).findExport(name);
  }
}
