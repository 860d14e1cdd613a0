import { unknownName } from '../../base/index.js';
import {
  IMPACT_EFFECTS,
  type ImpactEffect,
  PROJECTILE_CATALOG,
  type ProjectileType,
  SKILLSHOT_CATALOG,
  TRAIL_EFFECTS,
  type TrailEffect,
  VFX_CATALOG,
  ZONE_CATALOG,
  type ZoneType,
} from '../../catalog/index.js';
import { type ArtReader, LookTable, type Registration } from './look-table.js';
import { impactLook, type ParticleLook, type ProjectileLook, projectileLook, trailLook } from './looks.js';
import { checkRow, IMPACT_CHECKS, PROJECTILE_CHECKS, TRAIL_CHECKS, ZONE_CHECKS } from './row-checks.js';

/**
 * The catalog, and a game's own additions to it. An id that is taken is replaced.
 * Only a `spritePath` has to load: other registrations take effect before their promise is returned.
 */
export class Library<Texture> {
  /** @internal */
  readonly projectiles = new LookTable<ProjectileType, ProjectileLook>({
    kind: 'projectile type',
    builtIn: { ...PROJECTILE_CATALOG, ...SKILLSHOT_CATALOG },
    defaults: { defaultVelocity: 5, animationSpeed: 12, rotateToFace: true },
    checks: PROJECTILE_CHECKS,
    makeLook: projectileLook,
    checkReferences: ({ trailEffect, tether, impactEffect }) => {
      if (tether !== undefined) this.trails.get(tether);
      if (trailEffect !== undefined) this.trails.get(trailEffect);
      if (impactEffect !== undefined) this.impacts.get(impactEffect);
    },
  });

  /** @internal */
  readonly impacts = new LookTable<ImpactEffect, ParticleLook<ImpactEffect>>({
    kind: 'impact or vfx',
    builtIn: { ...IMPACT_EFFECTS, ...VFX_CATALOG },
    defaults: { duration: 300, blendMode: 'normal' },
    checks: IMPACT_CHECKS,
    makeLook: impactLook,
  });

  /** @internal */
  readonly trails = new LookTable<TrailEffect, ParticleLook<TrailEffect>>({
    kind: 'trail',
    builtIn: TRAIL_EFFECTS,
    defaults: {
      duration: 300,
      spacing: 8,
      alpha: 1,
      scale: 1,
      endScale: 1,
      spread: 0,
      fall: 0,
      blendMode: 'normal',
    },
    checks: TRAIL_CHECKS,
    makeLook: trailLook,
  });

  readonly #zones = new Map(Object.entries(ZONE_CATALOG));
  readonly #reader: ArtReader<Texture>;

  /** @internal */
  constructor(reader: ArtReader<Texture>) {
    this.#reader = reader;
  }

  /** @internal */
  zone(id: string): ZoneType {
    const row = this.#zones.get(id);
    if (row) return row;
    throw unknownName(id, 'zone type', this.#zones.keys());
  }

  /** Register its trail and its impact first. */
  registerProjectile(type: Registration<ProjectileType, Texture> & { id: string }): Promise<void> {
    return this.projectiles.register(type.id, type, this.#reader);
  }

  /** Serves as a projectile's `impactEffect` and as a keyframe's `vfxId`. */
  registerImpact(effect: Registration<ImpactEffect, Texture> & { effectId: string }): Promise<void> {
    return this.impacts.register(effect.effectId, effect, this.#reader);
  }

  registerTrail(trail: Registration<TrailEffect, Texture> & { id: string }): Promise<void> {
    return this.trails.register(trail.id, trail, this.#reader);
  }

  /** What it leaves out comes from the row that it is `basedOn` or replaces, or else from `plain`. */
  async registerZone({
    basedOn,
    ...fields
  }: Partial<ZoneType> & { id: string; basedOn?: string }): Promise<void> {
    const row = { ...this.zone(basedOn ?? (this.#zones.has(fields.id) ? fields.id : 'plain')), ...fields };
    checkRow(row.id, row, ZONE_CHECKS);
    for (const trail of [row.particle, row.emblem]) if (trail !== undefined) this.trails.get(trail);
    if (row.falling !== undefined) this.projectiles.get(row.falling);
    if (row.impactEffect !== undefined) this.impacts.get(row.impactEffect);
    this.#zones.set(row.id, row);
  }
}
