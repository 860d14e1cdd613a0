import { show } from '../../base/index.js';
import type { Blocks } from '../../terrain/index.js';
import type { DraftCells, DraftLayer, DraftObject, PlacedTile } from '../draft.js';
import type { LevelSolid, Marker } from '../level.js';
import type { Reading } from '../reading.js';
import { Cover } from './cover.js';
import { Heap } from './heap.js';
import { Judge } from './judge.js';
import { snap } from './polygon.js';
import type { Rules } from './rules.js';
import { type Piece, piecesOf } from './shapes.js';

export interface Group extends Omit<LevelSolid, 'obstacleIds' | 'count'> {
  count: number;
  objects: Marker[];
  heap: Heap;
}

/** What a tile or an object adds to one group. Without `pieces`, that is its cell. */
interface Share {
  group: Group;
  pieces?: Piece[];
}

/** The solid things of one layer, in groups. */
export class LayerSolids {
  readonly objects = new Set<DraftObject>();
  readonly #groups = new Map<string, Group>();
  readonly #layer: DraftLayer;
  readonly #reading: Reading;
  readonly #judge: Judge;

  /** `covers` holds the bridges of the layers in front, and gains this one's. */
  constructor(layer: DraftLayer, rules: Rules, covers: Cover[], reading: Reading) {
    this.#layer = layer;
    this.#reading = reading;
    const named = new Set(layer.objects.map(({ label }) => label));
    if (layer.look.kind === 'values')
      layer.cells?.forEach((_column, _row, { tile }) => named.add(tile.label));
    this.#judge = new Judge(layer, [...named], rules);

    if (layer.cells) this.#addCells(layer.cells, covers);
    for (const object of layer.objects) this.#addObject(object);
    const spared = [...this.#judge.spared];
    if (spared.length > 0) {
      const names = spared.slice(0, 12).join(', ') + (spared.length > 12 ? ' and others' : '');
      reading.notes.add(
        `in ${this.#place()}, these are named as something else, and are not solid: ${names}`,
      );
    }
  }

  get groups(): Group[] {
    return [...this.#groups.values()].filter(({ count }) => count > 0);
  }

  readonly #place = (): string => `layer ${show(this.#layer.look.name)}`;

  #group(kind: Group['kind'], name: string, reason: string, blocks: readonly Blocks[]): Group {
    const key = JSON.stringify([name, reason, blocks]);
    const group = this.#groups.get(key) ?? {
      layer: this.#layer.look.name,
      kind,
      name,
      count: 0,
      reason,
      blocks,
      objects: [],
      heap: new Heap(),
    };
    this.#groups.set(key, group);
    return group;
  }

  #addCells(cells: DraftCells, covers: Cover[]): void {
    const { offset } = this.#layer.look;
    const cover = new Cover(offset, cells);
    const known = new Map<PlacedTile, { shares: Share[]; covers: boolean }>();
    let bridged = 0;
    cells.forEach((column, row, held) => {
      let found = known.get(held);
      if (!found)
        known.set(
          held,
          (found = { shares: this.#sharesOf(held, cells), covers: this.#judge.covers(held.tile) }),
        );
      if (found.covers) cover.add(column, row);
      if (found.shares.length === 0) return;
      const x = snap(offset.x) + column * cells.width;
      const y = snap(offset.y) + row * cells.height;
      if (covers.some((above) => above.has(x + cells.width / 2, y + cells.height / 2))) {
        bridged++;
        return;
      }
      for (const { group, pieces } of found.shares) {
        group.count++;
        if (pieces) this.#addPieces(group, pieces, x, y);
        else group.heap.addCell(column, row);
      }
    });
    if (!cover.isEmpty) covers.push(cover);
    if (bridged > 0) {
      this.#reading.notes.add(
        `in ${this.#place()}, cells under a bridge or a walkable tile are not solid: ${bridged}`,
      );
    }
  }

  #sharesOf({ tile, transform }: PlacedTile, cell: DraftCells): Share[] {
    const isValue = this.#layer.look.kind === 'values';
    const verdict = this.#judge.cell(tile, isValue ? 'value' : 'tile');
    if (!verdict) return [];
    const groupOf = (blocks: readonly Blocks[]): Group =>
      this.#group(isValue ? 'cell' : 'tile', tile.label.name, verdict.reason, blocks);
    if (!verdict.shapes) return [{ group: groupOf(verdict.blocks) }];
    const byGroup = new Map<Group, Piece[]>();
    for (const { outline, blocks } of verdict.shapes) {
      const { pieces, remark } = piecesOf(outline, transform);
      if (remark) this.#reading.notes.add(`in ${this.#place()}, a tile's collision shape ${remark}`);
      if (pieces.length > 0)
        byGroup.set(groupOf(blocks), [...(byGroup.get(groupOf(blocks)) ?? []), ...pieces]);
    }
    const isCell = (piece: Piece): boolean =>
      'box' in piece &&
      piece.box.x === 0 &&
      piece.box.y === 0 &&
      piece.box.width === cell.width &&
      piece.box.height === cell.height;
    return [...byGroup].map(([group, pieces]) =>
      pieces.length === 1 && isCell(pieces[0]) ? { group } : { group, pieces },
    );
  }

  #addObject(object: DraftObject): void {
    const { label, marker, outline, placed } = object;
    const verdict = this.#judge.object(object);
    if (!verdict || !outline) return;
    const groups = new Set<Group>();
    for (const shape of verdict.shapes ?? [{ outline, blocks: verdict.blocks }]) {
      const { pieces, remark } = piecesOf(shape.outline, verdict.shapes && placed?.transform);
      if (remark) {
        const { x, y } = marker.position;
        this.#reading.notes.add(
          `in ${this.#place()}, object ${marker.id} at ${Math.round(x)}, ${Math.round(y)} ${remark}`,
        );
      }
      if (pieces.length === 0) continue;
      const group = this.#group('object', label.name, verdict.reason, shape.blocks);
      this.#addPieces(group, pieces, 0, 0);
      groups.add(group);
      this.objects.add(object);
    }
    for (const group of groups) group.count = group.objects.push(marker);
  }

  #addPieces({ heap }: Group, pieces: readonly Piece[], x: number, y: number): void {
    for (const piece of pieces) {
      const corners = 'collision' in piece && 'points' in piece.collision ? piece.collision.points.length : 4;
      this.#reading.budget.spend('corners of shapes', corners, this.#place);
      heap.add(piece, x, y);
    }
  }
}
