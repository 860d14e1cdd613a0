// Sizes are pixels. As artists count them, durations here are milliseconds and rates are frames a second.

export type EffectBlendMode = 'normal' | 'screen' | 'add';

export interface Shake {
  /** The largest offset. */
  readonly amplitude: number;
  readonly duration: number;
}

export interface ProjectileType {
  readonly id: string;
  /** The width of a frame on screen. */
  readonly size: number;
  /** Hexes a second. */
  readonly defaultVelocity: number;
  readonly frameCount: number;
  readonly animationSpeed: number;
  /** Whether it turns to its direction of travel. The art points right. */
  readonly rotateToFace: boolean;
  readonly trailEffect?: string;
  readonly impactEffect?: string;
  /** A user's own art: one image with the frames side by side. */
  readonly spritePath?: string;
  /** Turns a second, end over end. */
  readonly tumble?: number;
  /** The height of its cosmetic arc. It then casts a shadow. */
  readonly arc?: number;
  /** In a view: a trail whose particle is laid end to end from its source, as a chain. */
  readonly tether?: string;
  /** Shakes the camera when it lands. */
  readonly shake?: Shake;
  /** Its frames flicker, so it holds one under reduced motion. */
  readonly flashes?: boolean;
}

/** Frames that play once in one place: an impact or a vfx. */
export interface ImpactEffect {
  readonly effectId: string;
  readonly frameCount: number;
  readonly duration: number;
  /** The width of a frame on screen. */
  readonly size: number;
  readonly blendMode: EffectBlendMode;
  readonly soundId?: string;
  readonly spritePath?: string;
  /** Whether it turns to the direction that it is given. The art points right. */
  readonly directed?: boolean;
  /** Whether it lies under units' feet, rather than over their bodies. */
  readonly ground?: boolean;
  readonly shake?: Shake;
  /** It opens with a flash, so under reduced motion it holds a later frame and fades. */
  readonly flashes?: boolean;
}

export interface TrailEffect {
  readonly id: string;
  /** A particle plays its frames once over its life. */
  readonly frameCount: number;
  readonly duration: number;
  /** The width of a particle at scale 1. */
  readonly size: number;
  /** The distance flown between particles. */
  readonly spacing: number;
  /** At birth. It falls to 0. */
  readonly alpha: number;
  /** At birth. */
  readonly scale: number;
  readonly endScale: number;
  /** How far from the path a particle may start. */
  readonly spread: number;
  /** How far a particle sinks over its life. Negative rises. */
  readonly fall: number;
  /** Whether each particle lies along the path, one way or the other. */
  readonly directed?: boolean;
  readonly blendMode: EffectBlendMode;
  readonly spritePath?: string;
}

/** How a zone looks and sounds, on any shape. Colours are 0xRRGGBB. */
export interface ZoneType {
  readonly id: string;
  /** Of its floor. */
  readonly color: number;
  /** Of its rim, its pattern, its warning and its flash. */
  readonly edgeColor: number;
  /** Of its floor. */
  readonly opacity: number;
  readonly pattern: 'none' | 'cracks' | 'pools' | 'ring' | 'runes';
  /** A trail whose particle plays over and over, all across it, about `spacing` apart. */
  readonly particle?: string;
  readonly spacing?: number;
  /** A trail whose particle stands in its middle. */
  readonly emblem?: string;
  /** A projectile type that falls on it as its delay ends. */
  readonly falling?: string;
  /** Plays at each strike. One that covers an area is fitted to the zone. */
  readonly impactEffect?: string;
  /** Plays at each strike. */
  readonly soundId?: string;
  /** Plays as it appears. */
  readonly startSoundId?: string;
}

/** Rows by id. */
export type Catalog<Row> = Readonly<Record<string, Row>>;
