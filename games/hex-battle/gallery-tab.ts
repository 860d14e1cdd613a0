import { PROJECTILE_CATALOG, type Vector } from 'hitframe';
import { FrameEventManager, ProjectileSystem, type SoundPlayer } from 'hitframe/pixi';
import { Container, Graphics } from 'pixi.js';
import type { Assets } from './assets.js';
import { type Creature, CREATURES, creatureById } from './creatures.js';
import { ATTACK_FPS, ATTACK_FRAMES, Figure } from './figure.js';
import { HEX_SIZE } from './hex.js';
import { byId, make, type Tab } from './page.js';

const COLUMNS = 3;
const CELL = { width: 400, height: 120 };
/** Seconds from one shot to the next. */
const BEAT = 0.5;
const TYPES = Object.keys(PROJECTILE_CATALOG);
const STILL = { x: 0, y: 0 };

interface Lane {
  shooter: Figure;
  target: Figure;
  label: HTMLButtonElement;
  /** Seconds until its next attack. */
  wait: number;
}

/** Each projectile in a lane of its own, and as many more as the slider asks for. */
export class GalleryTab implements Tab {
  readonly container = new Container();
  readonly size = { width: COLUMNS * CELL.width, height: Math.ceil(TYPES.length / COLUMNS) * CELL.height };
  readonly #projectiles: ProjectileSystem<Figure, Figure>;
  readonly #frameEvents: FrameEventManager<Figure, Figure>;
  readonly #lanes: Lane[];
  readonly #slider = byId<HTMLInputElement>('count');
  /** All lanes at once would be a din, so one is heard at a time. */
  #heard: Lane | undefined;
  readonly #sound: SoundPlayer;

  constructor(assets: Assets, sound: SoundPlayer) {
    this.#sound = sound;
    this.#projectiles = new ProjectileSystem({
      container: this.container,
      getUnit: (figure: Figure) => figure,
      sound: false,
      maxParticles: 30_000,
      maxImpacts: 4096,
      onImpact: ({ sourceUnitId, projectileType }) => {
        if (sourceUnitId && sourceUnitId === this.#heard?.shooter)
          sound.play(PROJECTILE_CATALOG[projectileType].impactEffect!);
      },
    });
    this.#frameEvents = new FrameEventManager(this.#projectiles);
    this.#lanes = TYPES.map((type, index) => {
      const creature = CREATURES.find(({ projectile }) => projectile === type)!;
      return this.#addLane(assets, creature, index);
    });
    byId('labels').append(...this.#lanes.map(({ label }) => label));
  }

  get shake(): Readonly<Vector> {
    const shakes = this.#heard && PROJECTILE_CATALOG[this.#heard.shooter.creature.projectile].shake;
    return shakes ? this.#projectiles.shake : STILL;
  }

  update(seconds: number): void {
    this.#projectiles.update(seconds);
    for (const lane of this.#lanes) {
      lane.shooter.animate(seconds);
      lane.target.animate(seconds);
      lane.wait -= seconds;
      if (lane.wait > 0) continue;
      lane.wait += BEAT;
      lane.shooter.animator.playAnimation('attack', { speed: ATTACK_FRAMES / ATTACK_FPS / BEAT });
    }
    this.#topUp(seconds);
    byId('flying').textContent = `${this.#projectiles.activeCount.toLocaleString('en')} in flight`;
  }

  /** Spreads new shots over a second or so, or they would fly as one clump. */
  #topUp(seconds: number): void {
    const wanted = this.#slider.valueAsNumber;
    const count = Math.min(wanted - this.#projectiles.activeCount, Math.ceil(wanted * seconds));
    const { width, height } = this.size;
    for (let shot = 0; shot < count; shot++) {
      const { shooter, target } = this.#lanes[Math.floor(Math.random() * this.#lanes.length)];
      const angle = Math.random() * 2 * Math.PI;
      this.#projectiles.spawn({
        projectileType: shooter.creature.projectile,
        targetUnitId: target,
        spawnPosition: { x: Math.cos(angle) * width * 0.7, y: Math.sin(angle) * height * 0.7 },
      });
    }
  }

  #addLane(assets: Assets, creature: Creature, index: number): Lane {
    const left = (index % COLUMNS) * CELL.width - this.size.width / 2;
    const top = Math.floor(index / COLUMNS) * CELL.height - this.size.height / 2;
    const panel = new Graphics({ zIndex: -this.size.height })
      .rect(left + 3, top + 3, CELL.width - 6, CELL.height - 6)
      .fill(0x2b3148);
    panel.rect(left + 3, top + 96, CELL.width - 6, CELL.height - 99).fill(0x35504a);

    const victim = creatureById('skirmisher');
    const target = new Figure(victim, assets.costume(victim, 1), { x: left + CELL.width - 36, y: top + 106 });
    target.facing = -1;
    const shooter: Figure = new Figure(
      creature,
      assets.costume(creature, 0),
      { x: left + 50, y: top + 106 },
      (keyframe) => {
        if (keyframe.trigger.type === 'sound' && lane === this.#heard)
          this.#sound.play(keyframe.trigger.soundId);
        this.#frameEvents.triggerEvent(keyframe, { sourceUnitId: shooter, targetUnitId: target });
      },
    );
    this.container.addChild(panel, shooter.sprite, target.sprite);

    const { id, trailEffect, impactEffect, defaultVelocity } = PROJECTILE_CATALOG[creature.projectile];
    const label = make(
      'button',
      { ariaPressed: 'false' },
      make('b', {}, id),
      [trailEffect, impactEffect].filter(Boolean).join(' · '),
    );
    label.onclick = () => this.#listenTo(lane === this.#heard ? undefined : lane);

    // Slow shots leave early, so that all the lanes land on the same beat.
    const way = target.position.x - shooter.position.x - shooter.launchPoint.x;
    const lane: Lane = { shooter, target, label, wait: BEAT - ((way / (defaultVelocity * HEX_SIZE)) % BEAT) };
    return lane;
  }

  #listenTo(heard: Lane | undefined): void {
    this.#heard = heard;
    for (const lane of this.#lanes) lane.label.ariaPressed = String(lane === heard);
  }
}
