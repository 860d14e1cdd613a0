import type { World } from 'hitframe';
import { createSiege, type Siege } from '../../games/siege/rules/index.js';
import { MAP, TEAMS } from '../../games/siege/rules/map.js';

const MIDDLE = { x: MAP.bounds.width / 2, y: MAP.lane.y };
/** Each pair of minions duels this far from the middle of the lane. */
const DUELS = [-200, -140, 140, 200];

function startDuels(world: World): void {
  for (const offset of DUELS) {
    const [blue, red] = TEAMS.map((team) => {
      const position = { x: MIDDLE.x + offset + team * 36 - 18, y: MIDDLE.y + Math.abs(offset) - 100 };
      return world.spawn('melee_minion', { team, position });
    });
    world.order(blue, { type: 'attack', targetId: red });
    world.order(red, { type: 'attack', targetId: blue });
  }
}

/** Siege, with two champions face to face in mid-lane among duelling minions. The wounded are healed, so it never ends. */
export function skirmish(): Siege {
  const siege = createSiege({ teamSize: 1, bots: false, waves: false });
  return {
    name: siege.name,
    createMatch(setup) {
      const match = siege.createMatch(setup);
      const { world } = match;
      const step = match.step.bind(match);
      let begun = false;
      match.step = () => {
        if (!begun && match.seats.every(({ driver }) => driver === 'player')) {
          begun = true;
          for (const { unitId, team } of match.seats)
            world.teleport(unitId, { x: MIDDLE.x + team * 110 - 55, y: MIDDLE.y });
          startDuels(world);
        }
        const events = step();
        for (const event of events) {
          if (event.type === 'DAMAGE' && event.health < 150) world.heal(event.targetId, { amount: 300 });
        }
        return events;
      };
      return match;
    },
  };
}
