import { show } from '../../base/index.js';
import type { Blocks } from '../../terrain/index.js';
import type { DraftLayer, DraftObject, DraftTile, Label, Outline } from '../draft.js';
import type { Rules } from './rules.js';

export interface Verdict {
  reason: string;
  /** Missing where the whole cell or object is solid, and not a tile's own shapes. */
  shapes?: { outline: Outline; blocks: readonly Blocks[] }[];
  blocks: readonly Blocks[];
}

/** Decides what is solid in one layer. The particular outranks the general. */
export class Judge {
  /** Why all of the layer is solid. */
  readonly layerReason: string | undefined;
  /** The names that kept things out of a solid layer. */
  readonly spared = new Set<string>();
  readonly #labels: Label[];
  readonly #rules: Rules;
  readonly #isOff: boolean;
  readonly #isLenient: boolean;
  readonly #hasFloors: boolean;

  /** `named` are the labels of the layer's objects or values. */
  constructor(layer: DraftLayer, named: readonly Label[], rules: Rules) {
    this.#labels = layer.labels;
    this.#rules = rules;
    const marks = layer.labels.map((label) => rules.mark(label));
    const at = marks.findIndex(
      (mark) => mark.solid ?? (mark.denied || mark.open || mark.covers || mark.other),
    );
    const solid = marks[at]?.solid;
    this.layerReason = solid && `the ${at === 0 ? 'layer' : 'group'} ${solid}`;
    this.#isOff = marks[at]?.denied ?? false;
    // A game that names a layer of beds and chairs means those.
    this.#isLenient = !rules.guesses && named.every((label) => rules.mark(label).unfamiliar);
    // Beside a value called `wall`, one called `floor` is what lies between the walls.
    this.#hasFloors = layer.look.kind === 'values' && named.some((label) => rules.mark(label).solid);
  }

  /** Whether what lies under this tile can be walked on. */
  covers(tile: DraftTile): boolean {
    const own = this.#rules.mark(tile.label);
    if (own.solid || own.covers) return own.covers;
    return !this.layerReason && this.#labels.some((label) => this.#rules.mark(label).covers);
  }

  /** A tile in a cell, or an IntGrid value. */
  cell(tile: DraftTile, noun: string): Verdict | undefined {
    const own = this.#rules.mark(tile.label);
    if (own.denied || own.open || this.#isOff) return undefined;
    const inherits = this.layerReason && !own.solid && !own.covers && !this.#spares(tile.label);
    const reason = own.solid ? `the ${noun} ${own.solid}` : inherits ? this.layerReason : undefined;
    return this.#verdict(reason, tile, [tile.label]);
  }

  object({ label, placed }: DraftObject): Verdict | undefined {
    const own = this.#rules.mark(label);
    const tile = placed?.tile;
    const ofTile = tile && this.#rules.mark(tile.label);
    const labels = tile ? [label, tile.label] : [label];
    if (own.solid) return this.#verdict(`the object ${own.solid}`, tile, labels);
    if (own.denied || own.open || this.#isOff || ofTile?.denied) return undefined;
    const reason = ofTile?.solid ? `its tile ${ofTile.solid}` : this.layerReason;
    const verdict = this.#verdict(reason, tile, labels);
    return verdict && !this.#spares(label) ? verdict : undefined;
  }

  #spares(label: Label): boolean {
    const { other, unfamiliar, ground } = this.#rules.mark(label);
    if (!(other || (unfamiliar && !this.#isLenient) || (ground && this.#hasFloors))) return false;
    this.spared.add(show(label.name || label.classes[0]));
    return true;
  }

  #verdict(reason: string | undefined, tile: DraftTile | undefined, labels: Label[]): Verdict | undefined {
    const rules = this.#rules;
    const chain = [...labels, ...this.#labels];
    const blocks = rules.blocks(chain);
    if (!tile?.shapes.length) return reason ? { reason, blocks } : undefined;
    const shapes = tile.shapes
      .filter(
        ({ label }) => !rules.mark(label).denied && (reason ?? (rules.guesses || rules.mark(label).solid)),
      )
      .map(({ label, outline }) => ({ outline, blocks: rules.blocks([label, ...chain]) }));
    return shapes.length > 0
      ? { reason: reason ?? 'the tile has collision shapes', shapes, blocks }
      : undefined;
  }
}
