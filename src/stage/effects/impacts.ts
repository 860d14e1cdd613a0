import { checkedAmount, checkedPoint, checkedPositive, checkedWhole } from '../../base/index.js';
import type { ProjectileType, Shake } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
import { SoundBoard, type SoundPlayer } from '../sound/sound-board.js';
import { CameraShake } from './camera-shake.js';
import { type Build, impactScale } from './combatant.js';
import { earshot } from './earshot.js';
import type { Library } from './library.js';
import { ParticleRing } from './particle-ring.js';
import type { AddLayer, Layer } from './surface.js';

export interface ImpactOptions {
  /** The unit struck, whose build scales the effect. */
  target?: Build;
  /** Multiplies the scale. */
  scale?: number;
  /** Where a `directed` effect points. Default: right. */
  direction?: Readonly<Vector>;
}

/** Plays impacts and vfx, with their sound and shake. */
export class Impacts {
  readonly library: Library<unknown>;
  readonly #sound: SoundPlayer | undefined;
  readonly #ownSound: SoundBoard | undefined;
  readonly #shake = new CameraShake();
  readonly #inAir: ParticleRing;
  readonly #onGround: ParticleRing;
  readonly #airLayer: Layer;
  readonly #groundLayer: Layer;

  /** @internal */
  constructor(addLayer: AddLayer, library: Library<unknown>, sound?: SoundPlayer | false, maxImpacts = 2048) {
    this.library = library;
    this.#inAir = new ParticleRing(checkedWhole(maxImpacts, 'maxImpacts', 1));
    this.#onGround = new ParticleRing(maxImpacts);
    this.#groundLayer = addLayer('ground', (surface) => this.#onGround.paint(surface));
    this.#airLayer = addLayer('impacts', (surface) => this.#inAir.paint(surface));
    this.#ownSound = sound === undefined ? new SoundBoard() : undefined;
    this.#sound = sound || this.#ownSound;
  }

  /** The effects on show. */
  get activeCount(): number {
    return this.#inAir.count + this.#onGround.count;
  }

  /** The offset to add to the camera. It is zero at rest and under reduced motion. */
  get shake(): Readonly<Vector> {
    return this.#shake.offset;
  }

  play(
    effectId: string,
    position: Readonly<Vector>,
    { target, scale = 1, direction }: ImpactOptions = {},
  ): void {
    const look = this.library.impacts.get(effectId);
    const { directed, ground, shake, soundId } = look.row;
    const { x, y } = checkedPoint(position, 'position');
    const size = checkedPositive(scale, 'scale') * (target ? impactScale(target) : 1);
    const angle = directed && direction ? Math.atan2(direction.y, checkedPoint(direction, 'direction').x) : 0;
    (ground ? this.#onGround : this.#inAir).add(
      look,
      x,
      y,
      Math.cos(angle) * size,
      Math.sin(angle) * size,
      0,
    );
    if (shake) this.#startShake(shake, position);
    if (soundId !== undefined) this.playSound(soundId, position);
  }

  /** With a position, the sound comes from that side of the screen, and fades beyond its edge. */
  playSound(soundId: string, position?: Readonly<Vector>): void {
    this.#sound?.play(soundId, position && earshot(this.#airLayer, checkedPoint(position, 'position')));
  }

  /** @internal All that a projectile does as it lands. */
  land({ impactEffect, shake }: ProjectileType, position: Readonly<Vector>, options: ImpactOptions): void {
    if (shake) this.#startShake(shake, position);
    if (impactEffect !== undefined) this.play(impactEffect, position, options);
  }

  /** @internal Unpacks an effect's atlas now, rather than in the middle of a fight. */
  prepare(effectId: string): void {
    this.#airLayer.open(this.library.impacts.get(effectId).art.atlas);
  }

  update(deltaSeconds: number): void {
    checkedAmount(deltaSeconds, 'deltaSeconds');
    this.#inAir.advance(deltaSeconds);
    this.#onGround.advance(deltaSeconds);
    this.#shake.advance(deltaSeconds);
  }

  clear(): void {
    this.#inAir.clear();
    this.#onGround.clear();
    this.#shake.stop();
  }

  destroy(): void {
    this.clear();
    this.#airLayer.destroy();
    this.#groundLayer.destroy();
    this.#ownSound?.destroy();
  }

  #startShake(shake: Shake, position: Readonly<Vector>): void {
    this.#shake.start(shake, earshot(this.#airLayer, position).volume);
  }
}
