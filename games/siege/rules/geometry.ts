import { type Bounds, checkCollision, type UnitState, type Vector, type World } from 'hitframe';

// Math.hypot differs between engines, and a match must play out the same in all of them.
export function distance(a: Vector, b: Vector): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function offset(position: Vector, x: number, y: number): Vector {
  return { x: position.x + x, y: position.y + y };
}

/** The units that stand within `radius` of `centre`. */
export function within(units: readonly UnitState[], centre: Vector, radius: number): UnitState[] {
  return units.filter((unit) => distance(unit.position, centre) <= radius);
}

/** The item with the lowest score, and the first of them in a tie. */
export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore >= bestScore) continue;
    best = item;
    bestScore = itemScore;
  }
  return best;
}

export function nearest(units: readonly UnitState[], to: Vector): UnitState | undefined {
  return lowest(units, (unit) => distance(unit.position, to));
}

/** Whether `target` is in the attack range of a tower, whose mask is a circle. */
export function towerReaches(tower: UnitState, target: UnitState): boolean {
  return checkCollision(
    { position: tower.position, collision: { type: 'circle', radius: towerReach(tower) } },
    { position: target.position, collision: target.definition.collision },
  ).colliding;
}

/** Whether something that stops shots stands between `from` and the unit's chest, or its feet if it leans over a rock. */
export function isInCover(world: World, { position, definition }: UnitState, from: Vector): boolean {
  const { x = 0, y = 0 } = definition.hurtShape?.offset ?? {};
  const chest = offset(position, x, y);
  return world.raycast(from, world.raycast(position, chest) ? position : chest) !== null;
}

/** From the tower's centre. */
export function towerReach({ definition: { collision }, stats }: UnitState): number {
  return stats.attackRange + (collision.type === 'circle' ? collision.radius : 0);
}

export function middleOf({ x, y, width, height }: Bounds): Vector {
  return { x: x + width / 2, y: y + height / 2 };
}
