import type { UnitState, Vector, World, WorldEvent } from 'hitframe';
import { distance } from '../rules/geometry.js';

/** A unit is stuck if, for this long, it has somewhere to go, yet strikes no blow and stays within `RADIUS`. */
const PATIENCE_SECONDS = 5;
const RADIUS = 40;

function wantsToMove({ alive, order, position, stats }: UnitState): boolean {
  if (!alive || !order || stats.movementSpeed === 0) return false;
  if (order.type === 'move' || order.type === 'attackMove')
    return distance(position, order.position) > RADIUS;
  return order.type === 'attack' || order.type === 'cast';
}

export class StuckWatch {
  readonly reports: string[] = [];
  readonly #world: World;
  /** Where and when each unit last made headway. */
  #marks = new Map<number, { position: Vector; time: number }>();
  #nextLook = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** Call after each step, with its events. */
  update(events: readonly WorldEvent[]): void {
    for (const event of events) {
      if (event.type === 'BASIC_ATTACK' || event.type === 'ABILITY_CAST') this.#marks.delete(event.entityId);
    }
    if (this.#world.time >= this.#nextLook) this.#look();
  }

  #look(): void {
    const { time } = this.#world;
    const earlier = this.#marks;
    this.#marks = new Map();
    this.#nextLook = time + 0.5;
    for (const { id, type, position, order } of this.#world.units().filter(wantsToMove)) {
      const mark = earlier.get(id);
      if (!mark || distance(mark.position, position) > RADIUS) {
        this.#marks.set(id, { position, time });
      } else if (time - mark.time < PATIENCE_SECONDS) {
        this.#marks.set(id, mark);
      } else {
        const place = `(${position.x.toFixed(0)}, ${position.y.toFixed(0)})`;
        this.reports.push(
          `${type} ${id} at ${place}, ${time.toFixed(0)} s in, told to ${JSON.stringify(order)}`,
        );
      }
    }
  }
}
