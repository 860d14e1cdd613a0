import './navigator.js';
import { Container } from 'pixi.js';
import { type Combatant, type ProjectileImpact, ProjectileSystem } from 'hitframe/pixi';

export type Dummy = { -readonly [Field in keyof Combatant]: Combatant[Field] } & {
  position: { x: number; y: number };
};

/** Steps of time, by name. Each goes on for ever. */
export const CLOCKS: Record<string, (step: number) => number> = {
  '10 fps': () => 1 / 10,
  '30 fps': () => 1 / 30,
  '60 fps': () => 1 / 60,
  '240 fps': () => 1 / 240,
  'a 500 ms hitch': (step) => (step === 25 ? 0.5 : 1 / 60),
};

/** An archer at the origin and a dummy to its right, with a record of what lands and what sounds. */
export function shootingRange(
  dummy: Partial<Dummy> = {},
  onImpact?: (impact: ProjectileImpact<string, Dummy>) => void,
) {
  const units: Record<string, Dummy> = {
    archer: { position: { x: 0, y: 0 } },
    dummy: { position: { x: 300, y: 0 }, ...dummy },
  };
  const landed: ProjectileImpact<string, Dummy>[] = [];
  const sounds: string[] = [];
  const system = new ProjectileSystem({
    container: new Container(),
    getUnit: (id: string) => units[id],
    sound: { play: (id) => sounds.push(id) },
    onImpact(impact) {
      landed.push(impact);
      onImpact?.(impact);
    },
  });
  const shoot = (options = {}) =>
    system.spawn({ sourceUnitId: 'archer', targetUnitId: 'dummy', projectileType: 'arrow', ...options })!;
  const flyAll = (clock = CLOCKS['60 fps'], move?: (seconds: number) => void) => {
    for (let step = 0; system.activeCount > 0 && step < 5000; step++) {
      move?.(clock(step));
      system.update(clock(step));
    }
  };
  return { units, landed, sounds, system, shoot, flyAll };
}
