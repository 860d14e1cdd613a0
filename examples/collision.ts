// Only collision: your own objects and your own loop. Run it with `npx tsx examples/collision.ts`.
import { type Collidable, CollisionSystem } from 'hitframe';

type Thing = Collidable & { name: string };

const gate: Thing = {
  name: 'gate',
  position: { x: 300, y: 0 },
  collision: { type: 'rectangle', width: 10, height: 400 },
  mass: Infinity,
};
const goblins = Array.from({ length: 30 }, (_, index): Thing => ({
  name: `goblin ${index}`,
  position: { x: 0, y: 0 },
  collision: { type: 'circle', radius: 10 },
}));

const system = new CollisionSystem<Thing>();
for (const thing of [gate, ...goblins]) system.add(thing);

// They all start on one spot and charge the gate. Move them as you like, then resolve.
for (let tick = 0; tick < 120; tick++) {
  for (const { position } of goblins) position.x += 3;
  system.resolve();
}
const front = Math.max(...goblins.map(({ position }) => position.x));
console.log(`The front rank stands at x = ${front.toFixed(1)}, against the gate.`);

const isGoblin = (thing: Thing): boolean => thing !== gate;
const blast = system.query(
  { position: { x: 280, y: 0 }, collision: { type: 'circle', radius: 50 } },
  isGoblin,
);
console.log(`A blast at the gate catches ${blast.length} goblins.`);

const arrow = system.castCircle({ x: 0, y: 0 }, { x: 400, y: 0 }, 4);
if (arrow) console.log(`An arrow hits ${arrow.body.name} after ${(arrow.t * 400).toFixed(1)} units.`);
