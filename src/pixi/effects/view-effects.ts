import type { Container } from 'pixi.js';
import type { ZoneType } from '../../catalog/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import type { EventOf, WorldEvent } from '../../combat/index.js';
import type { Cue, View, ViewProjectile, ViewUnit } from '../../sync/index.js';
import { readHurtShape } from '../shapes.js';
import type { SoundPlayer } from '../sound/sound-board.js';
import { boundingRadius, type Build } from './combatant.js';
import { EffectLayer } from './effect-layer.js';
import { ImpactEffectManager, type ImpactOptions } from './impact-effect-manager.js';
import type { EffectLibrary } from './library.js';
import { ProjectilePool } from './projectile-pool.js';
import type { Shot } from './shot.js';
import { Pose, type Surface } from './surface.js';
import { Zones } from './zones.js';

interface ViewEffectsOptions {
  /** Above the units, and below them. Both are in world coordinates. */
  air: Container;
  ground: Container;
  library?: EffectLibrary;
  sound?: SoundPlayer | false;
  /** Told once of each id in a view that names no look or sound. */
  onError: (error: Error) => void;
}

type AnyView = View<unknown, unknown>;

/** Stands in for a type that is not registered: a player must see what is about to hit them. */
const STAND_IN = 'magic_missile';
/** Effects wider than this cover an area, which is the same on any victim, and so are not scaled. */
const WIDEST_BODY_EFFECT = 96;
const MOST_LINKS = 512;

const pose = new Pose();

/** Draws a view's projectiles, impacts and cues, on the view's clock. */
export class ViewEffects {
  readonly #library: EffectLibrary;
  readonly #pool: ProjectilePool;
  readonly #impacts: ImpactEffectManager;
  readonly #onError: (error: Error) => void;
  readonly #reported = new Set<string>();
  /** By projectile id, each with the number of the last update whose view held it. */
  readonly #shown = new Map<number, { shot: Shot; seen: number }>();
  readonly #box = new RoundedBox();
  readonly #zones: Zones;
  readonly #layers: EffectLayer[];
  #tethers: { link: string; from: Vector; to: Readonly<Vector> }[] = [];
  #updates = 0;
  #time = NaN;

  constructor({ air, ground, library, sound, onError }: ViewEffectsOptions) {
    const floors = new EffectLayer(ground, 'zones', (surface) => this.#zones.paintFloors(surface));
    this.#layers = [
      floors,
      new EffectLayer(ground, 'zone pieces', (surface) => this.#zones.paintPieces(surface)),
      new EffectLayer(air, 'tethers', (surface) => {
        this.#paintTethers(surface);
        this.#zones.paintFalling(surface);
      }),
    ];
    this.#pool = new ProjectilePool({ container: air, ground, library });
    this.#library = this.#pool.library;
    this.#impacts = new ImpactEffectManager({ container: air, ground, library: this.#library, sound });
    this.#impacts.prepare('impact');
    this.#zones = new Zones(
      this.#library,
      (type) => this.#zoneLook(type),
      (atlas) => floors.release(atlas),
    );
    this.#onError = onError;
  }

  get shake(): Readonly<Vector> {
    return this.#impacts.shake;
  }

  update(view: AnyView): void {
    if (view.jumped) this.#clear();
    const seconds = view.time > this.#time ? view.time - this.#time : 0;
    this.#time = view.time;
    this.#updates++;
    this.#impacts.update(seconds);
    this.#zones.update(view.zones ?? [], seconds);
    this.#tethers.length = 0;

    for (const event of view.events) {
      if (event.type === 'PROJECTILE_SPAWNED') this.#launch(event, view);
      else if (event.type === 'DAMAGE' && event.projectileId !== 0) this.#pierce(event, view);
      else if (event.type === 'PROJECTILE_ENDED') this.#end(event, view);
      else if (event.type === 'PROJECTILE_TURNED') this.#turn(event, view);
      else if (event.type === 'ZONE_ADDED')
        this.#sound(this.#zoneLook(event.zoneType).startSoundId, event.position);
      else if (event.type === 'ZONE_STRUCK') this.#strike(event);
      else if (event.type === 'BLOCKED') this.#block(view.unit(event.targetId));
    }
    for (const projectile of view.projectiles) this.#move(projectile, view);
    this.#pool.update(seconds);
    if (this.#shown.size > view.projectiles.length) this.#releaseUnseen();
    for (const cue of view.cues) this.#cue(cue, view);
  }

  playEffect(effectId: string, position: Readonly<Vector>, options?: ImpactOptions): void {
    this.#impacts.play(effectId, position, options);
  }

  playSound(soundId: string, position?: Readonly<Vector>): void {
    this.#impacts.playSound(soundId, position);
  }

  destroy(): void {
    this.#clear();
    for (const layer of this.#layers) layer.destroy();
    this.#pool.destroy();
    this.#impacts.destroy();
  }

  #clear(): void {
    this.#shown.clear();
    this.#zones.clear();
    this.#pool.clear();
    this.#impacts.clear();
    this.#time = NaN;
  }

  /** Starts the trail at the launch point, and learns the type of a shot that lands before any view holds it. */
  #launch({ projectileId, projectileType, position }: EventOf<'PROJECTILE_SPAWNED'>, view: AnyView): void {
    if (this.#shown.has(projectileId)) return;
    const direction = view.projectiles.find(({ id }) => id === projectileId)?.direction;
    this.#show(projectileId, projectileType, position, direction);
  }

  #show(
    id: number,
    type: string,
    position: Readonly<Vector>,
    direction?: Readonly<Vector>,
  ): { shot: Shot; seen: number } {
    const known = this.#guard(() => this.#library.projectiles.get(type));
    const shown = {
      shot: this.#pool.acquire(known ? type : STAND_IN, { position, direction }) as Shot,
      seen: 0,
    };
    this.#shown.set(id, shown);
    return shown;
  }

  #move(
    { id, type, position, direction, origin, destination, sourceId, targetId }: ViewProjectile,
    view: AnyView,
  ): void {
    const shown = this.#shown.get(id) ?? this.#show(id, type, position, direction);
    const { shot } = shown;
    shown.seen = this.#updates;
    shot.x = position.x;
    shot.y = position.y;
    shot.directionX = direction.x;
    shot.directionY = direction.y;
    const { tether } = shot.look.row;
    if (tether !== undefined) this.#tie(tether, view.unit(sourceId), shot, origin);
    if (shot.look.arc === 0) return;
    const target = view.unit(targetId);
    const reach = target ? boundingRadius(this.#hurtBox(target)) : 0;
    shot.followArc(distance(origin, position), Math.max(0, distance(position, destination) - reach));
  }

  #tie(link: string, source: ViewUnit | undefined, shot: Shot, origin: Readonly<Vector>): void {
    const { x, y } = source ? this.#hurtBox(source) : origin;
    const to = { x: shot.x, y: shot.y };
    this.#tethers.push({ link, from: { x, y }, to });
    // It points away from the hand that holds it, on the way back too.
    const length = distance({ x, y }, to);
    if (length === 0) return;
    shot.directionX = (to.x - x) / length;
    shot.directionY = (to.y - y) / length;
  }

  #paintTethers(surface: Surface): void {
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

  /** Takes the trail round the corner, which may lie between two views. */
  #turn({ projectileId, position, targetId }: EventOf<'PROJECTILE_TURNED'>, view: AnyView): void {
    const shot = this.#shown.get(projectileId)?.shot;
    if (!shot) return;
    this.#pool.table.trails[shot.row]?.moveTo(position.x, position.y, 0);
    shot.x = position.x;
    shot.y = position.y;
    const target = view.unit(targetId);
    const aim = target ? this.#hurtBox(target) : position;
    const length = distance(position, aim);
    if (length === 0) return;
    shot.directionX = (aim.x - position.x) / length;
    shot.directionY = (aim.y - position.y) / length;
  }

  #zoneLook(type: string): ZoneType {
    return this.#library.zone(this.#guard(() => this.#library.zone(type)) ? type : 'plain');
  }

  #strike(event: EventOf<'ZONE_STRUCK'>): void {
    const { look, middle, radius } = this.#zones.strike(event);
    const { soundId, impactEffect } = look;
    this.#sound(soundId, middle);
    if (impactEffect === undefined) return;
    const { size } = this.#library.impacts.get(impactEffect).row;
    const scale = size > WIDEST_BODY_EFFECT ? (2 * radius) / size : 1;
    this.#guard(() => this.#impacts.play(impactEffect, middle, { scale, direction: event.direction }));
  }

  #block(unit: ViewUnit | undefined): void {
    if (!unit) return;
    this.#guard(() => this.#impacts.play('shield_flash', this.#hurtBox(unit), { target: buildOf(unit) }));
    this.#sound('block', unit.position);
  }

  #sound(soundId: string | undefined, position: Readonly<Vector>): void {
    if (soundId !== undefined) this.#guard(() => this.#impacts.playSound(soundId, position));
  }

  /** A hit that does not end the shot plays where it bounces, or where its line passes the victim. */
  #pierce({ projectileId, targetId, time }: EventOf<'DAMAGE'>, view: AnyView): void {
    const shot = this.#shown.get(projectileId)?.shot;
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
    const ahead = (x - shot.x) * shot.directionX + (y - shot.y) * shot.directionY;
    this.#land(shot, { x: shot.x + shot.directionX * ahead, y: shot.y + shot.directionY * ahead }, victim);
  }

  #end({ projectileId, position, reason, time }: EventOf<'PROJECTILE_ENDED'>, view: AnyView): void {
    const shot = this.#shown.get(projectileId)?.shot;
    if (!shot) return;
    const damage = view.events.find(
      (event): event is EventOf<'DAMAGE'> =>
        event.type === 'DAMAGE' && event.projectileId === projectileId && isTogether(event.time, time),
    );
    // One that runs out of range may still burst, and an arc has come down to the ground.
    if (reason === 'hit' || (reason === 'range' && shot.look.arc > 0)) {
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
      this.#impacts.land(shot.look.row, position, { direction, target: victim && buildOf(victim) }),
    );
  }

  #releaseUnseen(): void {
    for (const [id, { shot, seen }] of this.#shown) {
      if (seen === this.#updates) continue;
      this.#pool.release(shot);
      this.#shown.delete(id);
    }
  }

  #cue({ type, id, position, direction }: Cue, view: AnyView): void {
    this.#guard(() => {
      if (type === 'sound') return this.#impacts.playSound(id, position);
      // A unit's position is at its feet: a small effect played there belongs on its body.
      const { ground, size } = this.#library.impacts.get(id).row;
      const unit = ground || size > WIDEST_BODY_EFFECT ? undefined : unitAt(position, view);
      this.#impacts.play(id, unit ? this.#hurtBox(unit) : position, { direction });
    });
  }

  /** Valid until the next call. */
  #hurtBox(unit: ViewUnit): RoundedBox {
    return readHurtShape(unit, unit.position, this.#box);
  }

  /** The view comes from elsewhere, so what it names wrongly must not stop the picture. */
  #guard(action: () => unknown): boolean {
    try {
      action();
      return true;
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      if (!this.#reported.has(error.message)) this.#onError(error);
      this.#reported.add(error.message);
      return false;
    }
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

function buildOf({ definition }: ViewUnit): Build {
  return { size: definition.size, collision: definition.collision };
}

/** The nearest unit that stands on `position`, give or take a few frames' walk. */
function unitAt(position: Readonly<Vector>, view: AnyView): ViewUnit | undefined {
  let nearest: ViewUnit | undefined;
  let least = 16;
  for (const unit of view.units) {
    const gap = distance(unit.position, position);
    if (gap < least) [nearest, least] = [unit, gap];
  }
  return nearest;
}
