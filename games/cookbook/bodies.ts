// The recipes say nothing of art. Each borrows the body of one of Siege's units.
import type { UnitDefinition } from 'hitframe';
import { ElaraDefinition } from '../siege/units/elara.js';
import { GorathDefinition } from '../siege/units/gorath.js';
import { MagnusDefinition } from '../siege/units/magnus.js';
import { MeleeMinionDefinition } from '../siege/units/melee-minion.js';
import { SpiderDefinition } from '../siege/units/spider.js';
import { OuterTowerDefinition } from '../siege/units/tower-1.js';
import { VexDefinition } from '../siege/units/vex.js';
import { WarriorDefinition } from '../siege/units/warrior.js';

/** Its shapes, art and basic attack, with round figures: no armour, no regeneration and no luck. */
function borrow(from: UnitDefinition, health: number, attackDamage: number): UnitDefinition {
  const { id, sprite, size, collision, hurtShape, attackProjectile, baseStats } = from;
  const { idle, walk, attack, death } = from.animations!;
  return {
    id,
    sprite,
    size,
    collision,
    hurtShape,
    attackProjectile,
    animations: { idle, walk, attack, death },
    baseStats: { health, attackDamage, attackRange: baseStats.attackRange, movementSpeed: 120 },
  };
}

export const BODIES = {
  knight: borrow(WarriorDefinition, 400, 60),
  rogue: borrow(VexDefinition, 400, 60),
  mage: borrow(MagnusDefinition, 400, 40),
  archer: borrow(ElaraDefinition, 400, 40),
  golem: borrow(GorathDefinition, 400, 80),
  footman: borrow(MeleeMinionDefinition, 120, 20),
  spider: borrow(SpiderDefinition, 80, 15),
  tower: borrow(OuterTowerDefinition, 300, 40),
};

export type Body = keyof typeof BODIES;
