import { show } from '../base/index.js';
import {
  baseName,
  decodeText,
  Field,
  folderOf,
  openFile,
  parseJson,
  type ReadFile,
  tryFile,
} from '../sheets/internal.js';
import type { LevelImage } from './level.js';
import { Budget } from './limits.js';
import { MapError } from './map-error.js';
import { resolvePath } from './paths.js';
import { parseTmx } from './tiled/tmx.js';

/** A development server answers a missing file with its index page. */
const WEB_PAGE = /^\s*<(!doctype html|html)/i;

/** One call of `readMap`: its files, its limits and its notes. */
export class Reading {
  readonly read: ReadFile;
  readonly budget: Budget;
  readonly notes = new Set<string>();
  readonly #images = new Map<string, LevelImage>();

  constructor(path: string, read: ReadFile) {
    this.read = read;
    this.budget = new Budget(path);
  }

  async open(path: string): Promise<Field> {
    const bytes = await openFile(path, this.read);
    if (isWebPage(bytes)) throw new MapError(path, 'this is a web page. The server may not have the file');
    return parse(path, bytes);
  }

  /** Opens the file that `name` names. One that is not there is looked for beside the file that names it. */
  async follow(name: Field, what: string): Promise<Field> {
    const named = resolvePath(name.file, name.text());
    const beside = folderOf(name.file) + baseName(named);
    let cause: string | undefined;
    for (const path of new Set([named, beside])) {
      const bytes = await tryFile(path, this.read);
      if (typeof bytes === 'string' || isWebPage(bytes)) {
        cause ??= typeof bytes === 'string' ? bytes : 'the server answered with a web page';
        continue;
      }
      if (path !== named) this.notes.add(`the ${what} ${show(name.text())} is not there; took ${path}`);
      return parse(path, bytes);
    }
    return name.fail(`the ${what} ${named} cannot be read: ${cause}`);
  }

  /** The image that `name` names. A level needs none of them to be there. */
  image(name: Field, width = 0, height = 0, transparent?: number): LevelImage | undefined {
    if (name.text('') === '') return undefined;
    const path = resolvePath(name.file, name.text());
    const key = `${transparent} ${path}`;
    const image = this.#images.get(key) ?? {
      path,
      width,
      height,
      ...(transparent !== undefined && { transparent }),
    };
    this.#images.set(key, image);
    return image;
  }
}

function opening(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, 4096)).trimStart();
}

function isWebPage(bytes: Uint8Array): boolean {
  return WEB_PAGE.test(opening(bytes));
}

/** The content tells the format, since a JSON map may have an XML tileset. */
function parse(path: string, bytes: Uint8Array): Field {
  const [opener = '{'] = opening(bytes);
  if (opener === '<') return new Field(path, parseTmx(path, decodeText(bytes)));
  if ('{/'.includes(opener)) return new Field(path, parseJson(path, decodeText(bytes)));
  throw new MapError(path, "from byte 0, this is not Tiled's XML or JSON, nor LDtk's JSON");
}
