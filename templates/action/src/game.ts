// Up to four heroes hold a crypt against waves of ghouls. This runs in the server, or in the page with ?local.
import { type UnitState, type Vector, World } from 'hitframe';
import type { Game, Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { level, places } from './level.js';
import { secondWind } from './rules.js';
import { ghoul, hero } from './units.js';

export type State = { wave: number; lost: boolean };

const SEATS = 4;
const [START] = places('hero');

function nearest(units: UnitState[], to: Vector): UnitState {
  const distance = ({ position }: UnitState): number => (position.x - to.x) ** 2 + (position.y - to.y) ** 2;
  return units.reduce((best, unit) => (distance(unit) < distance(best) ? unit : best));
}

function createMatch(setup: MatchSetup): Match<State> {
  const world = new World({
    units: [hero, ghoul],
    rules: [secondWind],
    bounds: level.bounds,
    obstacles: level.obstacles,
    rangeBuffer: 12, // A ghoul misses a hero who has stepped away.
    seed: setup.seed,
  });
  const host = new Host<State>(world, { prediction: 'full' });
  const heroes = new Map<Player, number>();
  let wave = 0;
  let restartAt: number | undefined;

  function sendWave(): void {
    host.setState({ wave: ++wave, lost: false });
    for (const id of heroes.values()) if (!world.unit(id)?.alive) world.revive(id, START);
    const graves = places('grave');
    for (let i = 0; i < wave + 2; i++) world.spawn('ghoul', { team: 1, position: graves[i % graves.length] });
  }

  function direct(): void {
    const prey = world.units().filter((unit) => unit.alive && unit.type === 'hero');
    const ghouls = world.units().filter((unit) => unit.type === 'ghoul');
    if (prey.length === 0) {
      host.setState({ wave, lost: true });
      restartAt = world.time + 3;
    } else if (ghouls.length === 0) {
      sendWave();
    } else {
      for (const { id, alive, position } of ghouls) {
        if (alive) world.order(id, { type: 'attack', targetId: nearest(prey, position).id });
      }
    }
  }

  return {
    host,
    seat(player) {
      if (heroes.size === SEATS) return false;
      const id = world.spawn('hero', { team: 0, position: START, revivable: true });
      heroes.set(player, id);
      player.control([id]);
      return true;
    },
    leave(player) {
      world.remove(heroes.get(player)!);
      heroes.delete(player);
    },
    step() {
      if (restartAt === undefined && heroes.size > 0) direct();
      if (restartAt !== undefined && world.time >= restartAt) setup.rematch();
      host.step();
    },
  };
}

export const game: Game<State> = { name: 'action', createMatch };
