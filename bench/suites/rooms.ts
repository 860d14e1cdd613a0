import { CLIENTS_A_ROOM, Load, type Measurement } from '../rooms/load.js';
import type { RoomKind } from '../rooms/server.js';
import { atLeast, formatNumber, type Suite } from '../suite.js';

const FULL_PACE = 0.98;
const MOST_ROOMS = 600;
const MOST_STEPS = 8;

/** Adds rooms until they take `share` of a core, and returns the last load at which they kept their pace. */
async function fill(kind: RoomKind, share: number, seconds: number): Promise<Measurement> {
  const load = new Load(kind);
  let held: Measurement | undefined;
  try {
    for (let step = 0, rooms = 10; step < MOST_STEPS; step++) {
      await load.growTo(rooms);
      const measured = await load.measure(seconds);
      if (held && measured.pace < FULL_PACE) break;
      held = measured;
      const used = Math.max(held.share, held.busy);
      if (used > share * 0.9 || rooms === MOST_ROOMS) break;
      rooms = Math.min(MOST_ROOMS, Math.ceil(rooms * Math.min(3, share / used)));
    }
    return held!;
  } finally {
    await load.close();
  }
}

const roomsACore = ({ rooms, share }: Measurement): number => rooms / share;

function describe(held: Measurement): string {
  const load = `${held.rooms} rooms took ${formatNumber(held.share * 100)}% at ${formatNumber(held.pace * 100)}% pace`;
  return `${formatNumber(roomsACore(held))} a core (${load}, ${formatNumber(held.resident / 1e6)} MB)`;
}

export default {
  title: `Rooms of ${CLIENTS_A_ROOM} clients that one process holds at full tick rate (processor time, real sockets)`,
  async *run({ quick }) {
    const [share, seconds] = quick ? [0.25, 3] : [0.8, 6];
    const siege = await fill('siege', share, seconds);
    const empty = await fill('empty', share, seconds);
    yield {
      work: 'Siege, ten bots fighting',
      figures: {
        Siege: describe(siege),
        'empty Colyseus': describe(empty),
        'to each client': `${formatNumber((siege.bandwidth * 8) / 1000)} kbit/s`,
      },
      targets: [atLeast('share of the empty rooms', roomsACore(siege) / roomsACore(empty), 0.5)],
    };
  },
} satisfies Suite;
