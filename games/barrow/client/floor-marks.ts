import type { Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { Graphics } from 'pixi.js';
import { distance, plus, toward } from '../rules/geometry.js';
import { BOW_RANGE, RAISE_REACH } from '../rules/hero.js';
import type { Moment } from './moment.js';

const DANGER = 0xff4a3d;
const GOLD = 0xf2c85b;
const GREEN = 0x7be066;

/** What is painted on the floor: each blow that is coming, the bow's aim, the fallen, and the way on. */
export class FloorMarks {
  readonly graphics = new Graphics();

  draw({ foes, hero, heroes }: Moment, bowAim: Vector | undefined, goal: Vector | undefined): void {
    const { graphics } = this;
    graphics.clear();
    for (const foe of foes) this.#warn(foe);
    for (const { alive, position } of heroes) {
      if (!alive && heroes.length > 1)
        graphics.circle(position.x, position.y, RAISE_REACH).stroke({ color: GREEN, alpha: 0.6 });
    }
    if (!hero?.alive) return;
    if (hero.action?.slot === 'bow' && bowAim) {
      const length = 40 + (BOW_RANGE / 3) * (hero.action.charge ?? 0);
      this.#line(plus(hero.position, { x: 0, y: -10 }), bowAim, length).stroke({
        color: GOLD,
        width: 2,
        alpha: 0.6,
      });
    }
    if (goal && distance(hero.position, goal) > 20) this.#point(hero.position, goal);
  }

  /** The shape that the blow will strike, which fills as it nears. */
  #warn({ action, definition, position, facing }: ViewUnit): void {
    const filled = action ? action.elapsed / action.keyframeTimes[0] : Infinity;
    if (!action || filled > 1) return;
    const { area, projectile, range } = definition.abilities![action.slot];
    if (projectile) {
      this.#line(position, facing, Number(range)).stroke({ color: DANGER, width: 8, alpha: 0.2 });
      this.#line(position, facing, Number(range) * filled).stroke({ color: DANGER, width: 2, alpha: 0.8 });
    } else if (area?.type === 'cone') {
      const [middle, half] = [Math.atan2(facing.y, facing.x), (area.angle * Math.PI) / 360];
      const cone = (radius: number): Graphics =>
        this.graphics
          .moveTo(position.x, position.y)
          .arc(position.x, position.y, radius, middle - half, middle + half)
          .closePath();
      cone(area.radius).fill({ color: DANGER, alpha: 0.15 }).stroke({ color: DANGER, alpha: 0.9 });
      cone(Math.max(1, area.radius * filled)).fill({ color: DANGER, alpha: 0.35 });
    }
  }

  #line({ x, y }: Vector, direction: Vector, length: number): Graphics {
    return this.graphics.moveTo(x, y).lineTo(x + direction.x * length, y + direction.y * length);
  }

  #point(from: Vector, goal: Vector): void {
    const { x, y } = toward(from, goal);
    const corner = (ahead: number, aside: number): Vector =>
      plus(from, { x: x * ahead - y * aside, y: y * ahead + x * aside });
    this.graphics
      .poly([corner(62, 0), corner(48, 8), corner(52, 0), corner(48, -8)])
      .fill({ color: GOLD, alpha: 0.85 });
  }
}
