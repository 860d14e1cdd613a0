import type { Container } from 'pixi.js';
import { Impacts, type SoundPlayer, Trails } from '../../stage/index.js';
import { requireContainer } from '../require-container.js';
import { layersIn } from './effect-layer.js';
import { EffectLibrary } from './library.js';

// The stage's effects, each in a container of the game's own.

export interface TrailEffectManagerOptions {
  container: Container;
  library?: EffectLibrary;
  /** Past this many, the oldest particle is recycled. Default 8,192. */
  maxParticles?: number;
}

/** Draws trails. A `ProjectileSystem` has its own; make one to put a trail behind anything else. */
export class TrailEffectManager extends Trails {
  declare readonly library: EffectLibrary;

  constructor(options: TrailEffectManagerOptions) {
    requireContainer('TrailEffectManager', options);
    super(layersIn(options), options.library ?? new EffectLibrary(), options.maxParticles);
  }
}

export interface ImpactEffectManagerOptions {
  container: Container;
  /** For what lies under units' feet. It has the coordinates of `container`, which is the default. */
  ground?: Container;
  library?: EffectLibrary;
  /** `false` is silent. Default: a `SoundBoard` of its own. */
  sound?: SoundPlayer | false;
  /** Past this many, the oldest is recycled. Default 2,048. */
  maxImpacts?: number;
}

/** Plays impacts and vfx, with their sound and shake. */
export class ImpactEffectManager extends Impacts {
  declare readonly library: EffectLibrary;

  constructor(options: ImpactEffectManagerOptions) {
    requireContainer('ImpactEffectManager', options);
    super(layersIn(options), options.library ?? new EffectLibrary(), options.sound, options.maxImpacts);
  }
}
