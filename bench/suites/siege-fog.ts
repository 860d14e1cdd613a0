import { createSiege, type SiegeMatch } from '../../games/siege/rules/index.js';
import { summarize } from '../race.js';
import { atMost, formatNumber, formatTicks, formatTime, type Suite } from '../suite.js';

const CLIENTS = 10;
const TICK_RATE = 60;
const WARM_UP_SECONDS = 60;

/** Matches of bots with five clients a team. They go differently with fog, so several are summed. */
class Rooms {
  bytes = 0;
  /** Of the processor, which other programs disturb less than they do the clock. */
  seconds = 0;
  /** Each tick of each match, by the clock. */
  ticks: number[] = [];
  readonly #matches: SiegeMatch[];

  constructor(fog: boolean, count: number) {
    this.#matches = Array.from({ length: count }, (_, index) => {
      const match = createSiege({ fog }).createMatch({ seed: index + 1, options: undefined, rematch() {} });
      match.start();
      for (let client = 0; client < CLIENTS; client++)
        match.host.connect({ team: client % 2, send: ({ length }) => void (this.bytes += length) });
      return match;
    });
  }

  playASecond(): void {
    const before = process.cpuUsage();
    for (let tick = 0; tick < TICK_RATE; tick++) {
      for (const match of this.#matches) {
        const start = performance.now();
        match.step();
        this.ticks.push((performance.now() - start) / 1000);
      }
    }
    const { user, system } = process.cpuUsage(before);
    this.seconds += (user + system) / 1e6;
  }
}

export default {
  title: `A Siege room of ${CLIENTS} clients, with fog and without (processor time, no sockets)`,
  *run({ quick }) {
    const [count, seconds] = quick ? [2, 60] : [3, 120];
    const [fog, clear] = [new Rooms(true, count), new Rooms(false, count)];
    for (let second = -WARM_UP_SECONDS; second < seconds; second++) {
      for (const rooms of [fog, clear]) {
        if (second === 0) rooms.bytes = rooms.seconds = rooms.ticks.length = 0;
        rooms.playASecond();
      }
    }
    const describe = (rooms: Rooms): string => {
      const kilobits = (rooms.bytes * 8) / 1000 / seconds / count / CLIENTS;
      return `${formatTime(rooms.seconds / seconds / TICK_RATE / count)} a tick (median ${formatTicks(summarize(rooms.ticks))}), ${formatNumber(kilobits)} kbit/s`;
    };
    yield {
      work: `${count} matches of ten bots`,
      figures: { fog: describe(fog), 'no fog': describe(clear) },
      targets: [
        atMost('times the time', fog.seconds / clear.seconds, 1.3),
        atMost('times the bytes', fog.bytes / clear.bytes, 1),
      ],
    };
  },
} satisfies Suite;
