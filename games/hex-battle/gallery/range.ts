import { type AnimationKeyframe, PROJECTILE_CATALOG } from 'hitframe';
import { FrameEventManager, ProjectileSystem } from 'hitframe/pixi';
import { Container, Sprite, Texture } from 'pixi.js';
import type { Kit } from '../boot.js';
import { blankCanvas, paint } from '../paint.js';
import { type Creature, CREATURES, creatureById } from '../rules/creatures.js';
import { ATTACK_FPS, ATTACK_FRAMES, Figure } from '../rules/figure.js';
import { HEX_SIZE } from '../rules/hex.js';
import type { Team } from '../rules/rounds.js';
import { pose } from '../scene/puppet.js';

export const TYPES = Object.keys(PROJECTILE_CATALOG);
const LANE = { width: 400, height: 120 };
const FEET_Y = 104;
const SHOOTER_X = 52;
const TARGET_X = 362;
/** Seconds from one shot to the next. */
const BEAT = 0.5;

interface Actor {
  figure: Figure;
  draw(): void;
}

interface Lane {
  ground: Sprite;
  shooter: Actor;
  target: Actor;
  /** Seconds until its next attack. */
  wait: number;
}

/** A strip of ground before a dim wood, dark enough for any trail to show. */
function paintLane({ assets }: Kit): Texture {
  const context = blankCanvas(LANE.width, LANE.height);
  const [grounds, trees] = [assets.scenery('dusk_ground'), assets.scenery('meadow_tall')];
  context.fillStyle = '#2d3049';
  context.fillRect(0, 0, LANE.width, LANE.height);
  for (let nth = 0; nth < 9; nth++)
    paint(context, trees[1 + (nth % 2)], 10 + 48 * nth, 150 + ((nth * 11) % 23));
  context.fillStyle = '#1b1d2ec0';
  context.fillRect(0, 0, LANE.width, LANE.height);
  for (let nth = 0; nth < 4; nth++) paint(context, grounds[nth % grounds.length], 128 * nth, 88);
  return Texture.from({ resource: context.canvas, scaleMode: 'nearest' });
}

/** Each projectile in a lane of its own, and as many more as are asked for. */
export class Range {
  readonly projectiles: ProjectileSystem<Figure, Figure>;
  /** All lanes at once would be a din, so one type is heard at a time. */
  heard: string | undefined;
  readonly #kit: Kit;
  readonly #frameEvents: FrameEventManager<Figure, Figure>;
  readonly #grounds = new Container();
  readonly #bodies = new Container();
  readonly #lanes: Lane[];
  #columns = 0;

  constructor(kit: Kit) {
    this.#kit = kit;
    const air = new Container();
    kit.app.stage.addChild(this.#grounds, this.#bodies, air);
    this.projectiles = new ProjectileSystem({
      container: air,
      getUnit: (figure: Figure) => figure,
      sound: false,
      maxParticles: 30_000,
      maxImpacts: 4096,
      onImpact: ({ sourceUnitId, projectileType }) => {
        if (sourceUnitId && projectileType === this.heard)
          kit.sound.play(PROJECTILE_CATALOG[projectileType].impactEffect!);
      },
    });
    this.#frameEvents = new FrameEventManager(this.projectiles);
    const ground = paintLane(kit);
    this.#lanes = TYPES.map((type) =>
      this.#addLane(
        CREATURES.find(({ projectile }) => projectile === type)!,
        ground,
      ),
    );
  }

  /** Lays the lanes out in that many columns, on a canvas that is shown `pixels` device pixels wide. */
  arrange(columns: number, pixels: number): void {
    const [width, height] = [columns * LANE.width, Math.ceil(TYPES.length / columns) * LANE.height];
    // Whole art pixels, which the browser scales down smoothly. Only a far smaller canvas gets fewer.
    const fineness = pixels / width;
    const resolution = fineness < 0.5 ? 0.25 : Math.min(2, Math.ceil(fineness));
    const { renderer } = this.#kit.app;
    if (columns !== this.#columns || resolution !== renderer.resolution)
      renderer.resize(width, height, resolution);
    if (columns === this.#columns) return;
    this.#columns = columns;
    this.projectiles.clear();
    this.#lanes.forEach(({ ground, shooter, target }, index) => {
      ground.position.set((index % columns) * LANE.width, Math.floor(index / columns) * LANE.height);
      Object.assign(shooter.figure.position, { x: ground.x + SHOOTER_X, y: ground.y + FEET_Y });
      Object.assign(target.figure.position, { x: ground.x + TARGET_X, y: ground.y + FEET_Y });
    });
  }

  draw(seconds: number, wanted: number): void {
    this.projectiles.update(seconds);
    for (const lane of this.#lanes) {
      for (const actor of [lane.shooter, lane.target]) {
        actor.figure.animator.update(seconds);
        actor.draw();
      }
      lane.wait -= seconds;
      if (lane.wait > 0) continue;
      lane.wait += BEAT;
      lane.shooter.figure.animator.playAnimation('attack', { speed: ATTACK_FRAMES / ATTACK_FPS / BEAT });
    }
    this.#topUp(seconds, wanted);
    const shakes = this.heard !== undefined && PROJECTILE_CATALOG[this.heard].shake;
    const { app } = this.#kit;
    app.stage.position.copyFrom(shakes ? this.projectiles.shake : { x: 0, y: 0 });
    app.render();
  }

  /** Spreads new shots over a second or so, or they would fly as one clump. */
  #topUp(seconds: number, wanted: number): void {
    const count = Math.min(wanted - this.projectiles.activeCount, Math.ceil(wanted * seconds));
    const { width, height } = this.#kit.app.screen;
    for (let shot = 0; shot < count; shot++) {
      const { shooter, target } = this.#lanes[Math.floor(Math.random() * this.#lanes.length)];
      const angle = Math.random() * 2 * Math.PI;
      this.projectiles.spawn({
        projectileType: shooter.figure.creature.projectile,
        targetUnitId: target.figure,
        spawnPosition: {
          x: width * (0.5 + 0.7 * Math.cos(angle)),
          y: height * (0.5 + 0.7 * Math.sin(angle)),
        },
      });
    }
  }

  #addLane(creature: Creature, ground: Texture): Lane {
    const target = this.#addActor(creatureById('skirmisher'), 1);
    const shooter: Actor = this.#addActor(creature, 0, (keyframe) => {
      if (keyframe.trigger.type === 'sound' && creature.projectile === this.heard)
        this.#kit.sound.play(keyframe.trigger.soundId);
      this.#frameEvents.triggerEvent(keyframe, { sourceUnitId: shooter.figure, targetUnitId: target.figure });
    });
    // Slow shots leave early, so that all the lanes land on the same beat.
    const way = TARGET_X - SHOOTER_X - shooter.figure.launchPoint.x;
    const flight = way / (PROJECTILE_CATALOG[creature.projectile].defaultVelocity * HEX_SIZE);
    return {
      ground: this.#grounds.addChild(new Sprite(ground)),
      shooter,
      target,
      wait: BEAT - (flight % BEAT),
    };
  }

  #addActor(creature: Creature, team: Team, onKeyframe?: (keyframe: AnimationKeyframe) => void): Actor {
    const costume = this.#kit.assets.costume(creature, team);
    const figure = new Figure(creature, costume.muzzle, { x: 0, y: 0 }, onKeyframe);
    figure.facing = team === 0 ? 1 : -1;
    const sprite = this.#bodies.addChild(new Sprite(costume.clips.idle[0]));
    return { figure, draw: () => pose(sprite, figure, costume) };
  }
}
