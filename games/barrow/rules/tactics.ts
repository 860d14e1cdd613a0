import type { Order, UnitState, World } from 'hitframe';
import { distance, nearest, plus, toward } from './geometry.js';

/** A foe that shoots backs away from a hero who is nearer than this. */
const SHY = 110;

/** What a foe that is not busy does next. */
export function decide(world: World, foe: UnitState, heroes: readonly UnitState[]): Order {
  const target = nearest(foe.position, heroes)?.position;
  if (!target) return { type: 'stop' };
  const gap = world.raycast(foe.position, target) ? Infinity : distance(foe.position, target);
  const abilities = foe.definition.abilities!;
  const reachOf = (slot: string): number => Number(abilities[slot].range ?? Infinity);

  const slot = Object.keys(abilities).find(
    (each) => foe.abilities[each].readyAt <= world.time && gap <= reachOf(each),
  );
  if (slot) return { type: 'cast', slot, position: target };
  if (abilities.strike.projectile && gap < SHY)
    return { type: 'move', position: plus(foe.position, toward(foe.position, target, -40)) };
  return gap > reachOf('strike') * 0.85 ? { type: 'move', position: target } : { type: 'stop' };
}
