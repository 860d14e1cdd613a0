import { RoundedBox, type Vector } from '../../collision/index.js';
import type { EventOf, WorldEvent } from '../../combat/index.js';
import type { View, ViewProjectile, ViewUnit } from '../../sync/index.js';
import { readHurtShape } from '../shapes.js';
import { boundingRadius, buildOf } from './combatant.js';
import type { Guard } from './guard.js';
import type { Impacts } from './impacts.js';
import type { Library } from './library.js';
import { ShotPool } from './shot-pool.js';
import { DIRECTION_X, DIRECTION_Y, STRIDE, X, Y } from './shot-table.js';
import type { Shot } from './shot.js';
import { type AddLayer, Pose, type Surface } from './surface.js';
import { Trails } from './trails.js';

type AnyView = View<unknown, unknown>;

interface Shown {
  readonly shot: Shot;
  /** The number of the last update whose view held it, or 0 if none has. */
  seen: number;
}

/** Stands in for a type that is not registered: a player must see what is about to hit them. */
const STAND_IN = 'magic_missile';
const MOST_LINKS = 512;

const pose = new Pose();

/** A view's projectiles, with their trails, tethers and impacts. */
export class ViewShots {
  readonly #library: Library<unknown>;
  readonly #pool: ShotPool;
  readonly #impacts: Impacts;
  readonly #guard: Guard;
  /** By projectile id. */
  readonly #shown = new Map<number, Shown>();
  readonly #tethers: { link: string; from: Vector; to: Readonly<Vector> }[] = [];
  readonly #box = new RoundedBox();
  #updates = 0;

  constructor(addLayer: AddLayer, impacts: Impacts, guard: Guard) {
    this.#library = impacts.library;
    this.#pool = new ShotPool(addLayer, () => new Trails(addLayer, impacts.library));
    this.#impacts = impacts;
    this.#guard = guard;
  }

  update(view: AnyView, seconds: number): void {
    const { events, projectiles } = view;
    this.#updates++;
    this.#tethers.length = 0;
    for (const event of events) {
      if (event.type === 'PROJECTILE_SPAWNED') this.#launch(event);
      else if (event.type === 'DAMAGE' && event.projectileId !== 0) this.#pierce(event, view);
      else if (event.type === 'PROJECTILE_TURNED') this.#turn(event, view);
      else if (event.type === 'PROJECTILE_ENDED') this.#end(event, view);
    }
    for (let nth = 0; nth < projectiles.length; nth++) this.#move(projectiles[nth], view);
    this.#pool.update(seconds);

    for (const event of events)
      if (event.type === 'PROJECTILE_ENDED') this.#releaseIfUnseen(event.projectileId);
    if (this.#shown.size > projectiles.length) for (const id of this.#shown.keys()) this.#releaseIfUnseen(id);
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
    this.#shown.clear();
    this.#pool.clear();
    this.#tethers.length = 0;
  }

  destroy(): void {
    this.clear();
    this.#pool.destroy();
  }

  /** Starts the trail at the launch point, and learns the type of a shot that lands before any view holds it. */
  #launch({ projectileId, projectileType, position }: EventOf<'PROJECTILE_SPAWNED'>): void {
    if (!this.#shown.has(projectileId)) this.#show(projectileId, projectileType, position);
  }

  #show(id: number, type: string, position: Readonly<Vector>): Shown {
    const known = this.#guard(() => this.#library.projectiles.get(type));
    const shown = { shot: this.#pool.acquire(known ? type : STAND_IN, { position }) as Shot, seen: 0 };
    this.#shown.set(id, shown);
    return shown;
  }

  #move(projectile: ViewProjectile, view: AnyView): void {
    const { id, position, direction } = projectile;
    const shown = this.#shown.get(id) ?? this.#show(id, projectile.type, position);
    const { shot } = shown;
    const { table } = this.#pool;
    const { numbers } = table;
    const at = shot.row * STRIDE;
    numbers[at + X] = position.x;
    numbers[at + Y] = position.y;
    numbers[at + DIRECTION_X] = direction.x;
    numbers[at + DIRECTION_Y] = direction.y;
    if (shown.seen === 0) table.faceTravel(shot.row);
    shown.seen = this.#updates;
    const { tether, arc } = shot.look;
    if (tether !== undefined) this.#tie(tether, view.unit(projectile.sourceId), shot, projectile.origin);
    if (arc > 0) this.#lift(shot, projectile, view.unit(projectile.targetId));
  }

  #lift(shot: Shot, { origin, position, destination }: ViewProjectile, target: ViewUnit | undefined): void {
    const reach = target ? boundingRadius(this.#hurtBox(target)) : 0;
    shot.followArc(distance(origin, position), Math.max(0, distance(position, destination) - reach));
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
    const shot = this.#shown.get(projectileId)?.shot;
    if (!shot) return;
    this.#pool.table.trails[shot.row]?.moveTo(position.x, position.y, 0);
    shot.x = position.x;
    shot.y = position.y;
    const target = view.unit(targetId);
    if (target) aim(shot, position, this.#hurtBox(target));
  }

  /** A hit that does not end the shot plays where it bounces, or where its line passes the victim. */
  #pierce({ projectileId, targetId, time }: EventOf<'DAMAGE'>, view: AnyView): void {
    const { shot, seen } = this.#shown.get(projectileId) ?? {};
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
    if (seen === 0)
      aim(shot, shot, view.projectiles.find(({ id }) => id === projectileId)?.position ?? { x, y });
    const ahead = (x - shot.x) * shot.directionX + (y - shot.y) * shot.directionY;
    this.#land(shot, { x: shot.x + shot.directionX * ahead, y: shot.y + shot.directionY * ahead }, victim);
  }

  #end({ projectileId, position, reason, time }: EventOf<'PROJECTILE_ENDED'>, view: AnyView): void {
    const shot = this.#shown.get(projectileId)?.shot;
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

  #releaseIfUnseen(id: number): void {
    const shown = this.#shown.get(id);
    if (!shown || shown.seen === this.#updates) return;
    this.#pool.release(shown.shot);
    this.#shown.delete(id);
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
