import type { Vector } from 'hitframe';
import { Container, Particle, ParticleContainer, Sprite, Texture, TextureSource } from 'pixi.js';
import { type Contender, FRAME_SECONDS, REACH, type Scene, SPEED } from './scene.js';

// The least that a game could write: no sweep, no easing, no ids and no reports. An arrow that lands is moved
// back to a bow, so nothing is ever added or removed.

type Arrow = { x: number; y: number; rotation: number };

function arrowTexture(): Texture {
  return new Texture({ source: new TextureSource({ width: 32, height: 10 }) });
}

function shoot(arrow: Arrow, scene: Scene): Vector {
  const { x, y } = scene.units[scene.pick(0)].position;
  arrow.x = x;
  arrow.y = y;
  return scene.units[scene.pick(1)].position;
}

export function pooledSprites(scene: Scene, count: number): Contender {
  const stage = new Container();
  const texture = arrowTexture();
  const arrows = Array.from({ length: count }, () => stage.addChild(new Sprite({ texture, anchor: 0.5 })));
  const targets = arrows.map((arrow) => shoot(arrow, scene));
  const fly = (): void => {
    for (let at = 0; at < count; at++) {
      const arrow = arrows[at];
      const { x, y } = arrow.position;
      const toX = targets[at].x - x;
      const toY = targets[at].y - y;
      const distance = Math.sqrt(toX * toX + toY * toY);
      const part = (SPEED * FRAME_SECONDS) / distance;
      arrow.position.set(x + toX * part, y + toY * part);
      arrow.rotation = Math.atan2(toY, toX);
      if (distance > REACH + SPEED * FRAME_SECONDS) continue;
      scene.landed++;
      targets[at] = shoot(arrow, scene);
    }
  };
  return { stage, fly, destroy: () => stage.destroy({ children: true }) };
}

/** Its loop is its own copy, so that the engine compiles each for one kind of object. */
export function bareParticles(scene: Scene, count: number): Contender {
  const texture = arrowTexture();
  const arrows = Array.from({ length: count }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const targets = arrows.map((arrow) => shoot(arrow, scene));
  const particles = new ParticleContainer({ texture, dynamicProperties: { position: true, rotation: true } });
  for (const arrow of arrows) particles.addParticle(arrow);
  const stage = new Container({ children: [particles] });
  const fly = (): void => {
    for (let at = 0; at < count; at++) {
      const arrow = arrows[at];
      const toX = targets[at].x - arrow.x;
      const toY = targets[at].y - arrow.y;
      const distance = Math.sqrt(toX * toX + toY * toY);
      const part = (SPEED * FRAME_SECONDS) / distance;
      arrow.x += toX * part;
      arrow.y += toY * part;
      arrow.rotation = Math.atan2(toY, toX);
      if (distance > REACH + SPEED * FRAME_SECONDS) continue;
      scene.landed++;
      targets[at] = shoot(arrow, scene);
    }
  };
  return { stage, fly, destroy: () => stage.destroy({ children: true }) };
}
