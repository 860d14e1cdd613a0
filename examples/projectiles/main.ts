// Projectiles alone, between a game's own entities: no World, no server and no assets.
import { PROJECTILE_CATALOG, SpriteAnimator } from 'hitframe';
import { FrameEventManager, ProjectileSystem } from 'hitframe/pixi';
import { Application, Graphics } from 'pixi.js';

const app = new Application();
await app.init({ width: 800, height: 450, background: 0x2b3148 });
document.body.append(app.canvas);

// Anything with a position is a unit, a Pixi object too.
const tower = new Graphics({ x: 100, y: 225 }).rect(-16, -24, 32, 48).fill(0x55a6f5);
const slime = new Graphics({ x: 650, y: 225 }).circle(0, 0, 14).fill(0x7cd838);
app.stage.addChild(tower, slime);

const projectiles = new ProjectileSystem({
  container: app.stage,
  getUnit: (unit: Graphics) => unit,
  onImpact: () => slime.scale.set(1.6),
});
await projectiles.library.registerProjectile({
  id: 'frost_arrow',
  basedOn: 'arrow',
  arc: 70,
  trailEffect: 'frost_trail',
  impactEffect: 'impact_ice',
});

const types = ['frost_arrow', ...Object.keys(PROJECTILE_CATALOG)];
const label = document.querySelector('output')!;
label.value = types[0];
app.canvas.onclick = () => (label.value = types[(types.indexOf(label.value) + 1) % types.length]);
app.canvas.onpointermove = ({ offsetX, offsetY }) => slime.position.set(offsetX, offsetY);

const frameEvents = new FrameEventManager(projectiles);
const animator = new SpriteAnimator(
  {
    attack: {
      id: 'attack',
      totalFrames: 12,
      baseFrameDuration: 1 / 15,
      loop: true,
      keyframes: [
        { frame: 8, trigger: { type: 'projectile' } },
        { frame: 8, trigger: { type: 'sound', soundId: 'bow_release' } },
      ],
    },
  },
  {
    onKeyframe: (keyframe) =>
      frameEvents.triggerEvent(keyframe, {
        sourceUnitId: tower,
        targetUnitId: slime,
        projectileType: label.value,
      }),
  },
);
animator.playAnimation('attack');

// Steps of one length give the same hits at any frame rate.
const STEP = 1 / 120;
let unspent = 0;
app.ticker.add(({ deltaMS }) => {
  const seconds = deltaMS / 1000;
  for (unspent += seconds; unspent >= STEP; unspent -= STEP) {
    projectiles.update(STEP);
    animator.update(STEP);
  }
  tower.skew.x = animator.currentFrame < 8 ? animator.currentFrame * -0.03 : 0;
  slime.scale.set(Math.max(1, slime.scale.x - 3 * seconds));
  app.stage.position.copyFrom(projectiles.shake);
});
