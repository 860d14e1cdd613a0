import { type Bounds, readMask, RoundedBox } from '../../collision/index.js';
import type { View, ViewAction, ViewObstacle, ViewProjectile, ViewUnit } from '../../sync/index.js';
import type { Painter, Pen } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { readHurtShape, traceArea, traceBox } from '../shapes.js';
import { ObstacleOverlay } from './obstacle-overlay.js';

const MASK = 0xb6ff3d;
const HURT = 0x38bdf8;
const HIT = 0xff4d5e;
const ZONE = 0xff9f43;
const RANGE = 0xffffff;
const PATH = 0xf0abfc;
const ROUTE = 0xffffff;
const WIND_UP = 0xfbbf24;
const PREDICTED = 0xc084fc;
const BACKSWING = 0x7c8aa5;
/** In dots. */
const BAR_WIDTH = 56;

const NO_OBSTACLES: readonly ViewObstacle[] = [];
const box = new RoundedBox();

/** What the rules see. Each kind of shape has a drawing of its own, named, which a game may hide. */
export class DebugOverlay {
  private readonly obstacles: ObstacleOverlay;
  private readonly routes: Pen;
  private readonly zones: Pen;
  private readonly ranges: Pen;
  private readonly masks: Pen;
  private readonly hurtShapes: Pen;
  private readonly hitShapes: Pen;
  private readonly paths: Pen;
  private readonly actions: Pen;
  private dot = 1;

  constructor(painter: Painter) {
    const add = (name: string): Pen => painter.addDrawing(name, painter.groups.debug);
    this.obstacles = new ObstacleOverlay(add('obstacles'));
    this.routes = add('routes');
    this.zones = add('zones');
    this.ranges = add('ranges');
    this.masks = add('masks');
    this.hurtShapes = add('hurt shapes');
    this.hitShapes = add('hit shapes');
    this.paths = add('projectile paths');
    this.actions = add('actions');
  }

  /** Without `visible`, it draws the whole map. */
  draw(
    view: Pick<View, 'units' | 'projectiles' | 'obstacles' | 'zones'>,
    grid: PixelGrid,
    visible?: Readonly<Bounds>,
  ): void {
    this.dot = grid.dot;
    this.obstacles.draw(view.obstacles ?? NO_OBSTACLES, grid.dot, visible);
    for (const layer of [
      this.routes,
      this.zones,
      this.ranges,
      this.masks,
      this.hurtShapes,
      this.hitShapes,
      this.paths,
      this.actions,
    ])
      layer.clear();
    for (const { area, position, direction, warning } of view.zones ?? [])
      this.outline(traceArea(this.zones, area, position, direction), ZONE, warning < 1 ? 0 : 0.15);
    for (const unit of view.units) {
      if (!unit.alive) continue;
      this.drawBody(unit);
      this.drawRoute(unit);
      if (unit.action) this.drawAction(unit, unit.action, grid);
    }
    for (const projectile of view.projectiles) this.drawPath(projectile);
  }

  private outline(pen: Pen, color: number, fill: number, alpha = 1): void {
    if (fill > 0) pen.fill({ color, alpha: fill });
    pen.stroke({ color, alpha, width: this.dot });
  }

  private drawBody(unit: ViewUnit): void {
    const { definition, stats } = unit;
    const { x, y } = unit.position;
    if (definition.hurtShape) {
      this.outline(traceBox(this.hurtShapes, readHurtShape(unit, unit.position, box)), HURT, 0.12);
    }
    this.outline(traceBox(this.masks, readMask(definition.collision, box), x, y), MASK, 0.3);

    // Range is a gap between masks, so its edge is the mask grown by it.
    if (stats.attackRange > 0)
      this.outline(traceBox(this.ranges, box, x, y, stats.attackRange), RANGE, 0, 0.3);
    const castRange = castRangeOf(unit);
    if (castRange > 0) this.outline(traceBox(this.ranges, box, x, y, castRange), WIND_UP, 0, 0.6);
  }

  private drawRoute({ position, route }: ViewUnit): void {
    if (!route) return;
    const { routes, dot } = this;
    routes.moveTo(position.x, position.y);
    for (const { x, y } of route) routes.lineTo(x, y);
    routes.stroke({ color: ROUTE, width: dot, join: 'bevel' });
    for (const { x, y } of route) routes.rect(x - 1.5 * dot, y - 1.5 * dot, 3 * dot, 3 * dot);
    routes.fill({ color: ROUTE });
  }

  private drawAction(unit: ViewUnit, action: ViewAction, grid: PixelGrid): void {
    for (const { area, origin, aim } of action.areas) {
      this.outline(traceArea(this.hitShapes, area, origin, aim), HIT, 0.25);
    }
    if (!(action.duration > 0)) return;

    const { actions, dot } = this;
    const { keyframeTimes, duration } = action;
    readMask(unit.definition.collision, box);
    const width = BAR_WIDTH * dot;
    const left = grid.snap(unit.position.x - width / 2);
    const top = grid.snap(unit.position.y + box.y + box.halfHeight + box.radius + 6 * dot);
    const at = (seconds: number): number => grid.snap(left + Math.min(1, seconds / duration) * width);
    const span = (from: number, to: number, color: number): void => {
      if (to > from) actions.rect(from, top, to - from, 5 * dot).fill({ color });
    };
    const first = at(keyframeTimes[0] ?? 0);
    const last = at(keyframeTimes.at(-1) ?? 0);

    actions.rect(left - dot, top - dot, width + 2 * dot, 7 * dot).fill({ color: 0x16121c });
    span(left, first, action.predicted ? PREDICTED : WIND_UP);
    span(first, last, 0x9f3340);
    span(last, left + width, BACKSWING);
    for (const time of keyframeTimes) span(at(time), at(time) + 3 * dot, HIT);
    actions.rect(at(action.elapsed), top - 2 * dot, dot, 9 * dot).fill({ color: 0xffffff });
  }

  private drawPath({ origin, position, destination, radius }: ViewProjectile): void {
    const { paths } = this;
    this.outline(paths.moveTo(origin.x, origin.y).lineTo(position.x, position.y), PATH, 0, 0.35);
    this.outline(paths.moveTo(position.x, position.y).lineTo(destination.x, destination.y), PATH, 0);
    this.outline(paths.ellipse(position.x, position.y, radius, radius), PATH, 0.4);
  }
}

/** The range of the unit or point ability being cast, or 0. A direction ability's range shows as its path. */
function castRangeOf({ action, definition, abilities }: ViewUnit): number {
  if (action?.type !== 'cast') return 0;
  const ability = definition.abilities?.[action.slot];
  if (ability?.targetType !== 'unit' && ability?.targetType !== 'point') return 0;
  const { range = 0 } = ability;
  if (typeof range === 'number') return range;
  return range[Math.min(abilities[action.slot].rank, range.length) - 1] ?? 0;
}
