import type { AbilityDefinition, Area, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { Graphics } from 'pixi.js';
import { along, atRank, bodyRadius, directionTo, distance, kindOf, TEAM_COLORS } from '../cast.js';
import type { Moment } from '../moment.js';

/** An ability, or the basic attack, being pointed at a place. */
export interface Aim {
  slot: string;
  point: Vector;
  /** The unit that it would be cast on. */
  target?: ViewUnit;
}

const GUIDE = 0xbfefff;
const FILL = { color: GUIDE, alpha: 0.22 };
const EDGE = { color: GUIDE, alpha: 0.9, width: 2 };
const RANGE = { color: GUIDE, alpha: 0.45, width: 2 };
/** An enemy tower shows its reach from this far outside it. */
const TOWER_WARNING = 160;

/** What is drawn on the ground for the player alone: their aim, and the reach of enemy towers. */
export class Guides {
  readonly graphics = new Graphics();
  #blank = true;

  draw({ view, hero }: Moment, aim: Aim | undefined): void {
    if (!this.#blank) this.graphics.clear();
    this.#blank = true;
    if (!hero?.alive) return;

    for (const unit of view.units) {
      if (unit.alive && unit.team !== hero.team && kindOf(unit) === 'tower') this.#warnOfTower(unit, hero);
    }
    if (!aim) return;
    this.#blank = false;
    const ability = hero.definition.abilities?.[aim.slot];
    if (ability) this.#drawAbility(hero, ability, aim);
    else this.#circle(hero.position, hero.stats.attackRange + bodyRadius(hero)).stroke(RANGE);
  }

  #warnOfTower(tower: ViewUnit, hero: ViewUnit): void {
    const reach = tower.stats.attackRange + bodyRadius(tower) + bodyRadius(hero);
    const nearness = Math.min(1, 1 - (distance(tower.position, hero.position) - reach) / TOWER_WARNING);
    if (nearness <= 0) return;
    this.#blank = false;
    this.#circle(tower.position, reach).stroke({ color: TEAM_COLORS[1], alpha: 0.6 * nearness, width: 3 });
  }

  #drawAbility(hero: ViewUnit, ability: AbilityDefinition, { slot, point, target }: Aim): void {
    const from = hero.position;
    const range = atRank(ability.range, hero.abilities[slot].rank);
    const direction = directionTo(from, point, hero.facing);
    const area = areaOf(hero, ability);

    if (ability.targetType === 'unit' || ability.targetType === 'point') {
      this.#circle(from, range + bodyRadius(hero)).stroke(RANGE);
      const place = target?.position ?? point;
      if (ability.dash) this.#beam(from, direction, distance(from, place), 6);
      if (area) this.#area(area, place, direction);
      else
        this.#circle(place, target ? bodyRadius(target) + 12 : 10)
          .fill(FILL)
          .stroke(EDGE);
    } else if (ability.targetType === 'direction' && (ability.projectile || ability.dash)) {
      const radius = ability.dash ? bodyRadius(hero) : (ability.projectile?.radius ?? 4);
      const muzzle = ability.dash ? from : muzzleOf(hero, ability, point);
      const path = directionTo(muzzle, point, direction);
      this.#beam(muzzle, path, range, Math.max(radius, 6));
      if (area) this.#area(area, along(muzzle, path, range), path);
    } else if (area) {
      this.#area(area, from, direction);
    }
  }

  #area(area: Area, origin: Vector, direction: Vector): void {
    const centre = along(
      along(origin, direction, area.offset?.x ?? 0),
      sideOf(direction),
      area.offset?.y ?? 0,
    );
    const { x, y } = centre;
    if (area.type === 'line') return this.#beam(centre, direction, area.length, area.width / 2);
    if (area.type === 'cone') {
      const heading = Math.atan2(direction.y, direction.x);
      const half = (area.angle * Math.PI) / 360;
      this.graphics
        .moveTo(x, y)
        .arc(x, y, area.radius, heading - half, heading + half)
        .closePath();
    } else if (area.type === 'circle') {
      this.#circle(centre, area.radius);
    } else {
      const [width, corner] = area.type === 'capsule' ? [2 * area.radius, area.radius] : [area.width, 0];
      this.graphics.roundRect(x - width / 2, y - area.height / 2, width, area.height, corner);
    }
    this.graphics.fill(FILL).stroke(EDGE);
  }

  /** A band with a pointed end. */
  #beam(from: Vector, direction: Vector, length: number, halfWidth: number): void {
    const side = sideOf(direction);
    const neck = along(from, direction, Math.max(0, length - 14));
    const outline = [
      along(from, side, halfWidth),
      along(neck, side, halfWidth),
      along(from, direction, length),
      along(neck, side, -halfWidth),
      along(from, side, -halfWidth),
    ];
    this.graphics.poly(outline).fill(FILL).stroke(EDGE);
  }

  #circle({ x, y }: Vector, radius: number): Graphics {
    return this.graphics.circle(x, y, radius);
  }
}

function sideOf({ x, y }: Vector): Vector {
  return { x: -y, y: x };
}

/** Where a shot at `point` leaves: the clip's launch point, drawn in toward the feet when the aim is close. */
function muzzleOf({ definition, position }: ViewUnit, ability: AbilityDefinition, point: Vector): Vector {
  const { x = 0, y = 0 } = definition.animations?.abilities?.[ability.id]?.launchPoint ?? {};
  const share = Math.min(1, distance(position, point) / (2 * Math.hypot(x, y) || 1));
  return along(position, { x: point.x < position.x ? -x : x, y }, share);
}

/** The ability's own area, or else the shape of its first damage keyframe that has one. */
function areaOf(hero: ViewUnit, ability: AbilityDefinition): Area | undefined {
  const keyframes = hero.definition.animations?.abilities?.[ability.id]?.keyframes ?? [];
  const shapes = keyframes.map(({ trigger }) => (trigger.type === 'damage' ? trigger.shape : undefined));
  return ability.area ?? shapes.find(Boolean);
}
