import type { Rule } from 'hitframe';

/** When a unit falls, its allies attack faster for a while. */
export const vengeance: Rule = {
  DEATH({ entityId }, world) {
    const team = world.unit(entityId)?.team;
    for (const ally of world.units().filter((unit) => unit.alive && unit.team === team)) {
      world.applyEffect(ally.id, 'modifier', {
        name: 'vengeance',
        duration: 3,
        multiply: { attackSpeed: 1.5 },
      });
    }
  },
};
