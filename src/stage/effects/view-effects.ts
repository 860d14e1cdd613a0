import type { ZoneType } from '../../catalog/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import type { EventOf } from '../../combat/index.js';
import type { Cue, View, ViewUnit } from '../../sync/index.js';
import { readHurtShape } from '../shapes.js';
import type { SoundPlayer } from '../sound/sound-board.js';
import { buildOf } from './combatant.js';
import { type Guard, guardWith } from './guard.js';
import { Impacts } from './impacts.js';
import type { Library } from './library.js';
import type { AddLayer, Layer } from './surface.js';
import { ViewShots } from './view-shots.js';
import { Zones } from './zones.js';

interface ViewEffectsOptions {
  addLayer: AddLayer;
  library: Library<unknown>;
  sound?: SoundPlayer | false;
  /** Told once of each id in a view that names no look or sound. */
  onError: (error: Error) => void;
}

type AnyView = View<unknown, unknown>;

/** Effects wider than this cover an area, which is the same on any victim, and so are not scaled. */
const WIDEST_BODY_EFFECT = 96;

/** Draws a view's projectiles, zones, impacts and cues, on the view's clock. */
export class ViewEffects {
  readonly impacts: Impacts;
  readonly #library: Library<unknown>;
  readonly #shots: ViewShots;
  readonly #zones: Zones;
  readonly #layers: Layer[];
  readonly #guard: Guard;
  readonly #box = new RoundedBox();
  #time = NaN;

  constructor({ addLayer, library, sound, onError }: ViewEffectsOptions) {
    this.#library = library;
    this.#guard = guardWith(onError);
    this.impacts = new Impacts(addLayer, library, sound);
    this.impacts.prepare('impact');
    this.#shots = new ViewShots(addLayer, this.impacts, this.#guard);
    this.#zones = new Zones(
      library,
      (type) => this.#zoneLook(type),
      (atlas) => floors.release(atlas),
    );
    const floors = addLayer('zones', (surface) => this.#zones.paintFloors(surface));
    this.#layers = [
      floors,
      addLayer('zone pieces', (surface) => this.#zones.paintPieces(surface)),
      addLayer('tethers', (surface) => {
        this.#shots.paintTethers(surface);
        this.#zones.paintFalling(surface);
      }),
    ];
  }

  update(view: AnyView): void {
    if (view.jumped) this.#clear();
    const seconds = view.time > this.#time ? view.time - this.#time : 0;
    this.#time = view.time;
    this.impacts.update(seconds);
    this.#zones.update(view.zones ?? [], seconds);
    this.#shots.update(view, seconds);
    for (const event of view.events) {
      if (event.type === 'ZONE_ADDED')
        this.#sound(this.#zoneLook(event.zoneType).startSoundId, event.position);
      else if (event.type === 'ZONE_STRUCK') this.#strike(event);
      else if (event.type === 'BLOCKED') this.#block(view.unit(event.targetId));
    }
    for (const cue of view.cues) this.#cue(cue, view);
  }

  destroy(): void {
    this.#clear();
    for (const layer of this.#layers) layer.destroy();
    this.#shots.destroy();
    this.impacts.destroy();
  }

  #clear(): void {
    this.#zones.clear();
    this.#shots.clear();
    this.impacts.clear();
    this.#time = NaN;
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
    this.#guard(() => this.impacts.play(impactEffect, middle, { scale, direction: event.direction }));
  }

  #block(unit: ViewUnit | undefined): void {
    if (!unit) return;
    this.#guard(() =>
      this.impacts.play('shield_flash', this.#hurtBox(unit), { target: buildOf(unit.definition) }),
    );
    this.#sound('block', unit.position);
  }

  #sound(soundId: string | undefined, position: Readonly<Vector>): void {
    if (soundId !== undefined) this.#guard(() => this.impacts.playSound(soundId, position));
  }

  #cue({ type, id, position, direction }: Cue, view: AnyView): void {
    this.#guard(() => {
      if (type === 'sound') return this.impacts.playSound(id, position);
      // A unit's position is at its feet: a small effect played there belongs on its body.
      const { ground, size } = this.#library.impacts.get(id).row;
      const unit = ground || size > WIDEST_BODY_EFFECT ? undefined : unitAt(position, view);
      this.impacts.play(id, unit ? this.#hurtBox(unit) : position, { direction });
    });
  }

  /** Valid until the next call. */
  #hurtBox(unit: ViewUnit): RoundedBox {
    return readHurtShape(unit, unit.position, this.#box);
  }
}

/** The nearest unit that stands on `position`, give or take a few frames' walk. */
function unitAt(position: Readonly<Vector>, view: AnyView): ViewUnit | undefined {
  let nearest: ViewUnit | undefined;
  let least = 16;
  for (const unit of view.units) {
    const gap = Math.hypot(unit.position.x - position.x, unit.position.y - position.y);
    if (gap < least) [nearest, least] = [unit, gap];
  }
  return nearest;
}
