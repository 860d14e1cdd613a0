import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Connection } from 'hitframe/client';
import { MAP } from '../../games/siege/rules/map.js';
import type { SiegeState } from '../../games/siege/rules/protocol.js';
import { CHAMPIONS } from '../../games/siege/units/index.js';
import type { Random } from '../random.js';
import { Network } from './network.js';

/** What has happened so far, by name. Names that start with "FAULT" fail the soak. */
export type Tally = (what: string) => void;

/** Plays badly for a while, a few times a second. */
async function play(connection: Connection<SiegeState>, seconds: number, random: Random): Promise<void> {
  for (let left = seconds; left > 0 && !connection.closed; left -= 0.25) {
    await sleep(250);
    const { progress } = connection.sample().state;
    const [hero] = connection.replica.controls;
    const position = { x: random(0, MAP.bounds.width), y: MAP.bounds.height / 2 };
    if (connection.spectator) continue;
    if (progress?.phase === 'ended') connection.command({ type: 'rematch' });
    else if (!hero)
      connection.command({ type: 'pick', champion: CHAMPIONS[Math.floor(random(0, CHAMPIONS.length))].id });
    else if (random(0, 1) < 0.2)
      connection.order(hero, { type: 'cast', slot: 'QWER'[Math.floor(random(0, 4))], position });
    else connection.order(hero, { type: 'attackMove', position });
  }
}

/** One person's stay in a room, on a network that fails. They either leave or vanish without a word. */
export async function visit(url: string, roomId: string, random: Random, tally: Tally): Promise<void> {
  const network = new Network(url);
  const connection = await connect<SiegeState>({
    url: await network.open(),
    game: 'siege',
    roomId,
    spectate: random(0, 1) < 0.2,
  });
  tally('joins');
  for (let mishaps = Math.floor(random(0, 3)); mishaps > 0; mishaps--) {
    await play(connection, random(2, 8), random);
    const stalls = random(0, 1) < 0.5;
    if (stalls) network.stall();
    else network.cut();
    tally(stalls ? 'stalls' : 'drops');
    await play(connection, random(0.5, stalls ? 12 : 4), random);
    network.mend();
    for (let waited = 0; waited < 30 && connection.status !== 'connected'; waited++)
      await play(connection, 1, random);
    if (connection.status !== 'connected') tally(`FAULT: did not return (${connection.closed?.reason})`);
  }
  await play(connection, random(2, 8), random);
  if (connection.closed) tally(`FAULT: closed (${connection.closed.reason})`);
  if (random(0, 1) < 0.25) {
    network.cut();
    tally('vanishings');
  }
  connection.leave();
  await sleep(500);
  network.close();
}

/** Opens a room and keeps it for `seconds` as a spectator, while visitors come and go. */
export async function hostRoom(
  url: string,
  seconds: number,
  visitors: number,
  random: Random,
  tally: Tally,
): Promise<void> {
  const host = await connect<SiegeState>({ url, game: 'siege', spectate: true });
  tally('rooms');
  let open = true;
  const stream = async (): Promise<void> => {
    do
      await visit(url, host.roomId, random, tally).catch((error: Error) =>
        sleep(1000, tally(`FAULT: ${error.message}`)),
      );
    while (open);
  };
  const streams = Array.from({ length: visitors }, stream);
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const { replica } = host;
    await play(host, 0.25, random);
    if (host.closed) break;
    if (host.replica !== replica) tally('matches won and replayed');
  }
  open = false;
  await Promise.all(streams);
  if (host.closed) tally(`FAULT: a spectator was closed (${host.closed.reason})`);
  host.leave();
}
