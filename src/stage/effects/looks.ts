import type { EffectBlendMode, ImpactEffect, ProjectileType, TrailEffect } from '../../catalog/index.js';
import type { Art } from './art.js';

// A look is a catalog row joined to its art, with what the drawing loops need worked out once.

export interface ProjectileLook {
  readonly row: ProjectileType;
  readonly art: Art;
  readonly scale: number;
  readonly framesPerSecond: number;
  readonly radiansPerSecond: number;
  readonly arc: number;
  readonly tether: string | undefined;
  readonly flashes: boolean;
}

/** How a particle changes over its life. Trails, impacts and vfx are all particles. */
export interface ParticleLook<Row = unknown> {
  readonly row: Row;
  readonly art: Art;
  readonly blendMode: EffectBlendMode;
  readonly seconds: number;
  readonly scale: number;
  readonly endScale: number;
  readonly alpha: number;
  /** The last part of its life, as a fraction, over which it fades out. */
  readonly fade: number;
  readonly fall: number;
  readonly flashes: boolean;
}

export function projectileLook(row: ProjectileType, art: Art): ProjectileLook {
  return {
    row,
    art,
    scale: row.size / art.width,
    framesPerSecond: art.frames.length > 1 ? row.animationSpeed : 0,
    radiansPerSecond: (row.tumble ?? 0) * 2 * Math.PI,
    arc: row.arc ?? 0,
    tether: row.tether,
    flashes: row.flashes ?? false,
  };
}

export function impactLook(row: ImpactEffect, art: Art): ParticleLook<ImpactEffect> {
  const scale = row.size / art.width;
  return {
    row,
    art,
    blendMode: row.blendMode,
    seconds: row.duration / 1000,
    scale,
    endScale: scale,
    alpha: 1,
    fade: 0.35,
    fall: 0,
    flashes: row.flashes ?? false,
  };
}

export function trailLook(row: TrailEffect, art: Art): ParticleLook<TrailEffect> {
  return {
    row,
    art,
    blendMode: row.blendMode,
    seconds: row.duration / 1000,
    scale: (row.scale * row.size) / art.width,
    endScale: (row.endScale * row.size) / art.width,
    alpha: row.alpha,
    fade: 1,
    fall: row.fall,
    flashes: false,
  };
}
