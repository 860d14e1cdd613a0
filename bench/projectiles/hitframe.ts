import { ProjectileSystem } from 'hitframe/pixi';
import { Container } from 'pixi.js';
import { type Contender, FRAME_SECONDS, type Scene } from './scene.js';

/** The catalog's arrow without its impact, since the peers draw none. */
export const PLAIN_ARROW = 'plain_arrow';

export type Volleys = Contender & { shoot(count: number): void; clear(): void };

/** Keeps `count` projectiles in flight, of each of `types` in turn. */
export function hitframe(scene: Scene, count: number, types: string[]): Volleys {
  const stage = new Container();
  const system = new ProjectileSystem({
    container: stage,
    getUnit: (id: number) => scene.units[id],
    sound: false,
    onImpact({ projectileType }) {
      scene.landed++;
      spawn(projectileType);
    },
  });
  void system.library.registerProjectile({ id: PLAIN_ARROW, basedOn: 'arrow', impactEffect: undefined });

  function spawn(projectileType: string): void {
    system.spawn({ sourceUnitId: scene.pick(0), targetUnitId: scene.pick(1), projectileType });
  }
  function shoot(shots: number): void {
    for (let shot = 0; shot < shots; shot++) spawn(types[shot % types.length]);
  }
  shoot(count);
  return {
    stage,
    shoot,
    fly: () => system.update(FRAME_SECONDS),
    clear: () => system.clear(),
    destroy: () => system.destroy(),
  };
}
