import { defineUnit, World, type UnitClip, type WorldOptions } from 'hitframe';
import { seeded } from '../random.js';

function attackClip(
  totalFrames: number,
  seconds: number,
  frame: number,
  type: 'damage' | 'projectile',
): UnitClip {
  return {
    id: 'attack',
    totalFrames,
    baseFrameDuration: seconds,
    loop: false,
    keyframes: [{ frame, trigger: { type } }],
  };
}

// Nobody dies, so that the load stays what it is said to be.
const HEALTH = 60_000;

const soldier = defineUnit({
  id: 'soldier',
  collision: { type: 'circle', radius: 12 },
  baseStats: { health: HEALTH, armor: 15, attackDamage: 12, attackRange: 40, movementSpeed: 300 },
  animations: { attack: attackClip(6, 0.083, 3, 'damage') },
});

const archer = defineUnit({
  id: 'archer',
  collision: { type: 'circle', radius: 10 },
  baseStats: { health: HEALTH, attackDamage: 9, attackRange: 400, movementSpeed: 300 },
  attackProjectile: { type: 'arrow', speed: 900 },
  animations: { attack: attackClip(12, 1 / 15, 8, 'projectile') },
});

/** 45² is the crowd benchmark's 2,000 square units a body. */
const SPACING = 45;

/**
 * `line`: four ranks, soldiers in front, so that everyone comes to fight. `block`: a square of mixed units,
 * in which most are still looking for a way to the front when the rest are fighting.
 */
export type Formation = 'line' | 'block';

/** Two armies, each attack-moving through the other. Their fronts start 500 to 900 apart. */
export function makeBattle(
  count: number,
  formation: Formation = 'line',
  options: Partial<WorldOptions> = {},
): World {
  const random = seeded(count);
  const world = new World({ ...options, units: [soldier, archer, ...(options.units ?? [])] });
  const depth = formation === 'line' ? 4 : Math.round(Math.sqrt(count / 2));
  for (let index = 0; index < count; index++) {
    const team = index % 2;
    const side = team === 0 ? -1 : 1;
    const rank = (index >> 1) % depth;
    const file = Math.floor(index / (2 * depth));
    const ragged = 100 + 100 * Math.sin(file / 3);
    const position = {
      x: side * (250 + ragged + rank * SPACING + random() * 20),
      y: file * SPACING + random() * 20,
    };
    const isSoldier = formation === 'line' ? rank < depth / 2 : (rank + file) % 2 === 0;
    const id = world.spawn(isSoldier ? 'soldier' : 'archer', { team, position });
    world.order(id, { type: 'attackMove', position: { x: -side * 1000, y: position.y } });
  }
  return world;
}

/** Two crowds that walk through each other to swap sides, each time that `turnBack` is called. It takes 4 s or more. */
export function makeMarch(
  count: number,
  options: Partial<WorldOptions> = {},
): { world: World; turnBack: () => void } {
  const random = seeded(count);
  const world = new World({ ...options, units: [soldier] });
  const side = Math.sqrt(count) * SPACING;
  const walkers = Array.from({ length: count }, (_, index) => {
    const position = { x: (index % 2 ? 1 : -1) * (side + random(0, side)), y: random(0, side) };
    return { id: world.spawn('soldier', { team: index % 2, position }), position };
  });
  const turnBack = (): void => {
    for (const { id, position } of walkers) {
      position.x *= -1;
      world.order(id, { type: 'move', position });
    }
  };
  return { world, turnBack };
}
