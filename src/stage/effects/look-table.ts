import { checkedWhole, unknownName } from '../../base/index.js';
import type { Catalog } from '../../catalog/index.js';
import type { Art } from './art.js';
import { builtInArt } from './built-in-art.js';
import { checkRow, type RowChecks } from './row-checks.js';

/** A catalog row with its art: `textures`, a `spritePath`, or that of the row it is `basedOn`. */
export type Registration<Row, Texture> = Partial<Row> & {
  /** The id of a row that gives whatever this one leaves out. Default: the row that this one replaces. */
  basedOn?: string;
  /** The frames, all from one image. */
  textures?: readonly Texture[];
};

/** How a renderer's own images become art. `owner` is the id to name in an error. */
export interface ArtReader<Texture> {
  fromTextures(textures: readonly Texture[], owner: string): Art;
  fromStrip(path: string, frameCount: number, owner: string): Promise<Art>;
}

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

  async register<Texture>(
    id: string,
    { basedOn, textures, ...fields }: Registration<Row, Texture>,
    reader: ArtReader<Texture>,
  ): Promise<void> {
    const rules = this.#rules;
    const base = basedOn === undefined ? this.#looks.get(id) : this.get(basedOn);
    const { spritePath, frameCount = 1 } = fields as Partial<DrawnRow>;

    let art = base?.art;
    if (textures?.length === 0) throw new RangeError(`${id}: textures is empty`);
    if (textures) art = reader.fromTextures(textures, id);
    else if (spritePath !== undefined)
      art = await reader.fromStrip(spritePath, checkedWhole(frameCount, `${id}.frameCount`, 1), id);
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
