// Two teams, one lane: the first tower to fall loses. This runs in the server, or in the page with ?local.
import { World } from 'hitframe';
import type { Game, Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { level, places } from './level.js';
import { lastHit } from './rules.js';
import { mage, minion, redUnits, tower } from './units.js';

export type State = { winner: string };

const SEATS_A_TEAM = 3;
const WAVE_SECONDS = 12;
const RESPAWN_SECONDS = 4;
const TEAMS = [
  { name: 'Blue', suffix: '', base: places('blue base')[0], post: places('blue tower')[0] },
  { name: 'Red', suffix: '-red', base: places('red base')[0], post: places('red tower')[0] },
];

function createMatch(setup: MatchSetup): Match<State> {
  const world = new World({
    units: [mage, minion, tower, ...redUnits],
    rules: [lastHit],
    bounds: level.bounds,
    obstacles: level.obstacles,
    seed: setup.seed,
  });
  const host = new Host<State>(world, { prediction: 'movement' });
  const mages = new Map<Player, number>();
  const towers = TEAMS.map(({ suffix, post }, team) =>
    world.spawn(`tower${suffix}`, { team, position: post }),
  );
  for (const id of towers) world.order(id, { type: 'hold' });
  let nextWaveAt = 0;
  let restartAt = Infinity;

  function sendWave(): void {
    nextWaveAt += WAVE_SECONDS;
    TEAMS.forEach(({ suffix, base }, team) => {
      for (const offset of [-24, 0, 24]) {
        const id = world.spawn(`minion${suffix}`, { team, position: { x: base.x, y: base.y + offset } });
        world.order(id, { type: 'attackMove', position: TEAMS[1 - team].post });
      }
    });
  }

  function onDeath(id: number): void {
    if (towers.includes(id) && restartAt === Infinity) {
      host.setState({ winner: TEAMS[1 - towers.indexOf(id)].name });
      restartAt = world.time + 5;
    } else if ([...mages.values()].includes(id)) {
      world.after(RESPAWN_SECONDS, 'respawn', { entityId: id, position: TEAMS[world.unit(id)!.team].base });
    }
  }

  return {
    host,
    seat(player) {
      if (mages.size === 2 * SEATS_A_TEAM) return false;
      const blues = [...mages.values()].filter((id) => world.unit(id)!.team === 0).length;
      const team = blues > mages.size - blues ? 1 : 0;
      const { suffix, base } = TEAMS[team];
      const id = world.spawn(`mage${suffix}`, { team, position: base, revivable: true });
      mages.set(player, id);
      player.control([id]);
      return true;
    },
    leave(player) {
      world.remove(mages.get(player)!);
      mages.delete(player);
    },
    step() {
      if (world.time >= nextWaveAt) sendWave();
      if (world.time >= restartAt) setup.rematch();
      for (const event of host.step()) {
        if (event.type === 'DEATH') onDeath(event.entityId);
        if (event.type === 'SIGNAL' && event.name === 'respawn') world.revive(event.entityId, event.position);
      }
    },
  };
}

export const game: Game<State> = { name: 'arena', createMatch };
