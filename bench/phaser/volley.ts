import type { WorldEvent } from 'hitframe';
import type { View, ViewProjectile } from 'hitframe/sync';
import { FRAME_SECONDS, REACH, Scene, SPEED } from '../projectiles/scene.js';

const NOTHING = {
  units: [],
  cues: [],
  state: {},
  gameEvents: [],
  marks: [],
  jumped: false,
  unit: () => undefined,
};

/** Views with `count` homing arrows, each made afresh as a replica's are. One that lands ends, and a new one joins the end of the list. */
export class Volley {
  readonly #scene = new Scene();
  readonly #count: number;
  #arrows: ViewProjectile[] = [];
  #lastId = 0;
  #time = 0;

  constructor(count: number) {
    this.#count = count;
  }

  next(): View {
    const time = (this.#time += FRAME_SECONDS);
    const events: WorldEvent[] = [];
    this.#scene.walk();
    const flying: ViewProjectile[] = [];
    for (const arrow of this.#arrows) {
      const { id, position, destination } = arrow;
      const toX = destination.x - position.x;
      const toY = destination.y - position.y;
      const distance = Math.sqrt(toX * toX + toY * toY);
      const step = SPEED * FRAME_SECONDS;
      const direction = { x: toX / distance, y: toY / distance };
      const ahead = { x: position.x + direction.x * step, y: position.y + direction.y * step };
      if (distance > REACH + step) flying.push({ ...arrow, position: ahead, direction });
      else events.push({ type: 'PROJECTILE_ENDED', time, projectileId: id, position, reason: 'hit' });
    }
    this.#arrows = flying;
    while (this.#arrows.length < this.#count) {
      const { id, type, sourceId, targetId, position } = this.#shoot();
      events.push({
        type: 'PROJECTILE_SPAWNED',
        time,
        projectileId: id,
        projectileType: type,
        sourceId,
        targetId,
        position,
      });
    }
    return { ...NOTHING, time, projectiles: this.#arrows, events };
  }

  #shoot(): ViewProjectile {
    const scene = this.#scene;
    const [sourceId, targetId] = [scene.pick(0), scene.pick(1)];
    const origin = scene.units[sourceId].position;
    const arrow = {
      id: ++this.#lastId,
      type: 'arrow',
      sourceId,
      targetId,
      position: { x: origin.x, y: origin.y },
      direction: { x: 1, y: 0 },
      origin,
      destination: scene.units[targetId].position,
      speed: SPEED,
      radius: 0,
    };
    this.#arrows.push(arrow);
    return arrow;
  }
}
