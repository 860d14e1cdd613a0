import type { ZoneType } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
import type { Area, EventOf } from '../../combat/index.js';
import type { ViewZone } from '../../sync/index.js';
import type { Atlas, Frame } from './art.js';
import type { Library } from './library.js';
import { isReducedMotion } from './reduced-motion.js';
import { packColor, Pose, type Surface } from './surface.js';
import { chance, drawZone, type ZoneArt } from './zone-art.js';

const FADE_IN_SECONDS = 0.12;
const FADE_OUT_SECONDS = 0.25;
const FLASH_SECONDS = 0.24;
/** A zone that strikes again and again would otherwise be a strobe. */
const FLASH = { last: 0.85, repeated: 0.3, calm: 0.15 };
const FALL_SECONDS = 0.45;
/** Where what falls starts, from where it lands. */
const SKY = { x: -150, y: -330 };
/** Pictures that no zone uses are kept for the next cast, up to this many. */
const IDLE_PICTURES = 24;

const pose = new Pose();

/** A zone's art, where it lies. */
class Patch {
  readonly look: ZoneType;
  readonly art: ZoneArt;
  x = 0;
  y = 0;
  aimX = 1;
  aimY = 0;
  /** As in the last view that had it. */
  elapsed = 0;
  delay = 0;
  warning = 1;
  /** Seconds since it left the view, or since its flash began. */
  age = 0;
  strength = 0;
  seen = 0;

  constructor(look: ZoneType, art: ZoneArt) {
    this.look = look;
    this.art = art;
  }

  get middle(): Vector {
    return { x: this.x + this.aimX * this.art.middle, y: this.y + this.aimY * this.art.middle };
  }

  place({ area, position, direction }: Pick<ViewZone, 'area' | 'position' | 'direction'>): this {
    const forward = area.offset?.x ?? 0;
    const aside = area.offset?.y ?? 0;
    this.x = position.x + direction.x * forward - direction.y * aside;
    this.y = position.y + direction.y * forward + direction.x * aside;
    // A mask never turns.
    if (area.type !== 'cone' && area.type !== 'line') return this;
    this.aimX = direction.x;
    this.aimY = direction.y;
    return this;
  }
}

/** A view's zones: their warnings, floors, particles and flashes. */
export class Zones {
  readonly #library: Library<unknown>;
  readonly #lookOf: (type: string) => ZoneType;
  readonly #release: (atlas: Atlas) => void;
  readonly #patches = new Map<number, Patch>();
  #flashes: { zoneId: number; patch: Patch }[] = [];
  /** By look and shape, the longest unused first. */
  readonly #pictures = new Map<string, ZoneArt>();
  #updates = 0;

  /** `release` is told of each atlas that will not be painted again. */
  constructor(
    library: Library<unknown>,
    lookOf: (type: string) => ZoneType,
    release: (atlas: Atlas) => void,
  ) {
    this.#library = library;
    this.#lookOf = lookOf;
    this.#release = release;
  }

  update(zones: readonly ViewZone[], seconds: number): void {
    const updates = ++this.#updates;
    for (const zone of zones) {
      let patch = this.#patches.get(zone.id);
      if (!patch) this.#patches.set(zone.id, (patch = this.#makePatch(zone.type, zone.area)));
      patch.place(zone);
      patch.elapsed = zone.elapsed;
      patch.delay = zone.delay;
      patch.warning = zone.warning;
      patch.age = 0;
      patch.seen = updates;
    }
    for (const [id, patch] of this.#patches) {
      if (patch.seen === updates) continue;
      patch.age += seconds;
      if (patch.age >= FADE_OUT_SECONDS) this.#patches.delete(id);
    }
    if (this.#flashes.length > 0)
      this.#flashes = this.#flashes.filter(({ patch }) => (patch.age += seconds) < FLASH_SECONDS);
    if (this.#pictures.size > IDLE_PICTURES + this.#patches.size + this.#flashes.length)
      this.#dropIdlePicture();
  }

  /** Flashes a zone, after the `update` of the same view. Returns its look and the circle that it struck. */
  strike(event: EventOf<'ZONE_STRUCK'>): { look: ZoneType; middle: Vector; radius: number } {
    const patch = this.#makePatch(event.zoneType, event.area).place(event);
    const lasts = this.#patches.get(event.zoneId)?.seen === this.#updates;
    patch.strength = lasts ? FLASH.repeated : FLASH.last;
    if (!lasts) this.#patches.delete(event.zoneId);
    this.#flashes.push({ zoneId: event.zoneId, patch });
    return { look: patch.look, middle: patch.middle, radius: patch.art.radius };
  }

  clear(): void {
    this.#patches.clear();
    this.#flashes = [];
  }

  paintFloors(surface: Surface): void {
    const calm = isReducedMotion();
    for (const patch of this.#patches.values()) {
      const { art, look, warning, elapsed } = patch;
      const alpha = opacityOf(patch);
      if (warning < 1) {
        lay(surface, patch, art.solid, look.color, 0.25 * alpha);
        const length = art.lengths[Math.floor(warning * art.lengths.length)];
        lay(
          surface,
          patch,
          length ?? art.solid,
          look.edgeColor,
          (0.3 + 0.2 * warning) * alpha,
          length ? 1 : warning,
        );
      } else {
        lay(surface, patch, art.floor, 0xffffff, alpha);
        lay(surface, patch, art.glow, 0xffffff, alpha * (calm ? 0.8 : 0.8 + 0.2 * Math.sin(4 * elapsed)));
      }
      lay(surface, patch, art.rim, 0xffffff, alpha);
    }
    for (const { zoneId, patch } of this.#flashes) {
      // The flash of an aura goes with it.
      const { x, y } = this.#patches.get(zoneId) ?? patch;
      patch.x = x;
      patch.y = y;
      const left = 1 - patch.age / FLASH_SECONDS;
      lay(
        surface,
        patch,
        patch.art.solid,
        patch.look.edgeColor,
        (calm ? FLASH.calm : patch.strength) * left * left,
      );
      lay(surface, patch, patch.art.rim, 0xffffff, left);
    }
  }

  /** What stands on the floors. It all follows from each zone's age, so a seek shows it too. */
  paintPieces(surface: Surface): void {
    for (const [id, patch] of this.#patches) {
      const { particle, emblem } = patch.look;
      if (emblem !== undefined) this.#paintEmblem(surface, patch, emblem);
      if (particle !== undefined && patch.warning >= 1) this.#paintParticles(surface, patch, particle, id);
    }
  }

  paintFalling(surface: Surface): void {
    for (const patch of this.#patches.values()) {
      const { look, delay, elapsed, warning, seen } = patch;
      if (look.falling === undefined || warning >= 1 || seen !== this.#updates) continue;
      const height = (delay - elapsed) / Math.min(delay, FALL_SECONDS);
      if (height > 1) continue;
      const { art, scale, framesPerSecond } = this.#library.projectiles.get(look.falling);
      const { x, y } = patch.middle;
      const size = (scale * Math.max(1, Math.min(2, patch.art.radius / 50))) / Math.hypot(SKY.x, SKY.y);
      pose.set(x + SKY.x * height, y + SKY.y * height, -SKY.x * size, -SKY.y * size);
      pose.color = packColor(0xffffff, Math.min(1, 5 * (1 - height)));
      surface
        .brush(art.atlas, 'normal')
        .add(art.frames[Math.floor(elapsed * framesPerSecond) % art.frames.length], pose);
    }
  }

  #paintEmblem(surface: Surface, patch: Patch, id: string): void {
    const { art, scale, seconds, blendMode } = this.#library.trails.get(id);
    const { x, y } = patch.middle;
    pose.set(x, y, scale, 0).color = packColor(0xffffff, opacityOf(patch) * (patch.warning < 1 ? 0.5 : 1));
    surface
      .brush(art.atlas, blendMode)
      .add(art.frames[Math.floor(((patch.elapsed / seconds) % 1) * art.frames.length)], pose);
  }

  #paintParticles(surface: Surface, patch: Patch, id: string, zoneId: number): void {
    const { art, seconds, scale, endScale, alpha, fall, blendMode } = this.#library.trails.get(id);
    const brush = surface.brush(art.atlas, blendMode);
    const { aimX, aimY } = patch;
    const { spots } = patch.art;
    const opacity = alpha * opacityOf(patch);
    for (let nth = 0; nth < spots.length; nth++) {
      const lives = (patch.elapsed + patch.age - patch.delay) / seconds + chance(nth, zoneId);
      const life = Math.floor(lives);
      const progress = lives - life;
      const { x, y, room } = spots[nth];
      const ahead = x + room * 1.4 * (chance(nth, life) - 0.5);
      const aside = y + room * 1.4 * (chance(life, nth + 999) - 0.5);
      pose.x = patch.x + Math.round(ahead * aimX - aside * aimY);
      pose.y = patch.y + Math.round(ahead * aimY + aside * aimX + fall * progress);
      pose.cos = scale + (endScale - scale) * progress;
      pose.sin = 0;
      pose.color = packColor(0xffffff, opacity * Math.min(1, 4 * (1 - progress)));
      brush.add(art.frames[Math.floor(progress * art.frames.length)], pose);
    }
  }

  #makePatch(type: string, area: Area): Patch {
    const look = this.#lookOf(type);
    const key = JSON.stringify([look, { ...area, offset: undefined }]);
    const art = this.#pictures.get(key) ?? drawZone(look, area);
    this.#pictures.delete(key);
    this.#pictures.set(key, art);
    return new Patch(look, art);
  }

  #dropIdlePicture(): void {
    const used = new Set(
      [...this.#patches.values(), ...this.#flashes.map(({ patch }) => patch)].map(({ art }) => art),
    );
    for (const [key, art] of this.#pictures) {
      if (this.#pictures.size <= IDLE_PICTURES + used.size) return;
      if (used.has(art)) continue;
      this.#pictures.delete(key);
      this.#release(art.atlas);
    }
  }
}

function opacityOf({ elapsed, age }: Patch): number {
  return Math.min(1, 0.4 + elapsed / FADE_IN_SECONDS) * (1 - age / FADE_OUT_SECONDS);
}

function lay(
  surface: Surface,
  { art, x, y, aimX, aimY }: Patch,
  frame: Frame,
  tint: number,
  alpha: number,
  size = 1,
): void {
  pose.set(x, y, aimX * art.scale * size, aimY * art.scale * size).color = packColor(tint, alpha);
  surface.brush(art.atlas, 'normal').add(frame, pose);
}
