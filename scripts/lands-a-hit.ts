import { type UnitDefinition, World } from '../src/index.js';

/** Whether the unit, ordered to attack its twin, walks up and hurts it. */
export function landsAHit(unit: UnitDefinition): boolean {
  const world = new World({ units: [unit] });
  const attacker = world.spawn(unit.id, { team: 0, position: { x: 0, y: 0 } });
  const target = world.spawn(unit.id, { team: 1, position: { x: 600, y: 0 } });
  world.order(attacker, { type: 'attack', targetId: target });
  while (world.time < 20) {
    if (
      world.step().some((event) => event.type === 'DAMAGE' && event.targetId === target && event.amount > 0)
    )
      return true;
  }
  return false;
}
