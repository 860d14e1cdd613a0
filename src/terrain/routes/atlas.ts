import { Box } from '../box.js';
import { NOWHERE } from '../floor/floor.js';
import { type Border, findBorders } from './borders.js';
import { Graph } from './graph.js';
import { type Partition, sectorsIn } from './partition.js';
import type { Sector } from './sector.js';
import { Unions } from './unions.js';

/** A sector in its place among the others. */
export type Page = {
  readonly graph: Graph;
  readonly borders: readonly Border[];
  /** Where its gates and its patches start, in the atlas's numbering. */
  readonly firstGate: number;
  readonly firstPatch: number;
};

/**
 * The whole map for one size of walker: its sectors, how their gates join, and its regions. Two places are in one
 * region if the walker can go between them. It never changes; after a door, the next atlas borrows all that still
 * holds, and only numbers it afresh.
 */
export class Atlas {
  readonly root: Partition;
  readonly pages = new Map<Sector, Page>();
  /** A gate has a number on each side of its border. By that number: its page, and its other number. */
  readonly gatePages: Page[] = [];
  readonly twins: Int32Array;
  /** By patch. */
  readonly regions: Int32Array;
  /** By region: a box round its sectors. */
  readonly extents: Box[] = [];

  constructor(root: Partition, previous?: Atlas) {
    this.root = root;
    const sectors = sectorsIn(root, root.box);
    const present = new Set(sectors);
    let patchCount = 0;
    for (const sector of sectors) {
      const old = previous?.pages.get(sector);
      const isIntact = old?.borders.every(({ other }) => present.has(other));
      const borders = isIntact ? old!.borders : findBorders(root, sector);
      const graph = isIntact ? old!.graph : graphOf(sector, borders, old?.graph);
      const page = { graph, borders, firstGate: this.gatePages.length, firstPatch: patchCount };
      this.pages.set(sector, page);
      for (let gate = 0; gate < graph.gateCount; gate++) this.gatePages.push(page);
      patchCount += sector.patchCount;
    }
    this.twins = this.pairGates();
    this.regions = this.findRegions(patchCount);
  }

  regionOf({ graph, firstPatch }: Page, cell: number): number {
    return this.regions[firstPatch + graph.sector.patches[cell]];
  }

  private pairGates(): Int32Array {
    const twins = new Int32Array(this.gatePages.length);
    for (const { graph, borders, firstGate } of this.pages.values()) {
      let gate = firstGate;
      for (const { other, gates } of borders) {
        if (gates.length === 0) continue;
        const far = this.pages.get(other)!;
        let twin = far.firstGate;
        for (let at = 0; far.borders[at].other !== graph.sector; at++)
          twin += far.borders[at].gates.length / 2;
        for (let at = 0; at < gates.length; at += 2) twins[gate++] = twin++;
      }
    }
    return twins;
  }

  private findRegions(patchCount: number): Int32Array {
    const { twins, gatePages, extents } = this;
    const patchAt = (gate: number): number => {
      const { graph, firstGate, firstPatch } = gatePages[gate];
      const cell = graph.gateCells[gate - firstGate];
      return cell === NOWHERE ? NOWHERE : firstPatch + graph.sector.patches[cell];
    };
    const unions = new Unions(patchCount);
    for (let gate = 0; gate < twins.length; gate++) {
      if (twins[gate] < gate) continue;
      const near = patchAt(gate);
      const far = patchAt(twins[gate]);
      if (near !== NOWHERE && far !== NOWHERE) unions.join(near, far);
    }
    const { labels } = unions.label();
    for (const { graph, firstPatch } of this.pages.values()) {
      for (let patch = 0; patch < graph.sector.patchCount; patch++) {
        (extents[labels[firstPatch + patch]] ??= new Box()).include(graph.sector.box);
      }
    }
    return labels;
  }
}

function graphOf(sector: Sector, borders: readonly Border[], old: Graph | undefined): Graph {
  const gates = borders.flatMap((border) => border.gates);
  return old?.hasGates(gates) ? old : new Graph(sector, gates);
}
