import type { Texture } from 'pixi.js';
import { checkedWhole, unknownName } from '../../base/index.js';
import type { Catalog } from '../../catalog/index.js';
import { type Art, artFromTextures } from './art.js';
import { builtInArt } from './built-in-art.js';
import { checkRow, type RowChecks } from './row-checks.js';
import { loadStrip } from './sprite-strip.js';

/** A catalog row with its art: `textures`, a `spritePath`, or that of the row it is `basedOn`. */
export type Registration<Row> = Partial<Row> & {
  /** The id of a row that gives whatever this one leaves out. Default: the row that this one replaces. */
  basedOn?: string;
  /** The frames, all from one image. */
  textures?: readonly Texture[];
};

interface DrawnRow {
  readonly size: number;
  readonly frameCount: number;
  readonly spritePath?: string;
}

interface TableRules<Row, Look> {
  /** What error messages call a row. */
  kind: string;
  builtIn: Catalog<Row>;
  defaults: Partial<Row>;
  checks: RowChecks<Row>;
  makeLook(row: Row, art: Art): Look;
  checkReferences?(row: Row): void;
}

/** The looks of one kind, by id. */
export class LookTable<Row extends DrawnRow, Look extends { readonly row: Row; readonly art: Art }> {
  readonly #rules: TableRules<Row, Look>;
  readonly #looks = new Map<string, Look>();

  constructor(rules: TableRules<Row, Look>) {
    this.#rules = rules;
    for (const [id, row] of Object.entries(rules.builtIn))
      this.#looks.set(id, rules.makeLook(row, builtInArt(id)));
  }

  get(id: string): Look {
    const look = this.#looks.get(id);
    if (look) return look;
    throw unknownName(id, this.#rules.kind, this.#looks.keys());
  }

  async register(id: string, { basedOn, textures, ...fields }: Registration<Row>): Promise<void> {
    const rules = this.#rules;
    const base = basedOn === undefined ? this.#looks.get(id) : this.get(basedOn);
    const { spritePath, frameCount = 1 } = fields as Partial<DrawnRow>;

    let art = base?.art;
    if (textures) art = artFromTextures(textures, id);
    else if (spritePath !== undefined) {
      const strip = await loadStrip(spritePath, checkedWhole(frameCount, `${id}.frameCount`, 1), id);
      art = artFromTextures(strip, id);
      for (const texture of strip) texture.destroy();
    }
    if (!art) throw new RangeError(`${id} has no art: give it a spritePath, textures or basedOn`);

    const size = art === base?.art ? base.row.size : art.width;
    const row = { ...rules.defaults, ...base?.row, size, frameCount: art.frames.length, ...fields } as Row;
    checkRow(id, row, rules.checks);
    if (row.frameCount !== art.frames.length) {
      throw new RangeError(`${id}.frameCount is ${row.frameCount}, but its art has ${art.frames.length}`);
    }
    rules.checkReferences?.(row);
    this.#looks.set(id, rules.makeLook(row, art));
  }
}
