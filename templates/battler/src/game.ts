// Buy an army, place it, and watch it fight ever more goblins. This runs in the server, or in the page with ?local.
import { type Vector, World } from 'hitframe';
import type { Game, Match, MatchSetup } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { level, places } from './level.js';
import { vengeance } from './rules.js';
import { archer, cyclops, goblin } from './units.js';

export type State = { round: number; gold: number; phase: 'placing' | 'fighting' | 'won' | 'lost' };
export type Command = { type: 'buy'; unit: string; position: Vector } | { type: 'fight' };

export const PRICES = new Map([
  ['archer', 2],
  ['cyclops', 3],
]);
const [CENTRE] = places('centre');

function isOnOurSide(position: Partial<Vector> | undefined): boolean {
  const { x, y } = position ?? {};
  return (
    typeof x === 'number' &&
    typeof y === 'number' &&
    x > 0 &&
    x < CENTRE.x &&
    y > 0 &&
    y < level.bounds.height
  );
}

function createMatch(setup: MatchSetup): Match<State> {
  const world = new World({
    units: [archer, cyclops, goblin],
    rules: [vengeance],
    bounds: level.bounds,
    obstacles: level.obstacles,
    seed: setup.seed,
  });
  const host = new Host<State>(world);
  const state: State = { round: 0, gold: 3, phase: 'placing' };
  const army: { unit: string; position: Vector }[] = [];
  let pauseEndsAt = 0;

  function update(change: Partial<State>): void {
    host.setState({ ...Object.assign(state, change) });
  }

  function beginRound(): void {
    update({ round: state.round + 1, gold: state.gold + 3, phase: 'placing' });
    for (const { id } of world.units()) world.remove(id);
    for (const { unit, position } of army) world.spawn(unit, { team: 0, position });
    const dens = places('goblin');
    for (let i = 0; i < 1 + 2 * state.round; i++) {
      world.spawn('goblin', { team: 1, position: dens[i % dens.length], facing: { x: -1, y: 0 } });
    }
  }

  function buy(unit: string, position: Vector): void {
    const price = PRICES.get(unit);
    if (price === undefined || price > state.gold || !isOnOurSide(position)) return;
    const place = { x: position.x, y: position.y };
    army.push({ unit, position: place });
    world.spawn(unit, { team: 0, position: place });
    update({ gold: state.gold - price });
  }

  function fight(): void {
    for (const { id } of world.units()) world.order(id, { type: 'attackMove', position: CENTRE });
    update({ phase: 'fighting' });
  }

  function judge(): void {
    const teams = new Set(world.units().flatMap((unit) => (unit.alive ? unit.team : [])));
    if (teams.size === 2) return;
    update({ phase: teams.has(0) ? 'won' : 'lost' });
    pauseEndsAt = world.time + 2;
  }

  beginRound();
  return {
    host,
    seat: () => true, // Everyone shares one army and one purse.
    command(_player, json) {
      // A command comes from a stranger, so `buy` checks every field.
      const command = json as Command | null;
      if (state.phase !== 'placing') return;
      if (command?.type === 'buy') buy(command.unit, command.position);
      if (command?.type === 'fight' && army.length > 0) fight();
    },
    step() {
      if (state.phase === 'fighting') judge();
      if (state.phase === 'won' && world.time >= pauseEndsAt) beginRound();
      if (state.phase === 'lost' && world.time >= pauseEndsAt) setup.rematch();
      host.step();
    },
  };
}

export const game: Game<State> = { name: 'battler', createMatch };
