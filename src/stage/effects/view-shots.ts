import { RoundedBox, type Vector } from '../../collision/index.js';
import type { EventOf, WorldEvent } from '../../combat/index.js';
import type { View, ViewProjectile, ViewUnit } from '../../sync/index.js';
import { readHurtShape } from '../shapes.js';
import { boundingRadius, buildOf } from './combatant.js';
import type { Guard } from './guard.js';
import type { Impacts } from './impacts.js';
import type { Library } from './library.js';
import { addShotLayers } from './paint-shots.js';
import { ShotTable } from './shot-table.js';
import { Shot } from './shot.js';
import { type AddLayer, type Layer, Pose, type Surface } from './surface.js';
import { Trails } from './trails.js';

type AnyView = View<unknown, unknown>;

/** Stands in for a type that is not registered: a player must see what is about to hit them. */
const STAND_IN = 'magic_missile';
const MOST_LINKS = 512;

const pose = new Pose();

/** A view's projectiles, with their trails, tethers and impacts. */
export class ViewShots {
  readonly #library: Library<unknown>;
  readonly #impacts: Impacts;
  readonly #guard: Guard;
  readonly #trails: Trails;
  readonly #layers: Layer[];
  /** Its rows keep the order of a view's list. Looking each up by id made 10,000 shots twice as slow. */
  readonly #table = new ShotTable();
  /** More columns of the table. `seen` is the number of the last update whose view held it, or 0. */
  readonly #ids: number[] = [];
  readonly #seen: number[] = [];
  /** A replica's ids always rise. Those of a view made by hand may not. */
  #idsRise = true;
  readonly #tethers: { link: string; from: Vector; to: Readonly<Vector> }[] = [];
  readonly #box = new RoundedBox();
  #updates = 0;

  constructor(addLayer: AddLayer, impacts: Impacts, guard: Guard) {
    this.#library = impacts.library;
    this.#trails = new Trails(addLayer, impacts.library);
    this.#layers = addShotLayers(addLayer, this.#table);
    this.#impacts = impacts;
    this.#guard = guard;
  }

  update(view: AnyView, seconds: number): void {
    const { events, projectiles } = view;
    this.#updates++;
    this.#tethers.length = 0;
    for (const event of events) {
      // A shot may land before any view holds it, and its trail starts at the launch point.
      if (event.type === 'PROJECTILE_SPAWNED')
        this.#show(event.projectileId, event.projectileType, event.position);
      else if (event.type === 'DAMAGE' && event.projectileId !== 0) this.#pierce(event, view);
      else if (event.type === 'PROJECTILE_TURNED') this.#turn(event, view);
      else if (event.type === 'PROJECTILE_ENDED') this.#end(event, view);
    }
    this.#table.advance(seconds);
    this.#trails.update(seconds);
    for (let nth = 0, row = 0; nth < projectiles.length; nth++, row++) {
      const projectile = projectiles[nth];
      if (row === this.#ids.length || this.#ids[row] !== projectile.id)
        row = this.#show(projectile.id, projectile.type, projectile.position);
      this.#move(row, projectile, view);
    }
    // Those that have ended too, whose trails run on to where they did.
    this.#table.animate();
    if (this.#ids.length > projectiles.length) this.#removeUnseen();
  }

  paintTethers(surface: Surface): void {
    for (const { link, from, to } of this.#tethers) {
      const { art, scale, blendMode, row } = this.#library.trails.get(link);
      const brush = surface.brush(art.atlas, blendMode);
      const length = distance(from, to);
      const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
      for (let nth = Math.min(MOST_LINKS, Math.floor(length / row.spacing) - 1); nth > 0; nth--) {
        const back = nth * row.spacing;
        brush.add(
          art.frames[nth % art.frames.length],
          pose.set(to.x - x * back, to.y - y * back, x * scale, y * scale),
        );
      }
    }
  }

  clear(): void {
    this.#table.close([...this.#ids.keys()]);
    this.#ids.length = this.#seen.length = 0;
    this.#trails.clear();
    this.#tethers.length = 0;
  }

  destroy(): void {
    this.clear();
    this.#trails.destroy();
    for (const layer of this.#layers) layer.destroy();
  }

  /** The shot's row, which is added if it has none. */
  #show(id: number, type: string, position: Readonly<Vector>): number {
    const row = this.#rowOf(id);
    if (row >= 0) return row;
    const types = this.#library.projectiles;
    const look = types.get(this.#guard(() => types.get(type)) ? type : STAND_IN);
    const { trailEffect, rotateToFace } = look.row;
    const trail = trailEffect === undefined ? undefined : this.#trails.start(trailEffect, position);
    this.#idsRise = this.#ids.length === 0 || (this.#idsRise && id > this.#ids.at(-1)!);
    this.#ids.push(id);
    this.#seen.push(0);
    return this.#table.add(look, trail, position, rotateToFace);
  }

  #rowOf(id: number): number {
    const ids = this.#ids;
    if (!this.#idsRise) return ids.indexOf(id);
    let low = 0;
    for (let high = ids.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return ids[low] === id ? low : -1;
  }

  /** A handle that holds until rows are removed. */
  #shotAt(row: number): Shot | undefined {
    return row < 0 ? undefined : Object.assign(new Shot(this.#table.looks[row], this.#table), { row });
  }

  #move(row: number, projectile: ViewProjectile, view: AnyView): void {
    const { position, direction } = projectile;
    const table = this.#table;
    table.x[row] = position.x;
    table.y[row] = position.y;
    table.directionX[row] = direction.x;
    table.directionY[row] = direction.y;
    if (this.#seen[row] === 0) table.faceTravel(row);
    this.#seen[row] = this.#updates;
    const { tether, arc } = table.looks[row];
    if (tether !== undefined)
      this.#tie(tether, view.unit(projectile.sourceId), this.#shotAt(row)!, projectile.origin);
    if (arc > 0) this.#lift(row, projectile, view.unit(projectile.targetId));
  }

  #lift(row: number, { origin, position, destination }: ViewProjectile, target: ViewUnit | undefined): void {
    const reach = target ? boundingRadius(this.#hurtBox(target)) : 0;
    this.#table.followArc(
      row,
      distance(origin, position),
      Math.max(0, distance(position, destination) - reach),
    );
  }

  #tie(link: string, source: ViewUnit | undefined, shot: Shot, origin: Readonly<Vector>): void {
    const { x, y } = source ? this.#hurtBox(source) : origin;
    const tether = { link, from: { x, y }, to: { x: shot.x, y: shot.y } };
    this.#tethers.push(tether);
    // It points away from the hand that holds it, on the way back too.
    aim(shot, tether.from, tether.to);
  }

  /** Takes the trail round the corner, which may lie between two views. */
  #turn({ projectileId, position, targetId }: EventOf<'PROJECTILE_TURNED'>, view: AnyView): void {
    const shot = this.#shotAt(this.#rowOf(projectileId));
    if (!shot) return;
    this.#table.trails[shot.row]?.moveTo(position.x, position.y, 0);
    shot.x = position.x;
    shot.y = position.y;
    const target = view.unit(targetId);
    if (target) aim(shot, position, this.#hurtBox(target));
  }

  /** A hit that does not end the shot plays where it bounces, or where its line passes the victim. */
  #pierce({ projectileId, targetId, time }: EventOf<'DAMAGE'>, view: AnyView): void {
    const shot = this.#shotAt(this.#rowOf(projectileId));
    const victim = view.unit(targetId);
    if (!shot || !victim || view.events.some((event) => endsInHit(event, projectileId, time))) return;
    const turn = view.events.find(
      (event): event is EventOf<'PROJECTILE_TURNED'> =>
        event.type === 'PROJECTILE_TURNED' &&
        event.projectileId === projectileId &&
        isTogether(event.time, time),
    );
    if (turn) return this.#land(shot, turn.position, victim);
    const { x, y } = this.#hurtBox(victim);
    // No view has told its direction yet.
    if (this.#seen[shot.row] === 0)
      aim(shot, shot, view.projectiles.find(({ id }) => id === projectileId)?.position ?? { x, y });
    const ahead = (x - shot.x) * shot.directionX + (y - shot.y) * shot.directionY;
    this.#land(shot, { x: shot.x + shot.directionX * ahead, y: shot.y + shot.directionY * ahead }, victim);
  }

  #end({ projectileId, position, reason, time }: EventOf<'PROJECTILE_ENDED'>, view: AnyView): void {
    const shot = this.#shotAt(this.#rowOf(projectileId));
    if (!shot) return;
    // One that runs out of range may still burst, and an arc has come down to the ground.
    if (reason === 'hit' || (reason === 'range' && shot.look.arc > 0)) {
      const damage = view.events.find(
        (event): event is EventOf<'DAMAGE'> =>
          event.type === 'DAMAGE' && event.projectileId === projectileId && isTogether(event.time, time),
      );
      this.#land(shot, position, damage && view.unit(damage.targetId));
    }
    if (reason === 'target-lost') return;
    shot.x = position.x;
    shot.y = position.y;
    shot.followArc(1, 0);
  }

  #land(shot: Shot, position: Readonly<Vector>, victim: ViewUnit | undefined): void {
    const direction = { x: shot.directionX, y: shot.directionY };
    this.#guard(() =>
      this.#impacts.land(shot.look.row, position, {
        direction,
        target: victim && buildOf(victim.definition),
      }),
    );
  }

  #removeUnseen(): void {
    const ids = this.#ids;
    const seen = this.#seen;
    const gone = [];
    let kept = 0;
    for (let row = 0; row < ids.length; row++) {
      if (seen[row] === this.#updates) ids[kept++] = ids[row];
      else gone.push(row);
    }
    ids.length = seen.length = kept;
    seen.fill(this.#updates);
    this.#table.close(gone);
  }

  /** Valid until the next call. */
  #hurtBox(unit: ViewUnit): RoundedBox {
    return readHurtShape(unit, unit.position, this.#box);
  }
}

function isTogether(time: number, other: number): boolean {
  return Math.abs(time - other) <= 2e-6;
}

function endsInHit(event: WorldEvent, projectileId: number, time: number): boolean {
  if (event.type !== 'PROJECTILE_ENDED' || event.projectileId !== projectileId) return false;
  return event.reason === 'hit' && isTogether(event.time, time);
}

function distance(from: Readonly<Vector>, to: Readonly<Vector>): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

function aim(shot: Shot, from: Readonly<Vector>, to: Readonly<Vector>): void {
  const length = distance(from, to);
  if (length === 0) return;
  shot.directionX = (to.x - from.x) / length;
  shot.directionY = (to.y - from.y) / length;
}
