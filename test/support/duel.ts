import { defineUnit, type Rule, World } from 'hitframe';
import type { Game, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';

/** One second long, so that a test can act in mid-swing. */
const swing = (trigger: { type: 'damage' } | { type: 'projectile' }) => ({
  id: 'attack',
  totalFrames: 10,
  baseFrameDuration: 0.1,
  loop: false,
  keyframes: [{ frame: 8, trigger }],
});
const collision = { type: 'circle', radius: 10 } as const;
const baseStats = { health: 100, attackDamage: 10, attackRange: 900, attackSpeed: 0.01, movementSpeed: 300 };
const units = [
  defineUnit({ id: 'dummy', collision, mass: 1e6, baseStats: { health: 1000 } }),
  defineUnit({
    id: 'knight',
    collision,
    baseStats,
    attackAnimationSpeedScale: false,
    animations: { attack: swing({ type: 'damage' }) },
  }),
  defineUnit({
    id: 'archer',
    collision,
    baseStats,
    attackAnimationSpeedScale: false,
    attackProjectile: { type: 'arrow', speed: 200 },
    animations: { attack: swing({ type: 'projectile' }) },
  }),
];

/** Each goes wrong at the signal of its name. */
const FAULTS: Record<string, Rule['SIGNAL']> = {
  'a rule that throws': () => {
    throw new Error('the rule failed');
  },
  'a rule that rejects': () => Promise.reject(new Error('the rule failed')),
  'a rule with no end': ({ name }, world) => world.after(0, name),
};
const rules: Rule[] = [
  {
    SIGNAL: (signal, world) => FAULTS[signal.name]!(signal, world),
    ORDER_REFUSED(_, world) {
      if (world.recall(0, 'touchy')) throw new Error('the rule failed');
    },
  },
];

export const DUMMY = 1;

export type DuelState = {
  players: { id: string; name: string; away: boolean; auth?: unknown }[];
  said: unknown[];
  options: unknown;
  noise: string;
};

/** A small game for two: each seat is a fighter facing a dummy. Its commands provoke what a server must survive. */
export function createDuel(fighter: 'knight' | 'archer' = 'knight') {
  const matches: { world: World; host: Host<DuelState>; said: unknown[]; ticks: number }[] = [];
  const game: Game<DuelState> = {
    name: 'duel',
    createMatch({ seed, options, rematch }) {
      if (options === 'throw') throw new Error('createMatch failed');
      const world = new World({ units, seed, rules });
      const host = new Host<DuelState>(world);
      const match = { world, host, said: [] as unknown[], ticks: 0 };
      const seats = new Map<Player, boolean>();
      const publish = () =>
        host.setState({
          players: [...seats].map(([{ id, name, auth }, away]) => ({ id, name, away, auth })),
          said: match.said,
          options: options ?? null,
        });
      matches.push(match);
      world.spawn('dummy', { team: 1, position: { x: 400, y: 0 } });
      publish();

      return {
        host,
        seat(player) {
          if (player.name === 'throw') throw new Error('seat failed');
          if (seats.size === 2) return false;
          player.control([world.spawn(fighter, { team: 0, position: { x: 0, y: 50 * seats.size } })]);
          seats.set(player, false);
          publish();
          return true;
        },
        command(_player, command) {
          if (command === 'throw') throw new Error('command failed');
          if (typeof command === 'string' && Object.hasOwn(FAULTS, command)) world.after(0.05, command);
          if (command === 'throw at a refusal') world.remember(0, 'touchy', true);
          if (command === 'rematch') rematch('again');
          match.said.push(command);
          publish();
        },
        setAway(player, away) {
          if (match.said.includes('throw when away')) throw new Error('setAway failed');
          seats.set(player, away);
          publish();
        },
        leave(player) {
          seats.delete(player);
          publish();
        },
        step() {
          if (match.said.includes('throw in a tick')) throw new Error('step failed');
          if (match.said.at(-1) === 'noise')
            host.setState({ noise: String(match.ticks).padEnd(50_000, '.') });
          match.ticks++;
          host.step();
        },
      };
    },
  };
  return { game, matches };
}
