import type { Vector } from 'hitframe';
import { Replica } from 'hitframe/sync';
import { siege } from '../../games/siege/rules/index.js';
import { MAP } from '../../games/siege/rules/map.js';
import { race, type Timing } from '../race.js';
import { seeded } from '../random.js';
import { atMost, formatTicks, formatTime, type Suite } from '../suite.js';

const MOVES_A_SECOND = 110;
const TICK_RATE = 60;

type Random = ReturnType<typeof seeded>;

/** Each move goes to a new place, so that no route can be used again. */
const AIMS: Record<string, (random: Random) => Vector> = {
  'Into rocks and trees': (random) => MAP.obstacles[Math.floor(random(0, MAP.obstacles.length))].position,
  'Off the map': (random) => ({
    x: random(-1000, MAP.bounds.width + 1000),
    y: random(0, 1) < 0.5 ? random(-1000, 0) : MAP.bounds.height + random(0, 1000),
  }),
};

/** A match of nine bots and one player. `tick` is the server's work, and `play` the client's. */
function openMatch(aim?: (random: Random) => Vector): { tick(): void; play(): void } {
  const random = seeded(1);
  const match = siege.createMatch({ seed: 1, options: undefined, rematch() {} });
  const up: Uint8Array[] = [];
  const down: Uint8Array[] = [];
  const replica = new Replica({ send: (bytes) => up.push(bytes) });
  const peer = match.host.connect({ send: (bytes) => down.push(bytes) });
  const player = { id: 'player', name: 'Player', control: (ids: readonly number[]) => peer.setControls(ids) };
  match.seat(player);
  match.command(player, { type: 'pick', champion: 'warrior' });
  let sent = 0;
  return {
    tick() {
      for (const bytes of up.splice(0)) peer.receive(bytes);
      match.step();
    },
    play() {
      const now = match.world.time;
      for (const bytes of down.splice(0)) replica.receive(bytes, now);
      replica.sample(now);
      const [hero] = replica.controls;
      if (!aim || hero === undefined) return;
      for (; sent < now * MOVES_A_SECOND; sent++)
        replica.order(hero, { type: 'move', position: aim(random) }, now);
    },
  };
}

function describe(timing: Timing): string {
  return `${formatTime(timing.mean)} (median ${formatTicks(timing)})`;
}

export default {
  title: `A tick of Siege while one player sends ${MOVES_A_SECOND} moves a second (mean, with reading them)`,
  *run({ quick }) {
    for (const [work, aim] of Object.entries(AIMS)) {
      const [flooded, calm] = [openMatch(aim), openMatch()];
      const times = race(
        { flooded: () => flooded.tick(), calm: () => calm.tick() },
        {
          warmUp: 0,
          rounds: (quick ? 30 : 180) * TICK_RATE,
          calls: 1,
          afterRound: () => [flooded, calm].forEach((match) => match.play()),
        },
      );
      yield {
        work,
        figures: { flooded: describe(times.flooded), 'with no moves': describe(times.calm) },
        targets: [atMost('times the tick', times.flooded.mean / times.calm.mean, 2)],
      };
    }
  },
} satisfies Suite;
