import { type Order, type Vector, World } from 'hitframe';
import type { SampledView, ViewUnit } from 'hitframe/sync';
import { type Room, wayOn } from '../../../games/barrow/rules/dungeon.js';
import { distance, nearest, plus, toward } from '../../../games/barrow/rules/geometry.js';
import { fallenNear } from '../../../games/barrow/rules/hero.js';
import type { BarrowState } from '../../../games/barrow/rules/protocol.js';

const STILL = { x: 0, y: 0 };
/** It sees a warning no sooner than a person would. */
const REACTION = 0.25;

/** Plays by what a view shows, with the orders that a player has. Like the page, it knows the level's rooms. */
export class Bot {
  private chart: { obstacles: unknown; world: World } | undefined;
  private drawnAt: number | undefined;
  private dodgedAt = -Infinity;

  constructor(
    private id: number,
    private rooms: Room[],
  ) {}

  orders(view: SampledView<BarrowState>): Order[] {
    const me = view.unit(this.id);
    if (!me?.alive) return [];
    const map = this.mapOf(view);
    const steer = (direction: Vector): Order => ({ type: 'steer', direction });
    const walkTo = (goal: Vector) =>
      steer(
        toward(
          me.position,
          map.route(me.position, goal, { radius: 11 })?.find((corner) => distance(corner, me.position) > 8) ??
            goal,
        ),
      );
    const foes = view.units.filter(({ team, alive }) => alive && team !== me.team);

    const threat = foes.find((foe) => isAboutToHit(foe, me));
    if (threat && view.time > this.dodgedAt + 0.85) {
      const { x, y } = threat.facing;
      this.dodgedAt = view.time;
      this.drawnAt = undefined;
      return [steer({ x: -y, y: x }), { type: 'cast', slot: 'dodge' }];
    }
    const zone = view.zones.find(
      ({ type, area, position, elapsed }) =>
        type !== 'arcane' &&
        elapsed > REACTION &&
        'radius' in area &&
        distance(position, me.position) < area.radius + 20,
    );
    if (zone) return [steer(toward(plus(zone.position, { x: 0.1, y: 0 }), me.position))];

    const shots = [
      ...foes
        .filter(({ type, action }) => type === 'archer' && action && action.elapsed > 2 * REACTION)
        .map(({ position, facing }) => ({ position, direction: facing })),
      ...view.projectiles.filter(({ sourceId }) => view.unit(sourceId)?.team !== me.team),
    ];
    for (const {
      position,
      direction: { x, y },
    } of shots) {
      const [dx, dy] = [me.position.x - position.x, me.position.y - position.y];
      const aside = dy * x - dx * y;
      if (dx * x + dy * y > 0 && Math.abs(aside) < 22)
        return [steer(aside < 0 ? { x: y, y: -x } : { x: -y, y: x })];
    }

    const foe = nearest(me.position, foes);
    const gap = foe ? distance(me.position, foe.position) : Infinity;
    if (this.drawnAt !== undefined) {
      if (gap > 70 && view.time < this.drawnAt + 1) return [];
      this.drawnAt = undefined;
      return [{ type: 'release', slot: 'bow', position: foe?.position }];
    }
    const fallen = view.units.find(({ team, alive }) => !alive && team === me.team);
    if (fallen && gap > 60)
      return fallenNear(me.position, view.units)
        ? [steer(STILL), { type: 'cast', slot: 'raise' }]
        : [walkTo(fallen.position)];
    if (!foe)
      return [view.state.wave ? steer(STILL) : walkTo(wayOn(this.rooms, view.state.room!, me.position))];

    const isInSight = !map.raycast(me.position, foe.position);
    if (isInSight && gap < 62) return [steer(STILL), { type: 'cast', slot: 'sword', position: foe.position }];
    if (!isInSight || gap < 200 || gap > 380 || me.action) return [walkTo(foe.position)];
    this.drawnAt = view.time;
    return [steer(STILL), { type: 'cast', slot: 'bow', position: foe.position }];
  }

  private mapOf({ obstacles }: SampledView<BarrowState>) {
    if (this.chart?.obstacles !== obstacles) {
      const shapes = obstacles.map(({ position, collision, blocks }) => ({ position, collision, blocks }));
      this.chart = { obstacles, world: new World({ units: [], obstacles: shapes }) };
    }
    return this.chart.world;
  }
}

function isAboutToHit({ action, definition, position, facing }: ViewUnit, me: ViewUnit) {
  const area = action && definition.abilities![action.slot].area;
  if (!action || area?.type !== 'cone' || action.elapsed < REACTION) return false;
  const left = action.keyframeTimes[0] - action.elapsed;
  const way = toward(position, me.position);
  return (
    left > 0.15 &&
    left < 0.45 &&
    distance(position, me.position) < area.radius + 14 &&
    way.x * facing.x + way.y * facing.y > 0
  );
}
