import { type Bounds, readMask, RoundedBox } from '../../collision/index.js';
import type { AllStats } from '../../combat/index.js';
import type { View, ViewUnit } from '../../sync/index.js';
import { Terrain } from '../../terrain/index.js';
import { grown, overlap } from '../boxes.js';
import { type Lookout, outlineOf } from './outline.js';

/** A unit's outline is kept until it has moved this far, in world units. */
const SLACK = 2;

type Obstacles = NonNullable<View['obstacles']>;
type Sight = Lookout & { readonly outline: readonly number[] };

const mask = new RoundedBox();

/** What a view's team sees, as one polygon for each of its living units. The cost follows the area asked for. */
export class TeamSight {
  #obstacles: Obstacles | undefined;
  #terrain = new Terrain();
  #sights = new Map<number, Sight>();
  #outlines: readonly (readonly number[])[] = [];

  /** Those that may reach into `area`. It is the same list for as long as none of them changes. */
  within(view: View<unknown>, area: Readonly<Bounds>): readonly (readonly number[])[] {
    if (view.obstacles !== this.#obstacles) this.#follow(view.obstacles);
    const sights = new Map<number, Sight>();
    for (const unit of view.units) {
      const { sightRange = 0 } = unit.stats as Partial<AllStats>;
      if (unit.team !== view.team || !unit.alive || sightRange <= 0) continue;
      const { x, y } = unit.position;
      if (overlap(grown({ x, y, width: 0, height: 0 }, sightRange), area))
        sights.set(unit.id, this.#sightOf(unit, sightRange));
    }
    this.#sights = sights;
    const outlines = Array.from(sights.values(), ({ outline }) => outline);
    const before = this.#outlines;
    if (outlines.length !== before.length || outlines.some((outline, index) => outline !== before[index]))
      this.#outlines = outlines;
    return this.#outlines;
  }

  #sightOf({ id, definition, position: { x, y } }: ViewUnit, range: number): Sight {
    const known = this.#sights.get(id);
    if (known?.range === range && Math.hypot(known.position.x - x, known.position.y - y) < SLACK)
      return known;
    readMask(definition.collision, mask);
    const lookout = { position: { x, y }, eye: { x: x + mask.x, y: y + mask.y }, range };
    return { ...lookout, outline: outlineOf(lookout, this.#terrain) };
  }

  /** A door changes the terrain in place, so that a large map is not indexed again. */
  #follow(obstacles: Obstacles | undefined): void {
    const [before, now] = [this.#obstacles, obstacles].map(
      (list = []) => new Set(list.filter(({ blocks }) => blocks.includes('sight'))),
    );
    const added = [...now].filter((obstacle) => !before.has(obstacle));
    if (added.length === now.size) {
      this.#terrain = new Terrain({ obstacles: added, ids: added.map(({ id }) => id) });
    } else {
      for (const obstacle of before) if (!now.has(obstacle)) this.#terrain.remove(obstacle.id);
      for (const obstacle of added) this.#terrain.add(obstacle, obstacle.id);
    }
    this.#obstacles = obstacles;
    this.#sights.clear();
  }
}
