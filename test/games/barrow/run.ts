import type { WorldEvent } from 'hitframe';
import { Replica, type SampledView } from 'hitframe/sync';
import { roomsOf } from '../../../games/barrow/rules/dungeon.js';
import type { BarrowState } from '../../../games/barrow/rules/protocol.js';
import barrow, { level } from '../../../games/barrow/server/index.js';
import { Bot } from './bot.js';

export const HALL = { x: 560, y: 1008 };
export const ROOMS = roomsOf(level);

/** A match and its players in virtual time, each behind a link with that round trip. */
export function startRun({ players = 1, roundTrip = 0.15, seed = 1, options = {} as unknown } = {}) {
  const rematches: unknown[] = [];
  const match = barrow.createMatch({ seed, options, rematch: (next) => rematches.push(next) });
  const post: { at: number; deliver: () => unknown }[] = [];
  let [now, ticks] = [0, 0];
  const later = (deliver: () => unknown) => void post.push({ at: now + roundTrip / 2, deliver });

  /** A new tab joins. `browser` tells one person's from another's, and `controls` is kept up to date. */
  function enter(id: string, browser = id) {
    const player = {
      id,
      name: `Player ${id}`,
      controls: [] as readonly number[],
      control: (ids: readonly number[]) => void (player.controls = ids),
    };
    if (match.seat(player)) match.command(player, { type: 'enter', key: browser.padEnd(16, '-') });
    match.step();
    return player;
  }

  const clients = Array.from({ length: players }, (_, nth) => enter(`p${nth}`)).map((player) => {
    const [id] = player.controls;
    const replica = new Replica<BarrowState>({ send: (bytes) => later(() => peer.receive(bytes)) });
    const peer = match.host.connect({
      controls: [id],
      send: (bytes) => later(() => replica.receive(bytes, now)),
    });
    const view: SampledView<BarrowState> = replica.sample(now);
    return {
      id,
      player,
      replica,
      view,
      bot: new Bot(id, ROOMS) as Bot | undefined,
      events: [] as WorldEvent[],
    };
  });

  /** Steps the match with no player looking. */
  function wait(seconds: number) {
    for (let tick = 0; tick < seconds * 60; tick++) match.step();
  }

  /** Plays until the first player sees a result. */
  function play(seconds: number) {
    for (const end = now + seconds; now < end && !clients[0].view.state.result;) {
      const time = ++ticks / 60;
      while (post[0]?.at <= time) {
        now = Math.max(now, post[0].at);
        post.shift()!.deliver();
      }
      now = time;
      match.step();
      if (ticks % 2) continue;
      for (const client of clients) {
        client.view = client.replica.sample(now);
        client.events.push(...client.view.events);
        if (ticks % 6 === 0)
          for (const order of client.bot?.orders(client.view) ?? [])
            client.replica.order(client.id, order, now);
      }
    }
    return clients[0].view.state;
  }
  return { match, world: match.world, clients, rematches, enter, wait, play, now: () => now };
}

/** Players who do nothing by themselves. */
export function idleRun(settings: Parameters<typeof startRun>[0] = {}) {
  const run = startRun(settings);
  for (const client of run.clients) client.bot = undefined;
  run.play(0.5);
  return run;
}
